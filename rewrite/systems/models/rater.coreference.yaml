# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logistic
  setting: penalty 30
  pairs: 2200
  folds: 5
  accuracy: 0.6873
  log_loss: 0.584
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
  - {name: rte5_dev.xml, weight: 1.0}
sum:
  bias: -0.02962
  terms:
    unaligned_words: {weight: -0.2061, centre: 0.926364}
    unaligned_entities: {weight: -0.676, centre: 0.200909}
    unaligned_quantities: {weight: -0.931, centre: 0.09}
    word_score: {weight: 1.239, centre: 0.719314}
    structure_score: {weight: 0.9175, centre: 0.477901}
    view_structures: {weight: 0.3274, centre: 1.24318}
    near_share: {weight: 0.7063, centre: 0.348526}
    opposed_structures: {weight: -0.3316, centre: 0.175455}
    far_share: {weight: -0.9467, centre: 0.0586542}
    unaligned_verbs: {weight: 0.1283, centre: 0.526364}
    main_structure_score: {weight: 0.3221, centre: 0.476305}
    argument_share: {weight: 0.2052, centre: 0.294074}
    agreement: {weight: -0.07366, centre: 0.381091}
    entity_score: {weight: -0.07254, centre: 0.693607}
    unaligned_nouns: {weight: -0.01241, centre: 0.531818}
