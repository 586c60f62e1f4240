version: 1
about: Measures of similarity between words, strings and trees (Marsi 2011).
rules: [builtin:systems/base, builtin:systems/shallow]
features:
  words: [form_overlap, idf_overlap, missing_idf, lin_overlap, jiang_conrath_overlap]
  entities: [entity_overlap, missing_entities, missing_values]
  dependencies: [triple_overlap, path_overlap, tree_distance]
  strings: [bleu, levenshtein, common_subsequence, cosine]
  polarity: [negation_parity]
learner: logistic
variants:
  per-task:
    about: A model for each task.
    task: apart
