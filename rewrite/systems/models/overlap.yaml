# Take `then` if all the tests of an `if` hold. The number reached is the probability of entailment.
# For terms, its log odds are the bias plus each weight * (count - centre) or its step.
version: 1
training:
  learner: tree
  setting: depth 3
  pairs: 1600
  folds: 5
  accuracy: 0.655
  log_loss: 0.627
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
tree:
  if: [word_overlap > 0.425]
  then:
    if: [word_overlap > 0.696]
    then:
      if: [word_overlap > 0.905]
      then: 0.7019
      else: 0.616
    else:
      if: [word_overlap > 0.61]
      then: 0.5084
      else: 0.4173
  else:
    if: [word_overlap > 0.32]
    then:
      if: [word_overlap > 0.34]
      then: 0.2055
      else: 0.2375
    else:
      if: [word_overlap > 0.26]
      then: 0.1034
      else: 0.1395
