# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logitboost
  setting: 700 rounds
  pairs: 1600
  folds: 5
  accuracy: 0.6756
  log_loss: 0.6127
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
sum:
  bias: 0.03535
  terms:
    score:ratio_predicates: {<= 0.23: -1.233, <= 0.3: -1.096, <= 0.35: -0.488, <= 0.38: -0.293, <= 0.42: -0.355, <= 0.6: 0.001,
      <= 0.63: 0.438, <= 0.68: 0.919, <= 0.686: 0.479, else: 0.354}
    score:ratio_cluster_average: {<= 0.362: -0.287, <= 0.37: -0.078, <= 0.429: -0.141, <= 0.544: -0.078, <= 0.58: -0.126,
      <= 0.65: -0.317, <= 0.83: 0.943, else: 0.657}
    score:ratio_functions: {<= 0.27: 0.084, <= 0.363: -0.103, <= 0.37: 0.185, <= 0.4: -0.231, <= 0.547: 0.009, <= 0.617: 0.022,
      <= 0.75: 0.285, <= 0.8: -0.06, else: -0.538}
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
