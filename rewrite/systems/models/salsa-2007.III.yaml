# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logitboost
  setting: 700 rounds
  pairs: 1600
  folds: 5
  accuracy: 0.6781
  log_loss: 0.6054
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
sum:
  bias: 0.01862
  terms:
    score:ratio_predicates: {<= 0.3: -0.668, <= 0.38: -0.3, <= 0.42: -0.324, <= 0.6: -0.105, <= 0.63: 0.341, <= 0.68: 0.634,
      <= 0.686: 0.37, else: 0.137}
    score:word_overlap: {<= 0.146: -0.724, <= 0.191: -1.072, <= 0.203: -0.936, <= 0.41: -0.476, <= 0.437: -0.11, <= 0.6: 0.108,
      <= 0.61: 0.446, <= 0.62: 0.323, <= 0.66: 0.235, <= 0.685: 0.386, <= 0.69: 0.222, else: -0.002}
    score:ratio_cluster_average: {<= 0.362: -0.24, <= 0.366: -0.041, <= 0.37: -0.054, <= 0.429: -0.145, <= 0.544: -0.129,
      <= 0.58: -0.144, <= 0.65: -0.309, <= 0.83: 0.942, else: 0.771}
    score:ratio_functions: {<= 0.27: 0.271, <= 0.363: 0.04, <= 0.366: 0.105, <= 0.37: 0.087, <= 0.4: -0.198, <= 0.617: 0.009,
      <= 0.75: 0.257, <= 0.8: -0.144, else: -0.586}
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
