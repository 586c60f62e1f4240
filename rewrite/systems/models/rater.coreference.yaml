# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logistic
  setting: penalty 30
  pairs: 2200
  folds: 5
  accuracy: 0.6873
  log_loss: 0.5828
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
  - {name: rte5_dev.xml, weight: 1.0}
sum:
  bias: -0.03017
  terms:
    unaligned_entities: {weight: -0.714, centre: 0.198636}
    unaligned_words: {weight: -0.206, centre: 0.924091}
    unaligned_quantities: {weight: -0.9446, centre: 0.0895455}
    word_score: {weight: 1.17, centre: 0.719708}
    structure_score: {weight: 0.9357, centre: 0.478132}
    view_structures: {weight: 0.324, centre: 1.24318}
    near_share: {weight: 0.7102, centre: 0.348648}
    opposed_structures: {weight: -0.3447, centre: 0.181364}
    far_share: {weight: -0.9381, centre: 0.0587527}
    unaligned_verbs: {weight: 0.1331, centre: 0.526364}
    main_structure_score: {weight: 0.3172, centre: 0.476655}
    argument_share: {weight: 0.2179, centre: 0.294408}
    entity_score: {weight: -0.06807, centre: 0.69447}
    agreement: {weight: -0.05677, centre: 0.380182}
    unaligned_nouns: {weight: -0.01762, centre: 0.531818}
