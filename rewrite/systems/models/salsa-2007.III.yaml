# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logitboost
  setting: 450 rounds
  pairs: 1600
  folds: 5
  accuracy: 0.6737
  log_loss: 0.6085
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
sum:
  bias: 0.01206
  terms:
    score:ratio_predicates: {<= 0.3: -0.669, <= 0.35: -0.335, <= 0.42: -0.269, <= 0.597: -0.071, <= 0.62: 0.325, <= 0.68: 0.516,
      <= 0.69: 0.491, else: 0.143}
    score:word_overlap: {<= 0.146: -0.857, <= 0.191: -1.034, <= 0.203: -0.908, <= 0.41: -0.462, <= 0.437: -0.12, <= 0.6: 0.097,
      <= 0.61: 0.399, <= 0.612: 0.37, <= 0.62: 0.264, <= 0.66: 0.248, <= 0.685: 0.378, <= 0.69: 0.32, else: 0.037}
    score:ratio_cluster_average: {<= 0.3636: -0.127, <= 0.37: 0.009, <= 0.422: -0.143, <= 0.55: -0.132, <= 0.58: -0.15,
      <= 0.614: -0.223, <= 0.81: 0.593, else: 0.844}
    score:ratio_functions: {<= 0.29: 0.109, <= 0.367: 0.035, <= 0.37: -0.066, <= 0.4: -0.151, <= 0.5: -0.111, <= 0.548: 0.056,
      <= 0.62: 0.052, <= 0.75: 0.212, <= 0.78: 0.001, else: -0.614}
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
