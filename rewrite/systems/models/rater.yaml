# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logistic
  setting: penalty 30
  pairs: 2200
  folds: 5
  accuracy: 0.6841
  log_loss: 0.5852
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
  - {name: rte5_dev.xml, weight: 1.0}
sum:
  bias: -0.03097
  terms:
    unaligned_words: {weight: -0.2051, centre: 0.926818}
    unaligned_entities: {weight: -0.6754, centre: 0.200909}
    word_score: {weight: 1.295, centre: 0.719314}
    unaligned_quantities: {weight: -0.9309, centre: 0.09}
    structure_score: {weight: 0.8927, centre: 0.471408}
    view_structures: {weight: 0.3372, centre: 1.24318}
    near_share: {weight: 0.7205, centre: 0.348526}
    opposed_structures: {weight: -0.3413, centre: 0.174545}
    far_share: {weight: -0.9564, centre: 0.0586542}
    unaligned_verbs: {weight: 0.1193, centre: 0.526364}
    main_structure_score: {weight: 0.2348, centre: 0.469224}
    argument_share: {weight: 0.1653, centre: 0.287072}
    entity_score: {weight: -0.06961, centre: 0.693607}
    unaligned_nouns: {weight: -0.02096, centre: 0.531818}
    agreement: {weight: -0.03898, centre: 0.377}
