version: 1
about: SALSA's Model 1, one conjunctive rule over the match graph (Burchardt and Frank 2006).
rules: [builtin:systems/base, builtin:systems/salsa]
features: [ratio_predicates, ratio_frames]
learner: rule
variants:
  model-2:
    about: SALSA's Model 2, LogitBoost over three of four ratios.
    features: [ratio_predicates, ratio_frames, ratio_roles, ratio_graph]
    learner: logitboost
    select: 3
