# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logistic
  setting: penalty 100
  pairs: 1600
  folds: 5
  accuracy: 0.6763
  log_loss: 0.597
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
sum:
  bias: -0.01058
  terms:
    uncovered_words: {weight: -0.1004, centre: 1.79}
    lacking_names: {weight: -0.3458, centre: 0.256875}
    lacking_name_share: {weight: -0.679, centre: 0.122537}
    covered_share: {weight: 0.7446, centre: 0.724374}
    ngram_score: {weight: 0.6353, centre: 0.607445}
    dependency_share: {weight: 0.4858, centre: 0.265768}
    role_share: {weight: 0.3641, centre: 0.264827}
    level_2: {weight: 0.2552, centre: 0.229928}
    level_5: {weight: 0.367, centre: 0.042581}
    level_1: {weight: 0.1603, centre: 0.257388}
    level_3: {weight: 0.1651, centre: 0.107726}
    knowledge_share: {weight: 0.3741, centre: 0.042459}
    level_4: {weight: -0.1014, centre: 0.0442915}
