# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logistic
  setting: penalty 10
  pairs: 2200
  folds: 5
  accuracy: 0.6864
  log_loss: 0.5911
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
  - {name: rte5_dev.xml, weight: 1.0}
sum:
  bias: -0.03066
  terms:
    word_score: {weight: 1.97, centre: 0.728512}
    unaligned_words: {weight: -0.2709, centre: 0.942727}
    unaligned_quantities: {weight: -0.9113, centre: 0.085}
    structure_score: {weight: 1.129, centre: 0.464742}
    unaligned_verbs: {weight: 0.3616, centre: 0.511818}
    near_share: {weight: 0.6806, centre: 0.347747}
    unaligned_entities: {weight: -0.2385, centre: 0.366818}
    unaligned_nouns: {weight: 0.1607, centre: 0.519091}
    far_share: {weight: -0.984, centre: 0.07175}
    opposed_structures: {weight: -0.2629, centre: 0.176364}
    entity_score: {weight: -0.2319, centre: 0.624036}
    main_structure_score: {weight: 0.1966, centre: 0.462671}
    agreement: {weight: 0.06635, centre: 0.383644}
    aligned_quantities: {weight: -0.06537, centre: 0.190455}
    argument_share: {weight: 0.05449, centre: 0.27977}
