# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logitboost
  setting: 200 rounds
  pairs: 1600
  folds: 5
  accuracy: 0.68
  log_loss: 0.6042
  corpora:
  - {name: rte2_dev.xml, weight: 1.0}
  - {name: rte3_dev.xml, weight: 1.0}
sum:
  bias: 0.0161
  terms:
    score:syntactic: {<= 0.276: -0.534, <= 0.341: -0.47, <= 0.457: -0.311, <= 0.6712: 0.266, <= 0.747: 0.385, else: 0.33}
    score:lexical: {<= 0.1977: -0.721, <= 0.273: -0.5, <= 0.46: -0.39, <= 0.52: 0.097, <= 0.6375: 0.251, <= 0.73676: 0.335,
      else: 0.169}
    score:connectedness: {<= 0.581: -0.071, <= 0.616: -0.267, <= 0.75: 0.233, <= 0.796: 0.312, else: 0.78}
    score:weak: {<= 0.29: -0.486, <= 0.323: -0.332, <= 0.424: -0.24, else: 0.08}
    score:strict: {<= 0.247: -0.556, <= 0.50565: -0.063, <= 0.5838: 0.096, else: 0.131}
    score:fragments: {<= 0.49: 0.144, <= 0.53: 0.009, else: -0.944}
    task:sum: {<= 0.5: -0.036, else: 0.252}
    task:ie: {<= 0.5: 0.02, else: -0.14}
    task:qa: {<= 0.5: 0.012, else: -0.086}
    task:ir: {<= 0.5: -0.004, else: 0.025}
members:
  lexical:
    version: 1
    training: {learner: logitboost, setting: 150 rounds, pairs: 1600, folds: 5, accuracy: 0.6675, log_loss: 0.6188}
    sum:
      bias: 0.003365
      terms:
        ratio_lexical: {<= 0.233: -1.45, <= 0.34: -1.173, <= 0.41: -0.95, <= 0.44: -0.705, <= 0.51: -0.622, <= 0.58: -0.511,
          <= 0.68: 0.092, <= 0.73: 0.173, <= 0.87: 0.431, <= 0.97: 0.642, else: 0.876}
        lexical_h: {<= 3.5: 0.036, <= 10.5: 0.058, else: -0.792}
        lexical_m: {<= 4.5: -0.059, <= 6.5: 0.059, <= 8.5: 0.17, <= 9.5: 0.363, else: 0.848}
        ratio_lexical_ht: {<= 0.145: 0.22, <= 0.355: -0.022, <= 0.56: 0.014, else: -0.05}
        lexical_t: {<= 15.5: 0.044, <= 17.5: 0.06, else: -0.045}
  syntactic:
    version: 1
    training: {learner: logitboost, setting: 100 rounds, pairs: 1600, folds: 5, accuracy: 0.6787, log_loss: 0.6185}
    sum:
      bias: 0.01989
      terms:
        ratio_predicates: {<= 0.29: -1.337, <= 0.49: -1.041, <= 0.51: -1.011, <= 0.61: -0.649, <= 0.68: -0.358, <= 0.85: 0.478,
          else: 0.605}
        ratio_functions: {<= 0.26: -0.144, <= 0.29: -0.084, <= 0.7: -0.038, <= 0.95: 0.321, else: 0.483}
        subcategorised_m: {<= 2.5: -0.015, else: 0.372}
        edges_m: {<= 1.5: 0.147, <= 3.5: -0.117, <= 8.5: -0.062, else: -0.036}
        coreferents_m: {<= 0.5: -0.008, else: 0.02}
        ratio_edges: {<= 0.185: -0.06, else: 0.022}
        pronouns_m: {<= 1.5: -0.003, else: 0.039}
  strict:
    version: 1
    training: {learner: logitboost, setting: 700 rounds, pairs: 1600, folds: 5, accuracy: 0.6169, log_loss: 0.6525}
    sum:
      bias: 0.01487
      terms:
        ratio_roles: {<= 0.21: -0.76, <= 0.26: -0.525, <= 0.39: -0.192, <= 0.43: -0.124, <= 0.59: -0.041, <= 0.61: -0.105,
          <= 0.68: 0.145, <= 0.76: 0.125, <= 0.96: 0.392, else: 0.625}
        ratio_frames: {<= 0.26: -0.094, <= 0.39: 0.04, <= 0.9: 0.177, else: -0.135}
        frames_h: {<= 0.5: -0.051, <= 1.5: 0.245, <= 3.5: 0.094, <= 4.5: -0.009, <= 5.5: -0.229, <= 6.5: -0.251, <= 8.5: -0.524,
          <= 11.5: -2.134, else: -2.275}
        ratio_class_roles: {<= 0.4: -0.038, else: 0.453}
        class_frames_h: {<= 0.5: 0.284, <= 1.5: 0.097, <= 2.5: -0.078, <= 3.5: -0.44, <= 4.5: -0.51, <= 5.5: -0.687, else: -0.73}
        roles_m: {<= 1.5: -0.08, <= 3.5: -0.187, <= 6.5: 0.274, <= 10.5: 0.535, else: 0.918}
        roles_h: {<= 2.5: -0.026, <= 6.5: 0.054, <= 7.5: -0.119, else: -0.14}
        ratio_frames_ht: {<= 0.078: 0.391, <= 0.103: 0.012, <= 0.37: -0.067, else: 0.011}
        frames_m: {<= 2.5: -0.081, <= 3.5: 0.155, <= 6.5: 0.387, else: 1.438}
        class_frames_t: {<= 0.5: -0.232, <= 1.5: 0.018, <= 4.5: 0.082, <= 6.5: -0.06, <= 7.5: -0.16, else: -0.01}
        ratio_roles_ht: {<= 0.604: 0.024, <= 0.79: -0.086, else: -0.226}
        roles_t: {<= 7.5: 0.079, <= 9.5: 0.029, <= 15.5: 0.079, <= 20.5: -0.03, <= 30.5: -0.073, else: -0.096}
        frames_t: {<= 8.5: 0.059, <= 12.5: -0.062, <= 19.5: 0.019, else: -0.094}
        class_roles_t: {<= 0.5: -0.004, <= 2.5: 0.023, <= 3.5: 0.015, <= 4.5: -0.111, else: -0.279}
        class_roles_h: {<= 0.5: -0.026, else: 0.069}
        ratio_class_frames: {<= 0.85: -0.073, else: 0.038}
  weak:
    version: 1
    training: {learner: logitboost, setting: 50 rounds, pairs: 1600, folds: 5, accuracy: 0.5925, log_loss: 0.6654}
    sum:
      bias: 0.02178
      terms:
        weak_class_frames_m: {<= 0.5: 0.168, <= 1.5: -0.869, else: -1.08}
        wordnet_m: {<= 0.5: 0.048, <= 1.5: 0.036, <= 2.5: -0.266, else: -0.564}
        related_frames_m: {<= 0.5: 0.026, <= 1.5: -0.132, else: -0.165}
        weak_frames_m: {<= 0.5: 0.016, else: -0.073}
        context_mismatches: {<= 0.5: 0.001, else: -0.023}
  connectedness:
    version: 1
    training: {learner: logitboost, setting: 50 rounds, pairs: 1600, folds: 5, accuracy: 0.6356, log_loss: 0.6319}
    sum:
      bias: 0.03518
      terms:
        ratio_graph: {<= 0.376: -0.998, <= 0.435: -0.466, <= 0.485: -0.351, <= 0.58: -0.029, <= 0.67: 0.153, else: 0.39}
        ratio_largest_cluster: {<= 0.35: -0.142, <= 0.41: -0.105, <= 0.76: -0.002, else: 0.447}
        ratio_cluster_average: {<= 0.76: -0.053, else: 0.36}
        cluster_average: {<= 3.1: -0.03, else: 0.226}
  fragments:
    version: 1
    training: {learner: logitboost, setting: 10 rounds, pairs: 1600, folds: 5, accuracy: 0.5012, log_loss: 0.694}
    sum:
      bias: 0.03074
      terms:
        fragments_t: {<= 0.5: 0.0, <= 3.0: -0.004, else: -0.09}
