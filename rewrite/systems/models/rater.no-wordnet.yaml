# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logistic
  setting: penalty 30
  pairs: 2200
  folds: 5
  accuracy: 0.6732
  log_loss: 0.599
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
  - {name: rte5_dev.xml, weight: 1.0}
sum:
  bias: -0.02799
  terms:
    unaligned_entities: {weight: -0.7235, centre: 0.175455}
    unaligned_quantities: {weight: -0.9639, centre: 0.085}
    word_score: {weight: 1.228, centre: 0.694932}
    structure_score: {weight: 1.051, centre: 0.451049}
    unaligned_words: {weight: -0.1405, centre: 1.03955}
    unaligned_verbs: {weight: 0.2152, centre: 0.600909}
    near_share: {weight: 0.5769, centre: 0.328859}
    far_share: {weight: -0.9934, centre: 0.0611679}
    opposed_structures: {weight: -0.2277, centre: 0.167727}
    argument_share: {weight: 0.2168, centre: 0.251269}
    main_structure_score: {weight: 0.241, centre: 0.448723}
    unaligned_nouns: {weight: 0.05747, centre: 0.623182}
    agreement: {weight: -0.0775, centre: 0.32247}
    aligned_quantities: {weight: -0.03737, centre: 0.190455}
    entity_score: {weight: -0.03984, centre: 0.70671}
