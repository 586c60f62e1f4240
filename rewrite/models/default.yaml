# Take `then` if all the tests of an `if` hold. The number reached is the probability of entailment.
# For terms, its log odds are the bias plus each weight * (count - centre) or its step.
version: 1
training:
  claims:
    learner: logistic
    setting: penalty 30
    pairs: 871
    folds: 5
    accuracy: 0.6371
    log_loss: 0.6465
    corpora:
    - {name: qags_cnndm.jsonl, weight: 2.0}
    - {name: summedits_news.json, weight: 1.0}
    - {name: wice_dev.jsonl, weight: 1.0}
  pairs:
    learner: logistic
    setting: penalty 300
    pairs: 1758
    folds: 5
    accuracy: 0.6186
    log_loss: 0.6516
    corpora:
    - {name: rte1_dev.jsonl, weight: 0.4}
    - {name: rte1_test.jsonl, weight: 0.4}
    - {name: rte2_dev.jsonl, weight: 1.0}
    - {name: rte3_dev.jsonl, weight: 1.0}
    - {name: rte5_dev.jsonl, weight: 1.0}
    - {name: SICK_train.jsonl, weight: 1.0}
tree:
  if: [summaries > 0]
  then:
    bias: 0.05824
    terms:
      shortened: {weight: 1.303, centre: 0.143415}
      swaps: {weight: -0.6751, centre: 0.139512}
      spliced: {weight: -0.6654, centre: 0.137561}
      negations: {weight: -1.489, centre: 0.0204878}
      reversals: {weight: -1.471, centre: 0.0165854}
      summaries: {weight: 0.6411, centre: 0.926829}
      new_things: {weight: -0.228, centre: 0.127805}
      new_names: {weight: -0.1391, centre: 0.062439}
  else:
    bias: 0.1334
    terms:
      text_negations: {weight: -0.1757, centre: 0.196288}
      likely_event: {weight: 0.2968, centre: 0.0950749}
      close_broken_edges: {weight: -0.1908, centre: 0.10207}
      missing_concrete: {weight: -0.1771, centre: 0.147609}
      added_nouns: {weight: -0.1122, centre: 0.23469}
      rival_identity: {weight: -0.4882, centre: 0.0184154}
      total_novelty: {weight: -0.1807, centre: 0.22661}
      unsupported_relation: {weight: -0.1503, centre: 0.2207}
      edge_share: {weight: 0.1745, centre: 0.376467}
      total_credit: {weight: 0.05261, centre: 2.40647}
      far_names: {weight: -0.07755, centre: 0.382441}
      greatest_novelty: {weight: -0.2527, centre: 0.154955}
      unused_words: {weight: 0.002481, centre: 20.6707}
      rival_fillers: {weight: -0.294, centre: 0.0234118}
      missing_share: {weight: -0.2418, centre: 0.152738}
      unmatched_relations: {weight: -0.0972, centre: 0.301642}
      names_used_twice: {weight: -0.268, centre: 0.0269807}
      best_sentence: {weight: 0.03988, centre: 2.26574}
      missing_modifiers: {weight: -0.08811, centre: 0.159458}
      hedged_text: {weight: -0.1138, centre: 0.155889}
      missing_rarity: {weight: -0.06282, centre: 0.465549}
      opposite_words: {weight: -0.5234, centre: 0.00571021}
      likely_identity: {weight: 0.2676, centre: 0.0202712}
      total_rarity: {weight: 0.02998, centre: 2.94662}
      most_steps: {weight: -0.02517, centre: 2.3005}
      likely_setting: {weight: 0.1076, centre: 0.114918}
      verb_between: {weight: -0.06913, centre: 0.435403}
      opposed_links: {weight: 1.062, centre: 0.000999286}
      close_pair: {weight: -0.0952, centre: 0.136759}
      coverage: {weight: 0.1837, centre: 0.820285}
      relation_matches: {weight: 0.1411, centre: 0.0479657}
      doubted_matches: {weight: -0.03743, centre: 0.425839}
      missing_nouns: {weight: -0.04394, centre: 0.375874}
      all_near: {weight: 0.05946, centre: 0.561456}
      nearly_proved: {weight: 0.1016, centre: 0.0873662}
      missing_objects: {weight: -0.08075, centre: 0.110635}
      used_text_words: {weight: 0.01148, centre: 4.82969}
      subject_steps: {weight: -0.01783, centre: 1.62498}
      matched_edges: {weight: 0.01431, centre: 1.52791}
      blocked_matches: {weight: 0.05413, centre: 0.140186}
      likely_participant: {weight: 0.0854, centre: 0.0708066}
      edited_pair: {weight: -0.1345, centre: 0.0221271}
      unrelated_words: {weight: -0.01906, centre: 0.594004}
      rival_participant: {weight: -0.06082, centre: 0.105782}
      missing_compounds: {weight: -0.05949, centre: 0.0578158}
      close_new_words: {weight: -0.02839, centre: 0.108494}
      missing_main: {weight: -0.02695, centre: 0.382156}
      rival_words: {weight: -0.04886, centre: 0.0706638}
      matched_subjects: {weight: 0.01919, centre: 0.371306}
      supported_words: {weight: 0.004453, centre: 3.4541}
      words: {weight: 0.002721, centre: 4.72049}
      supported_share: {weight: -0.01826, centre: 0.748127}
      matched_objects: {weight: 0.01194, centre: 0.219415}
      whole_core: {weight: 0.0133, centre: 0.129622}
      doubtful_values: {weight: -0.02381, centre: 0.0286938}
      missing_verbs: {weight: -0.006203, centre: 0.383012}
      sentence_coverage: {weight: -0.01234, centre: 0.77297}
      edges: {weight: 0.0004631, centre: 3.91192}
      other_subjects: {weight: 0.002594, centre: 0.113062}
      dropped_limits: {weight: 0.001555, centre: 0.0728051}
