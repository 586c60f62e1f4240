version: 2
note: Words in a sense that a list or WordNet does not mean, and names of other things, with true neighbours. Model-labelled.
cases:
- id: senses-1
  text: Ana bought wood.
  hypothesis: Ana bought a forest.
  label: neutral
  lacks:
  - proved(%%)
  basis: model
- id: senses-2
  text: Ana dropped the vase on the floor.
  hypothesis: Ana put the vase on the floor.
  label: neutral
  lacks:
  - proved(%%)
  basis: rules
- id: senses-3
  text: Ana painted the house.
  hypothesis: Ana created the house.
  label: neutral
  lacks:
  - proved(%%)
  basis: model
- id: senses-4
  text: Ana opened the letter.
  hypothesis: Ana attended the letter.
  label: neutral
  lacks:
  - proved(%%)
  basis: model
- id: senses-5
  text: The ship is on the water.
  hypothesis: The ship is in the water.
  label: neutral
  lacks:
  - proved(%%)
  basis: model
- id: senses-6
  text: The keeper has a family history of asthma.
  hypothesis: The keeper has asthma.
  label: neutral
  lacks:
  - proved(%%)
  basis: rules
- id: senses-7
  text: Ilse's driver was fined.
  hypothesis: Ilse was fined.
  label: neutral
  lacks:
  - proved(%%)
  basis: rules
- id: senses-8
  text: The barn's door burned.
  hypothesis: The barn burned.
  label: neutral
  lacks:
  - proved(%%)
  basis: rules
- id: senses-9
  text: A poacher strangled the warden.
  hypothesis: The poacher died.
  label: neutral
  lacks:
  - proved(%%)
  basis: rules
- id: senses-10
  text: The Bank of Velden promoted Ida Moss.
  hypothesis: The Bank of Korrin promoted Ida Moss.
  label: neutral
  lacks:
  - proved(%%)
  basis: rules
- id: senses-11
  text: Oskar rented a van from Mira.
  hypothesis: Mira rented a van to Oskar.
  label: entailment
  basis: rules
- id: senses-12
  text: Ana married Tom.
  hypothesis: Tom married Ana.
  label: entailment
  basis: rules
- id: senses-13
  text: Ana fired the gun.
  hypothesis: Ana dismissed the gun.
  lacks:
  - proved(%%)
  basis: model
- id: senses-14
  text: The mill fired the clerk.
  hypothesis: The mill dismissed the clerk.
  label: entailment
  basis: rules
- id: senses-15
  text: The charity raised money.
  hypothesis: The charity increased money.
  lacks:
  - proved(%%)
  basis: model
- id: senses-16
  text: The bank raised the rate.
  hypothesis: The bank increased the rate.
  label: entailment
  basis: rules
- id: senses-17
  text: The sun rose.
  hypothesis: The sun grew.
  lacks:
  - proved(%%)
  basis: model
- id: senses-18
  text: The price rose.
  hypothesis: The price increased.
  label: entailment
  basis: rules
- id: senses-19
  text: The clerk charged the customer.
  hypothesis: The clerk accused the customer.
  lacks:
  - proved(%%)
  basis: model
- id: senses-20
  text: The police charged the clerk with fraud.
  hypothesis: The police accused the clerk.
  label: entailment
  basis: rules
- id: senses-21
  text: The bank executed the order.
  hypothesis: The bank killed the order.
  lacks:
  - proved(%%)
  basis: model
- id: senses-22
  text: The nurse cut her finger.
  hypothesis: The nurse sliced her finger.
  lacks:
  - proved(%%)
  basis: rules
- id: senses-23
  text: The cook cut an onion.
  hypothesis: The cook sliced an onion.
  label: entailment
  basis: rules
- id: senses-24
  text: The tumour is small.
  hypothesis: The tumour is tiny.
  lacks:
  - proved(%%)
  basis: model
- id: senses-25
  text: The tumour is tiny.
  hypothesis: The tumour is small.
  label: entailment
  basis: rules
- id: senses-26
  text: The farmer drowned the rats.
  hypothesis: The farmer died.
  lacks:
  - proved(%%)
  basis: model
- id: senses-27
  text: The pupil passed the exam.
  hypothesis: The pupil approved the exam.
  lacks:
  - proved(%%)
  basis: model
- id: senses-28
  text: The senate passed the bill.
  hypothesis: The senate approved the bill.
  label: entailment
  basis: rules
- id: senses-29
  text: The bus stopped.
  hypothesis: The bus ended.
  lacks:
  - proved(%%)
  basis: model
- id: senses-30
  text: The fighting stopped.
  hypothesis: The fighting ended.
  label: entailment
  basis: rules
- id: senses-31
  text: Ana quit smoking.
  hypothesis: Ana resigned.
  lacks:
  - proved(%%)
  basis: model
- id: senses-32
  text: The shop charged the guest.
  hypothesis: The guest paid the shop.
  lacks:
  - proved(%%)
  basis: model
- id: senses-33
  text: The engineers constructed the dam.
  hypothesis: The engineers described the dam.
  lacks:
  - proved(%%)
  basis: model
- id: senses-34
  text: The report was written in May.
  hypothesis: The report was published in May.
  lacks:
  - proved(%%)
  basis: model
- id: senses-35
  text: The engineers constructed the dam.
  hypothesis: The engineers built the dam.
  label: entailment
  basis: rules
- id: senses-36
  text: Ana works at night.
  hypothesis: The night employs Ana.
  lacks:
  - proved(%%)
  basis: model
- id: senses-37
  text: Ana works at a bank.
  hypothesis: A bank employs Ana.
  label: entailment
  basis: rules
- id: senses-38
  text: Ana leads the team.
  hypothesis: Ana causes the team.
  lacks:
  - proved(%%)
  basis: model
- id: senses-39
  text: The road leads to the mill.
  hypothesis: The road causes the mill.
  lacks:
  - proved(%%)
  basis: model
- id: senses-40
  text: The alloy contains tin.
  hypothesis: The alloy consists of tin.
  lacks:
  - proved(%%)
  basis: model
- id: senses-41
  text: Ana wrote the film.
  hypothesis: Ana produced the film.
  lacks:
  - proved(%%)
  basis: model
- id: senses-42
  text: Ana played the piano.
  hypothesis: Ana portrayed the piano.
  lacks:
  - proved(%%)
  basis: model
- id: senses-43
  text: The children played in the garden.
  hypothesis: The children took part in the garden.
  lacks:
  - proved(%%)
  basis: model
- id: senses-44
  text: Ana is the mother of Tom.
  hypothesis: Ana owns Tom.
  lacks:
  - proved(%%)
  basis: model
- id: senses-45
  text: Ana is a parent of Tom.
  hypothesis: Ana owns Tom.
  lacks:
  - proved(%%)
  basis: model
- id: senses-46
  text: Ana belongs to the choir.
  hypothesis: The choir owns Ana.
  lacks:
  - proved(%%)
  basis: model
- id: senses-47
  text: The mill belongs to Ana.
  hypothesis: The mill is a member of Ana.
  lacks:
  - proved(%%)
  basis: model
- id: senses-48
  text: The barn is near the river.
  hypothesis: The barn is next to the river.
  lacks:
  - proved(%%)
  basis: model
- id: senses-49
  text: Ana walked toward the mill.
  hypothesis: Ana walked to the mill.
  lacks:
  - proved(%%)
  basis: model
- id: senses-50
  text: Ana left by noon.
  hypothesis: Ana left near noon.
  lacks:
  - proved(%%)
  basis: model
- id: senses-51
  text: Ana dressed the child in a coat.
  hypothesis: Ana wore a coat.
  lacks:
  - proved(%%)
  basis: rules
- id: senses-52
  text: The police held Ana in Graz.
  hypothesis: Ana took place in Graz.
  lacks:
  - proved(%%)
  basis: model
- id: senses-53
  text: Ana is a nurse with a cough.
  hypothesis: Ana works for a cough.
  lacks:
  - proved(%%)
  basis: model
- id: senses-54
  text: French troops surrendered.
  hypothesis: France surrendered.
  lacks:
  - proved(%%)
  basis: model
- id: senses-55
  text: The rest of the bridge collapsed.
  hypothesis: The bridge collapsed.
  lacks:
  - proved(%%)
  basis: model
- id: senses-56
  text: Part of the roof fell.
  hypothesis: The roof fell.
  lacks:
  - proved(%%)
  basis: model
- id: senses-57
  text: Ana was born in Norway.
  hypothesis: Ana was born in Sweden.
  lacks:
  - proved(%%)
  basis: rules
- id: senses-58
  text: Ana was born in Oslo.
  hypothesis: Ana was born in Norway.
  label: entailment
  basis: rules
- id: senses-59
  text: A South African team won.
  hypothesis: A North African team won.
  lacks:
  - proved(%%)
  basis: rules
- id: senses-60
  text: The Ford Foundation paid.
  hypothesis: Ford paid.
  lacks:
  - proved(%%)
  basis: model
- id: senses-61
  text: The Senate of France voted.
  hypothesis: France voted.
  lacks:
  - proved(%%)
  basis: model
- id: senses-62
  text: Ida Moss resigned.
  hypothesis: Moss resigned.
  label: entailment
  basis: rules
- id: senses-63
  text: The WHO issued a warning.
  hypothesis: The World Hockey Organization issued a warning.
  lacks:
  - proved(%%)
  basis: model
- id: senses-64
  text: Ana has experiences.
  hypothesis: Ana is experienced.
  lacks:
  - proved(%%)
  basis: model
- id: senses-65
  text: Ana cooked.
  hypothesis: Ana is a cook.
  lacks:
  - proved(%%)
  basis: model
- id: senses-66
  text: Ana designed the tower.
  hypothesis: Ana made the tower.
  lacks:
  - proved(%%)
  basis: model
- id: senses-67
  text: Ana is faster than Bo on ice.
  hypothesis: Bo is faster than Ana.
  lacks:
  - proved(%%)
  - conflict(%%)
  basis: rules
- id: senses-68
  text: A woman who plays chess is here.
  hypothesis: A tennis player is here.
  lacks:
  - proved(%%)
  basis: model
- id: senses-69
  text: The dog frightened Ana.
  hypothesis: There is a frightened dog.
  lacks:
  - proved(%%)
  basis: model
- id: senses-70
  text: Ana collaborates with Tom.
  hypothesis: Ana works with Tom.
  label: entailment
  basis: rules
- id: senses-71
  text: Ana hardly works.
  hypothesis: Ana works hard.
  lacks:
  - proved(%%)
  basis: model
- id: senses-72
  text: The trains arrived lately.
  hypothesis: The trains arrived late.
  lacks:
  - proved(%%)
  basis: model
- id: senses-73
  text: Ana bought a plant.
  hypothesis: Ana bought a factory.
  lacks:
  - proved(%%)
  basis: rules
- id: senses-74
  text: The doctor treated the patient.
  hypothesis: The doctor cured the patient.
  lacks:
  - proved(%%)
  basis: model
- id: senses-75
  text: The firm sold the plant.
  hypothesis: The firm changed the plant.
  lacks:
  - proved(%%)
  basis: model
- id: senses-76
  text: Ana asked the clerk.
  hypothesis: Ana required the clerk.
  lacks:
  - proved(%%)
  basis: model
- id: senses-77
  text: The company lost the case.
  hypothesis: The company lost the suitcase.
  lacks:
  - proved(%%)
  basis: rules
- id: senses-78
  text: The firm runs a plant.
  hypothesis: The firm moves a plant.
  lacks:
  - proved(%%)
  basis: model
- id: senses-79
  text: The worker broke the law.
  hypothesis: The law broke.
  lacks:
  - proved(%%)
  basis: rules
- id: senses-80
  text: The author began the book.
  hypothesis: The book began.
  lacks:
  - proved(%%)
  basis: rules
- id: senses-81
  text: The mechanic changed the tyre.
  hypothesis: The tyre changed.
  lacks:
  - proved(%%)
  basis: rules
- id: senses-82
  text: The farmer grows wheat.
  hypothesis: The farmer grew.
  lacks:
  - proved(%%)
  basis: rules
- id: senses-83
  text: Ida Moss is a volunteer at the clinic.
  hypothesis: The clinic employs Ida Moss.
  lacks:
  - proved(%%)
  basis: model
- id: senses-84
  text: Ana is flying to Graz.
  hypothesis: Ana arrived in Graz.
  lacks:
  - proved(%%)
  basis: rules
- id: senses-85
  text: The Danes protested.
  hypothesis: Denmark protested.
  lacks:
  - proved(%%)
  basis: model
- id: senses-86
  text: Mrs Moss resigned.
  hypothesis: Mr Moss resigned.
  lacks:
  - proved(%%)
  basis: rules
- id: senses-87
  text: Martin Luther King spoke.
  hypothesis: Martin Luther spoke.
  lacks:
  - proved(%%)
  basis: model
- id: senses-88
  text: The tenant paid in 30 days.
  hypothesis: The tenant paid at 30 days.
  lacks:
  - proved(%%)
  basis: model
- id: senses-89
  text: Ana won the lawsuit.
  hypothesis: Ana received the lawsuit.
  lacks:
  - proved(%%)
  basis: model
- id: senses-90
  text: The renter was late.
  hypothesis: The owner was late.
  lacks:
  - proved(%%)
  basis: rules
- id: senses-91
  text: The hospital admitted twelve patients.
  hypothesis: The hospital acknowledged twelve patients.
  lacks:
  - proved(%%)
  basis: model
- id: senses-92
  text: The vendor pays the tax.
  hypothesis: The purchaser pays the tax.
  lacks:
  - proved(%%)
  basis: model
- id: senses-93
  text: The law forbids the sale.
  hypothesis: The law orders the sale.
  lacks:
  - proved(%%)
  basis: model
- id: senses-94
  text: The copy resembles the painting.
  hypothesis: The copy equals the painting.
  lacks:
  - proved(%%)
  basis: model
- id: senses-95
  text: The editor saves the file.
  hypothesis: The editor rescues the file.
  lacks:
  - proved(%%)
  basis: model
- id: senses-96
  text: The bank floated the bond.
  hypothesis: The bank drifted the bond.
  lacks:
  - proved(%%)
  basis: model
