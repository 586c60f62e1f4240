# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logistic
  setting: penalty 30
  pairs: 1600
  folds: 5
  accuracy: 0.6719
  log_loss: 0.5892
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
sum:
  bias: -0.01591
  terms:
    missing_idf: {weight: -0.2476, centre: 1.11612}
    path_overlap: {weight: 1.195, centre: 0.104922}
    missing_values: {weight: -0.7476, centre: 0.1075}
    missing_entities: {weight: -0.4793, centre: 0.195}
    bleu: {weight: -1.095, centre: 0.311409}
    lin_overlap: {weight: 0.9284, centre: 0.814618}
    negation_parity: {weight: -0.5272, centre: 0.101875}
    levenshtein: {weight: -1.032, centre: 0.845014}
    form_overlap: {weight: 0.4229, centre: 0.68194}
    jiang_conrath_overlap: {weight: 0.4575, centre: 0.749314}
    cosine: {weight: 0.6079, centre: 0.413033}
    common_subsequence: {weight: 0.1964, centre: 0.55379}
    tree_distance: {weight: -0.1685, centre: 0.514667}
    triple_overlap: {weight: 0.08657, centre: 0.249179}
    entity_overlap: {weight: 0.03438, centre: 0.666924}
    idf_overlap: {weight: -0.02164, centre: 0.711952}
