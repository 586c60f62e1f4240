# Take `then` if all the tests of an `if` hold. The number reached is the probability of entailment.
# For terms, its log odds are the bias plus each weight * (count - centre) or its step.
version: 1
training:
  learner: logistic
  setting: penalty 10
  corpora:
    rte1_dev: {pairs: 388, open: 337, weight: 2.0}
    rte1_test: {pairs: 514, open: 439, weight: 2.0}
    rte2_dev: {pairs: 541, open: 488, weight: 3.0}
    rte3_dev: {pairs: 547, open: 502, weight: 3.0}
    mnli_train: {pairs: 1800, open: 1652, weight: 2.0}
    crowd_wiki: {pairs: 1400, open: 1164, weight: 2.0}
    edited_wiki: {pairs: 400, open: 321, weight: 0.5}
    fever_symmetric_dev: {pairs: 486, open: 372, weight: 3.0}
    paws_dev: {pairs: 1100, open: 868, weight: 3.0}
    SICK_train: {pairs: 1500, open: 597, weight: 4.0}
    qags_cnndm: {pairs: 220, open: 166, weight: 6.0}
    summedits_news: {pairs: 100, open: 91, weight: 2.0}
    wice_dev: {pairs: 40, open: 32, weight: 1.0}
    distortions: {pairs: 2062, open: 1138, weight: 14.0}
    faithful edits: {pairs: 1294, open: 350, weight: 1.0}
    suites: {pairs: 1922, open: 736, weight: 10.0}
  claims:
    ragtruth: {pairs: 600, open: 567}
    qags: {pairs: 208, open: 157}
    distortions: {pairs: 340, open: 189}
    tools/training/claims: {pairs: 210, open: 138}
    tests/documents/samples: {pairs: 89, open: 17}
tree:
  if: ['source:sentences > 3', 'source:new_figures > 0', objection_figure > 0]
  then:
    bias: -1.693
    terms:
      source:new_rarity: {weight: -0.7138, centre: 3.13821}
  else:
    if: ['source:sentences > 3', 'source:new_pairs > 4', words > 6, objection_figure <= 0, objection_name <= 0, objection_polarity
        <= 0, objection_denial <= 0, reversals <= 0, exchanges <= 0, names_in_place <= 0]
    then:
      bias: -0.0652
      terms:
        source:new_rarity: {weight: -0.3074, centre: 1.27043}
        edge_share: {weight: 1.29, centre: 0.368771}
        swaps: {weight: -0.2993, centre: 0.147309}
        source:new_figures: {weight: -0.8269, centre: 0.0100547}
        source:new_names: {weight: -0.2423, centre: 0.044847}
    else:
      if: ['source:sentences > 3', 'source:new_pairs <= 4', spliced > 0, objection_figure <= 0, objection_name <= 0, objection_polarity
          <= 0, objection_denial <= 0, changed_detail <= 0, objection_limit <= 0, objection_modality <= 0, objection_quantifier
          <= 0]
      then:
        bias: -1.227
        terms:
          source:copied_share: {weight: 5.368, centre: 0.580633}
          seams: {weight: -0.2854, centre: 1.74475}
      else:
        if: ['source:sentences > 3', 'source:new_pairs <= 4', words > 6, objection_figure <= 0, objection_name <= 0, objection_polarity
            <= 0, objection_denial <= 0, changed_detail <= 0, objection_limit <= 0, objection_modality <= 0, objection_quantifier
            <= 0]
        then:
          bias: 1.49
          terms:
            verb_between: {weight: -0.8343, centre: 0.207158}
            source:copied_share: {weight: 1.879, centre: 0.886008}
            seams: {weight: -0.261, centre: 0.716881}
            shortened: {weight: 0.5483, centre: 0.84541}
        else:
          if: [fully_supported > 0.0]
          then:
            bias: -3.543
            terms:
              near_copy: {weight: -2.969, centre: 0.827151}
              event_doubt: {weight: -3.86, centre: 0.0786588}
              objection_modality: {weight: -3.687, centre: 0.0809252}
              objection_attitude: {weight: -2.303, centre: 0.220811}
              blocked_matches: {weight: -1.084, centre: 0.529114}
              objection_limit: {weight: -2.651, centre: 0.110056}
              fresh_stretches: {weight: 1.518, centre: 0.36443}
              objection_quantifier: {weight: -4.095, centre: 0.0388628}
              words: {weight: -0.1606, centre: 5.01643}
              unlicensed_hedge: {weight: -2.653, centre: 0.0527947}
              new_absolutes: {weight: -3.755, centre: 0.0243309}
              seams: {weight: 0.7089, centre: 0.491751}
              negations: {weight: -3.068, centre: 0.0257308}
              permuted: {weight: -1.253, centre: 0.181715}
              word_pairs: {weight: 0.06411, centre: 6.79675}
              spliced: {weight: -3.32, centre: 0.0185981}
              sure_doubt: {weight: -1.415, centre: 0.112455}
              edge_share: {weight: 2.076, centre: 0.946752}
              total_rarity: {weight: 0.1951, centre: 2.79216}
              reversals: {weight: -6.035, centre: 0.00479952}
              matched_edges: {weight: 0.09478, centre: 4.18305}
              changed_tenses: {weight: -1.084, centre: 0.125254}
              telling_doubt: {weight: -0.7135, centre: 0.46312}
              unlicensed_conjunct: {weight: -1.462, centre: 0.0596607}
              copied_share: {weight: 0.9522, centre: 0.66779}
              subject_steps: {weight: -0.7609, centre: 0.849682}
              doubts: {weight: -0.5222, centre: 0.620238}
              objection_polarity: {weight: -1.329, centre: 0.0601273}
              one_omission: {weight: -0.6196, centre: 0.412892}
              doubted_matches: {weight: -0.1737, centre: 1.20508}
              ordered_share: {weight: -1.1, centre: 0.858321}
              best_sentence: {weight: 0.1022, centre: 2.75735}
              new_pronouns: {weight: -3.956, centre: 0.00293304}
              matched_subjects: {weight: 0.1916, centre: 1.20751}
              copied_pairs: {weight: -0.02511, centre: 5.53028}
              swaps: {weight: -5.496, centre: 0.00093324}
              total_credit: {weight: 0.07006, centre: 2.77171}
              names_in_place: {weight: -4.542, centre: 0.00093324}
              traded_places: {weight: -3.732, centre: 0.00113322}
              new_figures: {weight: -2.363, centre: 0.00053328}
          else:
            if: [near_copy > 0.0]
            then:
              bias: -2.496
              terms:
                copied_pairs: {weight: -0.09884, centre: 10.8419}
                fresh_stretches: {weight: 1.129, centre: 0.705965}
                new_heads: {weight: -2.39, centre: 0.0586077}
                word_pairs: {weight: 0.06086, centre: 13.0831}
                words: {weight: -0.09734, centre: 8.92856}
                words_in_place: {weight: -1.038, centre: 0.300863}
                displaced_names: {weight: -1.819, centre: 0.0470903}
                total_rarity: {weight: 0.1531, centre: 5.06672}
                lost_heads: {weight: -1.341, centre: 0.122294}
                copied_share: {weight: 1.668, centre: 0.757028}
                exchanges: {weight: -0.8881, centre: 0.0719232}
                objection_word: {weight: -0.5913, centre: 0.57716}
                seams: {weight: 0.2167, centre: 0.89508}
                missing_values: {weight: -1.041, centre: 0.0684242}
                shortened: {weight: 0.99, centre: 0.0734783}
                ordered_share: {weight: -1.995, centre: 0.87388}
                traded_places: {weight: -1.272, centre: 0.0343093}
                missing_compounds: {weight: -0.9722, centre: 0.0565423}
                reversals: {weight: -2.593, centre: 0.0075082}
                function_words_in_place: {weight: -1.267, centre: 0.0294739}
                missing_modifiers: {weight: -0.5326, centre: 0.140931}
                names_in_place: {weight: -0.7604, centre: 0.0393148}
                opposite_words: {weight: -4.951, centre: 0.00140931}
                changed_detail: {weight: -0.4258, centre: 0.790159}
                missing_share: {weight: -1.111, centre: 0.103153}
                crossed_roles: {weight: -0.2547, centre: 0.214725}
                likely_setting: {weight: 0.4447, centre: 0.122561}
                edited_pair: {weight: -0.3518, centre: 0.215138}
                replaced_words: {weight: -0.3067, centre: 0.31046}
                objection_detail: {weight: -0.7383, centre: 0.0327785}
                unlicensed_hedge: {weight: -0.9092, centre: 0.0211396}
                objection_denial: {weight: -4.986, centre: 0.000680355}
                likely_event: {weight: 0.4257, centre: 0.10181}
                closest_swap: {weight: 0.6861, centre: 0.0845335}
                other_subjects: {weight: -0.1811, centre: 0.284097}
                doubtful_values: {weight: -0.3512, centre: 0.0903171}
                parse_doubt: {weight: 0.5357, centre: 0.046337}
                new_negators: {weight: -1.613, centre: 0.00476248}
                edge_share: {weight: 0.4164, centre: 0.699986}
                objection_attitude: {weight: -0.5295, centre: 0.0446361}
            else:
              bias: -1.196
              terms:
                word_pairs: {weight: 0.1178, centre: 7.592}
                copied_pairs: {weight: -0.2342, centre: 1.60628}
                missing_share: {weight: -1.5, centre: 0.373326}
                total_rarity: {weight: 0.223, centre: 2.9611}
                total_novelty: {weight: -0.4251, centre: 0.490367}
                displaced_names: {weight: -2.007, centre: 0.0107103}
                added_nouns: {weight: -0.2444, centre: 0.607288}
                copied_share: {weight: 1.357, centre: 0.19235}
                objection_figure: {weight: -0.7921, centre: 0.0906672}
                new_negators: {weight: -0.8047, centre: 0.0756795}
                other_polarity: {weight: -0.6936, centre: 0.0766899}
                broken_edges: {weight: -0.1912, centre: 0.494763}
                new_figures: {weight: -0.401, centre: 0.123809}
                fresh_words: {weight: -0.06384, centre: 3.89509}
                new_heads: {weight: -1.496, centre: 0.015594}
                foreign_slots: {weight: -1.177, centre: 0.0160992}
                missing_names: {weight: -0.5131, centre: 0.0877033}
                names_in_place: {weight: -0.9443, centre: 0.0225994}
                unrelated_words: {weight: -0.0984, centre: 1.48449}
                objection_rival: {weight: -0.5711, centre: 0.0864572}
                new_things: {weight: -0.356, centre: 0.264727}
                missing_modifiers: {weight: -0.1875, centre: 0.447981}
                used_text_words: {weight: 0.05587, centre: 3.98707}
                traded_places: {weight: -1.308, centre: 0.012428}
                new_absolutes: {weight: -0.5234, centre: 0.0579637}
                rival_fillers: {weight: -0.716, centre: 0.0263379}
                permuted: {weight: -1.501, centre: 0.00589404}
                fresh_stretches: {weight: 0.09799, centre: 1.84649}
                missing_main: {weight: -0.193, centre: 0.541174}
                close_pair: {weight: -1.699, centre: 0.00383955}
                subject_steps: {weight: -0.07645, centre: 1.04907}
                greatest_novelty: {weight: -0.416, centre: 0.26561}
                words: {weight: -0.03214, centre: 5.44205}
                swaps: {weight: -0.2345, centre: 0.158836}
                moved_modifiers: {weight: -0.341, centre: 0.0348927}
                names_used_twice: {weight: -0.5752, centre: 0.0168401}
                seams: {weight: -0.04688, centre: 1.00263}
                likely_event: {weight: 0.2021, centre: 0.134249}
                shortened: {weight: 1.697, centre: 0.00161665}
                rival_identity: {weight: -0.517, centre: 0.0147519}
