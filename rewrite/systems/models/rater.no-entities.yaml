# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logistic
  setting: penalty 10
  pairs: 2200
  folds: 5
  accuracy: 0.6823
  log_loss: 0.5921
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
  - {name: rte5_dev.xml, weight: 1.0}
sum:
  bias: -0.02863
  terms:
    unaligned_words: {weight: -0.3242, centre: 0.951364}
    word_score: {weight: 1.898, centre: 0.728512}
    unaligned_quantities: {weight: -0.8512, centre: 0.085}
    structure_score: {weight: 1.118, centre: 0.46389}
    unaligned_verbs: {weight: 0.3933, centre: 0.511818}
    unaligned_nouns: {weight: 0.2237, centre: 0.519091}
    near_share: {weight: 0.6037, centre: 0.347747}
    far_share: {weight: -1.03, centre: 0.07175}
    opposed_structures: {weight: -0.2478, centre: 0.175909}
    agreement: {weight: 0.1119, centre: 0.383644}
    main_structure_score: {weight: 0.178, centre: 0.461818}
    argument_share: {weight: 0.1157, centre: 0.27892}
    aligned_quantities: {weight: -0.05982, centre: 0.190455}
