# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logistic
  setting: penalty 30
  pairs: 1600
  folds: 5
  accuracy: 0.6706
  log_loss: 0.5944
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
sum:
  bias: -0.0007604
  terms:
    missing_values: {weight: -0.7994, centre: 0.108125}
    missing_entities: {weight: -0.5583, centre: 0.1975}
    path_overlap: {weight: 1.075, centre: 0.101632}
    bleu: {weight: -1.088, centre: 0.31149}
    lin_overlap: {weight: 1.04, centre: 0.814594}
    form_overlap: {weight: 0.6694, centre: 0.681967}
    negation_parity: {weight: -0.5135, centre: 0.105}
    jiang_conrath_overlap: {weight: 0.6522, centre: 0.749304}
    levenshtein: {weight: -0.9262, centre: 0.845056}
    idf_overlap: {weight: 0.3007, centre: 0.711973}
    tree_distance: {weight: -0.3065, centre: 0.514685}
    cosine: {weight: 0.4157, centre: 0.413051}
    common_subsequence: {weight: 0.2844, centre: 0.553741}
    triple_overlap: {weight: 0.09982, centre: 0.247097}
    entity_overlap: {weight: -0.01039, centre: 0.665987}
