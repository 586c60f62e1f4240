# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logistic
  setting: penalty 30
  pairs: 2200
  folds: 5
  accuracy: 0.6773
  log_loss: 0.5957
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
  - {name: rte5_dev.xml, weight: 1.0}
sum:
  bias: -0.023
  terms:
    unaligned_entities: {weight: -0.7212, centre: 0.198636}
    unaligned_quantities: {weight: -0.9739, centre: 0.0895455}
    unaligned_words: {weight: -0.167, centre: 1.05682}
    word_score: {weight: 1.004, centre: 0.687758}
    structure_score: {weight: 0.9212, centre: 0.451352}
    view_structures: {weight: 0.3182, centre: 1.24318}
    opposed_structures: {weight: -0.3692, centre: 0.173636}
    near_share: {weight: 0.6163, centre: 0.328424}
    far_share: {weight: -0.9271, centre: 0.0522717}
    argument_share: {weight: 0.2274, centre: 0.252397}
    unaligned_verbs: {weight: 0.08809, centre: 0.608182}
    main_structure_score: {weight: 0.2284, centre: 0.449056}
    agreement: {weight: -0.1107, centre: 0.318606}
    unaligned_nouns: {weight: 0.007069, centre: 0.629545}
    entity_score: {weight: -0.001084, centre: 0.69447}
