# Take `then` if all the tests of an `if` hold. The number reached is the probability of entailment.
# For terms, its log odds are the bias plus each weight * (count - centre) or its step.
version: 1
training:
  learner: threshold
  setting: one test
  pairs: 1600
  folds: 5
  accuracy: 0.6644
  log_loss: 0.6367
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
tree:
  if: [ngram_score > 0.566]
  then: 0.6473
  else: 0.2969
