# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: vote
  folds: 5
  pairs: 1600
  setting: majority
  accuracy: 0.665
  log_loss: 1.0093
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
sum:
  bias: -0.01
  terms:
    score:ratio_predicates: {<= 0.4999999: -1.0, else: 1.0}
    score:ratio_functions: {<= 0.4999999: -1.0, else: 1.0}
    score:ratio_cluster_average: {<= 0.4999999: -1.0, else: 1.0}
    score:word_overlap: {<= 0.4999999: -1.0, else: 1.0}
members:
  ratio_predicates:
    version: 1
    training: {learner: logitboost, setting: 50 rounds, pairs: 1600, folds: 5, accuracy: 0.6837, log_loss: 0.6195}
    sum:
      bias: 0.01376
      terms:
        ratio_predicates: {<= 0.297: -1.578, <= 0.51: -1.133, <= 0.61: -0.748, <= 0.68: -0.46, <= 0.73: 0.396, <= 0.85: 0.443,
          else: 0.743}
  ratio_functions:
    version: 1
    training: {learner: logitboost, setting: 200 rounds, pairs: 1600, folds: 5, accuracy: 0.6306, log_loss: 0.65}
    sum:
      bias: 0.04126
      terms:
        ratio_functions: {<= 0.03: -0.57, <= 0.17: -0.961, <= 0.21: -0.631, <= 0.26: -0.307, <= 0.29: -0.291, <= 0.41: 0.151,
          <= 0.53: 0.167, <= 0.7: 0.433, <= 0.95: 0.89, else: 1.11}
  ratio_cluster_average:
    version: 1
    training: {learner: logitboost, setting: 300 rounds, pairs: 1600, folds: 5, accuracy: 0.6262, log_loss: 0.6439}
    sum:
      bias: 0.05158
      terms:
        ratio_cluster_average: {<= 0.05: -0.591, <= 0.234: -1.154, <= 0.29: -0.492, <= 0.3333333333333335: -0.283, <= 0.404: 0.01,
          <= 0.52: 0.202, <= 0.68: 0.168, <= 0.76: 0.385, <= 0.95: 1.421, else: 1.457}
  word_overlap:
    version: 1
    training: {learner: logitboost, setting: 50 rounds, pairs: 1600, folds: 5, accuracy: 0.655, log_loss: 0.6239}
    sum:
      bias: -0.0001455
      terms:
        word_overlap: {<= 0.26: -1.639, <= 0.34: -1.384, <= 0.41: -1.276, <= 0.52: -0.356, <= 0.61: -0.295, <= 0.68: 0.055,
          <= 0.76: 0.463, <= 0.85: 0.476, <= 0.96: 0.536, else: 0.758}
