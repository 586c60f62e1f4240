# Take `then` if all the tests of an `if` hold. The number reached is the probability of entailment.
# For terms, its log odds are the bias plus each weight * (count - centre) or its step.
version: 1
training:
  learner: rule
  setting: at most 1 tests
  pairs: 1600
  folds: 5
  accuracy: 0.6837
  log_loss: 0.6235
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
tree:
  if: [ratio_predicates > 0.71]
  then: 0.6656
  else: 0.2926
