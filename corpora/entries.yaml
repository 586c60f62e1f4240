version: 2
note: Words that a paraphrase or a glossary has in another sense or direction, with true neighbours. Model-labelled.
cases:
- id: trap-1
  text: The ring changed hands twice during the card trick.
  hypothesis: The ring got a new owner.
  lacks:
  - proved(%%)
  basis: model
- id: trap-2
  text: Rita went into business after college.
  hypothesis: Rita started a business.
  lacks:
  - proved(%%)
  basis: model
- id: trap-3
  text: The broker sold the house for $300,000.
  hypothesis: The broker received $300,000 for the house.
  lacks:
  - proved(%%)
  basis: model
- id: trap-4
  text: The army lets the prisoners go.
  hypothesis: The army dismisses the prisoners.
  lacks:
  - proved(%%)
  basis: model
- id: trap-5
  text: The police let the suspect go.
  hypothesis: The police dismissed the suspect.
  lacks:
  - proved(%%)
  basis: model
- id: trap-6
  text: The doctors recorded a loss of appetite.
  hypothesis: The doctors lost appetite.
  lacks:
  - proved(%%)
  basis: model
- id: trap-7
  text: The survey recorded a loss of habitat.
  hypothesis: The survey lost habitat.
  lacks:
  - proved(%%)
  basis: model
- id: trap-8
  text: The pilot hiked the distance.
  hypothesis: The pilot increased the distance.
  lacks:
  - proved(%%)
  basis: model
- id: trap-9
  text: The lawyer put up the fee for his client.
  hypothesis: The lawyer raised the fee.
  lacks:
  - proved(%%)
  basis: model
- id: trap-10
  text: Teo made a fortune for his employers.
  hypothesis: Teo became rich.
  lacks:
  - proved(%%)
  basis: model
- id: trap-11
  text: Rita has a job at the airport.
  hypothesis: Rita works for the airport.
  lacks:
  - proved(%%)
  basis: model
- id: trap-12
  text: The troops hold a position at the bridge.
  hypothesis: The troops work for the bridge.
  lacks:
  - proved(%%)
  basis: model
- id: trap-13
  text: Rita got a job at the harbour.
  hypothesis: Rita was hired by the harbour.
  lacks:
  - proved(%%)
  basis: model
- id: trap-14
  text: The hikers headed up the valley.
  hypothesis: The hikers were in charge of the valley.
  lacks:
  - proved(%%)
  basis: model
- id: trap-15
  text: The prisoners staged a walkout.
  hypothesis: The prisoners stopped working.
  lacks:
  - proved(%%)
  basis: model
- id: trap-16
  text: The delegates staged a walkout.
  hypothesis: The delegates were on strike.
  lacks:
  - proved(%%)
  basis: model
- id: trap-17
  text: The team gave Rita a job to do.
  hypothesis: Rita got a job.
  lacks:
  - proved(%%)
  basis: model
- id: trap-18
  text: Norvik was promoted on television.
  hypothesis: Norvik got a promotion on television.
  lacks:
  - proved(%%)
  basis: model
- id: trap-19
  text: Our team beat the topic to death.
  hypothesis: Our team killed the topic.
  lacks:
  - proved(%%)
  basis: model
- id: trap-20
  text: The cook hacked into the pumpkin.
  hypothesis: The cook gained access to the pumpkin.
  lacks:
  - proved(%%)
  basis: model
- id: trap-21
  text: The midfielder committed an offence.
  hypothesis: The midfielder broke the law.
  lacks:
  - proved(%%)
  basis: model
- id: trap-22
  text: The monkeys are behind bars.
  hypothesis: The monkeys are in prison.
  lacks:
  - proved(%%)
  basis: rules
- id: trap-23
  text: Rita confessed to the priest.
  hypothesis: Rita admitted the priest.
  lacks:
  - proved(%%)
  basis: model
- id: trap-24
  text: The council receives the fines.
  hypothesis: The council is fined.
  lacks:
  - proved(%%)
  basis: model
- id: trap-25
  text: The agency launched a probe into orbit.
  hypothesis: The agency investigated orbit.
  lacks:
  - proved(%%)
  basis: model
- id: trap-26
  text: The clerk took the files to court.
  hypothesis: The clerk took legal action against the files.
  lacks:
  - proved(%%)
  basis: model
- id: trap-27
  text: The drug went on trial for migraine.
  hypothesis: The drug was accused of migraine.
  lacks:
  - proved(%%)
  basis: model
- id: trap-28
  text: Teo was on trial for his life.
  hypothesis: Teo was accused of his life.
  lacks:
  - proved(%%)
  basis: model
- id: trap-29
  text: Teo stood trial for three weeks.
  hypothesis: Teo was accused of three weeks.
  lacks:
  - proved(%%)
  basis: model
- id: trap-30
  text: Customers face a charge of $20.
  hypothesis: Customers are accused of $20.
  lacks:
  - proved(%%)
  basis: model
- id: trap-31
  text: The drug took effect.
  hypothesis: The drug came into force.
  lacks:
  - proved(%%)
  basis: model
- id: trap-32
  text: The injury barred Rita from playing.
  hypothesis: The injury banned Rita from playing.
  lacks:
  - proved(%%)
  basis: model
- id: trap-33
  text: The government held a referendum on the treaty.
  hypothesis: The government voted on the treaty.
  lacks:
  - proved(%%)
  basis: model
- id: trap-34
  text: The battery holds power.
  hypothesis: The battery is in power.
  lacks:
  - proved(%%)
  basis: model
- id: trap-35
  text: The firm holds a seat in the stadium.
  hypothesis: The firm is a member of the stadium.
  lacks:
  - proved(%%)
  basis: model
- id: trap-36
  text: The runner pushed for the line.
  hypothesis: The runner supported the line.
  lacks:
  - proved(%%)
  basis: model
- id: trap-37
  text: The group lobbied for months.
  hypothesis: The group supported months.
  lacks:
  - proved(%%)
  basis: model
- id: trap-38
  text: The soldiers came under fire for an hour.
  hypothesis: The soldiers were criticized for an hour.
  lacks:
  - proved(%%)
  basis: model
- id: trap-39
  text: The shares staged a rally on Friday.
  hypothesis: The shares held a rally.
  lacks:
  - proved(%%)
  basis: model
- id: trap-40
  text: The chair broke ties with a casting vote.
  hypothesis: The chair severed ties with a casting vote.
  lacks:
  - proved(%%)
  basis: model
- id: trap-41
  text: The army went to war with old rifles.
  hypothesis: The army fought old rifles.
  lacks:
  - proved(%%)
  basis: model
- id: trap-42
  text: The island is a colony of seabirds.
  hypothesis: Seabirds rule the island.
  lacks:
  - proved(%%)
  basis: model
- id: trap-43
  text: The hospital takes casualties.
  hypothesis: The hospital suffers casualties.
  lacks:
  - proved(%%)
  basis: model
- id: trap-44
  text: Rita cares for her old tutor deeply.
  hypothesis: Rita takes care of her old tutor.
  lacks:
  - proved(%%)
  basis: model
- id: trap-45
  text: The party took a seat from Labour.
  hypothesis: The party sat down.
  lacks:
  - proved(%%)
  basis: model
- id: trap-46
  text: The road hugs the coast.
  hypothesis: The road gives the coast a hug.
  lacks:
  - proved(%%)
  basis: model
- id: trap-47
  text: The operator put the caller on hold.
  hypothesis: The operator suspended the caller.
  lacks:
  - proved(%%)
  basis: model
- id: trap-48
  text: Rita gained access to the files.
  hypothesis: Rita accessed the files.
  lacks:
  - proved(%%)
  basis: model
- id: trap-49
  text: Rita held the baby.
  hypothesis: Rita was the holder of the baby.
  lacks:
  - proved(%%)
  basis: model
- id: trap-50
  text: The painting commands a high price.
  hypothesis: A high price is under the command of the painting.
  lacks:
  - proved(%%)
  basis: model
- id: trap-51
  text: The ladder is against the wall.
  hypothesis: The ladder is opposed to the wall.
  lacks:
  - proved(%%)
  basis: model
- id: trap-52
  text: Rice grows in Asia.
  hypothesis: Rice gets bigger in Asia.
  lacks:
  - proved(%%)
  basis: model
- id: trap-53
  text: Rita warmed to the idea.
  hypothesis: Rita got warmer.
  lacks:
  - proved(%%)
  basis: model
- id: trap-54
  text: The road ended at the river.
  hypothesis: The road is over.
  lacks:
  - proved(%%)
  basis: model
- id: trap-55
  text: Traffic detained the mayor.
  hypothesis: Traffic took the mayor into custody.
  lacks:
  - proved(%%)
  basis: model
- id: trap-56
  text: The kidnapper imprisoned the girl in a cellar.
  hypothesis: The girl went to prison.
  lacks:
  - proved(%%)
  basis: model
- id: trap-57
  text: Rita retired to her room.
  hypothesis: Rita left her job.
  lacks:
  - proved(%%)
  basis: model
- id: trap-58
  text: Teo stepped down from the ladder.
  hypothesis: Teo left his job.
  lacks:
  - proved(%%)
  basis: model
- id: trap-59
  text: The software enables the camera.
  hypothesis: The software makes the camera possible.
  lacks:
  - proved(%%)
  basis: model
- id: trap-60
  text: Rita saw a drop in the bucket.
  hypothesis: The bucket fell.
  lacks:
  - proved(%%)
  basis: model
- id: trap-61
  text: The driver gave way to traffic.
  hypothesis: Traffic replaced the driver.
  lacks:
  - proved(%%)
  basis: model
- id: trap-62
  text: The fire died out.
  hypothesis: The fire became extinct.
  lacks:
  - proved(%%)
  basis: model
- id: trap-63
  text: Corruption is endemic to the region.
  hypothesis: Corruption comes from the region.
  lacks:
  - proved(%%)
  basis: model
- id: trap-64
  text: Rita headed for trouble.
  hypothesis: Rita left for trouble.
  lacks:
  - proved(%%)
  basis: model
- id: trap-65
  text: The bus runs after midnight.
  hypothesis: The bus chases midnight.
  lacks:
  - proved(%%)
  basis: rules
- id: trap-66
  text: Teo noted that the door was open.
  hypothesis: Teo said that the door was open.
  lacks:
  - proved(%%)
  basis: model
- id: trap-67
  text: The mayor spoke to the crowd.
  hypothesis: The mayor talked with the crowd.
  lacks:
  - proved(%%)
  basis: model
- id: trap-68
  text: The worker has a net income of $900.
  hypothesis: The worker has a net profit of $900.
  lacks:
  - proved(%%)
  basis: model
- id: trap-69
  text: The family's net income fell.
  hypothesis: The family's profit fell.
  lacks:
  - proved(%%)
  basis: model
- id: trap-70
  text: The move was illegal in chess.
  hypothesis: The move was unlawful in chess.
  lacks:
  - proved(%%)
  basis: model
- id: trap-71
  text: The signing was a coup for the club.
  hypothesis: The signing was a coup d'état for the club.
  lacks:
  - proved(%%)
  basis: model
- id: trap-72
  text: Rita dislikes blue cheese.
  hypothesis: Rita dislikes cheese.
  lacks:
  - proved(%%)
  basis: model
- id: trap-73
  text: Rita gave up red meat.
  hypothesis: Rita gave up meat.
  lacks:
  - proved(%%)
  basis: model
- id: trap-74
  text: Teo made a cheap joke.
  hypothesis: Teo made an inexpensive joke.
  lacks:
  - proved(%%)
  basis: model
- id: trap-75
  text: The bus stop is immediately behind the church.
  hypothesis: The bus stop is instantly behind the church.
  lacks:
  - proved(%%)
  basis: model
- id: trap-76
  text: The dog turned on its owner.
  hypothesis: The dog switched on its owner.
  lacks:
  - proved(%%)
  basis: model
- id: trap-77
  text: The car turned off the road.
  hypothesis: The car switched off the road.
  lacks:
  - proved(%%)
  basis: model
- id: trap-78
  text: A tourist in Italy was robbed.
  hypothesis: An Italian tourist was robbed.
  lacks:
  - proved(%%)
  basis: model
- id: true-1
  text: Rita got a job at the university.
  hypothesis: Rita was hired by the university.
  label: entailment
  basis: rules
- id: true-2
  text: The company let the driver go.
  hypothesis: The company dismissed the driver.
  label: entailment
  basis: rules
- id: true-3
  text: Teo faces charges of fraud.
  hypothesis: Teo is accused of fraud.
  label: entailment
  basis: rules
- id: true-4
  text: Teo stood trial for murder.
  hypothesis: Teo was accused of murder.
  label: entailment
  basis: rules
- id: true-5
  text: The treaty took effect in May.
  hypothesis: The treaty came into force in May.
  label: entailment
  basis: rules
- id: true-6
  text: The group lobbied for the reform.
  hypothesis: The group supported the reform.
  label: entailment
  basis: rules
- id: true-7
  text: The bank hiked its fees.
  hypothesis: The bank raised its fees.
  label: entailment
  basis: rules
- id: true-8
  text: Rita turned down the invitation.
  hypothesis: Rita rejected the invitation.
  label: entailment
  basis: rules
- id: true-9
  text: The economy grew.
  hypothesis: The economy got bigger.
  label: entailment
  basis: rules
- id: true-10
  text: Rita bought blue cheese.
  hypothesis: Rita bought cheese.
  label: entailment
  basis: rules
