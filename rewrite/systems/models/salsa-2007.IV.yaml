# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logitboost
  setting: 50 rounds
  pairs: 1600
  folds: 5
  accuracy: 0.655
  log_loss: 0.6239
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
sum:
  bias: -0.0001455
  terms:
    word_overlap: {<= 0.26: -1.639, <= 0.34: -1.384, <= 0.41: -1.276, <= 0.52: -0.356, <= 0.61: -0.295, <= 0.68: 0.055,
      <= 0.76: 0.463, <= 0.85: 0.476, <= 0.96: 0.536, else: 0.758}
