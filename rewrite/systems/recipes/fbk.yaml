version: 1
about: FBK's n-gram matching, with roles, entities, WordNet and dependencies (Petrova 2012).
rules: [builtin:systems/base, builtin:systems/fbk]
features:
  ngrams: [ngram_score, level_5, level_4, level_3, level_2, level_1]
  knowledge: [knowledge_share, covered_share, uncovered_words]
  entities: [lacking_names, lacking_name_share]
  structure: [dependency_share, role_share]
learner: logistic
variants:
  threshold:
    about: A learned threshold on the n-gram score alone.
    features: [ngram_score]
    learner: threshold
