# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logitboost
  setting: 50 rounds
  pairs: 1600
  folds: 5
  accuracy: 0.6594
  log_loss: 0.6262
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
sum:
  bias: 0.02008
  terms:
    ratio_predicates: {<= 0.29: -1.031, <= 0.41: -0.615, <= 0.52: -0.21, <= 0.68: 0.186, <= 0.95: 0.462, else: 0.556}
    ratio_graph: {<= 0.365: -0.178, <= 0.653: -0.155, <= 0.843: 0.043, <= 0.901: 0.326, else: 0.401}
    ratio_roles: {<= 0.29: -0.225, else: 0.05}
