# Take `then` if all the tests of an `if` hold. The number reached is the probability of entailment.
# For terms, its log odds are the bias plus each weight * (count - centre) or its step.
version: 1
training:
  learner: logistic
  setting: penalty 10
  pairs: 1103
  folds: 5
  accuracy: 0.8106
  log_loss: 0.4458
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
    ragtruth: {pairs: 600, open: 567}
    qags: {pairs: 208, open: 157}
    distortions: {pairs: 340, open: 189}
    tools/training/claims: {pairs: 210, open: 138}
    tests/documents/samples: {pairs: 89, open: 17}
tree:
  if: ['source:sentences > 3', 'source:new_pairs > 4']
  then:
    bias: -0.2791
    terms:
      neural:entailment: {weight: 0.1534, centre: -0.0177311}
      neural:contradiction: {weight: -0.1191, centre: -4.52363}
      source:new_rarity: {weight: -0.3006, centre: 1.33135}
      source:new_names: {weight: -0.4021, centre: 0.0949179}
  else:
    if: ['source:sentences > 3', 'source:new_pairs <= 4']
    then:
      bias: -0.2303
      terms:
        neural:entailment: {weight: 0.2744, centre: 0.370863}
        neural:contradiction: {weight: -0.1531, centre: -2.54432}
        source:copied_share: {weight: 1.526, centre: 0.722516}
        changed_detail: {weight: -0.6421, centre: 0.403615}
    else:
      bias: -0.1023
      terms:
        neural:entailment: {weight: 0.2751, centre: -0.297908}
        exchanges: {weight: -1.321, centre: 0.0475533}
        neural:contradiction: {weight: -0.07688, centre: -4.04154}
        changed_detail: {weight: -0.6251, centre: 0.672366}
        missing_rarity: {weight: -0.1992, centre: 1.00852}
