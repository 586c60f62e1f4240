# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logistic
  setting: penalty 30
  pairs: 2200
  folds: 5
  accuracy: 0.685
  log_loss: 0.5841
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
  - {name: rte5_dev.xml, weight: 1.0}
sum:
  bias: -0.03111
  terms:
    unaligned_entities: {weight: -0.7119, centre: 0.198636}
    unaligned_words: {weight: -0.2046, centre: 0.924545}
    unaligned_quantities: {weight: -0.9429, centre: 0.0895455}
    word_score: {weight: 1.229, centre: 0.719708}
    structure_score: {weight: 0.9039, centre: 0.471639}
    view_structures: {weight: 0.3355, centre: 1.24318}
    near_share: {weight: 0.7228, centre: 0.348648}
    opposed_structures: {weight: -0.3551, centre: 0.180455}
    far_share: {weight: -0.9511, centre: 0.0587527}
    unaligned_verbs: {weight: 0.1221, centre: 0.526364}
    main_structure_score: {weight: 0.2342, centre: 0.469574}
    argument_share: {weight: 0.1774, centre: 0.287407}
    entity_score: {weight: -0.0638, centre: 0.69447}
    unaligned_nouns: {weight: -0.02727, centre: 0.531818}
    agreement: {weight: -0.02337, centre: 0.376091}
