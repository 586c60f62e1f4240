# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logitboost
  setting: 300 rounds
  pairs: 1600
  folds: 5
  accuracy: 0.6644
  log_loss: 0.6191
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
sum:
  bias: 0.02767
  terms:
    score:ratio_predicates: {<= 0.23: -1.167, <= 0.3: -1.081, <= 0.35: -0.481, <= 0.42: -0.286, <= 0.597: -0.034, <= 0.62: 0.465,
      <= 0.68: 0.712, <= 0.69: 0.591, else: 0.395}
    score:ratio_cluster_average: {<= 0.3636: -0.213, <= 0.37: 0.075, <= 0.422: -0.176, <= 0.58: -0.128, <= 0.614: -0.213,
      <= 0.81: 0.624, else: 0.83}
    score:ratio_functions: {<= 0.367: -0.072, <= 0.37: -0.078, <= 0.5: -0.11, <= 0.62: 0.073, <= 0.75: 0.217, <= 0.78: 0.101,
      else: -0.518}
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
