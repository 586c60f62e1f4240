# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logistic
  setting: penalty 30
  pairs: 2200
  folds: 5
  accuracy: 0.6859
  log_loss: 0.5865
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
  - {name: rte5_dev.xml, weight: 1.0}
sum:
  bias: -0.03494
  terms:
    word_score: {weight: 1.422, centre: 0.728512}
    unaligned_entities: {weight: -0.7148, centre: 0.175455}
    unaligned_quantities: {weight: -0.9358, centre: 0.085}
    unaligned_words: {weight: -0.1644, centre: 0.900455}
    structure_score: {weight: 0.9958, centre: 0.478468}
    unaligned_verbs: {weight: 0.2523, centre: 0.511818}
    near_share: {weight: 0.689, centre: 0.347747}
    far_share: {weight: -0.898, centre: 0.07175}
    main_structure_score: {weight: 0.3849, centre: 0.477039}
    opposed_structures: {weight: -0.2218, centre: 0.177273}
    argument_share: {weight: 0.209, centre: 0.293395}
    entity_score: {weight: -0.1166, centre: 0.70671}
    aligned_quantities: {weight: -0.05603, centre: 0.190455}
    unaligned_nouns: {weight: 0.01985, centre: 0.519091}
    agreement: {weight: -0.03308, centre: 0.388417}
