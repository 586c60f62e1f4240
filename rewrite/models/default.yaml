# Take `then` if all the tests of an `if` hold. The number reached is the probability of entailment.
# For terms, its log odds are the bias plus each weight * (count - centre) or its step.
version: 1
training:
  learner: logistic
  setting: penalty 10
  corpora:
    rte1_dev: {pairs: 388, open: 341, weight: 2.0}
    rte1_test: {pairs: 514, open: 441, weight: 2.0}
    rte2_dev: {pairs: 541, open: 491, weight: 3.0}
    rte3_dev: {pairs: 547, open: 501, weight: 3.0}
    mnli_train: {pairs: 1800, open: 1649, weight: 2.0}
    crowd_wiki: {pairs: 1400, open: 1164, weight: 2.0}
    edited_wiki: {pairs: 400, open: 324, weight: 0.5}
    fever_symmetric_dev: {pairs: 486, open: 390, weight: 3.0}
    paws_dev: {pairs: 1100, open: 872, weight: 3.0}
    SICK_train: {pairs: 1500, open: 591, weight: 4.0}
    qags_cnndm: {pairs: 220, open: 166, weight: 6.0}
    summedits_news: {pairs: 100, open: 81, weight: 2.0}
    wice_dev: {pairs: 40, open: 23, weight: 1.0}
    distortions: {pairs: 2062, open: 1137, weight: 14.0}
    faithful edits: {pairs: 1294, open: 359, weight: 1.0}
    suites: {pairs: 1902, open: 739, weight: 10.0}
  claims:
    ragtruth: {pairs: 600, open: 562}
    qags: {pairs: 208, open: 156}
    distortions: {pairs: 340, open: 188}
    tools/training/claims: {pairs: 210, open: 156}
    tests/documents/samples: {pairs: 89, open: 18}
tree:
  if: ['source:sentences > 3.0', 'source:new_pairs > 4.0', words > 6.0, objection_figure <= 0.0, objection_name <= 0.0,
    objection_polarity <= 0.0, objection_denial <= 0.0, reversals <= 0.0, exchanges <= 0.0, names_in_place <= 0.0]
  then:
    bias: -0.06467
    terms:
      source:new_rarity: {weight: -0.316, centre: 1.26606}
      edge_share: {weight: 1.397, centre: 0.366728}
      swaps: {weight: -0.3866, centre: 0.141723}
      source:new_figures: {weight: -0.8574, centre: 0.0101345}
      source:new_names: {weight: -0.2344, centre: 0.0452033}
  else:
    if: ['source:sentences > 3.0', 'source:new_pairs <= 4.0', spliced > 0.0, objection_figure <= 0.0, objection_name <=
        0.0, objection_polarity <= 0.0, objection_denial <= 0.0, changed_detail <= 0.0, objection_limit <= 0.0, objection_modality
        <= 0.0, objection_quantifier <= 0.0]
    then:
      bias: -1.374
      terms:
        source:copied_share: {weight: 4.944, centre: 0.5751}
        seams: {weight: -0.327, centre: 1.75095}
    else:
      if: ['source:sentences > 3.0', 'source:new_pairs <= 4.0', words > 6.0, objection_figure <= 0.0, objection_name <=
          0.0, objection_polarity <= 0.0, objection_denial <= 0.0, changed_detail <= 0.0, objection_limit <= 0.0, objection_modality
          <= 0.0, objection_quantifier <= 0.0]
      then:
        bias: 1.498
        terms:
          verb_between: {weight: -0.8216, centre: 0.208118}
          source:copied_share: {weight: 1.853, centre: 0.886167}
          shortened: {weight: 0.578, centre: 0.854289}
          seams: {weight: -0.2645, centre: 0.711739}
      else:
        if: [fully_supported > 0]
        then:
          bias: -3.555
          terms:
            used_text_words: {weight: 0.3526, centre: 5.22042}
            blocked_matches: {weight: -1.367, centre: 0.52392}
            event_doubt: {weight: -4.019, centre: 0.0783271}
            fresh_stretches: {weight: 1.673, centre: 0.363243}
            edges: {weight: -0.1928, centre: 4.241}
            objection_modality: {weight: -3.103, centre: 0.0807208}
            words: {weight: -0.2089, centre: 4.99412}
            near_copy: {weight: -2.18, centre: 0.820805}
            objection_attitude: {weight: -2.02, centre: 0.219056}
            objection_limit: {weight: -2.643, centre: 0.110044}
            new_absolutes: {weight: -4.669, centre: 0.0240699}
            unlicensed_hedge: {weight: -2.88, centre: 0.0529938}
            objection_quantifier: {weight: -3.309, centre: 0.0387646}
            copied_pairs: {weight: -0.08899, centre: 5.49689}
            best_sentence: {weight: 0.2271, centre: 2.74622}
            edited_pair: {weight: -1.238, centre: 0.206889}
            telling_doubt: {weight: -1.003, centre: 0.476379}
            subject_steps: {weight: -0.9942, centre: 0.852123}
            sure_doubt: {weight: -1.347, centre: 0.121746}
            total_rarity: {weight: 0.1936, centre: 2.77916}
            seams: {weight: 0.5726, centre: 0.491971}
            reversals: {weight: -5.951, centre: 0.00478739}
            unlicensed_conjunct: {weight: -1.734, centre: 0.0583131}
            changed_tenses: {weight: -1.166, centre: 0.123674}
            edge_share: {weight: 1.818, centre: 0.946376}
            foreign_text: {weight: -4.523, centre: 0.00598424}
            spliced: {weight: -2.553, centre: 0.0189501}
            negations: {weight: -2.096, centre: 0.0247349}
            objection_polarity: {weight: -1.359, centre: 0.058845}
            word_pairs: {weight: 0.04227, centre: 6.76389}
            matched_subjects: {weight: 0.2544, centre: 1.20506}
            total_credit: {weight: 0.1189, centre: 2.76054}
            doubted_matches: {weight: -0.1356, centre: 1.20031}
            doubts: {weight: -0.3466, centre: 0.635626}
            new_pronouns: {weight: -3.742, centre: 0.00292563}
            close_pair: {weight: -1.741, centre: 0.0125669}
            new_names: {weight: -2.04, centre: 0.00671565}
            ordered_share: {weight: -0.671, centre: 0.855312}
            names_in_place: {weight: -4.55, centre: 0.000930882}
            traded_places: {weight: -3.731, centre: 0.00113036}
        else:
          if: [near_copy > 0]
          then:
            bias: -2.49
            terms:
              copied_pairs: {weight: -0.1022, centre: 10.8514}
              fresh_stretches: {weight: 1.172, centre: 0.703125}
              new_heads: {weight: -2.313, centre: 0.0578416}
              words_in_place: {weight: -1.073, centre: 0.296341}
              word_pairs: {weight: 0.05803, centre: 13.0932}
              displaced_names: {weight: -1.753, centre: 0.0471661}
              total_rarity: {weight: 0.1553, centre: 5.07118}
              words: {weight: -0.08348, centre: 8.92772}
              lost_heads: {weight: -1.283, centre: 0.122598}
              copied_share: {weight: 1.987, centre: 0.75746}
              exchanges: {weight: -0.9609, centre: 0.0712345}
              shortened: {weight: 1.102, centre: 0.0752135}
              seams: {weight: 0.2185, centre: 0.898438}
              ordered_share: {weight: -2.135, centre: 0.874474}
              traded_places: {weight: -1.275, centre: 0.0342585}
              missing_values: {weight: -0.8708, centre: 0.068323}
              reversals: {weight: -2.527, centre: 0.00749709}
              objection_word: {weight: -0.4323, centre: 0.573006}
              changed_detail: {weight: -0.4821, centre: 0.788286}
              function_words_in_place: {weight: -1.152, centre: 0.028751}
              missing_compounds: {weight: -0.7967, centre: 0.0560705}
              missing_modifiers: {weight: -0.4955, centre: 0.137908}
              names_in_place: {weight: -0.6822, centre: 0.0395235}
              missing_share: {weight: -1.188, centre: 0.101657}
              crossed_roles: {weight: -0.272, centre: 0.218022}
              objection_denial: {weight: -4.583, centre: 0.0011646}
              replaced_words: {weight: -0.3334, centre: 0.305051}
              edited_pair: {weight: -0.3583, centre: 0.215111}
              closest_swap: {weight: 0.8, centre: 0.0830034}
              foreign_text: {weight: -6.532, centre: 0.000485248}
              other_subjects: {weight: -0.2253, centre: 0.283288}
              objection_attitude: {weight: -0.6617, centre: 0.045395}
              doubtful_values: {weight: -0.4215, centre: 0.090329}
              likely_setting: {weight: 0.3815, centre: 0.126262}
              new_negators: {weight: -1.634, centre: 0.00592003}
              likely_event: {weight: 0.4023, centre: 0.100446}
              opposite_words: {weight: -4.833, centre: 0.000582298}
              unrelated_words: {weight: -0.1932, centre: 0.484666}
              objection_detail: {weight: -0.5522, centre: 0.0337005}
              parse_doubt: {weight: 0.4439, centre: 0.0471419}
          else:
            bias: -1.182
            terms:
              word_pairs: {weight: 0.1293, centre: 7.56214}
              copied_pairs: {weight: -0.2383, centre: 1.59935}
              total_rarity: {weight: 0.2436, centre: 2.95226}
              missing_share: {weight: -1.102, centre: 0.37199}
              added_nouns: {weight: -0.2743, centre: 0.604536}
              total_novelty: {weight: -0.4047, centre: 0.488785}
              broken_edges: {weight: -0.2463, centre: 0.487297}
              copied_share: {weight: 1.357, centre: 0.192471}
              displaced_names: {weight: -1.978, centre: 0.0107009}
              objection_figure: {weight: -0.7904, centre: 0.0905879}
              fresh_words: {weight: -0.07333, centre: 3.88293}
              new_negators: {weight: -0.8027, centre: 0.0754114}
              other_polarity: {weight: -0.6993, centre: 0.0761517}
              new_figures: {weight: -0.4136, centre: 0.124037}
              new_heads: {weight: -1.563, centre: 0.0158495}
              missing_names: {weight: -0.5258, centre: 0.088165}
              missing_modifiers: {weight: -0.21, centre: 0.442003}
              words: {weight: -0.05833, centre: 5.42326}
              foreign_slots: {weight: -1.11, centre: 0.0159505}
              names_in_place: {weight: -0.9038, centre: 0.0228489}
              objection_rival: {weight: -0.5018, centre: 0.0844971}
              sentence_coverage: {weight: 0.5303, centre: 0.612479}
              traded_places: {weight: -1.213, centre: 0.0124171}
              new_things: {weight: -0.3004, centre: 0.263149}
              new_absolutes: {weight: -0.5274, centre: 0.0581149}
              used_text_words: {weight: 0.05006, centre: 3.94962}
              permuted: {weight: -1.634, centre: 0.00588889}
              rival_fillers: {weight: -0.6675, centre: 0.0271898}
              close_pair: {weight: -1.763, centre: 0.00383619}
              fresh_stretches: {weight: 0.09398, centre: 1.8413}
              greatest_novelty: {weight: -0.4723, centre: 0.264655}
              unrelated_words: {weight: -0.06209, centre: 1.48121}
              missing_main: {weight: -0.1756, centre: 0.540398}
              exchanges: {weight: -0.507, centre: 0.014739}
              rival_identity: {weight: -0.6636, centre: 0.0145708}
              shortened: {weight: 1.815, centre: 0.00181714}
              far_names: {weight: -0.1772, centre: 0.134637}
              seams: {weight: -0.04954, centre: 0.994549}
              likely_setting: {weight: 0.2511, centre: 0.0979574}
              swaps: {weight: -0.1999, centre: 0.158361}
