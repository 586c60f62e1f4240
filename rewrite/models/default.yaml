# Take `then` if all the tests of an `if` hold. The number reached is the probability of entailment.
# For terms, its log odds are the bias plus each weight * (count - centre) or its step.
version: 1
training:
  learner: logistic
  setting: penalty 10
  corpora:
    rte1_dev: {pairs: 388, open: 336, weight: 1.0}
    rte1_test: {pairs: 514, open: 439, weight: 1.0}
    rte2_dev: {pairs: 541, open: 482, weight: 2.0}
    rte3_dev: {pairs: 547, open: 500, weight: 2.0}
    mnli_train: {pairs: 1800, open: 1639, weight: 1.0}
    crowd_wiki: {pairs: 1400, open: 1157, weight: 1.0}
    edited_wiki: {pairs: 400, open: 319, weight: 0.5}
    fever_symmetric_dev: {pairs: 486, open: 388, weight: 1.0}
    paws_dev: {pairs: 1100, open: 862, weight: 1.0}
    SICK_train: {pairs: 1500, open: 590, weight: 4.0}
    qags_cnndm: {pairs: 220, open: 165, weight: 12.0}
    summedits_news: {pairs: 100, open: 81, weight: 2.0}
    wice_dev: {pairs: 40, open: 23, weight: 1.0}
    distortions: {pairs: 2062, open: 1130, weight: 8.0}
    faithful edits: {pairs: 1294, open: 359, weight: 1.0}
    suites: {pairs: 1899, open: 717, weight: 3.0}
  claims:
    ragtruth: {pairs: 600, open: 562}
    qags: {pairs: 208, open: 156}
    distortions: {pairs: 340, open: 188}
    tools/training/claims: {pairs: 210, open: 156}
    tests/documents/samples: {pairs: 89, open: 18}
tree:
  if: ['source:sentences > 3', 'source:new_pairs > 4', words > 6, objection_figure <= 0, objection_name <= 0, objection_polarity
      <= 0, objection_denial <= 0, reversals <= 0, exchanges <= 0, names_in_place <= 0]
  then:
    bias: -0.06467
    terms:
      source:new_rarity: {weight: -0.316, centre: 1.26606}
      edge_share: {weight: 1.397, centre: 0.366728}
      swaps: {weight: -0.3866, centre: 0.141723}
      source:new_figures: {weight: -0.8574, centre: 0.0101345}
      source:new_names: {weight: -0.2344, centre: 0.0452033}
  else:
    if: ['source:sentences > 3', 'source:new_pairs <= 4', spliced > 0, objection_figure <= 0, objection_name <= 0, objection_polarity
        <= 0, objection_denial <= 0, changed_detail <= 0, objection_limit <= 0, objection_modality <= 0, objection_quantifier
        <= 0]
    then:
      bias: -1.374
      terms:
        source:copied_share: {weight: 4.944, centre: 0.5751}
        seams: {weight: -0.327, centre: 1.75095}
    else:
      if: ['source:sentences > 3', 'source:new_pairs <= 4', words > 6, objection_figure <= 0, objection_name <= 0, objection_polarity
          <= 0, objection_denial <= 0, changed_detail <= 0, objection_limit <= 0, objection_modality <= 0, objection_quantifier
          <= 0]
      then:
        bias: 1.498
        terms:
          verb_between: {weight: -0.8216, centre: 0.208118}
          source:copied_share: {weight: 1.853, centre: 0.886167}
          shortened: {weight: 0.578, centre: 0.854289}
          seams: {weight: -0.2645, centre: 0.711739}
      else:
        if: [only_withheld > 0.0]
        then:
          bias: -1.853
          terms:
            used_text_words: {weight: 0.2659, centre: 6.10719}
            lost_heads: {weight: -2.878, centre: 0.0979916}
            blocked_matches: {weight: -1.091, centre: 0.366633}
            fresh_stretches: {weight: 1.298, centre: 0.315664}
            words: {weight: -0.1607, centre: 5.73574}
            objection_polarity: {weight: -2.699, centre: 0.0529215}
            objection_limit: {weight: -1.732, centre: 0.0977747}
            near_copy: {weight: -1.169, centre: 0.793302}
            word_pairs: {weight: 0.06526, centre: 7.69739}
            copied_pairs: {weight: -0.06334, centre: 6.22006}
            edited_pair: {weight: -1.363, centre: 0.106407}
            objection_modality: {weight: -1.449, centre: 0.0728322}
            objection_attitude: {weight: -0.9578, centre: 0.15781}
            foreign_text: {weight: -3.659, centre: 0.00780809}
            total_rarity: {weight: 0.1302, centre: 3.23148}
            objection_quantifier: {weight: -2.408, centre: 0.0161801}
            shortened: {weight: 0.6075, centre: 0.422288}
            objection_link: {weight: -0.9732, centre: 0.083243}
            edge_share: {weight: 0.8991, centre: 0.803449}
            likely_setting: {weight: 0.9912, centre: 0.0685811}
            ordered_share: {weight: -1.11, centre: 0.843801}
            telling_doubt: {weight: -0.4368, centre: 0.387585}
            copied_share: {weight: 0.5736, centre: 0.66244}
            new_pronouns: {weight: -4.272, centre: 0.00216892}
            total_credit: {weight: 0.08108, centre: 3.21178}
            names_in_place: {weight: -1.602, centre: 0.0108446}
            new_figures: {weight: -7.333, centre: 0.000477161}
            moved_modifiers: {weight: -1.358, centre: 0.0182189}
            edges: {weight: -0.03776, centre: 4.97545}
            names_used_twice: {weight: -1.394, centre: 0.0100204}
            objection_detail: {weight: -0.788, centre: 0.0301913}
            rival_participant: {weight: -0.4651, centre: 0.088752}
            seams: {weight: 0.1229, centre: 0.795688}
            exchanges: {weight: -0.7349, centre: 0.0139678}
            doubts: {weight: -0.1413, centre: 0.593936}
            reversals: {weight: -1.837, centre: 0.00164838}
            doubted_matches: {weight: -0.03813, centre: 1.15065}
            new_names: {weight: -0.7511, centre: 0.00572594}
            likely_identity: {weight: 0.8654, centre: 0.00225567}
            displaced_names: {weight: -0.7101, centre: 0.00303648}
        else:
          if: [near_copy > 0.0]
          then:
            bias: -2.477
            terms:
              fresh_stretches: {weight: 1.268, centre: 0.7989}
              words_in_place: {weight: -1.234, centre: 0.334562}
              copied_pairs: {weight: -0.07164, centre: 11.4893}
              shortened: {weight: 2.254, centre: 0.0624401}
              new_heads: {weight: -2.02, centre: 0.0684468}
              displaced_names: {weight: -1.935, centre: 0.0457322}
              new_modals: {weight: -2.39, centre: 0.046035}
              exchanges: {weight: -1.321, centre: 0.0581495}
              edited_pair: {weight: -0.8436, centre: 0.28358}
              reversals: {weight: -3.286, centre: 0.0116602}
              words: {weight: -0.06865, centre: 9.28207}
              copied_share: {weight: 1.975, centre: 0.774228}
              objection_quantifier: {weight: -3.311, centre: 0.0108021}
              function_words_in_place: {weight: -1.91, centre: 0.0319519}
              objection_word: {weight: -0.6591, centre: 0.628792}
              ordered_share: {weight: -2.96, centre: 0.875749}
              total_rarity: {weight: 0.09808, centre: 5.21841}
              negations: {weight: -1.923, centre: 0.0216546}
              missing_modifiers: {weight: -0.7249, centre: 0.157286}
              missing_compounds: {weight: -1.094, centre: 0.0639544}
              likely_setting: {weight: 0.823, centre: 0.107869}
              seams: {weight: 0.1847, centre: 0.736964}
              other_subjects: {weight: -0.3905, centre: 0.222755}
              word_pairs: {weight: 0.02445, centre: 13.7763}
              doubtful_values: {weight: -0.6039, centre: 0.084549}
              matched_subjects: {weight: 0.1224, centre: 1.51128}
              changed_tenses: {weight: -0.6591, centre: 0.0616324}
              names_in_place: {weight: -0.6135, centre: 0.0381606}
              changed_detail: {weight: -0.368, centre: 0.817425}
              rival_fillers: {weight: -0.7523, centre: 0.0325072}
              likely_event: {weight: 0.4169, centre: 0.116602}
              crossed_roles: {weight: -0.2433, centre: 0.177477}
              objection_denial: {weight: -3.745, centre: 0.00111049}
              edge_share: {weight: 0.4417, centre: 0.731257}
              new_figures: {weight: -0.7392, centre: 0.017465}
              names_used_twice: {weight: -0.5994, centre: 0.0215032}
              objection_rival: {weight: -0.3022, centre: 0.0749079}
              missing_share: {weight: -0.5748, centre: 0.103072}
              opposite_words: {weight: -3.521, centre: 0.000403816}
              close_broken_edges: {weight: -0.5915, centre: 0.00767251}
          else:
            bias: -1.377
            terms:
              total_rarity: {weight: 0.2858, centre: 3.04672}
              total_novelty: {weight: -0.6721, centre: 0.574839}
              missing_share: {weight: -1.083, centre: 0.409546}
              displaced_names: {weight: -2.769, centre: 0.00743256}
              broken_edges: {weight: -0.2851, centre: 0.457936}
              missing_names: {weight: -0.733, centre: 0.0864996}
              copied_pairs: {weight: -0.1228, centre: 1.603}
              word_pairs: {weight: 0.0503, centre: 7.95701}
              fresh_stretches: {weight: 0.1931, centre: 1.98296}
              sentence_coverage: {weight: 0.8878, centre: 0.57607}
              added_nouns: {weight: -0.2149, centre: 0.732043}
              objection_figure: {weight: -0.7796, centre: 0.0860511}
              exchanges: {weight: -1.41, centre: 0.00909848}
              other_polarity: {weight: -0.6707, centre: 0.0716345}
              new_heads: {weight: -1.388, centre: 0.0171077}
              words: {weight: -0.0606, centre: 5.68399}
              new_things: {weight: -0.3722, centre: 0.331518}
              shortened: {weight: 5.368, centre: 0.00102518}
              new_figures: {weight: -0.3701, centre: 0.116999}
              objection_denial: {weight: -0.9427, centre: 0.0307554}
              copied_share: {weight: 0.914, centre: 0.187823}
              new_absolutes: {weight: -0.6084, centre: 0.0542705}
              objection_rival: {weight: -0.4574, centre: 0.10617}
              names_in_place: {weight: -0.9607, centre: 0.0154418}
              missing_modifiers: {weight: -0.1586, centre: 0.48805}
              close_pair: {weight: -1.541, centre: 0.00512591}
              fresh_words: {weight: -0.03702, centre: 4.21561}
              missing_main: {weight: -0.1842, centre: 0.592619}
              swaps: {weight: -0.2524, centre: 0.196322}
              edited_pair: {weight: -0.5082, centre: 0.0369065}
              objection_polarity: {weight: -0.4269, centre: 0.0517716}
              names_used_twice: {weight: -0.6436, centre: 0.0167873}
              objection_verb: {weight: -0.7749, centre: 0.0111488}
              opposite_words: {weight: -0.5754, centre: 0.0169796}
              used_text_words: {weight: 0.02604, centre: 4.02198}
              rival_fillers: {weight: -0.4577, centre: 0.022554}
              rival_identity: {weight: -0.6191, centre: 0.0131351}
              added_details: {weight: -0.119, centre: 0.28327}
              subject_steps: {weight: -0.05236, centre: 1.05613}
              objection_untold: {weight: -0.6046, centre: 0.00967515}
