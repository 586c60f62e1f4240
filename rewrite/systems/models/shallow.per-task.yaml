# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logistic
  setting: 4 tasks apart
  pairs: 1600
  folds: 5
  accuracy: 0.6844
  log_loss: 0.5748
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
tasks:
  task:ie:
    version: 1
    training: {learner: logistic, setting: penalty 100, pairs: 400, folds: 5, accuracy: 0.5275, log_loss: 0.691}
    sum:
      bias: 0.09044
      terms:
        lin_overlap: {weight: 0.8472, centre: 0.901508}
        bleu: {weight: -0.5419, centre: 0.34233}
        cosine: {weight: 0.5283, centre: 0.40556}
        tree_distance: {weight: 0.3761, centre: 0.473445}
        jiang_conrath_overlap: {weight: 0.4687, centre: 0.863198}
        entity_overlap: {weight: -0.2048, centre: 0.886583}
        levenshtein: {weight: -0.5592, centre: 0.855321}
        common_subsequence: {weight: -0.2214, centre: 0.610191}
        missing_idf: {weight: -0.08894, centre: 0.526352}
        missing_entities: {weight: 0.1549, centre: 0.06}
        negation_parity: {weight: -0.1243, centre: 0.0925}
        path_overlap: {weight: 0.2557, centre: 0.050221}
        missing_values: {weight: -0.2329, centre: 0.02}
        triple_overlap: {weight: -0.1268, centre: 0.198822}
        form_overlap: {weight: -0.1082, centre: 0.778469}
        idf_overlap: {weight: 0.02467, centre: 0.837396}
  task:ir:
    version: 1
    training: {learner: logistic, setting: penalty 10, pairs: 400, folds: 5, accuracy: 0.685, log_loss: 0.6041}
    sum:
      bias: -0.1136
      terms:
        bleu: {weight: -2.167, centre: 0.235954}
        form_overlap: {weight: 1.437, centre: 0.575592}
        path_overlap: {weight: 1.438, centre: 0.0762599}
        missing_idf: {weight: -0.3598, centre: 1.14547}
        common_subsequence: {weight: 1.229, centre: 0.4787}
        missing_entities: {weight: -0.5725, centre: 0.19}
        lin_overlap: {weight: 1.265, centre: 0.74155}
        entity_overlap: {weight: 0.4286, centre: 0.3325}
        negation_parity: {weight: -0.4441, centre: 0.1475}
        cosine: {weight: -0.8347, centre: 0.332528}
        idf_overlap: {weight: -0.4932, centre: 0.60129}
        levenshtein: {weight: -1.339, centre: 0.886757}
        jiang_conrath_overlap: {weight: -0.2306, centre: 0.649262}
        triple_overlap: {weight: 0.171, centre: 0.195024}
        tree_distance: {weight: -0.186, centre: 0.566426}
        missing_values: {weight: 0.08404, centre: 0.065}
  task:qa:
    version: 1
    training: {learner: logistic, setting: penalty 30, pairs: 400, folds: 5, accuracy: 0.7475, log_loss: 0.5034}
    sum:
      bias: -0.0313
      terms:
        missing_values: {weight: -0.7822, centre: 0.1575}
        path_overlap: {weight: 0.85, centre: 0.16492}
        entity_overlap: {weight: 0.7622, centre: 0.830655}
        missing_entities: {weight: -0.5141, centre: 0.2}
        jiang_conrath_overlap: {weight: 0.8512, centre: 0.805015}
        idf_overlap: {weight: 0.7445, centre: 0.779334}
        lin_overlap: {weight: 0.9453, centre: 0.851971}
        negation_parity: {weight: -0.5706, centre: 0.085}
        form_overlap: {weight: 0.4797, centre: 0.76459}
        missing_idf: {weight: -0.08782, centre: 0.863055}
        bleu: {weight: 0.5159, centre: 0.356464}
        tree_distance: {weight: -0.3155, centre: 0.488631}
        cosine: {weight: 0.4532, centre: 0.459381}
        levenshtein: {weight: 0.4786, centre: 0.833365}
        triple_overlap: {weight: 0.05604, centre: 0.322782}
        common_subsequence: {weight: 0.04879, centre: 0.607883}
  task:sum:
    version: 1
    training: {learner: logistic, setting: penalty 10, pairs: 400, folds: 5, accuracy: 0.7775, log_loss: 0.5007}
    sum:
      bias: -0.04547
      terms:
        missing_idf: {weight: -0.3213, centre: 1.9296}
        missing_values: {weight: -0.8742, centre: 0.1875}
        negation_parity: {weight: -0.9025, centre: 0.0825}
        tree_distance: {weight: -0.9761, centre: 0.530209}
        common_subsequence: {weight: 0.8647, centre: 0.518385}
        path_overlap: {weight: -0.7607, centre: 0.12827}
        missing_entities: {weight: -0.2817, centre: 0.34}
        idf_overlap: {weight: 0.6466, centre: 0.62979}
        bleu: {weight: -0.7012, centre: 0.310889}
        cosine: {weight: 0.9261, centre: 0.454624}
        triple_overlap: {weight: 0.4309, centre: 0.280748}
        jiang_conrath_overlap: {weight: 0.4433, centre: 0.679779}
        lin_overlap: {weight: 0.3914, centre: 0.763444}
        levenshtein: {weight: -0.5389, centre: 0.804644}
        form_overlap: {weight: 0.1459, centre: 0.609109}
        entity_overlap: {weight: -0.012, centre: 0.614208}
