# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logitboost
  setting: 50 rounds
  pairs: 1600
  folds: 5
  accuracy: 0.6813
  log_loss: 0.6211
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
sum:
  bias: 0.01813
  terms:
    ratio_predicates: {<= 0.29: -1.079, <= 0.51: -0.949, <= 0.61: -0.631, <= 0.68: -0.375, <= 0.85: 0.436, else: 0.562}
    ratio_graph: {<= 0.376: -0.211, <= 0.485: -0.099, <= 0.851: -0.039, <= 0.904: 0.158, else: 0.391}
    ratio_roles: {<= 0.26: -0.233, else: 0.048}
