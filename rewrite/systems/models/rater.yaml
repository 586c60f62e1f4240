# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logistic
  setting: penalty 30
  pairs: 2200
  folds: 5
  accuracy: 0.6859
  log_loss: 0.5875
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
  - {name: rte5_dev.xml, weight: 1.0}
sum:
  bias: -0.03622
  terms:
    word_score: {weight: 1.477, centre: 0.728512}
    unaligned_entities: {weight: -0.7172, centre: 0.175455}
    unaligned_quantities: {weight: -0.9362, centre: 0.085}
    unaligned_words: {weight: -0.1605, centre: 0.900455}
    structure_score: {weight: 0.9846, centre: 0.471939}
    near_share: {weight: 0.7036, centre: 0.347747}
    unaligned_verbs: {weight: 0.2444, centre: 0.511818}
    far_share: {weight: -0.905, centre: 0.07175}
    opposed_structures: {weight: -0.2428, centre: 0.175}
    main_structure_score: {weight: 0.34, centre: 0.47014}
    argument_share: {weight: 0.159, centre: 0.286166}
    entity_score: {weight: -0.1162, centre: 0.70671}
    aligned_quantities: {weight: -0.0538, centre: 0.190455}
    unaligned_nouns: {weight: 0.01251, centre: 0.519091}
    agreement: {weight: -0.01796, centre: 0.382129}
