version: 1
about: RATER, features over an alignment for each group of views (Sammons et al. 2009).
rules: [builtin:systems/base, builtin:systems/rater]
disable: [argument_by_coreference]
features:
  words: [word_score, unaligned_words, unaligned_verbs, unaligned_nouns, near_share, far_share]
  entities: [entity_score, unaligned_entities]
  quantities: [unaligned_quantities]
  structures: [view_structures, structure_score, main_structure_score, agreement, opposed_structures, argument_share]
learner: logistic
variants:
  baseline:
    about: A threshold on the similarity of words by WordNet.
    features: [lexical_score]
    learner: threshold
  no-entities:
    about: Without the view of named entities.
    disable: [argument_by_coreference, entity_view]
  basic-entities:
    about: Entities are alike only if they are the same string.
    disable: [argument_by_coreference, entity_words, entity_acronym, entity_spelling]
  no-wordnet:
    about: Words are alike only if they have the same lemma.
    disable: [argument_by_coreference, wordnet_kind, wordnet_link]
  coreference:
    about: A structure's arguments include their other mentions.
    disable: []
