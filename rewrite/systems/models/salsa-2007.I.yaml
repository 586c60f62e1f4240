# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logitboost
  setting: 150 rounds
  pairs: 1600
  folds: 5
  accuracy: 0.6725
  log_loss: 0.6048
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
sum:
  bias: 0.01223
  terms:
    score:lexical: {<= 0.1947: -1.05, <= 0.229: -0.619, <= 0.469: -0.434, <= 0.547: 0.136, <= 0.633: 0.331, else: 0.379}
    score:syntactic: {<= 0.3223: -0.419, <= 0.49: -0.035, else: 0.152}
    score:connectedness: {<= 0.317: -0.255, <= 0.574: -0.164, <= 0.623: -0.02, <= 0.73: 0.214, <= 0.804: 0.753, else: 0.803}
    score:weak: {<= 0.373: -0.359, else: 0.082}
    score:strict: {<= 0.252: -0.518, <= 0.723: 0.041, else: -0.002}
    task:sum: {<= 0.5: -0.105, else: 0.316}
    task:ie: {<= 0.5: 0.034, else: -0.103}
    score:fragments: {<= 0.488: 0.182, <= 0.49: 0.074, <= 0.53: 0.009, else: -0.879}
    task:qa: {<= 0.5: 0.005, else: -0.015}
    task:ir: {<= 0.5: -0.039, else: 0.118}
members:
  lexical:
    version: 1
    training: {learner: logitboost, setting: 100 rounds, pairs: 1600, folds: 5, accuracy: 0.6687, log_loss: 0.6177}
    sum:
      bias: 0.002265
      terms:
        ratio_lexical: {<= 0.24: -1.472, <= 0.34: -1.298, <= 0.41: -0.941, <= 0.45: -0.663, <= 0.51: -0.565, <= 0.61: -0.129,
          <= 0.68: 0.089, <= 0.73: 0.157, <= 0.87: 0.454, <= 0.97: 0.596, else: 0.872}
        lexical_h: {<= 10.5: 0.044, else: -0.636}
        lexical_m: {<= 4.5: -0.04, <= 6.5: 0.043, <= 8.5: 0.103, <= 9.5: 0.258, else: 0.563}
        ratio_lexical_ht: {<= 0.145: 0.143, <= 0.56: -0.009, else: -0.023}
        lexical_t: {<= 17.5: 0.029, else: -0.027}
  syntactic:
    version: 1
    training: {learner: logitboost, setting: 300 rounds, pairs: 1600, folds: 5, accuracy: 0.6619, log_loss: 0.6224}
    sum:
      bias: 0.02021
      terms:
        ratio_predicates: {<= 0.21: -1.586, <= 0.29: -1.491, <= 0.34: -0.945, <= 0.41: -0.611, <= 0.52: -0.189, <= 0.68: 0.292,
          <= 0.95: 0.593, else: 0.782}
        ratio_functions: {<= 0.16: -0.186, <= 0.27: -0.172, <= 0.53: -0.04, <= 0.7: 0.114, <= 0.95: 0.406, else: 0.562}
        edges_m: {<= 0.5: 0.106, <= 1.5: 0.178, <= 3.5: -0.214, else: 0.052}
        subcategorised_m: {<= 1.5: -0.019, <= 2.5: 0.047, else: 0.352}
        coreferents_m: {<= 0.5: -0.023, <= 2.5: 0.069, else: 0.029}
        predicates_m: {<= 0.5: 0.417, <= 1.5: 0.45, <= 3.5: -0.086, <= 6.5: -0.092, <= 7.5: -0.12, else: 0.132}
        ratio_edges: {<= 0.185: -0.055, <= 0.41: 0.047, <= 0.68: 0.074, <= 0.74: -0.02, else: -0.091}
        pronouns_m: {<= 1.5: -0.002, else: 0.038}
  strict:
    version: 1
    training: {learner: logitboost, setting: 450 rounds, pairs: 1600, folds: 5, accuracy: 0.61, log_loss: 0.6537}
    sum:
      bias: 0.0159
      terms:
        ratio_roles: {<= 0.212: -0.726, <= 0.29: -0.688, <= 0.51: -0.079, <= 0.61: 0.006, <= 0.68: 0.115, <= 0.96: 0.353,
          else: 0.561}
        ratio_frames: {<= 0.26: -0.129, <= 0.38: -0.076, <= 0.61: 0.05, <= 0.9: 0.149, else: 0.027}
        frames_h: {<= 0.5: 0.044, <= 3.5: 0.091, <= 4.5: 0.049, <= 6.5: -0.05, <= 8.5: -0.374, else: -1.872}
        frames_m: {<= 2.5: -0.074, <= 3.5: 0.214, <= 6.5: 0.303, else: 1.152}
        class_frames_h: {<= 0.5: 0.258, <= 1.5: 0.09, <= 2.5: -0.098, <= 3.5: -0.349, else: -0.386}
        ratio_frames_ht: {<= 0.078: 0.421, <= 0.103: 0.011, <= 0.184: -0.028, <= 0.37: -0.051, else: -0.033}
        roles_t: {<= 9.5: 0.085, <= 12.5: 0.103, <= 19.5: 0.017, <= 29.5: -0.041, else: -0.378}
        frames_t: {<= 1.5: 0.9, <= 8.5: 0.064, <= 12.5: -0.065, <= 13.5: -0.049, else: -0.014}
        class_frames_t: {<= 0.5: -0.247, <= 1.5: -0.063, <= 4.5: 0.086, <= 6.5: -0.039, <= 8.5: -0.1, else: 0.024}
        roles_m: {<= 3.5: -0.07, <= 5.5: 0.145, <= 7.5: 0.253, else: 0.441}
        roles_h: {<= 2.5: -0.036, <= 5.5: 0.044, else: -0.065}
        ratio_class_frames: {<= 0.85: -0.081, else: 0.042}
        class_roles_t: {<= 0.5: -0.071, <= 4.5: 0.038, else: 0.019}
        ratio_roles_ht: {<= 0.784: 0.006, else: -0.087}
        class_roles_h: {<= 0.5: -0.017, <= 2.5: 0.043, else: -0.123}
        ratio_class_roles: {<= 0.4: -0.001, else: 0.012}
  weak:
    version: 1
    training: {learner: logitboost, setting: 75 rounds, pairs: 1600, folds: 5, accuracy: 0.5931, log_loss: 0.6676}
    sum:
      bias: 0.02156
      terms:
        weak_class_frames_m: {<= 0.5: 0.18, <= 1.5: -0.759, else: -1.205}
        wordnet_m: {<= 0.5: 0.096, <= 1.5: -0.06, <= 2.5: -0.369, else: -0.679}
        weak_frames_m: {<= 0.5: 0.018, else: -0.083}
        related_frames_m: {<= 1.5: 0.006, else: -0.213}
        context_mismatches: {<= 0.5: 0.008, else: -0.172}
  connectedness:
    version: 1
    training: {learner: logitboost, setting: 100 rounds, pairs: 1600, folds: 5, accuracy: 0.6375, log_loss: 0.6332}
    sum:
      bias: 0.04021
      terms:
        ratio_graph: {<= 0.288: -1.07, <= 0.365: -0.933, <= 0.422: -0.408, <= 0.471: -0.302, <= 0.612: -0.116, <= 0.653: 0.143,
          <= 0.843: 0.392, else: 0.475}
        ratio_largest_cluster: {<= 0.41: -0.218, <= 0.76: 0.068, else: 0.614}
        ratio_cluster_average: {<= 0.76: -0.032, <= 0.95: 0.194, else: 0.249}
        cluster_average: {<= 1.0: 0.052, <= 3.1: -0.061, else: 0.166}
        clusters: {<= 2.5: 0.017, else: -0.259}
  fragments:
    version: 1
    training: {learner: logitboost, setting: 10 rounds, pairs: 1600, folds: 5, accuracy: 0.5006, log_loss: 0.6942}
    sum:
      bias: 0.03074
      terms:
        fragments_t: {<= 0.5: 0.0, <= 3.0: -0.004, else: -0.09}
