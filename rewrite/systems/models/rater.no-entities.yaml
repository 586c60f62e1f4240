# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logistic
  setting: penalty 10
  pairs: 2200
  folds: 5
  accuracy: 0.6786
  log_loss: 0.5906
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
  - {name: rte5_dev.xml, weight: 1.0}
sum:
  bias: -0.02708
  terms:
    unaligned_words: {weight: -0.3767, centre: 0.983636}
    word_score: {weight: 1.686, centre: 0.719314}
    unaligned_quantities: {weight: -0.8313, centre: 0.0854545}
    structure_score: {weight: 0.9837, centre: 0.463414}
    view_structures: {weight: 0.3286, centre: 1.24318}
    unaligned_nouns: {weight: 0.1951, centre: 0.531818}
    unaligned_verbs: {weight: 0.2599, centre: 0.526364}
    opposed_structures: {weight: -0.3243, centre: 0.174545}
    near_share: {weight: 0.5973, centre: 0.348526}
    far_share: {weight: -1.255, centre: 0.0586542}
    argument_share: {weight: 0.1405, centre: 0.279864}
    main_structure_score: {weight: 0.1541, centre: 0.460827}
    agreement: {weight: 0.06738, centre: 0.377682}
