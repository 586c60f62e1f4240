version: 1
about: SALSA's 47 features, trained apart by group under a meta-classifier (Burchardt et al. 2007).
rules: [builtin:systems/base, builtin:systems/overlap, builtin:systems/salsa]
features:
  lexical: [lexical_t, lexical_h, lexical_m, ratio_lexical, ratio_lexical_ht]
  syntactic: [predicates_m, coreferents_m, pronouns_m, edges_m, functions_m, subcategorised_m,
              ratio_predicates, ratio_edges, ratio_functions]
  strict: [frames_t, frames_h, frames_m, class_frames_t, class_frames_h, class_frames_m,
           roles_t, roles_h, roles_m, class_roles_t, class_roles_h, class_roles_m,
           ratio_frames, ratio_class_frames, ratio_roles, ratio_class_roles, ratio_frames_ht, ratio_roles_ht]
  weak: [weak_frames_m, weak_class_frames_m, related_frames_m, detour_frames_m, wordnet_m, heuristic_m,
         context_mismatches]
  connectedness: [clusters, cluster_average, ratio_cluster_average, ratio_largest_cluster, ratio_graph]
  fragments: [fragments_t, fragments_h]
task: feature
learner: logitboost
combine: logitboost
variants:
  I:
    about: All 47 features, of which the task tag is one. It is the same as salsa-2007.
  II:
    about: Predicates, grammatical functions and the size of clusters (run 2).
    features: [ratio_predicates, ratio_functions, ratio_cluster_average]
    task: null
  III:
    about: Set II with the lexical overlap (run 1).
    features: [ratio_predicates, ratio_functions, ratio_cluster_average, word_overlap]
    task: null
  IV:
    about: The lexical overlap alone.
    features: [word_overlap]
    task: null
    combine: null
  vote:
    about: Set III under a vote.
    features: [ratio_predicates, ratio_functions, ratio_cluster_average, word_overlap]
    task: null
    combine: vote
