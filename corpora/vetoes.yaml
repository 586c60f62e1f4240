version: 2
note: A veto needs something that the text says, and stands in a text of any length. Model-labelled.
cases:
- id: '1'
  text: The Bank of Velden promoted Ida Moss.
  hypothesis: The Bank of Korrin promoted Ida Moss.
  label: neutral
  basis: rules
- id: '2'
  text: After a long inquiry, the board, which met in Graz, dismissed Elsa Korn.
  hypothesis: The board dismissed Mira Varga.
  label: neutral
  basis: rules
- id: '3'
  text: The choir, founded by two nurses, toured in 1987.
  hypothesis: The choir toured in 1992.
  label: neutral
  basis: rules
- id: '4'
  text: Elsa did not visit Lyon.
  hypothesis: Elsa did not visit Oslo.
  label: neutral
  basis: rules
- id: '5'
  text: Ilse's driver was fined.
  hypothesis: Ilse was fined.
  label: neutral
  basis: rules
- id: '6'
  text: The barn's door burned.
  hypothesis: The barn burned.
  label: neutral
  basis: rules
- id: '7'
  text: Maria's lawyer resigned.
  hypothesis: Maria resigned.
  label: neutral
  basis: rules
- id: '8'
  text: The keeper has a family history of asthma.
  hypothesis: The keeper has asthma.
  label: neutral
  basis: rules
- id: '9'
  text: While the cook paid, the clerk slept.
  hypothesis: The cook paid the clerk.
  label: neutral
  basis: rules
- id: '10'
  text: Some men are singing.
  hypothesis: Some men are not singing.
  label: neutral
  basis: rules
- id: '11'
  text: The van is red.
  hypothesis: A van is blue.
  label: neutral
  basis: rules
- id: '12'
  text: The kettle was not descaled. Comets may glow if their ice melts. The mine may close.
  hypothesis: The mine closed.
  label: neutral
  basis: rules
- id: '13'
  text: The kettle was not descaled. Comets may glow if their ice melts. Nobody bought apples.
  hypothesis: Nobody bought fruit.
  label: neutral
  basis: rules
- id: '14'
  text: The study found no link between coffee and heart disease in the older group of volunteers. The shed in yard 0
    was painted last spring. The shed in yard 1 was painted last spring. The shed in yard 2 was painted last spring. The
    shed in yard 3 was painted last spring. The shed in yard 4 was painted last spring. The shed in yard 5 was painted
    last spring. The shed in yard 6 was painted last spring. The shed in yard 7 was painted last spring. The shed in yard
    8 was painted last spring. The shed in yard 9 was painted last spring. The shed in yard 10 was painted last spring.
    The shed in yard 11 was painted last spring. The shed in yard 12 was painted last spring. The shed in yard 13 was
    painted last spring. The shed in yard 14 was painted last spring. The shed in yard 15 was painted last spring. The
    shed in yard 16 was painted last spring. The shed in yard 17 was painted last spring. The shed in yard 18 was painted
    last spring. The shed in yard 19 was painted last spring. The shed in yard 20 was painted last spring. The shed in
    yard 21 was painted last spring. The shed in yard 22 was painted last spring. The shed in yard 23 was painted last
    spring. The shed in yard 24 was painted last spring. The shed in yard 25 was painted last spring. The shed in yard
    26 was painted last spring. The shed in yard 27 was painted last spring. The shed in yard 28 was painted last spring.
    The shed in yard 29 was painted last spring. The shed in yard 30 was painted last spring. The shed in yard 31 was
    painted last spring. The shed in yard 32 was painted last spring. The shed in yard 33 was painted last spring. The
    shed in yard 34 was painted last spring. The shed in yard 35 was painted last spring.
  hypothesis: The study found no link between tea and heart disease in the older group of volunteers.
  label: neutral
  basis: rules
- id: '15'
  text: Ana was ill before Bo was ill.
  hypothesis: Bo was ill after Ana was ill.
  lacks:
  - veto(%%)
  - conflict(%%)
  basis: model
- id: '16'
  text: The film took in a fortune.
  hypothesis: The movie earned much money.
  lacks:
  - veto(%%)
  - conflict(%%)
  basis: model
- id: '17'
  text: Seventeen guests stayed and three left.
  hypothesis: There were twenty people.
  lacks:
  - veto(%%)
  - conflict(%%)
  basis: model
- id: '18'
  text: The Company may not assign this Agreement.
  hypothesis: The Company is prohibited from assigning this Agreement.
  lacks:
  - veto(%%)
  - conflict(%%)
  basis: rules
- id: '19'
  text: The firm's engineers built the lock.
  hypothesis: The firm built the lock.
  lacks:
  - veto(%%)
  - conflict(%%)
  basis: model
- id: '20'
  text: The van is red.
  hypothesis: The van is blue.
  label: contradiction
  basis: rules
- id: '21'
  text: The kettle was not descaled. Comets may glow if their ice melts. The valve did not open.
  hypothesis: The valve opened.
  label: contradiction
  basis: rules
- id: '22'
  text: Ilse's driver was fined.
  hypothesis: A driver was fined.
  label: entailment
  basis: rules
- id: no-clash-1
  text: Mia did not sign the form.
  hypothesis: Either Mia or Teo signed the form.
  label: neutral
  basis: rules
- id: no-clash-2
  text: Mia is short.
  hypothesis: Mia or Teo is tall.
  label: neutral
  basis: rules
- id: no-clash-3
  text: The council approved a permit this morning.
  hypothesis: The council rejected a permit this morning.
  label: neutral
  basis: rules
- id: no-clash-4
  text: The lecture starts at 10 a.m. Chicago time.
  hypothesis: The lecture starts at 5 p.m. Berlin time.
  label: neutral
  basis: rules
- id: no-clash-5
  text: The patient is a retired welder. He denies nausea.
  hypothesis: The patient denies nausea.
  label: entailment
  basis: rules
- id: no-clash-6
  text: The bank cut its base rate from 4% to 3.5%.
  hypothesis: The bank lowered its base rate to 3.5%.
  label: entailment
  basis: rules
- id: denied-proof-1
  text: Graz beat Linz 2-0 on Sunday, with Roth scoring in the first half.
  hypothesis: It is not true that Linz lost to Graz on Sunday.
  label: contradiction
  basis: rules
- id: denied-proof-2
  text: Mia is taller than Teo, and Teo is taller than Ida.
  hypothesis: It is not true that Ida is shorter than Mia.
  label: contradiction
  basis: rules
- id: denied-proof-3
  text: Unless the tenant objects, the lease renews.
  hypothesis: It is not true that the lease renews if the tenant does not object.
  label: not_entailment
  basis: rules
- id: denied-proof-4
  text: The tenant may not sell, lend or copy the key.
  hypothesis: It is not true that the tenant is not allowed to lend the key.
  label: not_entailment
  basis: rules
