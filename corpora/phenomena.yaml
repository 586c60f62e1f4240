version: 2
note: Short pairs that a user would be embarrassed to see wrong, by phenomenon. Model-labelled.
cases:
- id: identity-1
  task: identity
  text: Whatever the weather, off went the barge.
  hypothesis: Whatever the weather, off went the barge.
  label: entailment
  basis: rules
- id: roles-1
  task: roles
  text: The outage was caused by the leak.
  hypothesis: The leak caused the outage.
  label: entailment
  basis: rules
- id: roles-2
  task: roles
  text: The outage was caused by the leak.
  hypothesis: The outage caused the leak.
  label: not_entailment
  basis: rules
- id: roles-3
  task: roles
  text: The auditor who phoned the clerk resigned.
  hypothesis: The auditor resigned.
  label: entailment
  basis: rules
- id: roles-4
  task: roles
  text: The auditor who phoned the clerk resigned.
  hypothesis: The clerk resigned.
  label: not_entailment
  basis: rules
- id: roles-5
  task: roles
  text: The auditor who phoned the clerk resigned.
  hypothesis: The auditor phoned the clerk.
  label: entailment
  basis: rules
- id: roles-6
  task: roles
  text: Ines gave Tomas the keys.
  hypothesis: Ines gave the keys to Tomas.
  label: entailment
  basis: rules
- id: roles-7
  task: roles
  text: Ines gave Tomas the keys.
  hypothesis: Tomas gave Ines the keys.
  label: not_entailment
  basis: rules
- id: roles-8
  task: roles
  text: Rufo baked the bread and Lena brewed the tea.
  hypothesis: Lena brewed the tea.
  label: entailment
  basis: rules
- id: roles-9
  task: roles
  text: Rufo baked the bread and Lena brewed the tea.
  hypothesis: Lena baked the bread.
  label: not_entailment
  basis: rules
- id: roles-10
  task: roles
  text: The ship sailed from Porto to Cork.
  hypothesis: The ship sailed from Cork to Porto.
  label: not_entailment
  basis: rules
- id: frames-1
  task: frames
  text: Norvik sold the mill to Calder.
  hypothesis: Calder bought the mill from Norvik.
  label: entailment
  basis: rules
- id: frames-2
  task: frames
  text: Norvik sold the mill to Calder.
  hypothesis: Norvik bought the mill.
  label: not_entailment
  basis: rules
- id: frames-3
  task: frames
  text: The storm killed two sailors.
  hypothesis: Two sailors died.
  label: entailment
  basis: rules
- id: frames-4
  task: frames
  text: The council's demolition of the pier angered anglers.
  hypothesis: The council demolished the pier.
  label: entailment
  basis: rules
- id: frames-5
  task: frames
  text: The old ferryman passed away in his sleep.
  hypothesis: The ferryman died.
  label: entailment
  basis: rules
- id: apposition-1
  task: apposition
  text: Prime minister Ada Quill opened the bridge.
  hypothesis: Ada Quill is prime minister.
  label: entailment
  basis: rules
- id: apposition-2
  task: apposition
  text: Prime minister Ada Quill opened the bridge.
  hypothesis: Quill opened the bridge.
  label: entailment
  basis: rules
- id: apposition-3
  task: apposition
  text: Osk Brandt, the founder of Tellin, lives in Graz.
  hypothesis: Osk Brandt founded Tellin.
  label: entailment
  basis: rules
- id: apposition-4
  task: apposition
  text: Osk Brandt, the founder of Tellin, lives in Graz.
  hypothesis: Tellin lives in Graz.
  label: not_entailment
  basis: rules
- id: apposition-5
  task: apposition
  text: Former mayor Pia Lund spoke at the fair.
  hypothesis: Pia Lund is the mayor.
  label: not_entailment
  basis: rules
- id: possessive-1
  task: possessive
  text: Marlo's orchard was flooded.
  hypothesis: The orchard of Marlo was flooded.
  label: entailment
  basis: rules
- id: possessive-2
  task: possessive
  text: Marlo's orchard was flooded.
  hypothesis: Marlo has an orchard.
  label: entailment
  basis: rules
- id: possessive-3
  task: possessive
  text: Marlo's sister won the race.
  hypothesis: Marlo won the race.
  label: not_entailment
  basis: rules
- id: lexical-1
  task: lexical
  text: Teo joined the harbour board last spring.
  hypothesis: Teo is a member of the harbour board.
  label: entailment
  basis: rules
- id: lexical-2
  task: lexical
  text: A poodle chased the postman.
  hypothesis: A dog chased the postman.
  label: entailment
  basis: rules
- id: lexical-3
  task: lexical
  text: A poodle chased the postman.
  hypothesis: A cat chased the postman.
  label: not_entailment
  basis: rules
- id: lexical-4
  task: lexical
  text: A dog chased the postman.
  hypothesis: A poodle chased the postman.
  label: neutral
  basis: rules
- id: lexical-5
  task: lexical
  text: The cellar is empty.
  hypothesis: The cellar is full.
  label: contradiction
  basis: rules
- id: lexical-6
  task: lexical
  text: The van is red.
  hypothesis: The van is blue.
  label: contradiction
  basis: rules
- id: lexical-7
  task: lexical
  text: A van is red.
  hypothesis: A van is blue.
  label: neutral
  basis: rules
- id: lexical-8
  task: lexical
  text: Dana was born in Lyon.
  hypothesis: Dana was born in France.
  label: entailment
  basis: rules
- id: negation-1
  task: negation
  text: The pump started, but the valve did not open.
  hypothesis: The valve opened.
  label: contradiction
  basis: rules
- id: negation-2
  task: negation
  text: The pump started, but the valve did not open.
  hypothesis: The pump started.
  label: entailment
  basis: rules
- id: negation-3
  task: negation
  text: No lamp is lit.
  hypothesis: A lamp is lit.
  label: contradiction
  basis: rules
- id: negation-4
  task: negation
  text: Ravi never signed the lease.
  hypothesis: Ravi signed the lease.
  label: contradiction
  basis: rules
- id: negation-5
  task: negation
  text: Ravi never signed the lease.
  hypothesis: Ravi did not sign the lease.
  label: entailment
  basis: rules
- id: negation-6
  task: negation
  text: Ravi left without paying the bill.
  hypothesis: Ravi paid the bill.
  label: contradiction
  basis: rules
- id: modality-1
  task: modality
  text: The mine may close.
  hypothesis: The mine closed.
  label: neutral
  basis: rules
- id: modality-2
  task: modality
  text: The raid killed nine people.
  hypothesis: Nine people could be killed in the raid.
  label: not_entailment
  basis: rules
- id: modality-3
  task: modality
  text: If the dam breaks, the town will flood.
  hypothesis: The dam broke.
  label: neutral
  basis: rules
- id: modality-4
  task: modality
  text: If the dam breaks, the town will flood.
  hypothesis: The town flooded.
  label: neutral
  basis: rules
- id: modality-5
  task: modality
  text: Visitors must wear a helmet.
  hypothesis: Visitors wore a helmet.
  label: not_entailment
  basis: rules
- id: modality-6
  task: modality
  text: The firm will hire a chemist.
  hypothesis: The firm hired a chemist.
  label: not_entailment
  basis: rules
- id: modality-7
  task: modality
  text: Did the jury reach a verdict?
  hypothesis: The jury reached a verdict.
  label: neutral
  basis: rules
- id: attitude-1
  task: attitude
  text: The porter thought that the gate was locked.
  hypothesis: The gate was locked.
  label: neutral
  basis: rules
- id: attitude-2
  task: attitude
  text: The porter knew that the gate was locked.
  hypothesis: The gate was locked.
  label: entailment
  basis: rules
- id: attitude-3
  task: attitude
  text: Mika managed to fix the boiler.
  hypothesis: Mika fixed the boiler.
  label: entailment
  basis: rules
- id: attitude-4
  task: attitude
  text: Mika failed to fix the boiler.
  hypothesis: Mika fixed the boiler.
  label: contradiction
  basis: rules
- id: attitude-5
  task: attitude
  text: Mika plans to fix the boiler.
  hypothesis: Mika fixed the boiler.
  label: neutral
  basis: model
- id: attitude-6
  task: attitude
  text: The minister denied that the fund lost money.
  hypothesis: The fund lost money.
  label: not_entailment
  basis: rules
- id: quantifiers-1
  task: quantifiers
  text: Every bird left the island.
  hypothesis: Every gull left the island.
  label: entailment
  basis: rules
- id: quantifiers-2
  task: quantifiers
  text: Every gull left the island.
  hypothesis: Every bird left the island.
  label: neutral
  basis: rules
- id: quantifiers-3
  task: quantifiers
  text: Some tenants paid the rent.
  hypothesis: All tenants paid the rent.
  label: neutral
  basis: rules
- id: quantifiers-4
  task: quantifiers
  text: Nobody bought fruit.
  hypothesis: Nobody bought apples.
  label: entailment
  basis: rules
- id: quantifiers-5
  task: quantifiers
  text: Nobody bought apples.
  hypothesis: Nobody bought fruit.
  label: neutral
  basis: rules
- id: quantifiers-6
  task: quantifiers
  text: Jo will take the bus or the tram.
  hypothesis: Jo will take the tram.
  label: neutral
  basis: rules
- id: numbers-1
  task: numbers
  text: The ferry cost 140 million euros.
  hypothesis: The ferry cost 40 million euros.
  label: contradiction
  basis: rules
- id: numbers-2
  task: numbers
  text: The ferry cost 140 million euros.
  hypothesis: The ferry cost 140 euros.
  label: contradiction
  basis: rules
- id: numbers-3
  task: numbers
  text: The ferry cost 140 million euros.
  hypothesis: The ferry cost 140,000,000 euros.
  label: entailment
  basis: rules
- id: numbers-4
  task: numbers
  text: The ferry cost 140 million euros.
  hypothesis: The ferry cost more than 100 million euros.
  label: entailment
  basis: rules
- id: numbers-5
  task: numbers
  text: The crate weighs 3 kilograms.
  hypothesis: The crate weighs 3 grams.
  label: contradiction
  basis: rules
- id: numbers-6
  task: numbers
  text: The crate weighs 3 kilograms.
  hypothesis: The crate weighs 3000 grams.
  label: entailment
  basis: rules
- id: numbers-7
  task: numbers
  text: The crate weighs 3 kilograms.
  hypothesis: The crate weighs 3 zorbs.
  label: not_entailment
  basis: rules
- id: numbers-8
  task: numbers
  text: The ticket costs two hundred dollars.
  hypothesis: The ticket costs $200.
  label: entailment
  basis: rules
- id: numbers-9
  task: numbers
  text: Locker 12 is empty.
  hypothesis: Locker 14 is empty.
  label: neutral
  basis: rules
- id: numbers-10
  task: numbers
  text: Sales rose 5% and costs rose 9%.
  hypothesis: Sales rose 9%.
  label: not_entailment
  basis: rules
- id: numbers-11
  task: numbers
  text: Sales rose 5% and costs rose 9%.
  hypothesis: Sales fell 5%.
  label: contradiction
  basis: rules
- id: dates-1
  task: dates
  text: The museum was closed on 3 March 2019.
  hypothesis: The museum was open on 9 June 2022.
  label: neutral
  basis: rules
- id: dates-2
  task: dates
  text: The museum was closed on 3 March 2019.
  hypothesis: The museum was open on 3 March 2019.
  label: not_entailment
  basis: rules
- id: dates-3
  task: dates
  text: The museum was closed on 3 March 2019.
  hypothesis: The museum was closed on 2019-03-03.
  label: entailment
  basis: rules
- id: dates-4
  task: dates
  text: The annex opened on May 4, 1987.
  hypothesis: The annex opened in 1987.
  label: entailment
  basis: rules
- id: dates-5
  task: dates
  text: The annex opened on May 4, 1987.
  hypothesis: The annex opened in 1992.
  label: not_entailment
  basis: rules
- id: coreference-1
  task: coreference
  text: Police stopped Noor Hadid at the border. She was released an hour later.
  hypothesis: Noor Hadid was released.
  label: entailment
  basis: rules
- id: coreference-2
  task: coreference
  text: The Coastal Water Authority (CWA) met on Monday. The CWA raised its fees.
  hypothesis: The Coastal Water Authority raised its fees.
  label: entailment
  basis: rules
- id: distance-1
  task: distance
  text: Some 30 people were fined in Belmar, a town of 9,000 people.
  hypothesis: 9,000 people were fined in Belmar.
  label: not_entailment
  basis: rules
- id: distance-2
  task: distance
  text: Award-winning chef Lio Marsh's new son was born in June.
  hypothesis: Lio Marsh's son won an award.
  label: not_entailment
  basis: rules
- id: names-1
  task: names
  text: Elsa Korn wrote the report.
  hypothesis: Elsa Varga wrote the report.
  label: not_entailment
  basis: rules
- id: names-2
  task: names
  text: Elsa Korn wrote the report.
  hypothesis: ELSA KORN wrote the report.
  label: entailment
  basis: rules
