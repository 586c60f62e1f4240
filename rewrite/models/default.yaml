# Take `then` if all the tests of an `if` hold. The number reached is the probability of entailment.
# For terms, its log odds are the bias plus each weight * (count - centre) or its step.
version: 1
training:
  claims:
    learner: logistic
    setting: penalty 30
    pairs: 889
    folds: 5
    accuracy: 0.6098
    log_loss: 0.6484
    corpora:
    - {name: qags_cnndm.jsonl, weight: 2.0}
    - {name: summedits_news.json, weight: 1.0}
    - {name: wice_dev.jsonl, weight: 1.0}
  pairs:
    learner: logistic
    setting: penalty 300
    pairs: 2441
    folds: 5
    accuracy: 0.6504
    log_loss: 0.6278
    corpora:
    - {name: rte1_dev.xml, weight: 0.4}
    - {name: rte1_test.xml, weight: 0.4}
    - {name: rte2_dev.xml, weight: 1.0}
    - {name: rte3_dev.xml, weight: 1.0}
    - {name: rte5_dev.xml, weight: 1.0}
    - {name: SICK_train.txt, weight: 1.0}
tree:
  if: [summaries > 0]
  then:
    bias: 0.05753
    terms:
      shortened: {weight: 1.311, centre: 0.14094}
      spliced: {weight: -0.6626, centre: 0.135187}
      swaps: {weight: -0.6482, centre: 0.139981}
      negations: {weight: -1.491, centre: 0.0201342}
      reversals: {weight: -1.478, centre: 0.0162991}
      summaries: {weight: 0.6689, centre: 0.929051}
      new_things: {weight: -0.2183, centre: 0.12464}
      new_names: {weight: -0.1447, centre: 0.0613615}
  else:
    bias: 0.2472
    terms:
      likely_event: {weight: 0.4383, centre: 0.0913934}
      missing_concrete: {weight: -0.2457, centre: 0.164857}
      rival_fillers: {weight: -0.5277, centre: 0.0271516}
      close_broken_edges: {weight: -0.1944, centre: 0.106865}
      names_used_twice: {weight: -0.495, centre: 0.0255123}
      text_negations: {weight: -0.1365, centre: 0.190984}
      rival_identity: {weight: -0.5545, centre: 0.0159836}
      unused_words: {weight: 0.003549, centre: 20.7343}
      added_nouns: {weight: -0.1073, centre: 0.258094}
      total_credit: {weight: 0.05744, centre: 2.45335}
      total_novelty: {weight: -0.1643, centre: 0.236185}
      far_names: {weight: -0.09595, centre: 0.371619}
      missing_share: {weight: -0.3054, centre: 0.155146}
      missing_rarity: {weight: -0.08472, centre: 0.494239}
      hedged_text: {weight: -0.1564, centre: 0.152664}
      missing_modifiers: {weight: -0.1138, centre: 0.171107}
      all_near: {weight: 0.104, centre: 0.571619}
      nearly_proved: {weight: 0.1728, centre: 0.0917008}
      subject_steps: {weight: -0.03458, centre: 1.57572}
      edge_share: {weight: 0.1473, centre: 0.379726}
      most_steps: {weight: -0.03266, centre: 2.26219}
      best_sentence: {weight: 0.04114, centre: 2.31136}
      coverage: {weight: 0.2456, centre: 0.819952}
      unrelated_words: {weight: -0.04073, centre: 0.615164}
      greatest_novelty: {weight: -0.205, centre: 0.155061}
      doubtful_values: {weight: -0.2642, centre: 0.0224385}
      matched_edges: {weight: 0.02314, centre: 1.56383}
      likely_identity: {weight: 0.2804, centre: 0.0196721}
      rival_participant: {weight: -0.1267, centre: 0.0993852}
      used_text_words: {weight: 0.01595, centre: 4.88719}
      unsupported_relation: {weight: -0.09043, centre: 0.221619}
      missing_compounds: {weight: -0.1297, centre: 0.0672131}
      likely_setting: {weight: 0.114, centre: 0.118852}
      missing_main: {weight: -0.07444, centre: 0.372746}
      rival_words: {weight: -0.119, centre: 0.0843238}
      verb_between: {weight: -0.07188, centre: 0.413115}
      opposed_links: {weight: 1.185, centre: 0.000717213}
      unmatched_relations: {weight: -0.06597, centre: 0.296926}
      missing_nouns: {weight: -0.03932, centre: 0.413422}
      dropped_limits: {weight: -0.08672, centre: 0.0506148}
      missing_objects: {weight: -0.07725, centre: 0.12418}
      whole_core: {weight: 0.08088, centre: 0.133197}
      total_rarity: {weight: 0.02195, centre: 3.01607}
      relation_matches: {weight: 0.1007, centre: 0.0479508}
      opposite_words: {weight: 0.3418, centre: 0.00420082}
      blocked_matches: {weight: 0.05031, centre: 0.154098}
      matched_subjects: {weight: 0.03413, centre: 0.381967}
      supported_words: {weight: 0.01048, centre: 3.47941}
      supported_share: {weight: 0.07802, centre: 0.726102}
      doubted_matches: {weight: -0.02182, centre: 0.46916}
      missing_verbs: {weight: -0.03054, centre: 0.384529}
      close_pair: {weight: -0.05027, centre: 0.138217}
      close_new_words: {weight: -0.02953, centre: 0.0982582}
      matched_objects: {weight: 0.03106, centre: 0.226332}
      other_subjects: {weight: -0.03729, centre: 0.115369}
      words: {weight: 0.003986, centre: 4.84016}
      edges: {weight: 0.003403, centre: 3.98852}
      likely_participant: {weight: -0.01634, centre: 0.0717213}
      sentence_coverage: {weight: 0.02067, centre: 0.772155}
      edited_pair: {weight: 0.01304, centre: 0.0317623}
