# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logitboost
  setting: 700 rounds
  pairs: 1600
  folds: 5
  accuracy: 0.645
  log_loss: 0.6233
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
sum:
  bias: 0.02763
  terms:
    score:ratio_predicates: {<= 0.187: -0.767, <= 0.3: -1.314, <= 0.32: -0.497, <= 0.4: -0.406, <= 0.44: -0.308, <= 0.53: 0.147,
      <= 0.58: 0.161, <= 0.64: 0.607, <= 0.647: 0.54, <= 0.71: 0.488, <= 0.72: 0.788, else: 0.446}
    score:ratio_cluster_average: {<= 0.366: -0.699, <= 0.374: -0.154, <= 0.4: -0.25, <= 0.5: -0.14, <= 0.58: 0.167, <= 0.583: 0.08,
      <= 0.586: 0.065, <= 0.61: -0.156, <= 0.812: 0.655, else: 1.062}
    score:ratio_functions: {<= 0.24: 0.771, <= 0.379: 0.049, <= 0.38: 0.09, <= 0.39: -0.016, <= 0.54: -0.07, <= 0.6: -0.049,
      <= 0.6359: -0.019, <= 0.76: 0.235, <= 0.78: -0.198, else: -0.488}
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
