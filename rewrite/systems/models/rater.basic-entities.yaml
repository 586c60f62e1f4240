# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logistic
  setting: penalty 30
  pairs: 2200
  folds: 5
  accuracy: 0.6791
  log_loss: 0.5888
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
  - {name: rte5_dev.xml, weight: 1.0}
sum:
  bias: -0.01996
  terms:
    unaligned_words: {weight: -0.2555, centre: 0.967727}
    word_score: {weight: 1.484, centre: 0.719708}
    unaligned_quantities: {weight: -0.8708, centre: 0.0886364}
    structure_score: {weight: 0.8468, centre: 0.464497}
    view_structures: {weight: 0.3075, centre: 1.24318}
    unaligned_entities: {weight: -0.282, centre: 0.386818}
    near_share: {weight: 0.7347, centre: 0.348648}
    opposed_structures: {weight: -0.3274, centre: 0.180909}
    far_share: {weight: -1.066, centre: 0.0587527}
    unaligned_verbs: {weight: 0.1639, centre: 0.526364}
    main_structure_score: {weight: 0.2827, centre: 0.462029}
    entity_score: {weight: -0.1446, centre: 0.613846}
    argument_share: {weight: 0.1142, centre: 0.280973}
    unaligned_nouns: {weight: 0.03461, centre: 0.531818}
    agreement: {weight: 0.008657, centre: 0.376773}
