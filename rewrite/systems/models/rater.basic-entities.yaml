# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logistic
  setting: penalty 30
  pairs: 2200
  folds: 5
  accuracy: 0.6791
  log_loss: 0.5891
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
  - {name: rte5_dev.xml, weight: 1.0}
sum:
  bias: -0.02085
  terms:
    unaligned_words: {weight: -0.2555, centre: 0.969545}
    word_score: {weight: 1.531, centre: 0.719314}
    unaligned_quantities: {weight: -0.8613, centre: 0.0890909}
    structure_score: {weight: 0.8242, centre: 0.464266}
    view_structures: {weight: 0.3108, centre: 1.24318}
    unaligned_entities: {weight: -0.2747, centre: 0.388636}
    near_share: {weight: 0.7347, centre: 0.348526}
    opposed_structures: {weight: -0.3127, centre: 0.175}
    far_share: {weight: -1.068, centre: 0.0586542}
    unaligned_verbs: {weight: 0.1575, centre: 0.526364}
    main_structure_score: {weight: 0.2862, centre: 0.461679}
    entity_score: {weight: -0.1458, centre: 0.613165}
    argument_share: {weight: 0.1072, centre: 0.280714}
    unaligned_nouns: {weight: 0.03716, centre: 0.531818}
    agreement: {weight: -0.008303, centre: 0.377682}
