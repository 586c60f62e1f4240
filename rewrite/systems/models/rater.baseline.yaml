# Take `then` if all the tests of an `if` hold. The number reached is the probability of entailment.
# For terms, its log odds are the bias plus each weight * (count - centre) or its step.
version: 1
training:
  learner: threshold
  setting: one test
  pairs: 2200
  folds: 5
  accuracy: 0.6614
  log_loss: 0.6392
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
  - {name: rte5_dev.xml, weight: 1.0}
tree:
  if: [lexical_score > 0.677]
  then: 0.6357
  else: 0.2834
