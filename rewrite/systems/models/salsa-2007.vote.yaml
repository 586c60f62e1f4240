# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: vote
  folds: 5
  pairs: 1600
  setting: majority
  accuracy: 0.6656
  log_loss: 1.0086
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
    training: {learner: logitboost, setting: 50 rounds, pairs: 1600, folds: 5, accuracy: 0.6825, log_loss: 0.62}
    sum:
      bias: 0.01508
      terms:
        ratio_predicates: {<= 0.29: -1.496, <= 0.49: -1.167, <= 0.51: -1.116, <= 0.61: -0.753, <= 0.68: -0.44, <= 0.73: 0.393,
          <= 0.85: 0.423, else: 0.75}
  ratio_functions:
    version: 1
    training: {learner: logitboost, setting: 150 rounds, pairs: 1600, folds: 5, accuracy: 0.6306, log_loss: 0.6504}
    sum:
      bias: 0.04118
      terms:
        ratio_functions: {<= 0.03: -0.572, <= 0.17: -0.864, <= 0.21: -0.68, <= 0.26: -0.308, <= 0.29: -0.274, <= 0.41: 0.16,
          <= 0.53: 0.166, <= 0.7: 0.438, <= 0.95: 0.888, else: 1.092}
  ratio_cluster_average:
    version: 1
    training: {learner: logitboost, setting: 300 rounds, pairs: 1600, folds: 5, accuracy: 0.6262, log_loss: 0.6443}
    sum:
      bias: 0.05129
      terms:
        ratio_cluster_average: {<= 0.05: -0.587, <= 0.234: -1.157, <= 0.29: -0.468, <= 0.3333333333333335: -0.314, <= 0.404: 0.009,
          <= 0.52: 0.204, <= 0.68: 0.177, <= 0.76: 0.39, <= 0.95: 1.427, else: 1.448}
  word_overlap:
    version: 1
    training: {learner: logitboost, setting: 50 rounds, pairs: 1600, folds: 5, accuracy: 0.655, log_loss: 0.6239}
    sum:
      bias: -0.0001455
      terms:
        word_overlap: {<= 0.26: -1.639, <= 0.34: -1.384, <= 0.41: -1.276, <= 0.52: -0.356, <= 0.61: -0.295, <= 0.68: 0.055,
          <= 0.76: 0.463, <= 0.85: 0.476, <= 0.96: 0.536, else: 0.758}
