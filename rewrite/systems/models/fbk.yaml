# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logistic
  setting: penalty 100
  pairs: 1600
  folds: 5
  accuracy: 0.6731
  log_loss: 0.6007
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
sum:
  bias: 0.0003668
  terms:
    covered_share: {weight: 1.013, centre: 0.724396}
    lacking_names: {weight: -0.3917, centre: 0.26}
    ngram_score: {weight: 0.8548, centre: 0.607467}
    lacking_name_share: {weight: -0.6686, centre: 0.123943}
    dependency_share: {weight: 0.4976, centre: 0.26353}
    role_share: {weight: 0.3191, centre: 0.262057}
    level_2: {weight: 0.3263, centre: 0.229928}
    level_5: {weight: 0.4088, centre: 0.042581}
    level_1: {weight: 0.2787, centre: 0.257385}
    knowledge_share: {weight: 0.5156, centre: 0.042459}
    level_3: {weight: 0.1864, centre: 0.107633}
    level_4: {weight: -0.04811, centre: 0.0444106}
