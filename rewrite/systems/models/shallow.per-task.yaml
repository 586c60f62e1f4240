# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logistic
  setting: 4 tasks apart
  pairs: 1600
  folds: 5
  accuracy: 0.6863
  log_loss: 0.5774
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
tasks:
  task:ie:
    version: 1
    training: {learner: logistic, setting: penalty 300, pairs: 400, folds: 5, accuracy: 0.5225, log_loss: 0.6921}
    sum:
      bias: 0.09016
      terms:
        lin_overlap: {weight: 0.4045, centre: 0.901289}
        bleu: {weight: -0.2272, centre: 0.342567}
        jiang_conrath_overlap: {weight: 0.2513, centre: 0.863012}
        cosine: {weight: 0.2263, centre: 0.40573}
        tree_distance: {weight: 0.1502, centre: 0.47385}
        entity_overlap: {weight: -0.09122, centre: 0.886583}
        levenshtein: {weight: -0.2386, centre: 0.855367}
        negation_parity: {weight: -0.06608, centre: 0.0925}
        common_subsequence: {weight: -0.1038, centre: 0.609919}
        triple_overlap: {weight: -0.05138, centre: 0.196906}
        idf_overlap: {weight: 0.09044, centre: 0.837321}
        missing_entities: {weight: 0.05066, centre: 0.06}
        path_overlap: {weight: 0.08247, centre: 0.0447627}
        missing_values: {weight: -0.0508, centre: 0.0225}
        form_overlap: {weight: 0.007024, centre: 0.778478}
  task:ir:
    version: 1
    training: {learner: logistic, setting: penalty 10, pairs: 400, folds: 5, accuracy: 0.69, log_loss: 0.6066}
    sum:
      bias: -0.1111
      terms:
        form_overlap: {weight: 1.643, centre: 0.575592}
        bleu: {weight: -2.188, centre: 0.235954}
        common_subsequence: {weight: 1.38, centre: 0.4787}
        path_overlap: {weight: 1.325, centre: 0.0739266}
        missing_entities: {weight: -0.6473, centre: 0.19}
        lin_overlap: {weight: 1.368, centre: 0.74155}
        entity_overlap: {weight: 0.3542, centre: 0.3325}
        cosine: {weight: -0.9999, centre: 0.33252}
        negation_parity: {weight: -0.4444, centre: 0.1475}
        levenshtein: {weight: -1.338, centre: 0.886763}
        tree_distance: {weight: -0.2929, centre: 0.566426}
        triple_overlap: {weight: 0.1608, centre: 0.193982}
        idf_overlap: {weight: -0.1085, centre: 0.60129}
        jiang_conrath_overlap: {weight: 0.06187, centre: 0.649263}
        missing_values: {weight: -0.0001299, centre: 0.065}
  task:qa:
    version: 1
    training: {learner: logistic, setting: penalty 30, pairs: 400, folds: 5, accuracy: 0.7525, log_loss: 0.504}
    sum:
      bias: -0.02396
      terms:
        missing_values: {weight: -0.7935, centre: 0.1575}
        path_overlap: {weight: 0.8581, centre: 0.157215}
        missing_entities: {weight: -0.5276, centre: 0.2}
        entity_overlap: {weight: 0.7675, centre: 0.830655}
        jiang_conrath_overlap: {weight: 0.9069, centre: 0.805015}
        idf_overlap: {weight: 0.8054, centre: 0.779334}
        lin_overlap: {weight: 1.003, centre: 0.851971}
        form_overlap: {weight: 0.5447, centre: 0.76459}
        negation_parity: {weight: -0.4664, centre: 0.09}
        bleu: {weight: 0.5081, centre: 0.356464}
        tree_distance: {weight: -0.3837, centre: 0.488256}
        cosine: {weight: 0.4515, centre: 0.459347}
        levenshtein: {weight: 0.4674, centre: 0.833396}
        triple_overlap: {weight: 0.06555, centre: 0.315365}
        common_subsequence: {weight: 0.04666, centre: 0.607883}
  task:sum:
    version: 1
    training: {learner: logistic, setting: penalty 10, pairs: 400, folds: 5, accuracy: 0.78, log_loss: 0.5068}
    sum:
      bias: 0.001647
      terms:
        missing_values: {weight: -0.9854, centre: 0.1875}
        tree_distance: {weight: -1.315, centre: 0.530209}
        missing_entities: {weight: -0.4555, centre: 0.34}
        idf_overlap: {weight: 1.041, centre: 0.629946}
        common_subsequence: {weight: 1.145, centre: 0.518463}
        path_overlap: {weight: -1.105, centre: 0.130622}
        negation_parity: {weight: -0.9066, centre: 0.09}
        jiang_conrath_overlap: {weight: 0.735, centre: 0.679926}
        form_overlap: {weight: 0.5522, centre: 0.609207}
        triple_overlap: {weight: 0.438, centre: 0.282137}
        bleu: {weight: -0.5586, centre: 0.310975}
        lin_overlap: {weight: 0.5849, centre: 0.763568}
        cosine: {weight: 0.5894, centre: 0.454608}
        levenshtein: {weight: -0.235, centre: 0.804697}
        entity_overlap: {weight: -0.06465, centre: 0.614208}
