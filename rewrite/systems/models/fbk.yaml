# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logistic
  setting: penalty 100
  pairs: 1600
  folds: 5
  accuracy: 0.6763
  log_loss: 0.5975
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
sum:
  bias: -0.009784
  terms:
    uncovered_words: {weight: -0.1006, centre: 1.79}
    lacking_names: {weight: -0.3382, centre: 0.259375}
    covered_share: {weight: 0.7468, centre: 0.724374}
    lacking_name_share: {weight: -0.6623, centre: 0.123787}
    ngram_score: {weight: 0.638, centre: 0.607445}
    dependency_share: {weight: 0.4789, centre: 0.265725}
    role_share: {weight: 0.3611, centre: 0.265073}
    level_2: {weight: 0.2557, centre: 0.229928}
    level_5: {weight: 0.3694, centre: 0.042581}
    level_1: {weight: 0.1599, centre: 0.257388}
    level_3: {weight: 0.1657, centre: 0.107726}
    knowledge_share: {weight: 0.3698, centre: 0.042459}
    level_4: {weight: -0.09952, centre: 0.0442915}
