# `rewrite test` runs these cases against the main.rules beside them. They are also a corpus for `rewrite diff`.
version: 2
cases:
  - id: paraphrase
    text: The plan was kept under wraps by the council.
    hypothesis: The council announced the plan.
    label: contradiction
    basis: rules

  - id: term
    text: The miller cleared the mill race.
    hypothesis: The miller cleared the water channel.
    label: entailment
    basis: rules

  - id: idiom
    text: The old miller kicked the bucket.
    hypothesis: The miller died.
    label: entailment
    basis: rules
    fires: [kick_the_bucket]
    holds: ["pred(t:%Verb, die)"]

  - id: literal
    text: The old miller kicked the red bucket.
    hypothesis: The miller died.
    skips: [kick_the_bucket]
    lacks: ["proved(%%)"]

  - id: slang
    text: A boy nicked my bicycle.
    hypothesis: A boy stole my bicycle.
    label: entailment
    basis: rules
