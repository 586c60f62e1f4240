# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logitboost
  setting: 75 rounds
  pairs: 1600
  folds: 5
  accuracy: 0.6531
  log_loss: 0.6191
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
sum:
  bias: 0.01612
  terms:
    score:word_overlap: {<= 0.203: -0.932, <= 0.41: -0.536, <= 0.437: -0.152, <= 0.6: 0.104, <= 0.685: 0.341, else: 0.311}
    score:ratio_predicates: {<= 0.3: -0.446, <= 0.44: -0.134, <= 0.58: 0.028, else: 0.224}
    score:ratio_cluster_average: {<= 0.366: -0.344, <= 0.4: -0.202, <= 0.5: -0.116, <= 0.61: 0.009, <= 0.812: 0.676, else: 0.756}
    score:ratio_functions: {<= 0.6: -0.016, <= 0.6359: 0.015, <= 0.76: 0.075, else: 0.023}
members:
  ratio_predicates:
    version: 1
    training: {learner: logitboost, setting: 50 rounds, pairs: 1600, folds: 5, accuracy: 0.6594, log_loss: 0.6269}
    sum:
      bias: 0.01799
      terms:
        ratio_predicates: {<= 0.29: -1.348, <= 0.41: -0.792, <= 0.52: -0.338, <= 0.68: 0.152, <= 0.82: 0.548, <= 0.95: 0.648,
          else: 0.932}
  ratio_functions:
    version: 1
    training: {learner: logitboost, setting: 450 rounds, pairs: 1600, folds: 5, accuracy: 0.625, log_loss: 0.6516}
    sum:
      bias: 0.04216
      terms:
        ratio_functions: {<= 0.03: -0.518, <= 0.16: -1.112, <= 0.21: -0.527, <= 0.27: -0.347, <= 0.35: 0.097, <= 0.41: 0.037,
          <= 0.53: 0.162, <= 0.7: 0.495, <= 0.95: 0.961, else: 1.121}
  ratio_cluster_average:
    version: 1
    training: {learner: logitboost, setting: 300 rounds, pairs: 1600, folds: 5, accuracy: 0.63, log_loss: 0.6432}
    sum:
      bias: 0.04998
      terms:
        ratio_cluster_average: {<= 0.05: -0.563, <= 0.225: -1.104, <= 0.29: -0.698, <= 0.3333333333333335: -0.207, <= 0.404: -0.156,
          <= 0.61: 0.28, <= 0.68: 0.257, <= 0.76: 0.429, <= 0.95: 1.336, else: 1.461}
  word_overlap:
    version: 1
    training: {learner: logitboost, setting: 50 rounds, pairs: 1600, folds: 5, accuracy: 0.655, log_loss: 0.6239}
    sum:
      bias: -0.0001455
      terms:
        word_overlap: {<= 0.26: -1.639, <= 0.34: -1.384, <= 0.41: -1.276, <= 0.52: -0.356, <= 0.61: -0.295, <= 0.68: 0.055,
          <= 0.76: 0.463, <= 0.85: 0.476, <= 0.96: 0.536, else: 0.758}
