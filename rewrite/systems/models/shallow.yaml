# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logistic
  setting: penalty 30
  pairs: 1600
  folds: 5
  accuracy: 0.6731
  log_loss: 0.5898
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
sum:
  bias: -0.0158
  terms:
    missing_idf: {weight: -0.2508, centre: 1.11612}
    path_overlap: {weight: 1.165, centre: 0.104918}
    missing_values: {weight: -0.746, centre: 0.1075}
    missing_entities: {weight: -0.4511, centre: 0.1975}
    bleu: {weight: -1.086, centre: 0.311409}
    lin_overlap: {weight: 0.9219, centre: 0.814618}
    negation_parity: {weight: -0.5249, centre: 0.101875}
    levenshtein: {weight: -1.035, centre: 0.845022}
    jiang_conrath_overlap: {weight: 0.4594, centre: 0.749314}
    form_overlap: {weight: 0.4217, centre: 0.68194}
    cosine: {weight: 0.6047, centre: 0.413023}
    common_subsequence: {weight: 0.1891, centre: 0.55379}
    tree_distance: {weight: -0.1728, centre: 0.514678}
    triple_overlap: {weight: 0.09432, centre: 0.249344}
    entity_overlap: {weight: 0.03676, centre: 0.665987}
    idf_overlap: {weight: -0.0179, centre: 0.711952}
