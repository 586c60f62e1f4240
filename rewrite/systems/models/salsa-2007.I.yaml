# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logitboost
  setting: 150 rounds
  pairs: 1600
  folds: 5
  accuracy: 0.6794
  log_loss: 0.6036
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
sum:
  bias: 0.01013
  terms:
    score:syntactic: {<= 0.256: -0.48, <= 0.344: -0.443, <= 0.458: -0.358, <= 0.67: 0.242, else: 0.373}
    score:lexical: {<= 0.19: -1.036, <= 0.226: -0.556, <= 0.277: -0.498, <= 0.468: -0.287, <= 0.5173: 0.142, <= 0.622: 0.279,
      <= 0.7351: 0.302, else: 0.217}
    score:connectedness: {<= 0.34: -0.141, <= 0.569: -0.076, <= 0.58: -0.12, <= 0.6: -0.142, <= 0.75: 0.209, else: 0.574}
    score:weak: {<= 0.432: -0.348, else: 0.078}
    score:strict: {<= 0.24586: -0.295, <= 0.4516: -0.074, <= 0.4797: 0.026, <= 0.5514: 0.036, <= 0.746: 0.087, else: 0.027}
    task:sum: {<= 0.5: -0.035, else: 0.245}
    score:fragments: {<= 0.49: 0.097, <= 0.53: 0.009, else: -0.848}
    task:ie: {<= 0.5: 0.019, else: -0.133}
    task:qa: {<= 0.5: 0.011, else: -0.077}
    task:ir: {<= 0.5: -0.002, else: 0.013}
members:
  lexical:
    version: 1
    training: {learner: logitboost, setting: 150 rounds, pairs: 1600, folds: 5, accuracy: 0.6675, log_loss: 0.6183}
    sum:
      bias: 0.001256
      terms:
        ratio_lexical: {<= 0.24: -1.503, <= 0.34: -1.215, <= 0.41: -0.937, <= 0.44: -0.673, <= 0.51: -0.587, <= 0.61: -0.119,
          <= 0.68: 0.098, <= 0.73: 0.15, <= 0.87: 0.447, <= 0.97: 0.575, else: 0.869}
        lexical_h: {<= 3.5: 0.026, <= 5.5: 0.061, <= 8.5: 0.045, <= 10.5: 0.082, else: -0.748}
        lexical_m: {<= 4.5: -0.056, <= 6.5: 0.057, <= 8.5: 0.15, <= 9.5: 0.329, else: 0.808}
        ratio_lexical_ht: {<= 0.145: 0.207, <= 0.355: -0.017, <= 0.56: 0.02, else: -0.076}
        lexical_t: {<= 17.5: 0.046, else: -0.043}
  syntactic:
    version: 1
    training: {learner: logitboost, setting: 100 rounds, pairs: 1600, folds: 5, accuracy: 0.68, log_loss: 0.6176}
    sum:
      bias: 0.01863
      terms:
        ratio_predicates: {<= 0.297: -1.405, <= 0.51: -1.021, <= 0.61: -0.639, <= 0.68: -0.383, <= 0.73: 0.488, <= 0.85: 0.504,
          else: 0.597}
        ratio_functions: {<= 0.26: -0.142, <= 0.29: -0.077, <= 0.53: -0.052, <= 0.7: -0.036, <= 0.95: 0.331, else: 0.499}
        subcategorised_m: {<= 2.5: -0.015, else: 0.373}
        edges_m: {<= 1.5: 0.153, <= 3.5: -0.119, <= 8.5: -0.067, else: -0.04}
        ratio_edges: {<= 0.185: -0.071, else: 0.026}
        coreferents_m: {<= 0.5: -0.007, else: 0.02}
        pronouns_m: {<= 1.5: -0.001, else: 0.019}
  strict:
    version: 1
    training: {learner: logitboost, setting: 700 rounds, pairs: 1600, folds: 5, accuracy: 0.6194, log_loss: 0.6535}
    sum:
      bias: 0.01341
      terms:
        ratio_roles: {<= 0.21: -0.795, <= 0.275: -0.467, <= 0.43: -0.182, <= 0.59: -0.047, <= 0.61: -0.117, <= 0.68: 0.149,
          <= 0.76: 0.136, <= 0.96: 0.428, else: 0.624}
        ratio_frames: {<= 0.26: -0.108, <= 0.38: 0.043, <= 0.9: 0.179, else: -0.128}
        frames_h: {<= 0.5: -0.07, <= 1.5: 0.224, <= 3.5: 0.094, <= 4.5: 0.011, <= 6.5: -0.176, <= 8.5: -0.59, <= 11.5: -2.147,
          else: -2.312}
        ratio_class_roles: {<= 0.4: -0.036, <= 0.9: 0.326, else: 0.445}
        class_frames_h: {<= 0.5: 0.299, <= 1.5: 0.08, <= 2.5: -0.075, <= 3.5: -0.445, <= 4.5: -0.491, else: -0.638}
        roles_m: {<= 1.5: -0.061, <= 3.5: -0.176, <= 6.5: 0.245, <= 10.5: 0.5, else: 0.874}
        roles_h: {<= 2.5: -0.029, <= 6.5: 0.049, else: -0.118}
        ratio_frames_ht: {<= 0.078: 0.426, <= 0.103: 0.025, <= 0.37: -0.06, else: -0.011}
        frames_m: {<= 2.5: -0.078, <= 3.5: 0.143, <= 6.5: 0.374, else: 1.524}
        class_frames_t: {<= 0.5: -0.244, <= 1.5: 0.024, <= 4.5: 0.09, <= 6.5: -0.065, <= 7.5: -0.183, else: -0.022}
        ratio_roles_ht: {<= 0.604: 0.02, <= 0.79: -0.068, else: -0.191}
        roles_t: {<= 7.5: 0.042, <= 9.5: 0.012, <= 11.5: 0.055, <= 15.5: 0.069, <= 20.5: -0.025, <= 30.5: -0.052, else: -0.063}
        frames_t: {<= 8.5: 0.075, <= 12.5: -0.055, <= 19.5: -0.007, else: -0.133}
        class_roles_t: {<= 0.5: -0.003, <= 3.5: 0.025, <= 4.5: -0.16, else: -0.278}
        class_roles_h: {<= 0.5: -0.028, else: 0.074}
        ratio_class_frames: {<= 0.4: -0.093, <= 0.85: -0.067, else: 0.045}
  weak:
    version: 1
    training: {learner: logitboost, setting: 50 rounds, pairs: 1600, folds: 5, accuracy: 0.5981, log_loss: 0.6656}
    sum:
      bias: 0.02202
      terms:
        weak_class_frames_m: {<= 0.5: 0.168, <= 1.5: -0.869, else: -1.08}
        wordnet_m: {<= 1.5: 0.041, <= 2.5: -0.241, else: -0.532}
        related_frames_m: {<= 0.5: 0.024, <= 1.5: -0.122, else: -0.157}
        weak_frames_m: {<= 0.5: 0.02, else: -0.092}
        context_mismatches: {<= 0.5: 0.003, else: -0.055}
  connectedness:
    version: 1
    training: {learner: logitboost, setting: 50 rounds, pairs: 1600, folds: 5, accuracy: 0.6362, log_loss: 0.6309}
    sum:
      bias: 0.03403
      terms:
        ratio_graph: {<= 0.381: -1.045, <= 0.435: -0.41, <= 0.485: -0.344, <= 0.58: -0.025, <= 0.67: 0.155, else: 0.39}
        ratio_largest_cluster: {<= 0.35: -0.133, <= 0.41: -0.107, <= 0.76: -0.01, else: 0.438}
        ratio_cluster_average: {<= 0.76: -0.057, else: 0.389}
        cluster_average: {<= 3.1: -0.028, else: 0.213}
  fragments:
    version: 1
    training: {learner: logitboost, setting: 10 rounds, pairs: 1600, folds: 5, accuracy: 0.5012, log_loss: 0.694}
    sum:
      bias: 0.03074
      terms:
        fragments_t: {<= 0.5: 0.0, <= 3.0: -0.004, else: -0.09}
