# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logitboost
  setting: 50 rounds
  pairs: 1600
  folds: 5
  accuracy: 0.6813
  log_loss: 0.6198
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
sum:
  bias: 0.01669
  terms:
    ratio_predicates: {<= 0.297: -1.102, <= 0.51: -0.917, <= 0.61: -0.645, <= 0.68: -0.389, <= 0.85: 0.448, else: 0.545}
    ratio_graph: {<= 0.381: -0.294, <= 0.485: -0.082, <= 0.851: -0.027, <= 0.907: 0.169, else: 0.405}
    ratio_roles: {<= 0.21: -0.206, <= 0.275: -0.159, <= 0.61: 0.031, else: 0.046}
