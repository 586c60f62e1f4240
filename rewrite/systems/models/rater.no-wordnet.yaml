# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logistic
  setting: penalty 30
  pairs: 2200
  folds: 5
  accuracy: 0.6764
  log_loss: 0.597
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
  - {name: rte5_dev.xml, weight: 1.0}
sum:
  bias: -0.02231
  terms:
    unaligned_entities: {weight: -0.6847, centre: 0.200909}
    unaligned_quantities: {weight: -0.9626, centre: 0.09}
    unaligned_words: {weight: -0.1671, centre: 1.05909}
    word_score: {weight: 1.066, centre: 0.687364}
    structure_score: {weight: 0.906, centre: 0.451177}
    view_structures: {weight: 0.3212, centre: 1.24318}
    opposed_structures: {weight: -0.3517, centre: 0.166818}
    near_share: {weight: 0.6155, centre: 0.328303}
    far_share: {weight: -0.9418, centre: 0.0521732}
    argument_share: {weight: 0.2087, centre: 0.252062}
    main_structure_score: {weight: 0.232, centre: 0.448783}
    unaligned_verbs: {weight: 0.08346, centre: 0.608182}
    agreement: {weight: -0.1242, centre: 0.319061}
    unaligned_nouns: {weight: 0.01117, centre: 0.629545}
    entity_score: {weight: -0.004782, centre: 0.693607}
