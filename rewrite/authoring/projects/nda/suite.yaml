# `rewrite test` runs these cases against the main.rules beside them. They pin the signs, which the model then weighs.
version: 2
cases:
  - id: an exception outweighs its prohibition
    text: The Recipient shall not reveal the plans to a third party, except to its accountants.
    hypothesis: The recipient may share the information with its advisers.
    holds: ["found(%%, supports, 3)", "found(%%, opposes, 1)"]

  - id: a question put the other way round
    text: The Recipient may reproduce the drawings.
    hypothesis: The recipient must not make copies.
    holds: ["found(%%, opposes, 3)"]
    lacks: ["found(%%, supports, %%)"]

  - id: a merger clause says nothing of what is protected
    text: This paper supersedes every oral promise about confidential information.
    hypothesis: Oral information can be protected.
    lacks: ["found(%%, %%, %%)"]
