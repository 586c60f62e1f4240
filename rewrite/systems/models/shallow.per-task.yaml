# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logistic
  setting: 4 of 4 tasks apart
  pairs: 1600
  folds: 5
  accuracy: 0.6837
  log_loss: 0.5742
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
tasks:
  task:ie:
    version: 1
    training: {learner: logistic, setting: penalty 100, pairs: 400, folds: 5, accuracy: 0.5275, log_loss: 0.6909}
    sum:
      bias: 0.09044
      terms:
        lin_overlap: {weight: 0.8481, centre: 0.901508}
        bleu: {weight: -0.5383, centre: 0.34233}
        cosine: {weight: 0.5294, centre: 0.40556}
        tree_distance: {weight: 0.3736, centre: 0.473445}
        jiang_conrath_overlap: {weight: 0.4695, centre: 0.863198}
        entity_overlap: {weight: -0.2062, centre: 0.886583}
        levenshtein: {weight: -0.5599, centre: 0.855321}
        common_subsequence: {weight: -0.2206, centre: 0.610191}
        missing_idf: {weight: -0.089, centre: 0.526352}
        missing_entities: {weight: 0.1553, centre: 0.06}
        path_overlap: {weight: 0.2637, centre: 0.050221}
        negation_parity: {weight: -0.124, centre: 0.0925}
        triple_overlap: {weight: -0.1431, centre: 0.197989}
        missing_values: {weight: -0.2324, centre: 0.02}
        form_overlap: {weight: -0.1054, centre: 0.778469}
        idf_overlap: {weight: 0.02574, centre: 0.837396}
  task:ir:
    version: 1
    training: {learner: logistic, setting: penalty 10, pairs: 400, folds: 5, accuracy: 0.6825, log_loss: 0.6025}
    sum:
      bias: -0.1158
      terms:
        bleu: {weight: -2.179, centre: 0.235954}
        form_overlap: {weight: 1.437, centre: 0.575592}
        path_overlap: {weight: 1.425, centre: 0.0762599}
        missing_idf: {weight: -0.3555, centre: 1.14547}
        missing_entities: {weight: -0.6811, centre: 0.18}
        common_subsequence: {weight: 1.267, centre: 0.4787}
        lin_overlap: {weight: 1.31, centre: 0.74155}
        entity_overlap: {weight: 0.4126, centre: 0.33625}
        negation_parity: {weight: -0.458, centre: 0.1475}
        cosine: {weight: -0.8312, centre: 0.332567}
        idf_overlap: {weight: -0.5227, centre: 0.60129}
        levenshtein: {weight: -1.311, centre: 0.886727}
        jiang_conrath_overlap: {weight: -0.2371, centre: 0.649262}
        triple_overlap: {weight: 0.1851, centre: 0.195024}
        tree_distance: {weight: -0.1804, centre: 0.566426}
        missing_values: {weight: 0.07649, centre: 0.065}
  task:qa:
    version: 1
    training: {learner: logistic, setting: penalty 30, pairs: 400, folds: 5, accuracy: 0.7475, log_loss: 0.5028}
    sum:
      bias: -0.02964
      terms:
        missing_values: {weight: -0.7815, centre: 0.1575}
        path_overlap: {weight: 0.8838, centre: 0.164238}
        entity_overlap: {weight: 0.7634, centre: 0.830655}
        missing_entities: {weight: -0.5144, centre: 0.2}
        jiang_conrath_overlap: {weight: 0.8501, centre: 0.805015}
        idf_overlap: {weight: 0.7433, centre: 0.779334}
        lin_overlap: {weight: 0.9437, centre: 0.851971}
        negation_parity: {weight: -0.568, centre: 0.085}
        form_overlap: {weight: 0.4763, centre: 0.76459}
        missing_idf: {weight: -0.08784, centre: 0.863055}
        bleu: {weight: 0.5077, centre: 0.356464}
        tree_distance: {weight: -0.3057, centre: 0.488631}
        cosine: {weight: 0.4531, centre: 0.459381}
        levenshtein: {weight: 0.4782, centre: 0.833365}
        triple_overlap: {weight: 0.06091, centre: 0.322365}
        common_subsequence: {weight: 0.04916, centre: 0.607883}
  task:sum:
    version: 1
    training: {learner: logistic, setting: penalty 10, pairs: 400, folds: 5, accuracy: 0.7775, log_loss: 0.5008}
    sum:
      bias: -0.0453
      terms:
        missing_idf: {weight: -0.3214, centre: 1.9296}
        missing_values: {weight: -0.8744, centre: 0.1875}
        negation_parity: {weight: -0.9037, centre: 0.0825}
        tree_distance: {weight: -0.9708, centre: 0.530167}
        common_subsequence: {weight: 0.8619, centre: 0.518385}
        missing_entities: {weight: -0.282, centre: 0.34}
        path_overlap: {weight: -0.7459, centre: 0.128967}
        idf_overlap: {weight: 0.6459, centre: 0.62979}
        bleu: {weight: -0.7104, centre: 0.310889}
        cosine: {weight: 0.9281, centre: 0.454624}
        triple_overlap: {weight: 0.4379, centre: 0.281338}
        jiang_conrath_overlap: {weight: 0.4432, centre: 0.679779}
        lin_overlap: {weight: 0.3935, centre: 0.763444}
        levenshtein: {weight: -0.5433, centre: 0.804644}
        form_overlap: {weight: 0.1421, centre: 0.609109}
        entity_overlap: {weight: -0.01228, centre: 0.614208}
