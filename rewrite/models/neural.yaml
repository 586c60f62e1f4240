# Take `then` if all the tests of an `if` hold. The number reached is the probability of entailment.
# For terms, its log odds are the bias plus each weight * (count - centre) or its step.
version: 1
training:
  learner: logistic
  setting: penalty 10
  pairs: 1101
  folds: 5
  accuracy: 0.8058
  log_loss: 0.4459
  neural: MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli
  corpora:
  - {name: rte, pairs: 300}
  - {name: crowd_wiki, pairs: 150}
  - {name: crowd_news, pairs: 150}
  - {name: paws, pairs: 250}
  - {name: edited, pairs: 150}
  - {name: med, pairs: 150}
  - {name: hans, pairs: 100}
  - {name: ragtruth, pairs: 200}
  - {name: tests/documents/samples, pairs: 89}
  claims:
    ragtruth: {pairs: 600, open: 562}
    qags: {pairs: 208, open: 156}
    distortions: {pairs: 340, open: 188}
    tools/training/claims: {pairs: 210, open: 156}
    tests/documents/samples: {pairs: 89, open: 18}
tree:
  if: ['source:sentences > 3', 'source:new_pairs > 4']
  then:
    bias: -0.2717
    terms:
      neural:entailment: {weight: 0.1817, centre: 0.0540435}
      neural:contradiction: {weight: -0.1509, centre: -4.48482}
      source:new_rarity: {weight: -0.3827, centre: 1.32337}
      source:new_names: {weight: -0.5606, centre: 0.0927347}
  else:
    if: ['source:sentences > 3', 'source:new_pairs <= 4']
    then:
      bias: -0.1213
      terms:
        neural:entailment: {weight: 0.2867, centre: 0.575895}
        neural:contradiction: {weight: -0.1545, centre: -2.76403}
        source:copied_share: {weight: 1.437, centre: 0.717799}
        changed_detail: {weight: -0.6204, centre: 0.400814}
    else:
      bias: -0.08407
      terms:
        neural:entailment: {weight: 0.2769, centre: -0.0101813}
        missing_rarity: {weight: -0.3112, centre: 1.00594}
        exchanges: {weight: -1.316, centre: 0.0418659}
        changed_detail: {weight: -0.727, centre: 0.673941}
        neural:contradiction: {weight: -0.07821, centre: -3.87033}
