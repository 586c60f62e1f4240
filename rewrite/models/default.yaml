# Log odds of entailment: the bias plus, for each count, weight * (count - centre) or its step.
version: 1
training:
  learner: logistic
  setting: penalty 1000
  pairs: 1840
  folds: 5
  accuracy: 0.5838
  log_loss: 0.672
  corpora:
  - {name: rte1_dev.jsonl, weight: 1.0}
  - {name: rte1_test.jsonl, weight: 1.0}
  - {name: rte2_dev.jsonl, weight: 1.0}
  - {name: rte3_dev.jsonl, weight: 1.0}
  - {name: rte5_dev.jsonl, weight: 1.0}
  - {name: SICK_train.jsonl, weight: 0.2}
  - {name: fracas.jsonl, weight: 0.2}
  - {name: med.jsonl, weight: 0.1}
  - {name: hans.jsonl, weight: 0.02}
  - {name: breaking_nli.jsonl, weight: 0.05}
sum:
  bias: 0.1574
  terms:
    text_negations: {weight: -0.09312, centre: 0.183715}
    missing_concrete: {weight: -0.08708, centre: 0.157453}
    missing_share: {weight: -0.1836, centre: 0.162758}
    missing_rarity: {weight: -0.04501, centre: 0.515532}
    missing_nouns: {weight: -0.0416, centre: 0.405477}
    coverage: {weight: 0.1752, centre: 0.817696}
    all_close: {weight: 0.06, centre: 0.554741}
    relation_matches: {weight: 0.1519, centre: 0.0361927}
    total_credit: {weight: 0.02408, centre: 2.49637}
    missing_compounds: {weight: -0.09449, centre: 0.0663432}
    indefinite_subject: {weight: 0.1377, centre: 0.0368208}
    missing_modifiers: {weight: -0.05404, centre: 0.162358}
    same_frame_slots: {weight: 0.09136, centre: 0.0788461}
    unrelated_words: {weight: -0.02382, centre: 0.648656}
    broken_subjects: {weight: -0.05017, centre: 0.252852}
    edge_share: {weight: 0.07795, centre: 0.365462}
    best_sentence: {weight: 0.02161, centre: 2.37505}
    doubtful_values: {weight: -0.1662, centre: 0.0216558}
    unmatched_relations: {weight: -0.05414, centre: 0.255861}
    subject_steps: {weight: -0.016, centre: 1.64001}
    opposite_words: {weight: -0.2792, centre: 0.00670013}
    blocked_matches: {weight: 0.05121, centre: 0.157932}
    other_subjects: {weight: -0.06698, centre: 0.113334}
    most_steps: {weight: -0.01577, centre: 2.31236}
    unsupported_words: {weight: -0.01507, centre: 1.36476}
    missing_predicates: {weight: -0.08343, centre: 0.067779}
    far_names: {weight: -0.03047, centre: 0.401918}
    sentence_coverage: {weight: 0.1045, centre: 0.776343}
    opposed_links: {weight: 0.5521, centre: 0.00119645}
    close_pair: {weight: -0.06198, centre: 0.101914}
    doubted_matches: {weight: -0.02057, centre: 0.463266}
    nearly_proved: {weight: 0.06893, centre: 0.0719307}
    missing_superlative: {weight: 0.114, centre: 0.0150155}
    close_broken_edges: {weight: -0.0603, centre: 0.0516388}
    generic_subject: {weight: -0.04214, centre: 0.165619}
    missing_adjuncts: {weight: -0.045, centre: 0.103373}
    bigrams: {weight: 0.003468, centre: 8.04701}
    close_new_words: {weight: -0.03109, centre: 0.105348}
    matched_objects: {weight: 0.03201, centre: 0.224646}
    nominal_predicate: {weight: -0.03077, centre: 0.218083}
    supported_share: {weight: 0.04589, centre: 0.746016}
    supported_words: {weight: 0.006764, centre: 3.5621}
    missing_stative: {weight: -0.05356, centre: 0.0604208}
    missing_clauses: {weight: -0.03747, centre: 0.102656}
    text_coverage: {weight: -0.07089, centre: 0.285043}
    broken_name_edges: {weight: -0.01966, centre: 0.415528}
    missing_objects: {weight: -0.03546, centre: 0.112706}
    missing_subjects: {weight: 0.04408, centre: 0.07418}
    broken_edges: {weight: -0.01183, centre: 0.851437}
    loose_words: {weight: 0.02111, centre: 0.330849}
    split_pairs: {weight: 0.02395, centre: 0.162837}
    shared_bigrams: {weight: 0.004287, centre: 2.80156}
    used_text_words: {weight: 0.004807, centre: 4.88346}
    far_pairs: {weight: -0.01315, centre: 0.617937}
    matched_edges: {weight: 0.006697, centre: 1.55985}
    rival_relations: {weight: -0.03409, centre: 0.119765}
    displaced: {weight: -0.02283, centre: 0.189787}
    supported_main: {weight: -0.01964, centre: 0.477031}
    broken_predications: {weight: -0.03236, centre: 0.0893151}
    text_words: {weight: 0.000599, centre: 23.5856}
    neighbour_words: {weight: -0.02418, centre: 0.153624}
    total_rarity: {weight: 0.007912, centre: 3.0693}
    main_to_main: {weight: 0.02712, centre: 0.163106}
    partner_pairs: {weight: 0.004799, centre: 2.64298}
    mean_steps: {weight: -0.009602, centre: 1.71064}
    rarest_missing: {weight: -0.03079, centre: 0.329927}
    unused_words: {weight: 0.0005549, centre: 19.3002}
    matched_subjects: {weight: 0.01615, centre: 0.364373}
    vague_relations: {weight: 0.05985, centre: 0.0264416}
    whole_core: {weight: 0.03038, centre: 0.110426}
    any_missing_noun: {weight: -0.01986, centre: 0.295882}
    supported_values: {weight: 0.01881, centre: 0.221882}
    hypothesis_names: {weight: -0.008824, centre: 1.44346}
    other_objects: {weight: -0.02332, centre: 0.110732}
    rival_words: {weight: -0.05581, centre: 0.0177075}
    sibling_steps: {weight: -0.005429, centre: 0.783406}
    broken_objects: {weight: -0.01906, centre: 0.129277}
    broader_words: {weight: -0.02718, centre: 0.0571904}
    bigram_share: {weight: -0.02712, centre: 0.325742}
    broken_core: {weight: -0.007021, centre: 0.670743}
    missing_main: {weight: -0.01121, centre: 0.433654}
    edited_pair: {weight: -0.0686, centre: 0.00677191}
    broken_copied_edges: {weight: 0.0757, centre: 0.00179468}
    copied_pairs: {weight: 0.01893, centre: 0.00717871}
    copied_share: {weight: 0.3785, centre: 0.000358935}
    new_things: {weight: 0.2271, centre: 0.000598226}
    seams: {weight: 0.05678, centre: 0.0023929}
    spliced_edges: {weight: 0.1136, centre: 0.00119645}
    summaries: {weight: 0.2271, centre: 0.000598226}
    summary_pairs: {weight: 0.01136, centre: 0.0119645}
    missing_verbs: {weight: -0.008874, centre: 0.450284}
    supported_names: {weight: -0.005609, centre: 1.30623}
    frame_words: {weight: -0.01122, centre: 0.176118}
    tense_mismatch: {weight: 0.01955, centre: 0.0558743}
    broken_value_edges: {weight: -0.0199, centre: 0.0535113}
    unrelated_verbs: {weight: -0.007556, centre: 0.287328}
    coordinated_apart: {weight: 0.01915, centre: 0.0254844}
    total_steps: {weight: -0.0007955, centre: 4.66226}
    past_hypothesis: {weight: 0.005935, centre: 0.424387}
    dropped_limits: {weight: 0.007058, centre: 0.0747184}
    edges: {weight: -0.0008961, centre: 4.0809}
    any_missing: {weight: -0.003912, centre: 0.591765}
    named_subject: {weight: -0.003466, centre: 0.492639}
    reversed_order: {weight: -0.002127, centre: 0.359025}
    reported_matches: {weight: -0.005689, centre: 0.0359175}
    doubtful_names: {weight: -0.002921, centre: 0.132387}
    words: {weight: -0.0002927, centre: 4.87212}
