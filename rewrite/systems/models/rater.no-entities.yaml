# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logistic
  setting: penalty 10
  pairs: 2200
  folds: 5
  accuracy: 0.6782
  log_loss: 0.5902
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
  - {name: rte5_dev.xml, weight: 1.0}
sum:
  bias: -0.0259
  terms:
    unaligned_words: {weight: -0.3788, centre: 0.981818}
    word_score: {weight: 1.639, centre: 0.719708}
    unaligned_quantities: {weight: -0.8415, centre: 0.085}
    structure_score: {weight: 1.016, centre: 0.463645}
    view_structures: {weight: 0.3267, centre: 1.24318}
    unaligned_verbs: {weight: 0.2693, centre: 0.526364}
    unaligned_nouns: {weight: 0.1951, centre: 0.531818}
    opposed_structures: {weight: -0.3423, centre: 0.180455}
    near_share: {weight: 0.5958, centre: 0.348648}
    far_share: {weight: -1.248, centre: 0.0587527}
    argument_share: {weight: 0.1495, centre: 0.280123}
    agreement: {weight: 0.0853, centre: 0.376773}
    main_structure_score: {weight: 0.147, centre: 0.461177}
