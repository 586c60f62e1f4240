version: 1
about: The overlap of content lemmas, with a decision tree (Burchardt et al. 2007, section 2.3).
rules: [builtin:systems/base, builtin:systems/overlap]
features: [word_overlap]
learner: tree
