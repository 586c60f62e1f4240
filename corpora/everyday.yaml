version: 2
note: 'Pairs as users write them: news, headlines, contracts, medicine, product text, science, sport and nested logic.
  Model-labelled, and read while the rules were written.'
cases:
- id: news-1
  task: news
  text: Brightwell Foods said on Tuesday that its quarterly profit rose 12% to $48 million, helped by strong demand for
    frozen meals.
  hypothesis: Brightwell Foods' quarterly profit increased.
  label: entailment
  basis: model
- id: news-2
  task: news
  text: Brightwell Foods said on Tuesday that its quarterly profit rose 12% to $48 million, helped by strong demand for
    frozen meals.
  hypothesis: Brightwell Foods' quarterly profit fell 12%.
  label: contradiction
  known_failure:
    label: neutral
    basis: rules
    reason: A conflict inside reported speech is only a veto.
- id: news-3
  task: news
  text: Brightwell Foods said on Tuesday that its quarterly profit rose 12% to $48 million, helped by strong demand for
    frozen meals.
  hypothesis: Brightwell Foods' quarterly profit was $12 million.
  label: not_entailment
  basis: rules
- id: news-4
  task: news
  text: Brightwell Foods said on Tuesday that its quarterly profit rose 12% to $48 million, helped by strong demand for
    frozen meals.
  hypothesis: Brightwell Foods made a quarterly profit of $48 million.
  label: entailment
  basis: model
- id: news-5
  task: news
  text: At least 17 people were killed and dozens were injured when a bus overturned near the town of Selmont on Sunday.
  hypothesis: More than 10 people died.
  label: entailment
  basis: rules
- id: news-6
  task: news
  text: At least 17 people were killed and dozens were injured when a bus overturned near the town of Selmont on Sunday.
  hypothesis: A bus overturned on Sunday.
  label: entailment
  basis: rules
- id: news-7
  task: news
  text: At least 17 people were killed and dozens were injured when a bus overturned near the town of Selmont on Sunday.
  hypothesis: Fewer than 10 people were killed.
  label: contradiction
  basis: rules
- id: news-8
  task: news
  text: At least 17 people were killed and dozens were injured when a bus overturned near the town of Selmont on Sunday.
  hypothesis: 17 people were injured near Selmont.
  label: not_entailment
  basis: model
- id: news-9
  task: news
  text: The central bank raised its key rate from 3.5% to 4%, the third increase this year.
  hypothesis: The central bank raised its key rate to 4%.
  label: entailment
  basis: model
  known_failure:
    label: neutral
    basis: model
    reason: The hypothesis leaves out "increase" and no rule licenses that, so the pair is left to the model, which refuses
      it.
- id: news-10
  task: news
  text: The central bank raised its key rate from 3.5% to 4%, the third increase this year.
  hypothesis: The central bank raised its key rate by 4%.
  label: not_entailment
  basis: rules
- id: news-11
  task: news
  text: The central bank raised its key rate from 3.5% to 4%, the third increase this year.
  hypothesis: The central bank cut its key rate.
  label: contradiction
  basis: rules
- id: news-12
  task: news
  text: The carmaker will cut 2,400 jobs, about a tenth of its workforce, by the end of next year.
  hypothesis: The carmaker will eliminate more than 2,000 jobs.
  label: entailment
  basis: model
- id: news-13
  task: news
  text: The carmaker will cut 2,400 jobs, about a tenth of its workforce, by the end of next year.
  hypothesis: The carmaker has cut 2,400 jobs.
  label: not_entailment
  basis: rules
- id: news-14
  task: news
  text: Unemployment fell to 5.1% in March, its lowest level since 2008.
  hypothesis: Unemployment was 5.1% in March.
  label: entailment
  basis: rules
- id: news-15
  task: news
  text: Unemployment fell to 5.1% in March, its lowest level since 2008.
  hypothesis: Unemployment fell by 5.1% in March.
  label: not_entailment
  basis: rules
- id: news-16
  task: news
  text: Harbour City beat Northgate 3-1 on Saturday to win the cup for the first time.
  hypothesis: Northgate lost to Harbour City.
  label: entailment
  basis: rules
- id: news-17
  task: news
  text: Harbour City beat Northgate 3-1 on Saturday to win the cup for the first time.
  hypothesis: Northgate won the cup.
  label: not_entailment
  basis: rules
- id: news-18
  task: news
  text: The senate rejected the bill by 52 votes to 48.
  hypothesis: The senate did not approve the bill.
  label: entailment
  basis: rules
- id: news-19
  task: news
  text: Shares in Corvane Mining plunged 18% on Friday after the company warned that flooding had halted work at its largest
    mine.
  hypothesis: Corvane Mining's shares fell on Friday.
  label: entailment
  basis: rules
- id: news-20
  task: news
  text: Shares in Corvane Mining plunged 18% on Friday after the company warned that flooding had halted work at its largest
    mine.
  hypothesis: Shares in Corvane Mining rose on Friday.
  label: contradiction
  basis: rules
- id: news-21
  task: news
  text: Shares in Corvane Mining plunged 18% on Friday after the company warned that flooding had halted work at its largest
    mine.
  hypothesis: Corvane Mining closed all of its mines.
  label: not_entailment
  basis: model
- id: news-22
  task: news
  text: The city spent $3.2 million on the new library, twice the original estimate.
  hypothesis: The new library cost more than $3 million.
  label: entailment
  basis: model
- id: news-23
  task: news
  text: The city spent $3.2 million on the new library, twice the original estimate.
  hypothesis: The original estimate was $3.2 million.
  label: not_entailment
  known_failure:
    label: entailment
    basis: model
    reason: No veto sees that the sum belongs to the spending and not to the estimate.
- id: news-24
  task: news
  text: Nearly 600 homes were destroyed and 4,000 residents were evacuated as the fire spread north.
  hypothesis: The fire destroyed hundreds of homes.
  label: entailment
  basis: model
- id: news-25
  task: news
  text: Nearly 600 homes were destroyed and 4,000 residents were evacuated as the fire spread north.
  hypothesis: 4,000 homes were destroyed.
  label: not_entailment
  basis: rules
- id: news-26
  task: news
  text: Nearly 600 homes were destroyed and 4,000 residents were evacuated as the fire spread north.
  hypothesis: Thousands of residents were evacuated.
  label: entailment
  basis: rules
- id: news-27
  task: news
  text: Lena Ortiz, 54, was sentenced to six years in prison for embezzling $900,000 from the charity she founded.
  hypothesis: Lena Ortiz founded a charity.
  label: entailment
  basis: rules
- id: news-28
  task: news
  text: Lena Ortiz, 54, was sentenced to six years in prison for embezzling $900,000 from the charity she founded.
  hypothesis: Lena Ortiz is 54 years old.
  label: entailment
  basis: rules
- id: news-29
  task: news
  text: Lena Ortiz, 54, was sentenced to six years in prison for embezzling $900,000 from the charity she founded.
  hypothesis: Lena Ortiz was sentenced to nine years in prison.
  label: contradiction
  basis: rules
- id: news-30
  task: news
  text: The airline expects to carry 12 million passengers next year, up from 10.5 million this year.
  hypothesis: The airline carried 12 million passengers.
  label: not_entailment
  basis: model
- id: news-31
  task: news
  text: Only 38% of voters backed the proposal.
  hypothesis: Fewer than half of the voters supported the proposal.
  label: entailment
  basis: rules
- id: news-32
  task: news
  text: Only 38% of voters backed the proposal.
  hypothesis: Most voters backed the proposal.
  label: not_entailment
  basis: rules
- id: news-33
  task: news
  text: Two of the five hikers were found alive on Monday.
  hypothesis: Two hikers were found alive.
  label: entailment
  basis: rules
- id: news-34
  task: news
  text: Two of the five hikers were found alive on Monday.
  hypothesis: Five hikers were found alive.
  label: not_entailment
  basis: rules
- id: news-35
  task: news
  text: The minister, who had denied any wrongdoing, resigned on Thursday.
  hypothesis: The minister is no longer in office.
  label: entailment
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text implies "office", so the pair is left to the model, which refuses it.
- id: news-36
  task: news
  text: The minister, who had denied any wrongdoing, resigned on Thursday.
  hypothesis: The minister admitted wrongdoing.
  label: not_entailment
  basis: rules
- id: news-37
  task: news
  text: Exports grew for the third month in a row, while imports were flat.
  hypothesis: Exports increased.
  label: entailment
  basis: rules
- id: news-38
  task: news
  text: Exports grew for the third month in a row, while imports were flat.
  hypothesis: Imports grew.
  label: not_entailment
  basis: rules
- id: news-39
  task: news
  text: Police recovered 14 of the 20 paintings stolen from the gallery last May.
  hypothesis: Police recovered 14 paintings.
  label: entailment
  basis: model
  known_failure:
    label: neutral
    basis: model
    reason: The hypothesis leaves out "stolen" and no rule licenses that, so the pair is left to the model, which refuses
      it.
- id: news-40
  task: news
  text: Police recovered 14 of the 20 paintings stolen from the gallery last May.
  hypothesis: Police recovered 20 paintings.
  label: not_entailment
  basis: rules
- id: news-41
  task: news
  text: Police recovered 14 of the 20 paintings stolen from the gallery last May.
  hypothesis: Paintings were stolen from the gallery.
  label: entailment
  basis: rules
- id: news-42
  task: news
  text: Rents in the capital have climbed by almost a third since 2019, according to official figures.
  hypothesis: Rents in the capital have risen since 2019.
  label: entailment
  basis: model
- id: news-43
  task: news
  text: Rents in the capital have climbed by almost a third since 2019, according to official figures.
  hypothesis: Rents in the capital have fallen since 2019.
  label: contradiction
  basis: rules
  known_failure:
    label: neutral
    basis: rules
    reason: 'The rules only veto it: the text says "climbed" where the hypothesis says "fallen".'
- id: news-44
  task: news
  text: The ferry, which was carrying 212 passengers, ran aground shortly after midnight.
  hypothesis: The ferry was carrying more than 200 passengers.
  label: entailment
  basis: rules
- id: news-45
  task: news
  text: The ferry, which was carrying 212 passengers, ran aground shortly after midnight.
  hypothesis: 212 passengers were injured.
  label: not_entailment
  basis: model
- id: news-46
  task: news
  text: Lawmakers voted on Wednesday to raise the minimum wage from $12 to $15 an hour in 2028.
  hypothesis: The minimum wage is $15 an hour.
  label: not_entailment
  basis: model
- id: news-47
  task: news
  text: Lawmakers voted on Wednesday to raise the minimum wage from $12 to $15 an hour in 2028.
  hypothesis: Lawmakers voted to raise the minimum wage to $15 an hour.
  label: entailment
  basis: model
- id: news-48
  task: news
  text: The charity failed to reach its target of $2 million.
  hypothesis: The charity reached its target.
  label: contradiction
  basis: rules
- id: news-49
  task: news
  text: Nadia Roth, the firm's chief executive since 2015, will step down in June.
  hypothesis: Nadia Roth is the chief executive of the firm.
  label: entailment
  basis: rules
- id: news-50
  task: news
  text: Nadia Roth, the firm's chief executive since 2015, will step down in June.
  hypothesis: Nadia Roth stepped down in 2015.
  label: not_entailment
  basis: model
- id: news-51
  task: news
  text: Harlow Steel will close its Dayton plant in March, eliminating 420 jobs, the company said on Monday.
  hypothesis: Harlow Steel is shutting down a plant in Dayton.
  label: entailment
  basis: model
- id: news-52
  task: news
  text: Harlow Steel will close its Dayton plant in March, eliminating 420 jobs, the company said on Monday.
  hypothesis: Harlow Steel will keep its Dayton plant open.
  label: contradiction
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text implies "keep", so the pair is left to the model, which refuses it.
- id: news-53
  task: news
  text: Harlow Steel will close its Dayton plant in March, eliminating 420 jobs, the company said on Monday.
  hypothesis: Harlow Steel lost money last year.
  label: neutral
  basis: model
- id: news-54
  task: news
  text: Police arrested two men on Friday after a jewellery shop in Leeds was robbed of watches worth £80,000.
  hypothesis: Two men were taken into custody on Friday.
  label: entailment
  basis: rules
- id: news-55
  task: news
  text: Police arrested two men on Friday after a jewellery shop in Leeds was robbed of watches worth £80,000.
  hypothesis: Nobody has been arrested.
  label: contradiction
  basis: rules
- id: news-56
  task: news
  text: Police arrested two men on Friday after a jewellery shop in Leeds was robbed of watches worth £80,000.
  hypothesis: The two men confessed to the robbery.
  label: neutral
  basis: model
- id: news-57
  task: news
  text: The central bank raised its key interest rate by half a point to 4.5%, the highest level since 2008.
  hypothesis: The key interest rate is now 4.5%.
  label: entailment
  basis: model
- id: news-58
  task: news
  text: The central bank raised its key interest rate by half a point to 4.5%, the highest level since 2008.
  hypothesis: The central bank cut its key interest rate.
  label: contradiction
  basis: rules
  known_failure:
    label: neutral
    basis: rules
    reason: 'The rules only veto it: the text says "raised" where the hypothesis says "cut".'
- id: news-59
  task: news
  text: The central bank raised its key interest rate by half a point to 4.5%, the highest level since 2008.
  hypothesis: The central bank will raise rates again next month.
  label: neutral
  basis: model
- id: news-60
  task: news
  text: A wildfire destroyed 35 homes near Redding and forced about 2,000 residents to flee. No deaths were reported.
  hypothesis: More than 30 homes were destroyed by a fire.
  label: entailment
  basis: rules
- id: news-61
  task: news
  text: A wildfire destroyed 35 homes near Redding and forced about 2,000 residents to flee. No deaths were reported.
  hypothesis: The wildfire destroyed only five homes.
  label: contradiction
  basis: rules
- id: news-62
  task: news
  text: A wildfire destroyed 35 homes near Redding and forced about 2,000 residents to flee. No deaths were reported.
  hypothesis: The wildfire was started by lightning.
  label: neutral
  basis: model
- id: news-63
  task: news
  text: Maria Okafor, a former teacher, won the mayoral election with 54% of the vote, defeating incumbent Paul Reyes.
  hypothesis: Paul Reyes lost the mayoral election.
  label: entailment
  basis: model
- id: news-64
  task: news
  text: Maria Okafor, a former teacher, won the mayoral election with 54% of the vote, defeating incumbent Paul Reyes.
  hypothesis: Paul Reyes defeated Maria Okafor.
  label: contradiction
  basis: rules
- id: news-65
  task: news
  text: Maria Okafor, a former teacher, won the mayoral election with 54% of the vote, defeating incumbent Paul Reyes.
  hypothesis: Paul Reyes is a former teacher.
  label: neutral
  basis: model
- id: news-66
  task: news
  text: Nordvik agreed to buy the software maker Tellus for $2.1 billion. The deal still needs approval from regulators.
  hypothesis: Tellus makes software.
  label: entailment
  basis: rules
- id: news-67
  task: news
  text: Nordvik agreed to buy the software maker Tellus for $2.1 billion. The deal still needs approval from regulators.
  hypothesis: The deal has already been approved by regulators.
  label: contradiction
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text implies "already", so the pair is left to the model, which refuses it.
- id: news-68
  task: news
  text: Nordvik agreed to buy the software maker Tellus for $2.1 billion. The deal still needs approval from regulators.
  hypothesis: Nordvik is a software maker.
  label: neutral
  basis: model
- id: news-69
  task: news
  text: The airline cancelled 140 flights on Sunday because of a strike by pilots.
  hypothesis: Pilots went on strike.
  label: entailment
  basis: model
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text implies "went", so the pair is left to the model, which refuses it.
- id: news-70
  task: news
  text: The airline cancelled 140 flights on Sunday because of a strike by pilots.
  hypothesis: The airline did not cancel any flights on Sunday.
  label: contradiction
  basis: rules
- id: news-71
  task: news
  text: The airline cancelled 140 flights on Sunday because of a strike by pilots.
  hypothesis: The airline cancelled 140 flights on Monday.
  label: neutral
  basis: rules
- id: news-72
  task: news
  text: A bus carrying 42 passengers overturned on a mountain road in Peru on Sunday, killing nine people and injuring
    20.
  hypothesis: Nine people died in a bus accident in Peru.
  label: entailment
  basis: model
- id: news-73
  task: news
  text: A bus carrying 42 passengers overturned on a mountain road in Peru on Sunday, killing nine people and injuring
    20.
  hypothesis: No one was hurt when the bus overturned.
  label: contradiction
  known_failure:
    label: neutral
    basis: model
    reason: The hypothesis negates "hurt", and the text does not negate "injuring", so the pair is left to the model,
      which refuses it.
- id: news-74
  task: news
  text: A bus carrying 42 passengers overturned on a mountain road in Peru on Sunday, killing nine people and injuring
    20.
  hypothesis: The bus driver was speeding.
  label: neutral
  basis: model
- id: news-75
  task: news
  text: Unemployment fell to 3.9% in June from 4.2% in May, according to the statistics office.
  hypothesis: Unemployment was lower in June than in May.
  label: entailment
  basis: model
- id: news-76
  task: news
  text: Unemployment fell to 3.9% in June from 4.2% in May, according to the statistics office.
  hypothesis: Unemployment went up in June.
  label: contradiction
  basis: rules
  known_failure:
    label: neutral
    basis: rules
    reason: 'The rules only veto it: the text says "fell" where the hypothesis says "went up".'
- id: news-77
  task: news
  text: Unemployment fell to 3.9% in June from 4.2% in May, according to the statistics office.
  hypothesis: Inflation fell in June.
  label: neutral
  basis: model
- id: news-78
  task: news
  text: The prime minister resigned on Thursday after losing a confidence vote in parliament.
  hypothesis: The prime minister stepped down.
  label: entailment
  basis: rules
- id: news-79
  task: news
  text: The prime minister resigned on Thursday after losing a confidence vote in parliament.
  hypothesis: The prime minister won the confidence vote.
  label: contradiction
  basis: rules
- id: news-80
  task: news
  text: The prime minister resigned on Thursday after losing a confidence vote in parliament.
  hypothesis: The prime minister called an election.
  label: neutral
  basis: model
- id: news-81
  task: news
  text: Greenfield Energy plans to build three wind farms in Scotland by 2030, creating around 600 jobs.
  hypothesis: Greenfield Energy intends to build wind farms.
  label: entailment
  basis: model
- id: news-82
  task: news
  text: Greenfield Energy plans to build three wind farms in Scotland by 2030, creating around 600 jobs.
  hypothesis: Greenfield Energy has no plans to build wind farms in Scotland.
  label: contradiction
  basis: rules
- id: news-83
  task: news
  text: Greenfield Energy plans to build three wind farms in Scotland by 2030, creating around 600 jobs.
  hypothesis: Greenfield Energy has built three wind farms in Scotland.
  label: neutral
  basis: model
- id: news-84
  task: news
  text: A jury found the former banker guilty of fraud, and the judge sentenced him to seven years in prison.
  hypothesis: The former banker was convicted of fraud.
  label: entailment
  basis: rules
- id: news-85
  task: news
  text: A jury found the former banker guilty of fraud, and the judge sentenced him to seven years in prison.
  hypothesis: The former banker was acquitted.
  label: contradiction
  basis: rules
- id: news-86
  task: news
  text: A jury found the former banker guilty of fraud, and the judge sentenced him to seven years in prison.
  hypothesis: The former banker will appeal.
  label: neutral
  basis: model
- id: news-87
  task: news
  text: The museum, which opened in 1921, attracted a record 2.4 million visitors last year.
  hypothesis: More than two million people visited the museum last year.
  label: entailment
  basis: model
- id: news-88
  task: news
  text: The museum, which opened in 1921, attracted a record 2.4 million visitors last year.
  hypothesis: The museum opened in 1935.
  label: contradiction
  basis: rules
- id: news-89
  task: news
  text: The museum, which opened in 1921, attracted a record 2.4 million visitors last year.
  hypothesis: The museum is free to enter.
  label: neutral
  basis: model
- id: news-90
  task: news
  text: Heavy rain flooded hundreds of homes in Cardiff overnight, and several roads remain closed.
  hypothesis: Some roads are still closed.
  label: entailment
  basis: model
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text implies "still", so the pair is left to the model, which refuses it.
- id: news-91
  task: news
  text: Heavy rain flooded hundreds of homes in Cardiff overnight, and several roads remain closed.
  hypothesis: All roads have reopened.
  label: contradiction
  basis: rules
- id: news-92
  task: news
  text: Heavy rain flooded hundreds of homes in Cardiff overnight, and several roads remain closed.
  hypothesis: Schools in Cardiff are closed.
  label: neutral
  basis: model
- id: news-93
  task: news
  text: Firefighters rescued a family of four from a burning flat in Glasgow early on Wednesday. The cause of the fire
    is not yet known.
  hypothesis: A family was saved from a fire in Glasgow.
  label: entailment
  basis: model
- id: news-94
  task: news
  text: Firefighters rescued a family of four from a burning flat in Glasgow early on Wednesday. The cause of the fire
    is not yet known.
  hypothesis: The cause of the fire is known.
  label: contradiction
  basis: rules
- id: news-95
  task: news
  text: Firefighters rescued a family of four from a burning flat in Glasgow early on Wednesday. The cause of the fire
    is not yet known.
  hypothesis: The family was taken to hospital.
  label: neutral
  basis: model
- id: news-96
  task: news
  text: Shares in Corvex dropped 8% after the company warned that annual sales would fall short of forecasts.
  hypothesis: Corvex shares lost value.
  label: entailment
  basis: rules
- id: news-97
  task: news
  text: Shares in Corvex dropped 8% after the company warned that annual sales would fall short of forecasts.
  hypothesis: Shares in Corvex gained 8%.
  label: contradiction
  basis: rules
- id: news-98
  task: news
  text: Shares in Corvex dropped 8% after the company warned that annual sales would fall short of forecasts.
  hypothesis: Corvex's chief executive resigned.
  label: neutral
  basis: model
- id: news-99
  task: news
  text: The city council voted 7-2 to ban plastic bags from January.
  hypothesis: The council voted in favour of banning plastic bags.
  label: entailment
  basis: model
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text implies "favour", so the pair is left to the model, which refuses it.
- id: news-100
  task: news
  text: The city council voted 7-2 to ban plastic bags from January.
  hypothesis: The city council voted against banning plastic bags.
  label: contradiction
  basis: rules
- id: news-101
  task: news
  text: The city council voted 7-2 to ban plastic bags from January.
  hypothesis: The city council voted to ban plastic straws.
  label: neutral
  basis: model
- id: news-102
  task: news
  text: Novelist Irene Vasko, who won the Booker Prize in 1998, died at her home in Prague on Friday. She was 84.
  hypothesis: Irene Vasko was a writer.
  label: entailment
  basis: rules
- id: news-103
  task: news
  text: Novelist Irene Vasko, who won the Booker Prize in 1998, died at her home in Prague on Friday. She was 84.
  hypothesis: Irene Vasko is still alive.
  label: contradiction
  basis: rules
- id: news-104
  task: news
  text: Novelist Irene Vasko, who won the Booker Prize in 1998, died at her home in Prague on Friday. She was 84.
  hypothesis: Irene Vasko died of cancer.
  label: neutral
  basis: model
- id: news-105
  task: news
  text: Exports grew faster than imports in the third quarter, narrowing the trade deficit to $4 billion.
  hypothesis: The trade deficit got smaller.
  label: entailment
  basis: model
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text implies "got" and "smaller", so the pair is left to the model, which refuses it.
- id: news-106
  task: news
  text: Exports grew faster than imports in the third quarter, narrowing the trade deficit to $4 billion.
  hypothesis: Imports grew faster than exports in the third quarter.
  label: contradiction
  basis: rules
  known_failure:
    label: neutral
    basis: model
    reason: In the text, "imports" is not the subject of "grew", so the pair is left to the model, which refuses it.
- id: news-107
  task: news
  text: Exports grew faster than imports in the third quarter, narrowing the trade deficit to $4 billion.
  hypothesis: Exports will grow in the fourth quarter.
  label: neutral
  basis: model
- id: news-108
  task: news
  text: Hackers stole the records of 1.2 million customers, but the bank said no passwords were taken.
  hypothesis: Customer records were stolen.
  label: entailment
  basis: model
- id: news-109
  task: news
  text: Hackers stole the records of 1.2 million customers, but the bank said no passwords were taken.
  hypothesis: The hackers stole the records of only 500 customers.
  label: contradiction
  basis: rules
- id: news-110
  task: news
  text: Hackers stole the records of 1.2 million customers, but the bank said no passwords were taken.
  hypothesis: The hackers have been identified.
  label: neutral
  basis: model
- id: news-111
  task: news
  text: The two countries signed a ceasefire on Monday, ending 14 months of fighting.
  hypothesis: The fighting lasted more than a year.
  label: entailment
  basis: model
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text implies "lasted", so the pair is left to the model, which refuses it.
- id: news-112
  task: news
  text: The two countries signed a ceasefire on Monday, ending 14 months of fighting.
  hypothesis: The two countries refused to sign a ceasefire.
  label: contradiction
  basis: rules
- id: news-113
  task: news
  text: The two countries signed a ceasefire on Monday, ending 14 months of fighting.
  hypothesis: The two countries signed a trade deal.
  label: neutral
  basis: model
- id: news-114
  task: news
  text: A cargo ship ran aground off the coast of Norway on Tuesday, spilling about 300 tonnes of fuel. All 18 crew members
    were rescued.
  hypothesis: Fuel was spilled off the coast of Norway.
  label: entailment
  basis: model
- id: news-115
  task: news
  text: A cargo ship ran aground off the coast of Norway on Tuesday, spilling about 300 tonnes of fuel. All 18 crew members
    were rescued.
  hypothesis: None of the crew members were rescued.
  label: contradiction
  basis: rules
- id: news-116
  task: news
  text: A cargo ship ran aground off the coast of Norway on Tuesday, spilling about 300 tonnes of fuel. All 18 crew members
    were rescued.
  hypothesis: The captain was arrested.
  label: neutral
  basis: rules
- id: news-117
  task: news
  text: Belmont Foods reported a loss of $12 million for the year, compared with a profit of $30 million a year earlier.
  hypothesis: Belmont Foods lost money.
  label: entailment
  known_failure:
    label: neutral
    basis: model
    reason: No rule joins "report a loss" with "lose money".
- id: news-118
  task: news
  text: Belmont Foods reported a loss of $12 million for the year, compared with a profit of $30 million a year earlier.
  hypothesis: Belmont Foods reported a loss of $50 million for the year.
  label: contradiction
  basis: rules
  known_failure:
    label: neutral
    basis: rules
    reason: 'The rules only veto it: the text gives "$12 million" where the hypothesis gives "$50 million".'
- id: news-119
  task: news
  text: Belmont Foods reported a loss of $12 million for the year, compared with a profit of $30 million a year earlier.
  hypothesis: Belmont Foods closed a factory.
  label: neutral
  basis: model
- id: news-120
  task: news
  text: Thousands of protesters marched through Madrid on Saturday to demand lower rents. The march was peaceful, police
    said.
  hypothesis: A protest took place in Madrid.
  label: entailment
  known_failure:
    label: neutral
    basis: model
    reason: No rule says that a march of protesters is a protest.
- id: news-121
  task: news
  text: Thousands of protesters marched through Madrid on Saturday to demand lower rents. The march was peaceful, police
    said.
  hypothesis: The march was violent.
  label: contradiction
  basis: rules
  known_failure:
    label: neutral
    basis: rules
    reason: 'The rules only veto it: the text says "peaceful" where the hypothesis says "violent".'
- id: news-122
  task: news
  text: Thousands of protesters marched through Madrid on Saturday to demand lower rents. The march was peaceful, police
    said.
  hypothesis: The government agreed to lower rents.
  label: neutral
  basis: model
- id: news-123
  task: news
  text: The government will raise the retirement age from 62 to 64 next year.
  hypothesis: The retirement age will go up.
  label: entailment
  basis: model
- id: news-124
  task: news
  text: The government will raise the retirement age from 62 to 64 next year.
  hypothesis: The government will lower the retirement age next year.
  label: contradiction
  basis: rules
- id: news-125
  task: news
  text: The government will raise the retirement age from 62 to 64 next year.
  hypothesis: The government will raise pensions next year.
  label: neutral
  basis: model
- id: news-126
  task: news
  text: Sara Lindqvist was appointed chief executive of Norbank on Monday, replacing Erik Dahl, who is retiring.
  hypothesis: Sara Lindqvist succeeds Erik Dahl.
  label: entailment
  basis: rules
- id: news-127
  task: news
  text: Sara Lindqvist was appointed chief executive of Norbank on Monday, replacing Erik Dahl, who is retiring.
  hypothesis: Erik Dahl is replacing Sara Lindqvist.
  label: contradiction
  basis: rules
- id: news-128
  task: news
  text: Sara Lindqvist was appointed chief executive of Norbank on Monday, replacing Erik Dahl, who is retiring.
  hypothesis: Sara Lindqvist founded Norbank.
  label: neutral
  basis: model
- id: news-129
  task: news
  text: A power cut left 80,000 homes without electricity for six hours.
  hypothesis: Tens of thousands of homes had no electricity.
  label: entailment
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text implies "had", so the pair is left to the model, which refuses it.
- id: news-130
  task: news
  text: A power cut left 80,000 homes without electricity for six hours.
  hypothesis: The power cut left only 800 homes without electricity.
  label: contradiction
  basis: rules
- id: news-131
  task: news
  text: A power cut left 80,000 homes without electricity for six hours.
  hypothesis: The power cut was caused by a storm.
  label: neutral
  basis: model
- id: news-132
  task: news
  text: The regulator fined the airline €5 million for misleading customers about refunds.
  hypothesis: The airline misled customers.
  label: entailment
  basis: rules
- id: news-133
  task: news
  text: The regulator fined the airline €5 million for misleading customers about refunds.
  hypothesis: The airline was not fined.
  label: contradiction
  basis: rules
- id: news-134
  task: news
  text: The regulator fined the airline €5 million for misleading customers about refunds.
  hypothesis: The airline paid the fine.
  label: neutral
  basis: model
- id: news-135
  task: news
  text: A landslide buried part of a village in Nepal on Thursday. Rescuers have recovered 11 bodies, and 30 people are
    still missing.
  hypothesis: At least 11 people were killed.
  label: entailment
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text implies "killed", so the pair is left to the model, which refuses it.
- id: news-136
  task: news
  text: A landslide buried part of a village in Nepal on Thursday. Rescuers have recovered 11 bodies, and 30 people are
    still missing.
  hypothesis: Nobody is missing.
  label: contradiction
  basis: rules
- id: news-137
  task: news
  text: A landslide buried part of a village in Nepal on Thursday. Rescuers have recovered 11 bodies, and 30 people are
    still missing.
  hypothesis: The landslide followed an earthquake.
  label: neutral
  basis: model
- id: news-138
  task: news
  text: Retail sales slipped 0.4% in April, the second monthly decline in a row.
  hypothesis: Retail sales decreased in April.
  label: entailment
  basis: model
- id: news-139
  task: news
  text: Retail sales slipped 0.4% in April, the second monthly decline in a row.
  hypothesis: Retail sales increased in April.
  label: contradiction
  basis: rules
- id: news-140
  task: news
  text: Retail sales slipped 0.4% in April, the second monthly decline in a row.
  hypothesis: Retail sales slipped in May.
  label: neutral
  basis: rules
- id: news-141
  task: news
  text: Orion Media has acquired the podcast network Echo for an undisclosed sum. Echo's 60 employees will keep their
    jobs.
  hypothesis: Orion Media owns Echo.
  label: entailment
  basis: rules
- id: news-142
  task: news
  text: Orion Media has acquired the podcast network Echo for an undisclosed sum. Echo's 60 employees will keep their
    jobs.
  hypothesis: Echo has acquired Orion Media.
  label: contradiction
  known_failure:
    label: neutral
    basis: rules
    reason: Swapped roles are only a veto; no rule says that "acquire" cannot hold both ways.
- id: news-143
  task: news
  text: Orion Media has acquired the podcast network Echo for an undisclosed sum. Echo's 60 employees will keep their
    jobs.
  hypothesis: Orion Media paid $60 million for Echo.
  label: neutral
  basis: model
- id: news-144
  task: news
  text: Voters in Ohio approved a measure legalising cannabis by a margin of 14 points.
  hypothesis: The measure passed.
  label: entailment
  basis: model
- id: news-145
  task: news
  text: Voters in Ohio approved a measure legalising cannabis by a margin of 14 points.
  hypothesis: Voters in Ohio rejected the measure.
  label: contradiction
  basis: rules
- id: news-146
  task: news
  text: Voters in Ohio approved a measure legalising cannabis by a margin of 14 points.
  hypothesis: Voters in Texas approved a measure legalising cannabis.
  label: neutral
  basis: rules
- id: news-147
  task: news
  text: The president cancelled a trip to Brazil after testing positive for flu, her office said.
  hypothesis: The president has flu.
  label: entailment
  basis: model
  known_failure:
    label: neutral
    basis: model
    reason: The text only reports "testing" as someone's words, so the pair is left to the model, which refuses it.
- id: news-148
  task: news
  text: The president cancelled a trip to Brazil after testing positive for flu, her office said.
  hypothesis: The president tested negative for flu.
  label: contradiction
  known_failure:
    label: neutral
    basis: rules
    reason: 'The rules only veto it: the text says "positive" where the hypothesis says "negative".'
- id: news-149
  task: news
  text: The president cancelled a trip to Brazil after testing positive for flu, her office said.
  hypothesis: The president is in hospital.
  label: neutral
  basis: model
- id: news-150
  task: news
  text: A 16-year-old boy has been charged with arson after a fire destroyed a school library in Hull.
  hypothesis: A school library burned down.
  label: entailment
  basis: model
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text implies "burned down", so the pair is left to the model, which refuses it.
- id: news-151
  task: news
  text: A 16-year-old boy has been charged with arson after a fire destroyed a school library in Hull.
  hypothesis: No one has been charged.
  label: contradiction
  basis: rules
- id: news-152
  task: news
  text: A 16-year-old boy has been charged with arson after a fire destroyed a school library in Hull.
  hypothesis: The boy has been convicted of arson.
  label: neutral
  basis: model
- id: news-153
  task: news
  text: The charity raised £2.3 million last year, nearly twice as much as the year before.
  hypothesis: The charity raised over £2 million last year.
  label: entailment
  basis: model
- id: news-154
  task: news
  text: The charity raised £2.3 million last year, nearly twice as much as the year before.
  hypothesis: The charity raised less than £1 million last year.
  label: contradiction
  basis: rules
  known_failure:
    label: neutral
    basis: rules
    reason: 'The rules only veto it: the text gives "£2.3 million" where the hypothesis gives "less than £1 million".'
- id: news-155
  task: news
  text: The charity raised £2.3 million last year, nearly twice as much as the year before.
  hypothesis: The charity spent £2.3 million last year.
  label: neutral
  basis: model
- id: headlines-1
  task: headlines
  text: Mayor resigns over housing scandal
  hypothesis: The mayor has stepped down.
  label: entailment
  basis: model
- id: headlines-2
  task: headlines
  text: Tellin to buy Norvik for $2bn
  hypothesis: Tellin has bought Norvik.
  label: not_entailment
  basis: rules
- id: headlines-3
  task: headlines
  text: Tellin to buy Norvik for $2bn
  hypothesis: Tellin will pay $2 billion for Norvik.
  label: entailment
  basis: rules
- id: headlines-4
  task: headlines
  text: Three dead in warehouse fire
  hypothesis: Three people died in a fire.
  label: entailment
  basis: model
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text implies "people", so the pair is left to the model, which refuses it.
- id: headlines-5
  task: headlines
  text: Court overturns ban on street music
  hypothesis: A ban on street music was overturned by a court.
  label: entailment
  basis: rules
- id: headlines-6
  task: headlines
  text: Court overturns ban on street music
  hypothesis: A court banned street music.
  label: not_entailment
  basis: model
- id: headlines-7
  task: headlines
  text: Striker denies tax fraud
  hypothesis: The striker committed tax fraud.
  label: not_entailment
  basis: model
- id: headlines-8
  task: headlines
  text: Floods force thousands to leave homes
  hypothesis: Thousands left their homes.
  label: entailment
  basis: model
- id: headlines-9
  task: headlines
  text: Scientists warn glacier could vanish by 2050
  hypothesis: The glacier will vanish by 2050.
  label: not_entailment
  basis: model
- id: headlines-10
  task: headlines
  text: Police arrest two men after museum theft
  hypothesis: Two men were arrested.
  label: entailment
  basis: model
- id: headlines-11
  task: headlines
  text: Police arrest two men after museum theft
  hypothesis: Two men robbed a museum.
  label: not_entailment
  basis: model
- id: headlines-12
  task: headlines
  text: Rail strike called off after late deal
  hypothesis: The rail strike was not called off.
  label: contradiction
  basis: rules
  known_failure:
    label: neutral
    basis: rules
    reason: 'The rules only veto it: the hypothesis negates "called off", and the text does not negate "called off".'
- id: headlines-13
  task: headlines
  text: Union threatens strike at airport
  hypothesis: There is a strike at the airport.
  label: not_entailment
  basis: model
- id: headlines-14
  task: headlines
  text: Oil prices hit record high
  hypothesis: Oil prices reached a record high.
  label: entailment
  basis: model
- id: headlines-15
  task: headlines
  text: Teenager rescued from flooded cave
  hypothesis: A teenager was rescued from a cave.
  label: entailment
  basis: rules
- id: headlines-16
  task: headlines
  text: Teenager rescued from flooded cave
  hypothesis: A teenager rescued someone from a cave.
  label: not_entailment
  basis: rules
  known_failure:
    label: entailment
    basis: model
    reason: In the text, "Teenager" is not the subject of "rescued", so the pair is left to the model, which accepts it.
- id: headlines-17
  task: headlines
  text: Bank fined $40m for misleading customers
  hypothesis: A bank was fined $40 million.
  label: entailment
  basis: model
- id: headlines-18
  task: headlines
  text: Bank fined $40m for misleading customers
  hypothesis: A bank misled customers.
  label: entailment
  basis: rules
- id: headlines-19
  task: headlines
  text: Governor weighs run for senate
  hypothesis: The governor is running for the senate.
  label: not_entailment
  basis: model
- id: headlines-20
  task: headlines
  text: New drug may slow memory loss, study finds
  hypothesis: A new drug cures memory loss.
  label: not_entailment
  basis: model
- id: headlines-21
  task: headlines
  text: Factory to close, 300 jobs at risk
  hypothesis: A factory will close.
  label: entailment
  basis: rules
  known_failure:
    label: neutral
    basis: model
    reason: In the text, "Factory" is not the subject of "close", so the pair is left to the model, which refuses it.
- id: headlines-22
  task: headlines
  text: Factory to close, 300 jobs at risk
  hypothesis: 300 workers have lost their jobs.
  label: not_entailment
  basis: model
- id: headlines-23
  task: headlines
  text: Talks end without agreement
  hypothesis: The talks ended with an agreement.
  label: contradiction
  basis: rules
- id: headlines-24
  task: headlines
  text: Veteran actor Paul Reyes dies at 88
  hypothesis: Paul Reyes is dead.
  label: entailment
  basis: model
- id: headlines-25
  task: headlines
  text: Veteran actor Paul Reyes dies at 88
  hypothesis: Paul Reyes was an actor.
  label: entailment
  basis: rules
- id: headlines-26
  task: headlines
  text: Man accused of stealing rare violin
  hypothesis: A man stole a rare violin.
  label: not_entailment
  basis: rules
- id: headlines-27
  task: headlines
  text: Storm leaves 50,000 without power
  hypothesis: 50,000 people lost power.
  label: entailment
  known_failure:
    label: neutral
    basis: model
    reason: No rule joins "leave without" with "lose".
- id: headlines-28
  task: headlines
  text: Council refuses to fund new stadium
  hypothesis: The council will fund the new stadium.
  label: contradiction
  basis: rules
- id: headlines-29
  task: headlines
  text: Driver jailed over fatal crash
  hypothesis: A driver was jailed.
  label: entailment
  basis: rules
- id: headlines-30
  task: headlines
  text: Museum hopes to reopen by spring
  hypothesis: The museum has reopened.
  label: not_entailment
  basis: model
- id: headlines-31
  task: headlines
  text: Chipmaker posts first loss in a decade
  hypothesis: A chipmaker reported a loss.
  label: entailment
  basis: model
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text proves "reported", so the pair is left to the model, which refuses it.
- id: headlines-32
  task: headlines
  text: Chipmaker posts first loss in a decade
  hypothesis: A chipmaker posted a profit.
  label: not_entailment
  basis: rules
- id: headlines-33
  task: headlines
  text: Hospital told to pay $1m to former nurse
  hypothesis: A hospital was told to pay $1 million.
  label: entailment
  basis: model
- id: headlines-34
  task: headlines
  text: No charges for officer in park shooting
  hypothesis: The officer was charged.
  label: not_entailment
  basis: model
- id: headlines-35
  task: headlines
  text: Coach sacked after five straight defeats
  hypothesis: A coach was fired.
  label: entailment
  basis: rules
- id: headlines-36
  task: headlines
  text: Rebels claim capture of border town
  hypothesis: The army captured a border town.
  label: not_entailment
  basis: model
- id: headlines-37
  task: headlines
  text: Senate rejects bill to raise minimum wage
  hypothesis: The Senate did not pass the minimum wage bill.
  label: entailment
  basis: model
  known_failure:
    label: neutral
    basis: model
    reason: The hypothesis leaves out "raise" and no rule licenses that, so the pair is left to the model, which refuses
      it.
- id: headlines-38
  task: headlines
  text: Senate rejects bill to raise minimum wage
  hypothesis: The Senate approved the bill.
  label: contradiction
  basis: rules
- id: headlines-39
  task: headlines
  text: Senate rejects bill to raise minimum wage
  hypothesis: The president opposed the bill.
  label: neutral
  basis: model
- id: headlines-40
  task: headlines
  text: Toyota recalls 300,000 trucks over faulty brakes
  hypothesis: Toyota is recalling vehicles because of a brake problem.
  label: entailment
  basis: model
- id: headlines-41
  task: headlines
  text: Toyota recalls 300,000 trucks over faulty brakes
  hypothesis: Toyota recalls fewer than 100,000 trucks.
  label: contradiction
  basis: rules
- id: headlines-42
  task: headlines
  text: Toyota recalls 300,000 trucks over faulty brakes
  hypothesis: Faulty brakes caused several crashes.
  label: neutral
  basis: model
- id: headlines-43
  task: headlines
  text: Missing hiker found alive after six days
  hypothesis: The hiker survived.
  label: entailment
  basis: model
- id: headlines-44
  task: headlines
  text: Missing hiker found alive after six days
  hypothesis: The hiker was found dead.
  label: contradiction
  basis: rules
- id: headlines-45
  task: headlines
  text: Missing hiker found alive after six days
  hypothesis: The hiker was found by a dog.
  label: neutral
  basis: model
- id: headlines-46
  task: headlines
  text: Oil prices hit two-year low as demand weakens
  hypothesis: Demand is getting weaker.
  label: entailment
  basis: rules
- id: headlines-47
  task: headlines
  text: Oil prices hit two-year low as demand weakens
  hypothesis: Oil prices hit a two-year high.
  label: contradiction
  basis: rules
- id: headlines-48
  task: headlines
  text: Oil prices hit two-year low as demand weakens
  hypothesis: Gold prices hit a two-year low.
  label: neutral
  basis: model
- id: headlines-49
  task: headlines
  text: Apple unveils cheaper iPhone to boost sales in India
  hypothesis: Apple introduced a new phone.
  label: entailment
  known_failure:
    label: neutral
    basis: model
    reason: Nothing says that an iPhone is a phone, or that what is unveiled is new.
- id: headlines-50
  task: headlines
  text: Apple unveils cheaper iPhone to boost sales in India
  hypothesis: Apple did not unveil an iPhone.
  label: contradiction
  basis: rules
- id: headlines-51
  task: headlines
  text: Apple unveils cheaper iPhone to boost sales in India
  hypothesis: Apple's sales in India rose.
  label: neutral
  basis: model
  known_failure:
    label: entailment
    basis: model
    reason: The hypothesis leaves out "unveils" and no rule licenses that, so the pair is left to the model, which accepts
      it.
- id: headlines-52
  task: headlines
  text: Teachers end strike after pay deal
  hypothesis: The teachers' strike is over.
  label: entailment
  basis: model
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text implies "over", so the pair is left to the model, which refuses it.
- id: headlines-53
  task: headlines
  text: Teachers end strike after pay deal
  hypothesis: The teachers are still on strike.
  label: contradiction
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text implies "still", so the pair is left to the model, which refuses it.
- id: headlines-54
  task: headlines
  text: Teachers end strike after pay deal
  hypothesis: Nurses ended their strike.
  label: neutral
  basis: model
- id: headlines-55
  task: headlines
  text: Judge blocks merger of two largest grocery chains
  hypothesis: A judge stopped a merger.
  label: entailment
  basis: rules
  known_failure:
    label: neutral
    basis: rules
    reason: 'The rules veto it: the text negates "merger", and the hypothesis does not negate "merger".'
- id: headlines-56
  task: headlines
  text: Judge blocks merger of two largest grocery chains
  hypothesis: The judge approved the merger.
  label: contradiction
  basis: rules
- id: headlines-57
  task: headlines
  text: Judge blocks merger of two largest grocery chains
  hypothesis: The grocery chains will raise prices.
  label: neutral
  basis: model
- id: headlines-58
  task: headlines
  text: Quake kills at least 12 in northern Chile
  hypothesis: At least 12 people died in an earthquake.
  label: entailment
  basis: model
- id: headlines-59
  task: headlines
  text: Quake kills at least 12 in northern Chile
  hypothesis: Nobody died in the quake.
  label: contradiction
  basis: rules
- id: headlines-60
  task: headlines
  text: Quake kills at least 12 in northern Chile
  hypothesis: The quake caused a tsunami.
  label: neutral
  basis: model
- id: headlines-61
  task: headlines
  text: Ford to cut 3,000 jobs in Europe
  hypothesis: Ford will eliminate jobs in Europe.
  label: entailment
  basis: model
- id: headlines-62
  task: headlines
  text: Ford to cut 3,000 jobs in Europe
  hypothesis: Ford will not cut any jobs in Europe.
  label: contradiction
  basis: rules
- id: headlines-63
  task: headlines
  text: Ford to cut 3,000 jobs in Europe
  hypothesis: Ford will cut jobs in Asia.
  label: neutral
  basis: rules
- id: headlines-64
  task: headlines
  text: Mayor denies taking bribes
  hypothesis: The mayor says he did not take bribes.
  label: entailment
  basis: model
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text implies "says", so the pair is left to the model, which refuses it.
- id: headlines-65
  task: headlines
  text: Mayor denies taking bribes
  hypothesis: The mayor admits taking bribes.
  label: contradiction
  basis: rules
- id: headlines-66
  task: headlines
  text: Mayor denies taking bribes
  hypothesis: The mayor took bribes.
  label: neutral
  basis: rules
- id: headlines-67
  task: headlines
  text: House prices climb for sixth straight month
  hypothesis: House prices are rising.
  label: entailment
  basis: model
- id: headlines-68
  task: headlines
  text: House prices climb for sixth straight month
  hypothesis: House prices are falling.
  label: contradiction
  basis: rules
  known_failure:
    label: neutral
    basis: rules
    reason: 'The rules only veto it: the text says "climb" where the hypothesis says "falling".'
- id: headlines-69
  task: headlines
  text: House prices climb for sixth straight month
  hypothesis: Rents are rising.
  label: neutral
  basis: model
- id: headlines-70
  task: headlines
  text: Striking drivers return to work
  hypothesis: The drivers went back to work.
  label: entailment
  basis: model
- id: headlines-71
  task: headlines
  text: Striking drivers return to work
  hypothesis: The drivers have not returned to work.
  label: contradiction
  basis: rules
- id: headlines-72
  task: headlines
  text: Striking drivers return to work
  hypothesis: The drivers got a pay rise.
  label: neutral
  basis: model
- id: headlines-73
  task: headlines
  text: Court orders release of jailed journalist
  hypothesis: A journalist was in jail.
  label: entailment
  basis: model
- id: headlines-74
  task: headlines
  text: Court orders release of jailed journalist
  hypothesis: The court did not order the release of the journalist.
  label: contradiction
  known_failure:
    label: neutral
    basis: model
    reason: The hypothesis leaves out "jailed" and no rule licenses that, so the pair is left to the model, which refuses
      it.
- id: headlines-75
  task: headlines
  text: Court orders release of jailed journalist
  hypothesis: The journalist has left the country.
  label: neutral
  basis: model
- id: headlines-76
  task: headlines
  text: Inflation eases to 2.1% in March
  hypothesis: Inflation fell in March.
  label: entailment
  basis: model
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text proves "fell", so the pair is left to the model, which refuses it.
- id: headlines-77
  task: headlines
  text: Inflation eases to 2.1% in March
  hypothesis: Inflation rose to 2.1% in March.
  label: contradiction
  known_failure:
    label: neutral
    basis: rules
    reason: '"Eases" has no object, so it is not seen as a headline''s present for the past, and the tenses keep it from
      clashing.'
- id: headlines-78
  task: headlines
  text: Inflation eases to 2.1% in March
  hypothesis: Wages rose in March.
  label: neutral
  basis: rules
- id: headlines-79
  task: headlines
  text: Two injured as crane collapses in Toronto
  hypothesis: A crane fell in Toronto.
  label: entailment
  basis: model
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text proves "fell", so the pair is left to the model, which refuses it.
- id: headlines-80
  task: headlines
  text: Two injured as crane collapses in Toronto
  hypothesis: Nobody was injured.
  label: contradiction
  basis: rules
- id: headlines-81
  task: headlines
  text: Two injured as crane collapses in Toronto
  hypothesis: Two people died in Toronto.
  label: neutral
  basis: model
- id: headlines-82
  task: headlines
  text: Netflix loses subscribers for first time in a decade
  hypothesis: Netflix lost subscribers.
  label: entailment
  basis: rules
  known_failure:
    label: neutral
    basis: model
    reason: The hypothesis leaves out "time" and no rule licenses that, so the pair is left to the model, which refuses
      it.
- id: headlines-83
  task: headlines
  text: Netflix loses subscribers for first time in a decade
  hypothesis: Netflix gained subscribers.
  label: contradiction
  known_failure:
    label: neutral
    basis: rules
    reason: '"For first time" counts as a time that the hypothesis lacks, so the opposites do not clash.'
- id: headlines-84
  task: headlines
  text: Netflix loses subscribers for first time in a decade
  hypothesis: Netflix raised its prices.
  label: neutral
  basis: model
- id: headlines-85
  task: headlines
  text: Boeing delays delivery of new jet until 2026
  hypothesis: Boeing postponed the delivery of a jet.
  label: entailment
  basis: model
- id: headlines-86
  task: headlines
  text: Boeing delays delivery of new jet until 2026
  hypothesis: Boeing has not delayed the delivery of the jet.
  label: contradiction
  known_failure:
    label: neutral
    basis: rules
    reason: '"Delayed" clashes with "delays", but the headline''s analysis does not support "delivery of the jet".'
- id: headlines-87
  task: headlines
  text: Boeing delays delivery of new jet until 2026
  hypothesis: Boeing cancelled the jet.
  label: neutral
  basis: model
- id: headlines-88
  task: headlines
  text: Scientists warn of record ocean temperatures
  hypothesis: Scientists issued a warning.
  label: entailment
  basis: model
- id: headlines-89
  task: headlines
  text: Scientists warn of record ocean temperatures
  hypothesis: No scientists have warned of record ocean temperatures.
  label: contradiction
  basis: rules
- id: headlines-90
  task: headlines
  text: Scientists warn of record ocean temperatures
  hypothesis: Scientists warn of record air pollution.
  label: neutral
  basis: model
- id: headlines-91
  task: headlines
  text: Ex-minister jailed for five years over bribes
  hypothesis: A former minister was sent to prison.
  label: entailment
  basis: model
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text implies "former", so the pair is left to the model, which refuses it.
- id: headlines-92
  task: headlines
  text: Ex-minister jailed for five years over bribes
  hypothesis: The ex-minister was jailed for ten years.
  label: contradiction
  basis: rules
- id: headlines-93
  task: headlines
  text: Ex-minister jailed for five years over bribes
  hypothesis: The ex-minister apologised.
  label: neutral
  basis: model
- id: headlines-94
  task: headlines
  text: Rail fares to rise 4.9% in March
  hypothesis: Rail fares will increase in March.
  label: entailment
  basis: rules
- id: headlines-95
  task: headlines
  text: Rail fares to rise 4.9% in March
  hypothesis: Rail fares will fall in March.
  label: contradiction
  basis: rules
- id: headlines-96
  task: headlines
  text: Rail fares to rise 4.9% in March
  hypothesis: Bus fares will rise in March.
  label: neutral
  basis: rules
- id: contracts-1
  task: contracts
  text: The Tenant shall pay the rent on the first day of each month.
  hypothesis: The Tenant must pay the rent.
  label: entailment
  basis: model
  known_failure:
    label: neutral
    basis: model
    reason: The hypothesis leaves out "day" and no rule licenses that, so the pair is left to the model, which refuses
      it.
- id: contracts-2
  task: contracts
  text: The Tenant shall pay the rent on the first day of each month.
  hypothesis: The Landlord must pay the rent.
  label: not_entailment
  basis: rules
- id: contracts-3
  task: contracts
  text: The Tenant shall pay the rent on the first day of each month.
  hypothesis: The Tenant is required to pay the rent on the first day of each month.
  label: entailment
  basis: rules
- id: contracts-4
  task: contracts
  text: The Employee shall not disclose Confidential Information to any third party.
  hypothesis: The Employee may disclose Confidential Information to a third party.
  label: contradiction
  basis: rules
- id: contracts-5
  task: contracts
  text: The Employee shall not disclose Confidential Information to any third party.
  hypothesis: The Employee is prohibited from disclosing Confidential Information to any third party.
  label: entailment
  basis: rules
- id: contracts-6
  task: contracts
  text: Either party may terminate this Agreement by giving 30 days' written notice.
  hypothesis: A party can terminate the Agreement.
  label: entailment
  basis: model
- id: contracts-7
  task: contracts
  text: Either party may terminate this Agreement by giving 30 days' written notice.
  hypothesis: Either party must terminate this Agreement.
  label: not_entailment
  basis: rules
- id: contracts-8
  task: contracts
  text: Either party may terminate this Agreement by giving 30 days' written notice.
  hypothesis: Either party may terminate this Agreement without notice.
  label: not_entailment
  basis: rules
- id: contracts-9
  task: contracts
  text: The Licensee may not sublicense the Software without the prior written consent of the Licensor.
  hypothesis: The Licensee may sublicense the Software.
  label: not_entailment
  basis: rules
- id: contracts-10
  task: contracts
  text: The deposit is non-refundable.
  hypothesis: The deposit is not refundable.
  label: entailment
  basis: rules
  known_failure:
    label: neutral
    basis: model
    reason: The sense may be changed by a part of a word, in "non", so the pair is left to the model, which refuses it.
- id: contracts-11
  task: contracts
  text: The deposit is non-refundable.
  hypothesis: The deposit is refundable.
  label: contradiction
  basis: rules
  known_failure:
    label: neutral
    basis: rules
    reason: 'The rules only veto it: the text negates "refundable", and the hypothesis does not negate "refundable".'
- id: contracts-12
  task: contracts
  text: If the goods are defective, the Buyer is entitled to a full refund.
  hypothesis: The Buyer is entitled to a full refund.
  label: not_entailment
  basis: rules
- id: contracts-13
  task: contracts
  text: If the goods are defective, the Buyer is entitled to a full refund.
  hypothesis: The Buyer is entitled to a refund if the goods are defective.
  label: entailment
  basis: rules
- id: contracts-14
  task: contracts
  text: Invoices must be paid within 30 days of receipt.
  hypothesis: Invoices must be paid within 60 days of receipt.
  label: entailment
  basis: rules
- id: contracts-15
  task: contracts
  text: Invoices must be paid within 30 days of receipt.
  hypothesis: Invoices must be paid within 10 days of receipt.
  label: not_entailment
  basis: model
- id: contracts-16
  task: contracts
  text: The Supplier is not liable for indirect damages.
  hypothesis: The Supplier has no liability for indirect damages.
  label: entailment
  basis: rules
- id: contracts-17
  task: contracts
  text: The Supplier is not liable for indirect damages.
  hypothesis: The Supplier is not liable for damages.
  label: not_entailment
  basis: rules
- id: contracts-18
  task: contracts
  text: This Agreement is governed by the laws of Ireland.
  hypothesis: Irish law governs this Agreement.
  label: entailment
  basis: rules
- id: contracts-19
  task: contracts
  text: The Contractor agrees to complete the work no later than 1 June 2026.
  hypothesis: The Contractor must complete the work by 1 June 2026.
  label: entailment
  basis: model
- id: contracts-20
  task: contracts
  text: The Contractor agrees to complete the work no later than 1 June 2026.
  hypothesis: The Contractor has completed the work.
  label: not_entailment
  basis: model
- id: contracts-21
  task: contracts
  text: Neither party shall be liable for delays caused by natural disasters.
  hypothesis: Neither party is liable for delays caused by earthquakes.
  label: entailment
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text implies "earthquakes", so the pair is left to the model, which refuses it.
- id: contracts-22
  task: contracts
  text: Neither party shall be liable for delays caused by natural disasters.
  hypothesis: Neither party shall be liable for delays.
  label: not_entailment
  basis: rules
- id: contracts-23
  task: contracts
  text: The Tenant may not keep pets on the premises.
  hypothesis: The Tenant is allowed to keep pets on the premises.
  label: contradiction
  basis: rules
- id: contracts-24
  task: contracts
  text: The Tenant may not keep pets on the premises.
  hypothesis: The Tenant may not keep dogs on the premises.
  label: entailment
  basis: rules
- id: contracts-25
  task: contracts
  text: Employees are entitled to 25 days of paid leave per year.
  hypothesis: Employees get at least 20 days of paid leave per year.
  label: entailment
  basis: model
- id: contracts-26
  task: contracts
  text: Employees are entitled to 25 days of paid leave per year.
  hypothesis: Employees are entitled to 15 days of paid leave per year.
  label: contradiction
  basis: rules
- id: contracts-27
  task: contracts
  text: The Company may, at its sole discretion, award a bonus.
  hypothesis: The Company must award a bonus.
  label: not_entailment
  basis: rules
- id: contracts-28
  task: contracts
  text: Unless the Customer cancels in writing, the subscription renews automatically.
  hypothesis: The subscription renews automatically if the Customer does not cancel in writing.
  label: entailment
  basis: rules
- id: contracts-29
  task: contracts
  text: Unless the Customer cancels in writing, the subscription renews automatically.
  hypothesis: The Customer cancelled the subscription.
  label: not_entailment
  basis: rules
- id: contracts-30
  task: contracts
  text: All notices must be in writing.
  hypothesis: Notices must be in writing.
  label: entailment
  basis: rules
- id: contracts-31
  task: contracts
  text: The warranty does not cover damage caused by misuse.
  hypothesis: The warranty does not cover any damage.
  label: not_entailment
  basis: rules
- id: contracts-32
  task: contracts
  text: The warranty does not cover damage caused by misuse.
  hypothesis: The warranty covers damage caused by misuse.
  label: contradiction
  basis: rules
- id: contracts-33
  task: contracts
  text: The Borrower shall repay the loan in twelve equal instalments.
  hypothesis: The Borrower has to repay the loan.
  label: entailment
  basis: model
- id: contracts-34
  task: contracts
  text: Subject to board approval, the Buyer will acquire the shares.
  hypothesis: The Buyer has acquired the shares.
  label: not_entailment
  basis: rules
- id: contracts-35
  task: contracts
  text: Smoking is prohibited in all common areas.
  hypothesis: Smoking is not allowed in common areas.
  label: entailment
  basis: rules
- id: contracts-36
  task: contracts
  text: The Seller shall deliver the goods within 10 business days.
  hypothesis: The Seller is obliged to deliver the goods.
  label: entailment
  basis: model
- id: contracts-37
  task: contracts
  text: The Seller shall deliver the goods within 10 business days.
  hypothesis: The Buyer shall deliver the goods.
  label: not_entailment
  basis: rules
- id: contracts-38
  task: contracts
  text: The Licensee must not copy or modify the Software.
  hypothesis: The Licensee may modify the Software.
  label: contradiction
  basis: rules
- id: contracts-39
  task: contracts
  text: The Licensee must not copy or modify the Software.
  hypothesis: The Licensee is not permitted to copy the Software.
  label: entailment
  basis: rules
- id: contracts-40
  task: contracts
  text: The Landlord may enter the premises only in an emergency.
  hypothesis: The Landlord may enter the premises at any time.
  label: not_entailment
  basis: model
- id: contracts-41
  task: contracts
  text: Late payments incur a fee of $25.
  hypothesis: There is a fee for late payments.
  label: entailment
  basis: model
- id: contracts-42
  task: contracts
  text: Late payments incur a fee of $25.
  hypothesis: Late payments incur a fee of $50.
  label: contradiction
  basis: rules
- id: contracts-43
  task: contracts
  text: If the Employee resigns, the bonus is forfeited.
  hypothesis: The Employee resigned.
  label: not_entailment
  basis: rules
- id: contracts-44
  task: contracts
  text: This Agreement expires on 31 December 2027.
  hypothesis: The Agreement expires in 2027.
  label: entailment
  basis: rules
- id: contracts-45
  task: contracts
  text: This Agreement expires on 31 December 2027.
  hypothesis: The Agreement expires before 2030.
  label: entailment
  basis: rules
- id: contracts-46
  task: contracts
  text: The Tenant shall pay the rent on the first day of each month. Late payments incur a fee of $50.
  hypothesis: The Tenant must pay rent every month.
  label: entailment
  basis: model
- id: contracts-47
  task: contracts
  text: The Tenant shall pay the rent on the first day of each month. Late payments incur a fee of $50.
  hypothesis: There is no fee for late payments.
  label: contradiction
  known_failure:
    label: neutral
    basis: model
    reason: The hypothesis leaves out "$50" and no rule licenses that, so the pair is left to the model, which refuses
      it.
- id: contracts-48
  task: contracts
  text: The Tenant shall pay the rent on the first day of each month. Late payments incur a fee of $50.
  hypothesis: The Tenant shall pay the rent by cheque.
  label: neutral
  basis: model
- id: contracts-49
  task: contracts
  text: Either party may terminate this Agreement by giving thirty days' written notice.
  hypothesis: The Agreement can be ended with written notice.
  label: entailment
  basis: model
- id: contracts-50
  task: contracts
  text: Either party may terminate this Agreement by giving thirty days' written notice.
  hypothesis: Neither party may terminate this Agreement.
  label: contradiction
  basis: rules
- id: contracts-51
  task: contracts
  text: Either party may terminate this Agreement by giving thirty days' written notice.
  hypothesis: Either party may renew this Agreement.
  label: neutral
  basis: model
- id: contracts-52
  task: contracts
  text: The Employee must not disclose confidential information to any third party without the Company's consent.
  hypothesis: The Employee is prohibited from disclosing confidential information to third parties without the Company's
    consent.
  label: entailment
  basis: rules
- id: contracts-53
  task: contracts
  text: The Employee must not disclose confidential information to any third party without the Company's consent.
  hypothesis: The Employee may disclose confidential information to any third party without the Company's consent.
  label: contradiction
  basis: rules
- id: contracts-54
  task: contracts
  text: The Employee must not disclose confidential information to any third party without the Company's consent.
  hypothesis: The Employee has disclosed confidential information.
  label: neutral
  basis: rules
- id: contracts-55
  task: contracts
  text: The warranty covers manufacturing defects for two years but does not cover water damage.
  hypothesis: Water damage is excluded from the warranty.
  label: entailment
  known_failure:
    label: neutral
    basis: rules
    reason: '"Excluded from" is not read as "not covered by"; the verbs are only seen as opposed.'
- id: contracts-56
  task: contracts
  text: The warranty covers manufacturing defects for two years but does not cover water damage.
  hypothesis: The warranty covers water damage.
  label: contradiction
  basis: rules
- id: contracts-57
  task: contracts
  text: The warranty covers manufacturing defects for two years but does not cover water damage.
  hypothesis: The warranty covers shipping costs.
  label: neutral
  basis: rules
- id: contracts-58
  task: contracts
  text: The Supplier is responsible for all delivery costs. Ownership of the goods passes to the Buyer upon payment.
  hypothesis: The Supplier is responsible for the costs of delivery.
  label: entailment
  basis: rules
- id: contracts-59
  task: contracts
  text: The Supplier is responsible for all delivery costs. Ownership of the goods passes to the Buyer upon payment.
  hypothesis: The Supplier is not responsible for delivery costs.
  label: contradiction
  basis: rules
- id: contracts-60
  task: contracts
  text: The Supplier is responsible for all delivery costs. Ownership of the goods passes to the Buyer upon payment.
  hypothesis: The Buyer has paid for the goods.
  label: neutral
  basis: model
- id: contracts-61
  task: contracts
  text: If the Contractor misses the deadline, the Client may withhold 10% of the fee.
  hypothesis: The Client is allowed to withhold part of the fee if the Contractor misses the deadline.
  label: entailment
  basis: model
- id: contracts-62
  task: contracts
  text: If the Contractor misses the deadline, the Client may withhold 10% of the fee.
  hypothesis: The Client may not withhold any of the fee if the Contractor misses the deadline.
  label: contradiction
  known_failure:
    label: neutral
    basis: rules
    reason: '"May not" against "may" is blocked as a difference of force, so the negation makes no clash.'
- id: contracts-63
  task: contracts
  text: If the Contractor misses the deadline, the Client may withhold 10% of the fee.
  hypothesis: The Client withheld 10% of the fee.
  label: neutral
  basis: rules
- id: contracts-64
  task: contracts
  text: The Licensee may not sell, rent or sublicense the Software.
  hypothesis: The Licensee is not allowed to rent the Software.
  label: entailment
  basis: rules
- id: contracts-65
  task: contracts
  text: The Licensee may not sell, rent or sublicense the Software.
  hypothesis: The Licensee is permitted to sell the Software.
  label: contradiction
  basis: rules
- id: contracts-66
  task: contracts
  text: The Licensee may not sell, rent or sublicense the Software.
  hypothesis: The Licensee may not copy the Software.
  label: neutral
  basis: model
- id: contracts-67
  task: contracts
  text: This Charter is governed by the laws of the State of Oregon. Any dispute shall be resolved by arbitration.
  hypothesis: Disputes must be settled by arbitration.
  label: entailment
  basis: model
- id: contracts-68
  task: contracts
  text: This Charter is governed by the laws of the State of Oregon. Any dispute shall be resolved by arbitration.
  hypothesis: This Charter is governed by the laws of California.
  label: contradiction
  known_failure:
    label: neutral
    basis: rules
    reason: '"California" is not matched with "the State of Oregon" as another name, so nothing clashes.'
- id: contracts-69
  task: contracts
  text: This Charter is governed by the laws of the State of Oregon. Any dispute shall be resolved by arbitration.
  hypothesis: The arbitration will take place in Oregon.
  label: neutral
  known_failure:
    label: entailment
    basis: model
    reason: '"Take place in Oregon" is unsupported, but the model passes it since both nouns occur in the text.'
- id: contracts-70
  task: contracts
  text: The deposit is non-refundable unless the Landlord cancels the booking.
  hypothesis: The deposit is not refundable unless the Landlord cancels the booking.
  label: entailment
  basis: rules
  known_failure:
    label: neutral
    basis: model
    reason: The sense may be changed by a part of a word, in "non", so the pair is left to the model, which refuses it.
- id: contracts-71
  task: contracts
  text: The deposit is non-refundable unless the Landlord cancels the booking.
  hypothesis: The deposit is always refundable.
  label: contradiction
  known_failure:
    label: neutral
    basis: rules
    reason: The clause under "unless" counts as only entertained, so "non-" makes no clash with "always".
- id: contracts-72
  task: contracts
  text: The deposit is non-refundable unless the Landlord cancels the booking.
  hypothesis: The Landlord cancelled the booking.
  label: neutral
  basis: rules
- id: contracts-73
  task: contracts
  text: Employees are entitled to 25 days of paid leave per year. Unused leave cannot be carried over.
  hypothesis: Employees get paid leave.
  label: entailment
  known_failure:
    label: neutral
    basis: model
    reason: '"Paid" is read as the verb of "get paid", and no rule joins "be entitled to" with "get".'
- id: contracts-74
  task: contracts
  text: Employees are entitled to 25 days of paid leave per year. Unused leave cannot be carried over.
  hypothesis: Unused leave can be carried over.
  label: contradiction
  basis: rules
- id: contracts-75
  task: contracts
  text: Employees are entitled to 25 days of paid leave per year. Unused leave cannot be carried over.
  hypothesis: Employees are entitled to a company car.
  label: neutral
  basis: model
- id: contracts-76
  task: contracts
  text: We do not sell your personal data. We may share it with service providers who help us run the site.
  hypothesis: Your personal data is not sold.
  label: entailment
  basis: model
- id: contracts-77
  task: contracts
  text: We do not sell your personal data. We may share it with service providers who help us run the site.
  hypothesis: We sell your personal data.
  label: contradiction
  basis: rules
- id: contracts-78
  task: contracts
  text: We do not sell your personal data. We may share it with service providers who help us run the site.
  hypothesis: We share your personal data with advertisers.
  label: neutral
  basis: model
- id: contracts-79
  task: contracts
  text: Invoices must be paid within 30 days. Interest of 2% per month is charged on overdue amounts.
  hypothesis: Overdue amounts are subject to interest.
  label: entailment
  basis: model
- id: contracts-80
  task: contracts
  text: Invoices must be paid within 30 days. Interest of 2% per month is charged on overdue amounts.
  hypothesis: No interest is charged on overdue amounts.
  label: contradiction
  basis: rules
- id: contracts-81
  task: contracts
  text: Invoices must be paid within 30 days. Interest of 2% per month is charged on overdue amounts.
  hypothesis: Invoices must be paid in euros.
  label: neutral
  basis: model
- id: contracts-82
  task: contracts
  text: The Buyer shall inspect the goods within five days of delivery and notify the Seller of any defects.
  hypothesis: The Buyer is required to inspect the goods.
  label: entailment
  basis: model
- id: contracts-83
  task: contracts
  text: The Buyer shall inspect the goods within five days of delivery and notify the Seller of any defects.
  hypothesis: The Buyer is not required to inspect the goods.
  label: contradiction
  basis: rules
- id: contracts-84
  task: contracts
  text: The Buyer shall inspect the goods within five days of delivery and notify the Seller of any defects.
  hypothesis: The Seller shall repair any defects.
  label: neutral
  basis: model
- id: contracts-85
  task: contracts
  text: The lease runs for twelve months and renews automatically unless either party objects.
  hypothesis: The lease lasts one year.
  label: entailment
  basis: model
- id: contracts-86
  task: contracts
  text: The lease runs for twelve months and renews automatically unless either party objects.
  hypothesis: The lease runs for six months.
  label: contradiction
  known_failure:
    label: neutral
    basis: rules
    reason: A shorter time after "for" is taken to fit within a longer one, even as the term of a lease.
- id: contracts-87
  task: contracts
  text: The lease runs for twelve months and renews automatically unless either party objects.
  hypothesis: The Tenant objected to the renewal.
  label: neutral
  basis: model
- id: contracts-88
  task: contracts
  text: The Company is not liable for indirect losses. Its total liability is limited to $10,000.
  hypothesis: The Company's liability is capped at $10,000.
  label: entailment
  basis: model
- id: contracts-89
  task: contracts
  text: The Company is not liable for indirect losses. Its total liability is limited to $10,000.
  hypothesis: The Company's liability is unlimited.
  label: contradiction
  basis: rules
- id: contracts-90
  task: contracts
  text: The Company is not liable for indirect losses. Its total liability is limited to $10,000.
  hypothesis: The Company has paid $10,000.
  label: neutral
  basis: model
- id: contracts-91
  task: contracts
  text: Subletting is prohibited. The Tenant may keep one cat with the Landlord's permission.
  hypothesis: Subletting is not allowed.
  label: entailment
  basis: rules
- id: contracts-92
  task: contracts
  text: Subletting is prohibited. The Tenant may keep one cat with the Landlord's permission.
  hypothesis: Subletting is permitted.
  label: contradiction
  basis: rules
- id: contracts-93
  task: contracts
  text: Subletting is prohibited. The Tenant may keep one cat with the Landlord's permission.
  hypothesis: The Tenant has a cat.
  label: neutral
  basis: rules
- id: contracts-94
  task: contracts
  text: All intellectual property created by the Consultant belongs to the Client.
  hypothesis: The Client owns the intellectual property created by the Consultant.
  label: entailment
  basis: rules
- id: contracts-95
  task: contracts
  text: All intellectual property created by the Consultant belongs to the Client.
  hypothesis: None of the intellectual property created by the Consultant belongs to the Client.
  label: contradiction
  basis: rules
- id: contracts-96
  task: contracts
  text: All intellectual property created by the Consultant belongs to the Client.
  hypothesis: The Consultant is paid monthly.
  label: neutral
  basis: model
- id: contracts-97
  task: contracts
  text: Members can cancel their subscription at any time, but fees already paid will not be refunded.
  hypothesis: A subscription can be cancelled.
  label: entailment
  basis: model
- id: contracts-98
  task: contracts
  text: Members can cancel their subscription at any time, but fees already paid will not be refunded.
  hypothesis: Fees already paid will be refunded.
  label: contradiction
  basis: rules
- id: contracts-99
  task: contracts
  text: Members can cancel their subscription at any time, but fees already paid will not be refunded.
  hypothesis: Members can pause their subscription.
  label: neutral
  basis: model
- id: contracts-100
  task: contracts
  text: The Borrower shall repay the loan in 24 monthly instalments. Early repayment is permitted without penalty.
  hypothesis: The Borrower has to pay back the loan.
  label: entailment
  basis: model
- id: contracts-101
  task: contracts
  text: The Borrower shall repay the loan in 24 monthly instalments. Early repayment is permitted without penalty.
  hypothesis: Early repayment is forbidden.
  label: contradiction
  basis: rules
- id: contracts-102
  task: contracts
  text: The Borrower shall repay the loan in 24 monthly instalments. Early repayment is permitted without penalty.
  hypothesis: The Borrower shall insure the property.
  label: neutral
  basis: model
- id: contracts-103
  task: contracts
  text: The Landlord is responsible for structural repairs, while the Tenant must keep the garden tidy.
  hypothesis: The Tenant is obliged to keep the garden tidy.
  label: entailment
  basis: rules
- id: contracts-104
  task: contracts
  text: The Landlord is responsible for structural repairs, while the Tenant must keep the garden tidy.
  hypothesis: The Landlord is not responsible for structural repairs.
  label: contradiction
  basis: rules
- id: contracts-105
  task: contracts
  text: The Landlord is responsible for structural repairs, while the Tenant must keep the garden tidy.
  hypothesis: The Tenant must paint the walls.
  label: neutral
  basis: model
- id: contracts-106
  task: contracts
  text: This Agreement takes effect on 1 March 2024 and expires on 28 February 2026.
  hypothesis: The Agreement ends in 2026.
  label: entailment
  basis: rules
- id: contracts-107
  task: contracts
  text: This Agreement takes effect on 1 March 2024 and expires on 28 February 2026.
  hypothesis: The Agreement expires in 2025.
  label: contradiction
  basis: rules
- id: contracts-108
  task: contracts
  text: This Agreement takes effect on 1 March 2024 and expires on 28 February 2026.
  hypothesis: The Agreement was signed in London.
  label: neutral
  basis: model
- id: contracts-109
  task: contracts
  text: The Contractor shall not assign this Agreement or hire subcontractors.
  hypothesis: The Contractor is forbidden to hire subcontractors.
  label: entailment
  basis: rules
- id: contracts-110
  task: contracts
  text: The Contractor shall not assign this Agreement or hire subcontractors.
  hypothesis: The Contractor may hire subcontractors.
  label: contradiction
  basis: rules
- id: contracts-111
  task: contracts
  text: The Contractor shall not assign this Agreement or hire subcontractors.
  hypothesis: The Client shall not assign this Agreement.
  label: neutral
  basis: rules
- id: contracts-112
  task: contracts
  text: Goods may be returned within 14 days provided that they are unused.
  hypothesis: Goods can be returned within 14 days if they are unused.
  label: entailment
  basis: rules
- id: contracts-113
  task: contracts
  text: Goods may be returned within 14 days provided that they are unused.
  hypothesis: Goods can never be returned.
  label: contradiction
  known_failure:
    label: neutral
    basis: rules
    reason: '"Can never" against a conditional "may" is blocked as a difference of force, so the negation makes no clash.'
- id: contracts-114
  task: contracts
  text: Goods may be returned within 14 days provided that they are unused.
  hypothesis: Goods may be exchanged within 14 days.
  label: neutral
  basis: model
- id: contracts-115
  task: contracts
  text: The policy covers theft and fire. Flood damage is excluded.
  hypothesis: The policy does not cover flood damage.
  label: entailment
  known_failure:
    label: neutral
    basis: rules
    reason: '"Is excluded" is not read as "the policy does not cover"; "cover" aligns with the other sentence.'
- id: contracts-116
  task: contracts
  text: The policy covers theft and fire. Flood damage is excluded.
  hypothesis: The policy does not cover theft.
  label: contradiction
  basis: rules
- id: contracts-117
  task: contracts
  text: The policy covers theft and fire. Flood damage is excluded.
  hypothesis: The policy covers earthquakes.
  label: neutral
  basis: model
- id: contracts-118
  task: contracts
  text: The Distributor has the exclusive right to sell the Products in Canada.
  hypothesis: The Distributor may sell the Products in Canada.
  label: entailment
  basis: model
  known_failure:
    label: neutral
    basis: model
    reason: The hypothesis leaves out "exclusive" and no rule licenses that, so the pair is left to the model, which refuses
      it.
- id: contracts-119
  task: contracts
  text: The Distributor has the exclusive right to sell the Products in Canada.
  hypothesis: The Distributor may not sell the Products in Canada.
  label: contradiction
  basis: rules
- id: contracts-120
  task: contracts
  text: The Distributor has the exclusive right to sell the Products in Canada.
  hypothesis: The Distributor may sell the Products in Mexico.
  label: neutral
  basis: rules
- id: contracts-121
  task: contracts
  text: Each party shall bear its own legal costs. Notices must be in writing.
  hypothesis: Written notices are required.
  label: entailment
  known_failure:
    label: neutral
    basis: model
    reason: No rule joins "must be in writing" with "written" and "required".
- id: contracts-122
  task: contracts
  text: Each party shall bear its own legal costs. Notices must be in writing.
  hypothesis: Notices do not have to be in writing.
  label: contradiction
  basis: rules
- id: contracts-123
  task: contracts
  text: Each party shall bear its own legal costs. Notices must be in writing.
  hypothesis: Notices must be sent by post.
  label: neutral
  basis: model
- id: contracts-124
  task: contracts
  text: The Employee will receive an annual salary of $85,000, payable monthly.
  hypothesis: The Employee will be paid $85,000.
  label: entailment
  basis: model
- id: contracts-125
  task: contracts
  text: The Employee will receive an annual salary of $85,000, payable monthly.
  hypothesis: The Employee will receive an annual salary of $58,000.
  label: contradiction
  basis: rules
- id: contracts-126
  task: contracts
  text: The Employee will receive an annual salary of $85,000, payable monthly.
  hypothesis: The Employee will receive an annual bonus.
  label: neutral
  basis: model
- id: contracts-127
  task: contracts
  text: The Recipient shall destroy all copies of the data when this Agreement ends.
  hypothesis: The Recipient must destroy the copies of the data when this Agreement ends.
  label: entailment
  basis: rules
- id: contracts-128
  task: contracts
  text: The Recipient shall destroy all copies of the data when this Agreement ends.
  hypothesis: The Recipient must not destroy any copies of the data when this Agreement ends.
  label: contradiction
  basis: rules
- id: contracts-129
  task: contracts
  text: The Recipient shall destroy all copies of the data when this Agreement ends.
  hypothesis: The Recipient has destroyed the data.
  label: neutral
  basis: model
  known_failure:
    label: entailment
    basis: model
    reason: The hypothesis leaves out "copies" and no rule licenses that, so the pair is left to the model, which accepts
      it.
- id: contracts-130
  task: contracts
  text: Users must be at least 18 years old to open an account.
  hypothesis: Users must be 18 or older to open an account.
  label: entailment
  basis: model
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text proves "18 or older", so the pair is left to the model, which refuses it.
- id: contracts-131
  task: contracts
  text: Users must be at least 18 years old to open an account.
  hypothesis: Users need not be at least 18 years old to open an account.
  label: contradiction
  basis: rules
- id: contracts-132
  task: contracts
  text: Users must be at least 18 years old to open an account.
  hypothesis: Users must have a credit card to open an account.
  label: neutral
  basis: model
- id: contracts-133
  task: contracts
  text: The Provider does not guarantee that the service will be uninterrupted.
  hypothesis: There is no guarantee that the service will be uninterrupted.
  label: entailment
  basis: model
- id: contracts-134
  task: contracts
  text: The Provider does not guarantee that the service will be uninterrupted.
  hypothesis: The Provider guarantees that the service will be uninterrupted.
  label: contradiction
  basis: rules
- id: contracts-135
  task: contracts
  text: The Provider does not guarantee that the service will be uninterrupted.
  hypothesis: The service will be uninterrupted.
  label: neutral
  basis: rules
- id: medicine-1
  task: medicine
  text: The patient denies chest pain but reports shortness of breath.
  hypothesis: The patient has shortness of breath.
  label: entailment
  basis: model
  known_failure:
    label: neutral
    basis: model
    reason: The rules align "has" with "denies", and the model refuses it.
- id: medicine-2
  task: medicine
  text: The patient denies chest pain but reports shortness of breath.
  hypothesis: The patient has chest pain.
  label: not_entailment
  basis: rules
- id: medicine-3
  task: medicine
  text: The scan showed no evidence of a fracture.
  hypothesis: The scan showed a fracture.
  label: contradiction
  basis: rules
- id: medicine-4
  task: medicine
  text: In a trial of 640 adults, the drug reduced the risk of stroke by 23%.
  hypothesis: The drug lowered the risk of stroke.
  label: entailment
  basis: model
- id: medicine-5
  task: medicine
  text: In a trial of 640 adults, the drug reduced the risk of stroke by 23%.
  hypothesis: The drug increased the risk of stroke.
  label: contradiction
  basis: rules
- id: medicine-6
  task: medicine
  text: In a trial of 640 adults, the drug reduced the risk of stroke by 23%.
  hypothesis: The drug prevented all strokes.
  label: not_entailment
  basis: model
- id: medicine-7
  task: medicine
  text: Do not take more than 4 tablets in 24 hours.
  hypothesis: You must not take more than 4 tablets in 24 hours.
  label: entailment
  basis: rules
- id: medicine-8
  task: medicine
  text: Coffee drinking is associated with a lower risk of diabetes.
  hypothesis: Coffee drinking causes diabetes.
  label: not_entailment
  basis: model
- id: medicine-9
  task: medicine
  text: She was diagnosed with pneumonia and started on antibiotics.
  hypothesis: She has pneumonia.
  label: entailment
  basis: rules
- id: medicine-10
  task: medicine
  text: The vaccine is not recommended for children under 12.
  hypothesis: The vaccine is recommended for children under 12.
  label: not_entailment
  basis: rules
- id: medicine-11
  task: medicine
  text: Common side effects include nausea, headache and dizziness.
  hypothesis: Nausea is a side effect.
  label: entailment
  basis: model
- id: medicine-12
  task: medicine
  text: Common side effects include nausea, headache and dizziness.
  hypothesis: Fever is a common side effect.
  label: not_entailment
  basis: model
- id: medicine-13
  task: medicine
  text: His father has a history of heart disease.
  hypothesis: He has a history of heart disease.
  label: not_entailment
  basis: model
- id: medicine-14
  task: medicine
  text: The patient tested negative for influenza.
  hypothesis: The patient tested positive for influenza.
  label: contradiction
  basis: rules
- id: medicine-15
  task: medicine
  text: The patient is allergic to penicillin.
  hypothesis: The patient has an allergy to penicillin.
  label: entailment
  basis: rules
- id: medicine-16
  task: medicine
  text: A biopsy was ordered to rule out lymphoma.
  hypothesis: The patient has lymphoma.
  label: not_entailment
  basis: model
- id: medicine-17
  task: medicine
  text: The patient is a 67-year-old man with type 2 diabetes and hypertension.
  hypothesis: The patient has hypertension.
  label: entailment
  basis: rules
- id: medicine-18
  task: medicine
  text: The patient is a 67-year-old man with type 2 diabetes and hypertension.
  hypothesis: The patient is over 60 years old.
  label: entailment
  basis: rules
- id: medicine-19
  task: medicine
  text: The patient is a 67-year-old man with type 2 diabetes and hypertension.
  hypothesis: The patient is a woman.
  label: contradiction
  basis: rules
- id: medicine-20
  task: medicine
  text: The patient is a 67-year-old man with type 2 diabetes and hypertension.
  hypothesis: The patient has type 1 diabetes.
  label: not_entailment
  basis: model
- id: medicine-21
  task: medicine
  text: There was no significant difference in mortality between the two groups.
  hypothesis: There was a significant difference in mortality between the groups.
  label: contradiction
  basis: rules
- id: medicine-22
  task: medicine
  text: Take one tablet twice daily with food.
  hypothesis: The tablets should be taken with food.
  label: entailment
  basis: model
- id: medicine-23
  task: medicine
  text: Symptoms usually resolve within a week.
  hypothesis: Symptoms always resolve within a week.
  label: not_entailment
  basis: model
- id: medicine-24
  task: medicine
  text: The drug should not be used during pregnancy.
  hypothesis: Use of the drug during pregnancy is not recommended.
  label: entailment
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text implies "recommended", so the pair is left to the model, which refuses it.
- id: medicine-25
  task: medicine
  text: Pneumonia cannot be ruled out.
  hypothesis: The patient has pneumonia.
  label: not_entailment
  basis: model
- id: medicine-26
  task: medicine
  text: Her blood pressure dropped after the dose was doubled.
  hypothesis: Her blood pressure decreased.
  label: entailment
  basis: rules
- id: medicine-27
  task: medicine
  text: Her blood pressure dropped after the dose was doubled.
  hypothesis: The dose was increased.
  label: entailment
  basis: rules
- id: medicine-28
  task: medicine
  text: The treatment was effective in mice but has not been tested in humans.
  hypothesis: The treatment is effective in humans.
  label: not_entailment
  basis: model
- id: medicine-29
  task: medicine
  text: The treatment was effective in mice but has not been tested in humans.
  hypothesis: The treatment has been tested in humans.
  label: contradiction
  basis: rules
- id: medicine-30
  task: medicine
  text: He quit smoking ten years ago.
  hypothesis: He is a former smoker.
  label: entailment
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text implies "former" and "smoker", so the pair is left to the model, which refuses it.
- id: medicine-31
  task: medicine
  text: Some patients experienced mild nausea.
  hypothesis: Some patients experienced severe nausea.
  label: not_entailment
  basis: rules
- id: medicine-32
  task: medicine
  text: Metformin was discontinued because of kidney failure.
  hypothesis: Metformin was stopped.
  label: entailment
  basis: rules
- id: medicine-33
  task: medicine
  text: The patient has no history of asthma or diabetes.
  hypothesis: The patient has no history of diabetes.
  label: entailment
  basis: rules
- id: medicine-34
  task: medicine
  text: The patient has no history of asthma or diabetes.
  hypothesis: The patient has a history of asthma.
  label: contradiction
  basis: rules
- id: medicine-35
  task: medicine
  text: The rash may be caused by the new medication.
  hypothesis: The rash is caused by the new medication.
  label: not_entailment
  basis: rules
- id: medicine-36
  task: medicine
  text: Of the 300 participants, 45 developed a fever.
  hypothesis: Some participants developed a fever.
  label: entailment
  basis: rules
- id: medicine-37
  task: medicine
  text: Of the 300 participants, 45 developed a fever.
  hypothesis: 300 participants developed a fever.
  label: not_entailment
  basis: rules
- id: medicine-38
  task: medicine
  text: The surgeon removed the tumour without damaging the nerve.
  hypothesis: The nerve was not damaged.
  label: entailment
  basis: model
- id: medicine-39
  task: medicine
  text: Do not drive after taking this medicine.
  hypothesis: You may drive after taking this medicine.
  label: contradiction
  basis: rules
- id: medicine-40
  task: medicine
  text: The dose was reduced from 40 mg to 20 mg.
  hypothesis: The dose was lowered to 20 mg.
  label: entailment
  basis: rules
- id: medicine-41
  task: medicine
  text: The dose was reduced from 40 mg to 20 mg.
  hypothesis: The dose was reduced to 40 mg.
  label: not_entailment
  basis: rules
- id: medicine-42
  task: medicine
  text: Doctors suspect an infection.
  hypothesis: There is an infection.
  label: not_entailment
  basis: rules
- id: medicine-43
  task: medicine
  text: The patient is a 67-year-old woman with type 2 diabetes who was admitted with chest pain. She denies fever.
  hypothesis: The patient is diabetic.
  label: entailment
  basis: model
  known_failure:
    label: neutral
    basis: model
    reason: The text does not link "diabetic" to "patient" in the same way, so the pair is left to the model, which refuses
      it.
- id: medicine-44
  task: medicine
  text: The patient is a 67-year-old woman with type 2 diabetes who was admitted with chest pain. She denies fever.
  hypothesis: The patient is a man.
  label: contradiction
  basis: rules
- id: medicine-45
  task: medicine
  text: The patient is a 67-year-old woman with type 2 diabetes who was admitted with chest pain. She denies fever.
  hypothesis: The patient had a heart attack.
  label: neutral
  basis: model
- id: medicine-46
  task: medicine
  text: In a trial of 900 adults, the vaccine reduced hospital admissions by 70% compared with placebo.
  hypothesis: The vaccine lowered the number of hospital admissions.
  label: entailment
  basis: model
- id: medicine-47
  task: medicine
  text: In a trial of 900 adults, the vaccine reduced hospital admissions by 70% compared with placebo.
  hypothesis: The vaccine had no effect on hospital admissions.
  label: contradiction
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text implies "had" and "effect", so the pair is left to the model, which refuses it.
- id: medicine-48
  task: medicine
  text: In a trial of 900 adults, the vaccine reduced hospital admissions by 70% compared with placebo.
  hypothesis: The vaccine reduced hospital admissions in children.
  label: neutral
  basis: model
- id: medicine-49
  task: medicine
  text: Common side effects include nausea, headache and dizziness. Do not take this medicine with alcohol.
  hypothesis: Headache is a common side effect.
  label: entailment
  basis: rules
- id: medicine-50
  task: medicine
  text: Common side effects include nausea, headache and dizziness. Do not take this medicine with alcohol.
  hypothesis: This medicine should be taken with alcohol.
  label: contradiction
  basis: rules
- id: medicine-51
  task: medicine
  text: Common side effects include nausea, headache and dizziness. Do not take this medicine with alcohol.
  hypothesis: Hair loss is a common side effect.
  label: neutral
  basis: model
- id: medicine-52
  task: medicine
  text: The scan showed no evidence of a fracture, and the patient was discharged the same day.
  hypothesis: The patient was sent home the same day.
  label: entailment
  basis: rules
- id: medicine-53
  task: medicine
  text: The scan showed no evidence of a fracture, and the patient was discharged the same day.
  hypothesis: The scan showed a fracture.
  label: contradiction
  basis: rules
- id: medicine-54
  task: medicine
  text: The scan showed no evidence of a fracture, and the patient was discharged the same day.
  hypothesis: The patient was given painkillers.
  label: neutral
  basis: model
- id: medicine-55
  task: medicine
  text: His blood pressure returned to normal after the dose was doubled.
  hypothesis: The dose was increased.
  label: entailment
  basis: rules
- id: medicine-56
  task: medicine
  text: His blood pressure returned to normal after the dose was doubled.
  hypothesis: The dose was reduced.
  label: contradiction
  basis: rules
- id: medicine-57
  task: medicine
  text: His blood pressure returned to normal after the dose was doubled.
  hypothesis: His heart rate returned to normal.
  label: neutral
  basis: model
- id: medicine-58
  task: medicine
  text: Mr. Hale has a history of asthma and is allergic to penicillin. He does not smoke.
  hypothesis: Mr. Hale is a non-smoker.
  label: entailment
  basis: model
- id: medicine-59
  task: medicine
  text: Mr. Hale has a history of asthma and is allergic to penicillin. He does not smoke.
  hypothesis: Mr. Hale has no allergies.
  label: contradiction
  known_failure:
    label: neutral
    basis: model
    reason: In the text, "allergic" is not the object of "has", so the pair is left to the model, which refuses it.
- id: medicine-60
  task: medicine
  text: Mr. Hale has a history of asthma and is allergic to penicillin. He does not smoke.
  hypothesis: Mr. Hale is allergic to peanuts.
  label: neutral
  basis: rules
- id: medicine-61
  task: medicine
  text: The biopsy confirmed that the tumour was benign, so no further treatment is needed.
  hypothesis: The tumour was not malignant.
  label: entailment
  basis: rules
- id: medicine-62
  task: medicine
  text: The biopsy confirmed that the tumour was benign, so no further treatment is needed.
  hypothesis: Further treatment is required.
  label: contradiction
  basis: rules
- id: medicine-63
  task: medicine
  text: The biopsy confirmed that the tumour was benign, so no further treatment is needed.
  hypothesis: The tumour was removed.
  label: neutral
  basis: model
- id: medicine-64
  task: medicine
  text: Patients who took the drug slept 40 minutes longer on average than those who took a placebo.
  hypothesis: Some patients took a placebo.
  label: entailment
  basis: rules
- id: medicine-65
  task: medicine
  text: Patients who took the drug slept 40 minutes longer on average than those who took a placebo.
  hypothesis: Patients who took the drug slept less than those who took a placebo.
  label: contradiction
  known_failure:
    label: neutral
    basis: rules
    reason: '"Less" clashes with "longer", but "than those" is not supported, so the clash does not stand.'
- id: medicine-66
  task: medicine
  text: Patients who took the drug slept 40 minutes longer on average than those who took a placebo.
  hypothesis: The drug has no side effects.
  label: neutral
  basis: model
- id: medicine-67
  task: medicine
  text: Take one tablet twice a day with food. Do not exceed two tablets in 24 hours.
  hypothesis: The tablets should be taken with food.
  label: entailment
  basis: model
- id: medicine-68
  task: medicine
  text: Take one tablet twice a day with food. Do not exceed two tablets in 24 hours.
  hypothesis: The tablets should be taken without food.
  label: contradiction
  basis: rules
- id: medicine-69
  task: medicine
  text: Take one tablet twice a day with food. Do not exceed two tablets in 24 hours.
  hypothesis: The tablets cause drowsiness.
  label: neutral
  basis: model
- id: medicine-70
  task: medicine
  text: Smoking increases the risk of lung cancer and heart disease.
  hypothesis: Smoking raises the risk of heart disease.
  label: entailment
  basis: model
- id: medicine-71
  task: medicine
  text: Smoking increases the risk of lung cancer and heart disease.
  hypothesis: Smoking lowers the risk of lung cancer.
  label: contradiction
  known_failure:
    label: neutral
    basis: rules
    reason: '"Lowers" clashes with "increases", but "risk of cancer" is not found in "risk of lung cancer and heart disease".'
- id: medicine-72
  task: medicine
  text: Smoking increases the risk of lung cancer and heart disease.
  hypothesis: Drinking increases the risk of lung cancer.
  label: neutral
  basis: model
- id: medicine-73
  task: medicine
  text: The child presented with a high fever and a rash. Blood tests were negative for measles.
  hypothesis: The child had a fever.
  label: entailment
  basis: rules
- id: medicine-74
  task: medicine
  text: The child presented with a high fever and a rash. Blood tests were negative for measles.
  hypothesis: Blood tests were positive for measles.
  label: contradiction
  basis: rules
- id: medicine-75
  task: medicine
  text: The child presented with a high fever and a rash. Blood tests were negative for measles.
  hypothesis: The child had chickenpox.
  label: neutral
  basis: model
- id: medicine-76
  task: medicine
  text: She underwent knee surgery in March and was able to walk without crutches by June.
  hypothesis: She had an operation on her knee.
  label: entailment
  basis: model
  known_failure:
    label: neutral
    basis: model
    reason: The text does not link "operation" to "knee" in the same way, so the pair is left to the model, which refuses
      it.
- id: medicine-77
  task: medicine
  text: She underwent knee surgery in March and was able to walk without crutches by June.
  hypothesis: She was unable to walk without crutches by June.
  label: contradiction
  basis: rules
- id: medicine-78
  task: medicine
  text: She underwent knee surgery in March and was able to walk without crutches by June.
  hypothesis: She underwent hip surgery.
  label: neutral
  basis: model
- id: medicine-79
  task: medicine
  text: The drug is not recommended for pregnant women or children under 12.
  hypothesis: The drug is not recommended for children under 12.
  label: entailment
  basis: rules
  known_failure:
    label: neutral
    basis: rules
    reason: 'The rules veto it: the text gives "12" where the hypothesis gives "12".'
- id: medicine-80
  task: medicine
  text: The drug is not recommended for pregnant women or children under 12.
  hypothesis: The drug is recommended for pregnant women.
  label: contradiction
  known_failure:
    label: neutral
    basis: rules
    reason: '"Under 12" is taken to limit "women" too, so the clash on "recommended" does not stand.'
- id: medicine-81
  task: medicine
  text: The drug is not recommended for pregnant women or children under 12.
  hypothesis: The drug is recommended for the elderly.
  label: neutral
  basis: rules
- id: medicine-82
  task: medicine
  text: Of the 200 participants, 150 completed the study and 12 reported mild headaches.
  hypothesis: Some participants had headaches.
  label: entailment
  known_failure:
    label: neutral
    basis: model
    reason: No rule says that who reports a symptom has it.
- id: medicine-83
  task: medicine
  text: Of the 200 participants, 150 completed the study and 12 reported mild headaches.
  hypothesis: All 200 participants completed the study.
  label: contradiction
  known_failure:
    label: neutral
    basis: rules
    reason: '"200" aligns with the total in the text, so it never clashes with the 150 who completed the study.'
- id: medicine-84
  task: medicine
  text: Of the 200 participants, 150 completed the study and 12 reported mild headaches.
  hypothesis: Twelve participants reported nausea.
  label: neutral
  basis: model
- id: medicine-85
  task: medicine
  text: Antibiotics kill bacteria but are ineffective against viruses.
  hypothesis: Antibiotics do not work against viruses.
  label: entailment
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text implies "work", so the pair is left to the model, which refuses it.
- id: medicine-86
  task: medicine
  text: Antibiotics kill bacteria but are ineffective against viruses.
  hypothesis: Antibiotics are effective against viruses.
  label: contradiction
  basis: rules
- id: medicine-87
  task: medicine
  text: Antibiotics kill bacteria but are ineffective against viruses.
  hypothesis: Antibiotics are expensive.
  label: neutral
  basis: model
- id: medicine-88
  task: medicine
  text: A 45-year-old man was brought to the emergency department after falling from a ladder. An X-ray revealed a broken
    wrist.
  hypothesis: A man fell from a ladder.
  label: entailment
  basis: rules
- id: medicine-89
  task: medicine
  text: A 45-year-old man was brought to the emergency department after falling from a ladder. An X-ray revealed a broken
    wrist.
  hypothesis: The man is 70 years old.
  label: contradiction
  basis: rules
- id: medicine-90
  task: medicine
  text: A 45-year-old man was brought to the emergency department after falling from a ladder. An X-ray revealed a broken
    wrist.
  hypothesis: The man needed surgery.
  label: neutral
  basis: model
- id: medicine-91
  task: medicine
  text: Her symptoms improved within a week of starting antibiotics, and she has had no relapse.
  hypothesis: She took antibiotics.
  label: entailment
  known_failure:
    label: neutral
    basis: model
    reason: No rule says that who starts a drug takes it.
- id: medicine-92
  task: medicine
  text: Her symptoms improved within a week of starting antibiotics, and she has had no relapse.
  hypothesis: Her symptoms worsened.
  label: contradiction
  basis: rules
- id: medicine-93
  task: medicine
  text: Her symptoms improved within a week of starting antibiotics, and she has had no relapse.
  hypothesis: She stopped taking antibiotics.
  label: neutral
  basis: model
- id: medicine-94
  task: medicine
  text: The study found no link between coffee and heart disease.
  hypothesis: The study did not find a link between coffee and heart disease.
  label: entailment
  basis: rules
- id: medicine-95
  task: medicine
  text: The study found no link between coffee and heart disease.
  hypothesis: The study found a link between coffee and heart disease.
  label: contradiction
  basis: rules
- id: medicine-96
  task: medicine
  text: The study found no link between coffee and heart disease.
  hypothesis: The study found no link between tea and heart disease.
  label: neutral
  basis: rules
- id: medicine-97
  task: medicine
  text: Ibuprofen relieves pain and reduces fever, but it can irritate the stomach.
  hypothesis: Ibuprofen lowers fever.
  label: entailment
  basis: rules
- id: medicine-98
  task: medicine
  text: Ibuprofen relieves pain and reduces fever, but it can irritate the stomach.
  hypothesis: Ibuprofen cannot irritate the stomach.
  label: contradiction
  known_failure:
    label: neutral
    basis: model
    reason: The hypothesis gives "irritate" as a duty or a need, and the text does not, so the pair is left to the model,
      which refuses it.
- id: medicine-99
  task: medicine
  text: Ibuprofen relieves pain and reduces fever, but it can irritate the stomach.
  hypothesis: Ibuprofen cures infections.
  label: neutral
  basis: model
- id: medicine-100
  task: medicine
  text: The vaccine is given in two doses, three weeks apart, and must be stored in a freezer.
  hypothesis: The vaccine needs to be kept in a freezer.
  label: entailment
  basis: rules
- id: medicine-101
  task: medicine
  text: The vaccine is given in two doses, three weeks apart, and must be stored in a freezer.
  hypothesis: The vaccine is given in five doses.
  label: contradiction
  basis: rules
- id: medicine-102
  task: medicine
  text: The vaccine is given in two doses, three weeks apart, and must be stored in a freezer.
  hypothesis: The vaccine is given to children.
  label: neutral
  basis: model
- id: medicine-103
  task: medicine
  text: The patient's kidney function declined, so metformin was discontinued.
  hypothesis: Metformin was stopped.
  label: entailment
  basis: model
- id: medicine-104
  task: medicine
  text: The patient's kidney function declined, so metformin was discontinued.
  hypothesis: The patient's kidney function improved.
  label: contradiction
  basis: rules
- id: medicine-105
  task: medicine
  text: The patient's kidney function declined, so metformin was discontinued.
  hypothesis: The patient was started on insulin.
  label: neutral
  basis: model
- id: medicine-106
  task: medicine
  text: An MRI showed a small lesion in the left lung. There was no sign of spread to the liver.
  hypothesis: There is a lesion in the lung.
  label: entailment
  basis: rules
- id: medicine-107
  task: medicine
  text: An MRI showed a small lesion in the left lung. There was no sign of spread to the liver.
  hypothesis: The MRI showed a large lesion in the left lung.
  label: contradiction
  known_failure:
    label: neutral
    basis: rules
    reason: Opposite adjectives on an indefinite object do not clash, since there could be two lesions.
- id: medicine-108
  task: medicine
  text: An MRI showed a small lesion in the left lung. There was no sign of spread to the liver.
  hypothesis: The lesion is cancerous.
  label: neutral
  basis: model
- id: medicine-109
  task: medicine
  text: Regular exercise lowers blood pressure and helps prevent diabetes.
  hypothesis: Regular exercise reduces blood pressure.
  label: entailment
  basis: rules
- id: medicine-110
  task: medicine
  text: Regular exercise lowers blood pressure and helps prevent diabetes.
  hypothesis: Regular exercise raises blood pressure.
  label: contradiction
  basis: rules
- id: medicine-111
  task: medicine
  text: Regular exercise lowers blood pressure and helps prevent diabetes.
  hypothesis: Regular exercise lowers cholesterol.
  label: neutral
  basis: rules
- id: medicine-112
  task: medicine
  text: The trial was halted early after three volunteers developed liver damage.
  hypothesis: Some volunteers suffered liver damage.
  label: entailment
  basis: model
- id: medicine-113
  task: medicine
  text: The trial was halted early after three volunteers developed liver damage.
  hypothesis: No volunteers developed liver damage.
  label: contradiction
  basis: rules
- id: medicine-114
  task: medicine
  text: The trial was halted early after three volunteers developed liver damage.
  hypothesis: Three volunteers died.
  label: neutral
  basis: model
- id: medicine-115
  task: medicine
  text: Mrs. Adler, 72, takes warfarin daily and lives alone.
  hypothesis: Mrs. Adler is over 70.
  label: entailment
  basis: rules
- id: medicine-116
  task: medicine
  text: Mrs. Adler, 72, takes warfarin daily and lives alone.
  hypothesis: Mrs. Adler does not take warfarin.
  label: contradiction
  basis: rules
- id: medicine-117
  task: medicine
  text: Mrs. Adler, 72, takes warfarin daily and lives alone.
  hypothesis: Mrs. Adler takes aspirin daily.
  label: neutral
  basis: model
- id: products-1
  task: products
  text: The Aero 5 weighs just 1.2 kg and runs for up to 14 hours on a single charge.
  hypothesis: The Aero 5 weighs less than 2 kg.
  label: entailment
  basis: rules
- id: products-2
  task: products
  text: The Aero 5 weighs just 1.2 kg and runs for up to 14 hours on a single charge.
  hypothesis: The Aero 5 runs for at least 14 hours on a single charge.
  label: not_entailment
  basis: model
- id: products-3
  task: products
  text: The Aero 5 weighs just 1.2 kg and runs for up to 14 hours on a single charge.
  hypothesis: The Aero 5 weighs 2.1 kg.
  label: contradiction
  basis: rules
- id: products-5
  task: products
  text: The jacket is made of recycled polyester and is fully waterproof.
  hypothesis: The jacket is waterproof.
  label: entailment
  basis: rules
- id: products-6
  task: products
  text: The jacket is made of recycled polyester and is fully waterproof.
  hypothesis: The jacket is made of cotton.
  label: not_entailment
  basis: rules
- id: products-7
  task: products
  text: The kettle comes with a two-year warranty.
  hypothesis: The kettle has a warranty.
  label: entailment
  basis: model
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text implies "has", so the pair is left to the model, which refuses it.
- id: products-8
  task: products
  text: The kettle comes with a two-year warranty.
  hypothesis: The kettle has a five-year warranty.
  label: not_entailment
  basis: rules
- id: products-9
  task: products
  text: Our granola is gluten-free and contains no added sugar.
  hypothesis: The granola does not contain gluten.
  label: entailment
  basis: model
- id: products-10
  task: products
  text: Our granola is gluten-free and contains no added sugar.
  hypothesis: The granola contains added sugar.
  label: contradiction
  basis: rules
- id: products-11
  task: products
  text: Shipping is free on orders over $50.
  hypothesis: Orders over $100 ship free.
  label: entailment
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text implies "over $100" and "ship", so the pair is left to the model, which refuses it.
- id: products-12
  task: products
  text: Shipping is free on orders over $50.
  hypothesis: Shipping is free on all orders.
  label: not_entailment
  basis: model
- id: products-13
  task: products
  text: The lamp is available in black, white and green.
  hypothesis: The lamp is available in green.
  label: entailment
  basis: rules
- id: products-14
  task: products
  text: The lamp is available in black, white and green.
  hypothesis: The lamp is available in red.
  label: not_entailment
  basis: model
- id: products-15
  task: products
  text: The Pro model costs $300 more than the basic model.
  hypothesis: The basic model is cheaper than the Pro model.
  label: entailment
  basis: model
- id: products-16
  task: products
  text: The Pro model costs $300 more than the basic model.
  hypothesis: The Pro model costs $300.
  label: not_entailment
  basis: rules
- id: products-17
  task: products
  text: The X200 has a 6.1-inch display and 128 GB of storage.
  hypothesis: The X200 has 128 GB of storage.
  label: entailment
  basis: rules
- id: products-18
  task: products
  text: The X200 has a 6.1-inch display and 128 GB of storage.
  hypothesis: The X200 has 256 GB of storage.
  label: contradiction
  basis: rules
- id: products-19
  task: products
  text: The watch is water-resistant to 50 metres.
  hypothesis: The watch is water-resistant to 100 metres.
  label: not_entailment
  basis: rules
- id: products-20
  task: products
  text: This blender is not dishwasher safe.
  hypothesis: This blender is dishwasher safe.
  label: contradiction
  basis: rules
- id: products-21
  task: products
  text: The tent sleeps four and packs down to the size of a pillow.
  hypothesis: The tent sleeps four.
  label: entailment
  basis: rules
- id: products-22
  task: products
  text: Returns are accepted within 30 days, provided the item is unused.
  hypothesis: Unused items can be returned within 30 days.
  label: entailment
  basis: model
- id: products-23
  task: products
  text: Returns are accepted within 30 days, provided the item is unused.
  hypothesis: Used items can be returned.
  label: not_entailment
  basis: model
- id: products-24
  task: products
  text: The app works on both Android and iOS.
  hypothesis: The app works on iOS.
  label: entailment
  basis: rules
- id: products-25
  task: products
  text: The app works on both Android and iOS.
  hypothesis: The app works only on iOS.
  label: not_entailment
  basis: model
- id: products-26
  task: products
  text: The charger is sold separately.
  hypothesis: The charger is included.
  label: not_entailment
  basis: model
- id: products-27
  task: products
  text: Prices start at $499.
  hypothesis: The lowest price is $499.
  label: entailment
  known_failure:
    label: neutral
    basis: model
    reason: No rule joins "start at" with "lowest".
- id: products-28
  task: products
  text: The sofa is upholstered in genuine leather.
  hypothesis: The sofa is covered in leather.
  label: entailment
  known_failure:
    label: neutral
    basis: rules
    reason: No word list joins "upholster" with "cover".
- id: products-29
  task: products
  text: The bag is made of faux leather.
  hypothesis: The bag is made of leather.
  label: not_entailment
  basis: rules
- id: products-30
  task: products
  text: Unlike the old model, the new printer supports wireless printing.
  hypothesis: The new printer supports wireless printing.
  label: entailment
  basis: rules
- id: products-31
  task: products
  text: Unlike the old model, the new printer supports wireless printing.
  hypothesis: The old model supports wireless printing.
  label: not_entailment
  basis: rules
- id: products-32
  task: products
  text: The speaker plays for 20 hours and charges in 90 minutes.
  hypothesis: The speaker charges in less than two hours.
  label: entailment
  basis: model
- id: products-33
  task: products
  text: The speaker plays for 20 hours and charges in 90 minutes.
  hypothesis: The speaker plays for 90 minutes and charges in 20 hours.
  label: not_entailment
  basis: rules
- id: products-34
  task: products
  text: The cream is fragrance-free.
  hypothesis: The cream contains fragrance.
  label: contradiction
  basis: rules
- id: products-35
  task: products
  text: Every order includes a free travel case.
  hypothesis: Orders include a case.
  label: entailment
  basis: rules
  known_failure:
    label: neutral
    basis: model
    reason: The hypothesis leaves out "travel" and no rule licenses that, so the pair is left to the model, which refuses
      it.
- id: products-36
  task: products
  text: The camera is compatible with most lenses.
  hypothesis: The camera is compatible with all lenses.
  label: not_entailment
  basis: rules
- id: products-37
  task: products
  text: The desk is 120 cm wide.
  hypothesis: The desk is 1.2 metres wide.
  label: entailment
  basis: rules
- id: products-38
  task: products
  text: The desk is 120 cm wide.
  hypothesis: The desk is 2 metres wide.
  label: contradiction
  basis: rules
- id: products-39
  task: products
  text: Save up to 40% on selected shoes.
  hypothesis: All shoes are 40% off.
  label: not_entailment
  basis: model
- id: products-40
  task: products
  text: The boots are lighter than our previous model.
  hypothesis: Our previous model is heavier than the boots.
  label: entailment
  basis: rules
- id: products-41
  task: products
  text: The pan is suitable for all hobs except induction.
  hypothesis: The pan is suitable for induction.
  label: not_entailment
  basis: rules
- id: products-42
  task: products
  text: The X200 headphones weigh 250 grams and offer up to 30 hours of battery life. A carrying case is included.
  hypothesis: The X200 headphones come with a carrying case.
  label: entailment
  basis: model
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text implies "come", so the pair is left to the model, which refuses it.
- id: products-43
  task: products
  text: The X200 headphones weigh 250 grams and offer up to 30 hours of battery life. A carrying case is included.
  hypothesis: The X200 headphones weigh more than a kilogram.
  label: contradiction
  basis: rules
- id: products-44
  task: products
  text: The X200 headphones weigh 250 grams and offer up to 30 hours of battery life. A carrying case is included.
  hypothesis: The X200 headphones are waterproof.
  label: neutral
  basis: model
- id: products-45
  task: products
  text: This jacket is made of recycled polyester and is available in black, navy and red.
  hypothesis: The jacket comes in red.
  label: entailment
  basis: rules
- id: products-46
  task: products
  text: This jacket is made of recycled polyester and is available in black, navy and red.
  hypothesis: The jacket is not available in navy.
  label: contradiction
  basis: rules
- id: products-47
  task: products
  text: This jacket is made of recycled polyester and is available in black, navy and red.
  hypothesis: The jacket is made in Portugal.
  label: neutral
  basis: model
- id: products-48
  task: products
  text: The basic plan costs $8 a month, while the premium plan costs $15 a month and removes ads.
  hypothesis: The premium plan is more expensive than the basic plan.
  label: entailment
  basis: rules
- id: products-49
  task: products
  text: The basic plan costs $8 a month, while the premium plan costs $15 a month and removes ads.
  hypothesis: The basic plan costs $15 a month.
  label: contradiction
  known_failure:
    label: neutral
    basis: rules
    reason: '"$15" aligns with the price of the premium plan, so it never clashes with "$8".'
- id: products-50
  task: products
  text: The basic plan costs $8 a month, while the premium plan costs $15 a month and removes ads.
  hypothesis: The premium plan is the most popular plan.
  label: neutral
  basis: model
- id: products-51
  task: products
  text: I ordered the blender last week and it arrived broken, so the seller gave me a full refund.
  hypothesis: I got a refund from the seller.
  label: entailment
  basis: model
- id: products-52
  task: products
  text: I ordered the blender last week and it arrived broken, so the seller gave me a full refund.
  hypothesis: The blender never arrived.
  label: contradiction
  basis: rules
- id: products-53
  task: products
  text: I ordered the blender last week and it arrived broken, so the seller gave me a full refund.
  hypothesis: I ordered another blender.
  label: neutral
  basis: rules
- id: products-54
  task: products
  text: The app works on both Android and iOS and does not require an internet connection.
  hypothesis: The app runs on Android.
  label: entailment
  basis: rules
- id: products-55
  task: products
  text: The app works on both Android and iOS and does not require an internet connection.
  hypothesis: The app needs an internet connection.
  label: contradiction
  basis: rules
- id: products-56
  task: products
  text: The app works on both Android and iOS and does not require an internet connection.
  hypothesis: The app works on Windows.
  label: neutral
  basis: rules
- id: products-57
  task: products
  text: The tent sleeps four people, weighs 3.2 kg and can be set up in under five minutes.
  hypothesis: The tent weighs less than 4 kg.
  label: entailment
  basis: model
- id: products-58
  task: products
  text: The tent sleeps four people, weighs 3.2 kg and can be set up in under five minutes.
  hypothesis: The tent weighs 5 kg.
  label: contradiction
  basis: rules
  known_failure:
    label: neutral
    basis: rules
    reason: 'The rules only veto it: the text gives "3.2 kg" where the hypothesis gives "5 kg".'
- id: products-59
  task: products
  text: The tent sleeps four people, weighs 3.2 kg and can be set up in under five minutes.
  hypothesis: The tent is fireproof.
  label: neutral
  basis: model
- id: products-60
  task: products
  text: Our cookies contain wheat, eggs and milk. They are made in a factory that also handles nuts.
  hypothesis: There is milk in our cookies.
  label: entailment
  basis: model
- id: products-61
  task: products
  text: Our cookies contain wheat, eggs and milk. They are made in a factory that also handles nuts.
  hypothesis: Our cookies are egg-free.
  label: contradiction
  basis: rules
- id: products-62
  task: products
  text: Our cookies contain wheat, eggs and milk. They are made in a factory that also handles nuts.
  hypothesis: Our cookies contain nuts.
  label: neutral
  basis: model
- id: products-63
  task: products
  text: The hotel is a five-minute walk from the beach and has an outdoor pool. Pets are not allowed.
  hypothesis: The hotel has a swimming pool.
  label: entailment
  known_failure:
    label: neutral
    basis: model
    reason: '"Swimming" counts as an added detail; nothing says that a hotel''s pool is a swimming pool.'
- id: products-64
  task: products
  text: The hotel is a five-minute walk from the beach and has an outdoor pool. Pets are not allowed.
  hypothesis: Guests may bring pets.
  label: contradiction
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text implies "Guests" and "bring", so the pair is left to the model, which refuses it.
- id: products-65
  task: products
  text: The hotel is a five-minute walk from the beach and has an outdoor pool. Pets are not allowed.
  hypothesis: The hotel has a gym.
  label: neutral
  basis: rules
- id: products-66
  task: products
  text: The battery died after two days, and customer support never answered my emails.
  hypothesis: Customer support did not reply to my emails.
  label: entailment
  basis: rules
- id: products-67
  task: products
  text: The battery died after two days, and customer support never answered my emails.
  hypothesis: Customer support answered my emails.
  label: contradiction
  basis: rules
- id: products-68
  task: products
  text: The battery died after two days, and customer support never answered my emails.
  hypothesis: I returned the battery.
  label: neutral
  basis: model
- id: products-69
  task: products
  text: Version 3.2 fixes a bug that caused the app to crash on startup and adds a dark mode.
  hypothesis: A bug made the app crash.
  label: entailment
  basis: model
- id: products-70
  task: products
  text: Version 3.2 fixes a bug that caused the app to crash on startup and adds a dark mode.
  hypothesis: Version 3.2 removes the dark mode.
  label: contradiction
  known_failure:
    label: neutral
    basis: rules
    reason: '"Removes" clashes with "adds", but "Version 3.2" is not found as the subject of "adds".'
- id: products-71
  task: products
  text: Version 3.2 fixes a bug that caused the app to crash on startup and adds a dark mode.
  hypothesis: Version 3.2 is faster.
  label: neutral
  basis: model
- id: products-72
  task: products
  text: The laptop has a 14-inch screen, 16 GB of memory and two USB ports. The charger is sold separately.
  hypothesis: The laptop has more than one USB port.
  label: entailment
  basis: rules
- id: products-73
  task: products
  text: The laptop has a 14-inch screen, 16 GB of memory and two USB ports. The charger is sold separately.
  hypothesis: The laptop has a 17-inch screen.
  label: contradiction
  basis: rules
- id: products-74
  task: products
  text: The laptop has a 14-inch screen, 16 GB of memory and two USB ports. The charger is sold separately.
  hypothesis: The laptop has a touch screen.
  label: neutral
  basis: model
- id: products-75
  task: products
  text: This pan is dishwasher safe but should not be used in the oven.
  hypothesis: This pan is not meant to be used in the oven.
  label: entailment
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text implies "meant", so the pair is left to the model, which refuses it.
- id: products-76
  task: products
  text: This pan is dishwasher safe but should not be used in the oven.
  hypothesis: This pan should be used in the oven.
  label: contradiction
  basis: rules
- id: products-77
  task: products
  text: This pan is dishwasher safe but should not be used in the oven.
  hypothesis: This pan is made of steel.
  label: neutral
  basis: model
- id: products-78
  task: products
  text: Orders over $50 ship free. Delivery usually takes three to five business days.
  hypothesis: Delivery usually takes less than ten business days.
  label: entailment
  basis: rules
- id: products-79
  task: products
  text: Orders over $50 ship free. Delivery usually takes three to five business days.
  hypothesis: Delivery usually takes twenty business days.
  label: contradiction
  basis: rules
- id: products-80
  task: products
  text: Orders over $50 ship free. Delivery usually takes three to five business days.
  hypothesis: Orders can be tracked online.
  label: neutral
  basis: model
- id: products-81
  task: products
  text: The room was clean and the staff were friendly, but the breakfast was terrible.
  hypothesis: The breakfast was bad.
  label: entailment
  basis: rules
- id: products-82
  task: products
  text: The room was clean and the staff were friendly, but the breakfast was terrible.
  hypothesis: The room was dirty.
  label: contradiction
  basis: rules
- id: products-83
  task: products
  text: The room was clean and the staff were friendly, but the breakfast was terrible.
  hypothesis: The room was large.
  label: neutral
  basis: model
- id: products-84
  task: products
  text: The printer supports wireless printing but cannot scan documents.
  hypothesis: The printer is unable to scan documents.
  label: entailment
  basis: rules
- id: products-85
  task: products
  text: The printer supports wireless printing but cannot scan documents.
  hypothesis: The printer can scan documents.
  label: contradiction
  basis: rules
- id: products-86
  task: products
  text: The printer supports wireless printing but cannot scan documents.
  hypothesis: The printer can print photos.
  label: neutral
  basis: model
- id: products-87
  task: products
  text: The kettle holds 1.7 litres and switches off automatically when the water boils.
  hypothesis: The kettle turns off automatically when the water boils.
  label: entailment
  basis: rules
- id: products-88
  task: products
  text: The kettle holds 1.7 litres and switches off automatically when the water boils.
  hypothesis: The kettle holds 3 litres.
  label: contradiction
  basis: rules
- id: products-89
  task: products
  text: The kettle holds 1.7 litres and switches off automatically when the water boils.
  hypothesis: The kettle is made of glass.
  label: neutral
  basis: model
- id: products-90
  task: products
  text: These boots are handmade in Italy from genuine leather and come with a two-year guarantee.
  hypothesis: The boots are made of leather.
  label: entailment
  basis: model
- id: products-91
  task: products
  text: These boots are handmade in Italy from genuine leather and come with a two-year guarantee.
  hypothesis: The boots come without a guarantee.
  label: contradiction
  basis: rules
- id: products-92
  task: products
  text: These boots are handmade in Italy from genuine leather and come with a two-year guarantee.
  hypothesis: The boots are waterproof.
  label: neutral
  basis: model
- id: products-93
  task: products
  text: The phone's camera is excellent, but the battery barely lasts a day and the speaker is too quiet.
  hypothesis: The phone has a good camera.
  label: entailment
  basis: rules
- id: products-94
  task: products
  text: The phone's camera is excellent, but the battery barely lasts a day and the speaker is too quiet.
  hypothesis: The phone's camera is poor.
  label: contradiction
  basis: rules
- id: products-95
  task: products
  text: The phone's camera is excellent, but the battery barely lasts a day and the speaker is too quiet.
  hypothesis: The phone has a large screen.
  label: neutral
  basis: model
- id: products-96
  task: products
  text: The free tier includes 5 GB of storage. Upgrading to Pro gives you unlimited storage and priority support.
  hypothesis: The free tier comes with 5 GB of storage.
  label: entailment
  basis: rules
- id: products-97
  task: products
  text: The free tier includes 5 GB of storage. Upgrading to Pro gives you unlimited storage and priority support.
  hypothesis: The free tier includes 50 GB of storage.
  label: contradiction
  basis: rules
- id: products-98
  task: products
  text: The free tier includes 5 GB of storage. Upgrading to Pro gives you unlimited storage and priority support.
  hypothesis: The free tier includes priority support.
  label: neutral
  basis: model
- id: products-99
  task: products
  text: The desk is easy to assemble and no tools are required.
  hypothesis: No tools are needed.
  label: entailment
  basis: rules
- id: products-100
  task: products
  text: The desk is easy to assemble and no tools are required.
  hypothesis: The desk is difficult to assemble.
  label: contradiction
  basis: rules
- id: products-101
  task: products
  text: The desk is easy to assemble and no tools are required.
  hypothesis: The desk is heavy.
  label: neutral
  basis: model
- id: products-102
  task: products
  text: The stroller folds with one hand and fits in most car boots. It is suitable for children up to 22 kg.
  hypothesis: The stroller can be folded.
  label: entailment
  basis: model
- id: products-103
  task: products
  text: The stroller folds with one hand and fits in most car boots. It is suitable for children up to 22 kg.
  hypothesis: The stroller does not fold.
  label: contradiction
  basis: rules
- id: products-104
  task: products
  text: The stroller folds with one hand and fits in most car boots. It is suitable for children up to 22 kg.
  hypothesis: The stroller fits in all car boots.
  label: neutral
  basis: model
- id: products-105
  task: products
  text: This shampoo is fragrance-free and has not been tested on animals.
  hypothesis: This shampoo contains no fragrance.
  label: entailment
  basis: rules
- id: products-106
  task: products
  text: This shampoo is fragrance-free and has not been tested on animals.
  hypothesis: This shampoo was tested on animals.
  label: contradiction
  basis: rules
- id: products-107
  task: products
  text: This shampoo is fragrance-free and has not been tested on animals.
  hypothesis: This shampoo is organic.
  label: neutral
  basis: model
- id: products-108
  task: products
  text: The monitor was delivered two days late, and the stand was missing from the box.
  hypothesis: The delivery was late.
  label: entailment
  basis: model
  known_failure:
    label: neutral
    basis: model
    reason: The hypothesis leaves out "two days" and no rule licenses that, so the pair is left to the model, which refuses
      it.
- id: products-109
  task: products
  text: The monitor was delivered two days late, and the stand was missing from the box.
  hypothesis: The monitor was delivered early.
  label: contradiction
  basis: rules
- id: products-110
  task: products
  text: The monitor was delivered two days late, and the stand was missing from the box.
  hypothesis: The monitor was damaged.
  label: neutral
  basis: model
- id: products-111
  task: products
  text: The camera shoots 4K video and stores up to 500 photos on its internal memory.
  hypothesis: The camera records video.
  label: entailment
  basis: model
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text proves "records", so the pair is left to the model, which refuses it.
- id: products-112
  task: products
  text: The camera shoots 4K video and stores up to 500 photos on its internal memory.
  hypothesis: The camera cannot shoot video.
  label: contradiction
  basis: rules
- id: products-113
  task: products
  text: The camera shoots 4K video and stores up to 500 photos on its internal memory.
  hypothesis: The camera shoots 8K video.
  label: neutral
  basis: model
- id: products-114
  task: products
  text: All our mattresses are made in Denmark and come with a 100-night trial.
  hypothesis: Our mattresses are made in Europe.
  label: entailment
  basis: rules
  known_failure:
    label: neutral
    basis: rules
    reason: 'The rules veto it: the text has "Denmark" where the hypothesis has "Europe".'
- id: products-115
  task: products
  text: All our mattresses are made in Denmark and come with a 100-night trial.
  hypothesis: Some of our mattresses are not made in Denmark.
  label: contradiction
  basis: rules
- id: products-116
  task: products
  text: All our mattresses are made in Denmark and come with a 100-night trial.
  hypothesis: All our pillows are made in Denmark.
  label: neutral
  basis: rules
- id: logic-1
  task: logic
  text: Nobody failed to notice that the alarm had stopped.
  hypothesis: The alarm had stopped.
  label: entailment
  basis: rules
- id: logic-2
  task: logic
  text: Ana did not forget to lock the door.
  hypothesis: Ana locked the door.
  label: entailment
  basis: rules
- id: logic-3
  task: logic
  text: Bo pretended that he had managed to sell the van.
  hypothesis: Bo sold the van.
  label: contradiction
  basis: rules
- id: logic-4
  task: logic
  text: It is not true that the committee refused to publish the report.
  hypothesis: The committee did not refuse to publish the report.
  label: entailment
  basis: rules
- id: logic-5
  task: logic
  text: Not every student who took the exam passed it.
  hypothesis: Some students did not pass the exam.
  label: entailment
  basis: model
- id: logic-6
  task: logic
  text: Neither the manager nor her assistant attended the meeting.
  hypothesis: The manager did not attend the meeting.
  label: entailment
  basis: rules
- id: logic-7
  task: logic
  text: If the river rises, the bridge closes. The bridge did not close.
  hypothesis: The river did not rise.
  label: entailment
  basis: rules
- id: logic-8
  task: logic
  text: If the river rises, the bridge closes. The bridge closed.
  hypothesis: The river rose.
  label: not_entailment
  basis: rules
- id: logic-9
  task: logic
  text: Either Ana or Bo has the key. Ana does not have the key.
  hypothesis: Bo has the key.
  label: entailment
  basis: rules
- id: logic-10
  task: logic
  text: Only members may use the pool. Cy is not a member.
  hypothesis: Cy may not use the pool.
  label: entailment
  known_failure:
    label: neutral
    basis: rules
    reason: No rule infers from "only members may" that one who is no member may not.
- id: logic-11
  task: logic
  text: Ana regrets that she did not manage to stop Bo from leaving.
  hypothesis: Bo left.
  label: entailment
  basis: rules
- id: logic-12
  task: logic
  text: Bo has stopped smoking.
  hypothesis: Bo used to smoke.
  label: entailment
  basis: rules
- id: logic-13
  task: logic
  text: All the guests except Ravi left early.
  hypothesis: Ravi left early.
  label: contradiction
  basis: rules
- id: logic-14
  task: logic
  text: Ana doubts that Bo knows whether the shop is open.
  hypothesis: The shop is open.
  label: not_entailment
  basis: rules
- id: logic-15
  task: logic
  text: No student who cheated received a grade.
  hypothesis: No student who cheated received a good grade.
  label: entailment
  basis: rules
- id: logic-17
  task: logic
  text: It is impossible to open the safe without a code.
  hypothesis: The safe cannot be opened without a code.
  label: entailment
  basis: rules
- id: logic-18
  task: logic
  text: The guard was not unaware that the door was open.
  hypothesis: The guard knew that the door was open.
  label: entailment
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text implies "knew", so the pair is left to the model, which refuses it.
- id: logic-19
  task: logic
  text: Ana said that Bo believes that the firm is bankrupt.
  hypothesis: The firm is bankrupt.
  label: not_entailment
  basis: rules
- id: logic-20
  task: logic
  text: Ana was surprised that nobody had bothered to call the doctor.
  hypothesis: Nobody called the doctor.
  label: entailment
  basis: rules
- id: logic-21
  task: logic
  text: Bo remembered to post the letter but forgot to pay the bill.
  hypothesis: Bo paid the bill.
  label: contradiction
  basis: rules
- id: logic-22
  task: logic
  text: Bo remembered to post the letter but forgot to pay the bill.
  hypothesis: Bo posted the letter.
  label: entailment
  basis: rules
- id: logic-23
  task: logic
  text: It is false that no one passed the test.
  hypothesis: Someone passed the test.
  label: entailment
  basis: rules
- id: logic-24
  task: logic
  text: Every cook who owns a van delivers meals. Teo is a cook.
  hypothesis: Teo delivers meals.
  label: not_entailment
  basis: rules
- id: logic-25
  task: logic
  text: Every cook who owns a van delivers meals. Teo is a cook who owns a van.
  hypothesis: Teo delivers meals.
  label: entailment
  basis: rules
- id: logic-26
  task: logic
  text: No reptile has fur. An iguana is a reptile.
  hypothesis: An iguana has fur.
  label: contradiction
  basis: rules
- id: logic-27
  task: logic
  text: Ana is older than Bo, and Bo is older than Cy.
  hypothesis: Cy is younger than Ana.
  label: entailment
  basis: rules
- id: logic-28
  task: logic
  text: Ana did not say that Bo lied.
  hypothesis: Bo did not lie.
  label: not_entailment
  basis: rules
- id: logic-29
  task: logic
  text: The thief could not have entered without being seen.
  hypothesis: The thief could not have entered through the door without being seen.
  label: entailment
  basis: rules
- id: logic-30
  task: logic
  text: Both engines failed.
  hypothesis: Neither engine failed.
  label: contradiction
  basis: rules
- id: logic-31
  task: logic
  text: At most three guests stayed.
  hypothesis: At most five guests stayed.
  label: entailment
  basis: rules
- id: logic-32
  task: logic
  text: At least three guests stayed.
  hypothesis: At least five guests stayed.
  label: not_entailment
  basis: model
- id: logic-33
  task: logic
  text: Cy never leaves home without an umbrella.
  hypothesis: Cy always takes an umbrella when leaving home.
  label: entailment
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text implies "always", so the pair is left to the model, which refuses it.
- id: logic-34
  task: logic
  text: If it had rained, the match would have been cancelled.
  hypothesis: The match was cancelled.
  label: not_entailment
  basis: rules
- id: logic-35
  task: logic
  text: The jury was unable to agree on a verdict.
  hypothesis: The jury did not agree on a verdict.
  label: entailment
  basis: rules
- id: logic-36
  task: logic
  text: Ana sold the house that she had inherited from her aunt.
  hypothesis: Ana inherited a house.
  label: entailment
  basis: model
  known_failure:
    label: neutral
    basis: model
    reason: The rules found no place in its sentence for "that", so the pair is left to the model, which refuses it.
- id: logic-37
  task: logic
  text: Dana almost missed the train.
  hypothesis: Dana missed the train.
  label: not_entailment
  basis: rules
- id: logic-38
  task: logic
  text: Dana did not realise that Teo had declined to sign.
  hypothesis: Teo did not sign.
  label: entailment
  basis: rules
- id: logic-39
  task: logic
  text: Teo avoided paying the fine.
  hypothesis: Teo paid the fine.
  label: contradiction
  basis: rules
- id: logic-40
  task: logic
  text: Lena is sure that Teo forgot to feed the cat.
  hypothesis: Teo fed the cat.
  label: not_entailment
  basis: rules
- id: logic-41
  task: logic
  text: If the light is red, the machine stops. The light is red.
  hypothesis: The machine stops.
  label: entailment
  basis: rules
- id: logic-42
  task: logic
  text: Either the fuse blew or the bulb broke. The fuse did not blow.
  hypothesis: The bulb broke.
  label: entailment
  basis: rules
- id: logic-43
  task: logic
  text: Some of the painters are not French.
  hypothesis: None of the painters is French.
  label: not_entailment
  basis: rules
- id: logic-44
  task: logic
  text: None of the children ate any vegetables.
  hypothesis: None of the children ate carrots.
  label: entailment
  basis: rules
- id: logic-45
  task: logic
  text: Ines no longer works at the bank.
  hypothesis: Ines used to work at the bank.
  label: entailment
  basis: rules
- id: logic-46
  task: logic
  text: It is not the case that the shop is closed.
  hypothesis: The shop is closed.
  label: contradiction
  basis: rules
- id: logic-47
  task: logic
  text: Rufo prevented the fire from spreading.
  hypothesis: The fire did not spread.
  label: entailment
  basis: rules
- id: logic-48
  task: logic
  text: Not all of the students who applied were admitted.
  hypothesis: Some students who applied were not admitted.
  label: entailment
  basis: rules
- id: logic-49
  task: logic
  text: Not all of the students who applied were admitted.
  hypothesis: Every student who applied was admitted.
  label: contradiction
  basis: rules
- id: logic-50
  task: logic
  text: Not all of the students who applied were admitted.
  hypothesis: None of the students who applied were admitted.
  label: neutral
  basis: model
- id: logic-51
  task: logic
  text: The auditor failed to notice that the invoices had been forged.
  hypothesis: The invoices were forged.
  label: entailment
  basis: rules
- id: logic-52
  task: logic
  text: The auditor failed to notice that the invoices had been forged.
  hypothesis: The auditor noticed that the invoices had been forged.
  label: contradiction
  basis: rules
- id: logic-53
  task: logic
  text: The auditor failed to notice that the invoices had been forged.
  hypothesis: The auditor forged the invoices.
  label: neutral
  basis: model
- id: logic-54
  task: logic
  text: Nobody except Lena knew the password.
  hypothesis: Lena knew the password.
  label: entailment
  basis: rules
- id: logic-55
  task: logic
  text: Nobody except Lena knew the password.
  hypothesis: Everybody knew the password.
  label: contradiction
  known_failure:
    label: neutral
    basis: rules
    reason: '"Everybody" aligns with the exception "Lena" and not with "Nobody", so the quantifiers do not clash.'
- id: logic-56
  task: logic
  text: Nobody except Lena knew the password.
  hypothesis: Lena changed the password.
  label: neutral
  basis: model
- id: logic-57
  task: logic
  text: Tom would have caught the train if he had left earlier.
  hypothesis: Tom did not catch the train.
  label: entailment
  known_failure:
    label: neutral
    basis: rules
    reason: No rule takes the main clause of a counterfactual to be false, so its denial is not proved.
- id: logic-58
  task: logic
  text: Tom would have caught the train if he had left earlier.
  hypothesis: Tom caught the train.
  label: contradiction
  known_failure:
    label: neutral
    basis: rules
    reason: No rule takes the main clause of a counterfactual to be false, so it refutes nothing.
- id: logic-59
  task: logic
  text: Tom would have caught the train if he had left earlier.
  hypothesis: Tom took a taxi.
  label: neutral
  basis: model
- id: logic-60
  task: logic
  text: The box was too heavy for Mia to lift, so she asked her brother to carry it.
  hypothesis: Mia has a brother.
  label: entailment
  basis: rules
- id: logic-61
  task: logic
  text: The box was too heavy for Mia to lift, so she asked her brother to carry it.
  hypothesis: Mia lifted the box.
  label: contradiction
  known_failure:
    label: neutral
    basis: rules
    reason: '"Too heavy to lift" neither denies "lift" nor gives it the box as its object.'
- id: logic-62
  task: logic
  text: The box was too heavy for Mia to lift, so she asked her brother to carry it.
  hypothesis: Mia's brother carried the box.
  label: neutral
  basis: rules
- id: logic-63
  task: logic
  text: Only managers can approve refunds. Dana is not a manager.
  hypothesis: Dana cannot approve refunds.
  label: entailment
  basis: rules
- id: logic-64
  task: logic
  text: Only managers can approve refunds. Dana is not a manager.
  hypothesis: Dana can approve refunds.
  label: contradiction
  basis: rules
- id: logic-65
  task: logic
  text: Only managers can approve refunds. Dana is not a manager.
  hypothesis: Dana asked for a refund.
  label: neutral
  basis: model
- id: logic-66
  task: logic
  text: Sam regrets that he did not accept the offer.
  hypothesis: Sam did not accept the offer.
  label: entailment
  basis: rules
- id: logic-67
  task: logic
  text: Sam regrets that he did not accept the offer.
  hypothesis: Sam accepted the offer.
  label: contradiction
  basis: rules
- id: logic-68
  task: logic
  text: Sam regrets that he did not accept the offer.
  hypothesis: The offer was generous.
  label: neutral
  basis: model
- id: logic-69
  task: logic
  text: Neither the driver nor the passengers were injured.
  hypothesis: The driver was not hurt.
  label: entailment
  basis: rules
- id: logic-70
  task: logic
  text: Neither the driver nor the passengers were injured.
  hypothesis: The passengers were injured.
  label: contradiction
  basis: rules
- id: logic-71
  task: logic
  text: Neither the driver nor the passengers were injured.
  hypothesis: The driver was arrested.
  label: neutral
  basis: rules
- id: logic-72
  task: logic
  text: Priya managed to stop the dog from eating the cake.
  hypothesis: The dog did not eat the cake.
  label: entailment
  basis: rules
- id: logic-73
  task: logic
  text: Priya managed to stop the dog from eating the cake.
  hypothesis: The dog ate the cake.
  label: contradiction
  basis: rules
- id: logic-74
  task: logic
  text: Priya managed to stop the dog from eating the cake.
  hypothesis: Priya ate the cake.
  label: neutral
  basis: rules
- id: logic-75
  task: logic
  text: The shop is open every day except Sunday.
  hypothesis: The shop is open on Monday.
  label: entailment
  basis: model
- id: logic-76
  task: logic
  text: The shop is open every day except Sunday.
  hypothesis: The shop is open on Sunday.
  label: contradiction
  basis: rules
- id: logic-77
  task: logic
  text: The shop is open every day except Sunday.
  hypothesis: The shop opens at nine.
  label: neutral
  basis: model
- id: logic-78
  task: logic
  text: Few of the guests liked the soup, and none of them finished it.
  hypothesis: Not many of the guests liked the soup.
  label: entailment
  basis: rules
- id: logic-79
  task: logic
  text: Few of the guests liked the soup, and none of them finished it.
  hypothesis: All of the guests finished the soup.
  label: contradiction
  basis: rules
- id: logic-80
  task: logic
  text: Few of the guests liked the soup, and none of them finished it.
  hypothesis: The guests liked the dessert.
  label: neutral
  basis: model
- id: logic-81
  task: logic
  text: Omar forgot to tell Nina that the meeting had been moved.
  hypothesis: Omar did not tell Nina that the meeting had been moved.
  label: entailment
  basis: rules
- id: logic-82
  task: logic
  text: Omar forgot to tell Nina that the meeting had been moved.
  hypothesis: Omar told Nina that the meeting had been moved.
  label: contradiction
  basis: rules
- id: logic-83
  task: logic
  text: Omar forgot to tell Nina that the meeting had been moved.
  hypothesis: Nina missed the meeting.
  label: neutral
  basis: model
- id: logic-84
  task: logic
  text: It is not true that the company never paid its taxes.
  hypothesis: The company paid its taxes.
  label: entailment
  basis: rules
- id: logic-85
  task: logic
  text: It is not true that the company never paid its taxes.
  hypothesis: The company never paid its taxes.
  label: contradiction
  basis: rules
- id: logic-86
  task: logic
  text: It is not true that the company never paid its taxes.
  hypothesis: The company paid a fine.
  label: neutral
  basis: model
- id: logic-87
  task: logic
  text: Kim no longer works at the hospital.
  hypothesis: Kim used to work at the hospital.
  label: entailment
  basis: rules
- id: logic-88
  task: logic
  text: Kim no longer works at the hospital.
  hypothesis: Kim still works at the hospital.
  label: contradiction
  basis: rules
- id: logic-89
  task: logic
  text: Kim no longer works at the hospital.
  hypothesis: Kim was fired from the hospital.
  label: neutral
  basis: model
- id: logic-90
  task: logic
  text: If the alarm rings, everyone must leave the building. The alarm is ringing.
  hypothesis: Everyone must leave the building.
  label: entailment
  basis: rules
- id: logic-91
  task: logic
  text: If the alarm rings, everyone must leave the building. The alarm is ringing.
  hypothesis: Nobody has to leave the building.
  label: contradiction
  basis: rules
- id: logic-92
  task: logic
  text: If the alarm rings, everyone must leave the building. The alarm is ringing.
  hypothesis: There is a fire in the building.
  label: neutral
  basis: model
- id: logic-93
  task: logic
  text: Every employee who works nights receives a bonus. Carla is an employee who works nights.
  hypothesis: Carla receives a bonus.
  label: entailment
  basis: rules
- id: logic-94
  task: logic
  text: Every employee who works nights receives a bonus. Carla is an employee who works nights.
  hypothesis: Carla does not receive a bonus.
  label: contradiction
  basis: rules
- id: logic-95
  task: logic
  text: Every employee who works nights receives a bonus. Carla is an employee who works nights.
  hypothesis: Carla receives a car.
  label: neutral
  basis: rules
- id: logic-96
  task: logic
  text: Ben pretended to be asleep so that he would not have to wash the dishes.
  hypothesis: Ben was not asleep.
  label: entailment
  basis: rules
- id: logic-97
  task: logic
  text: Ben pretended to be asleep so that he would not have to wash the dishes.
  hypothesis: Ben was asleep.
  label: contradiction
  basis: rules
- id: logic-98
  task: logic
  text: Ben pretended to be asleep so that he would not have to wash the dishes.
  hypothesis: Ben washed the dishes.
  label: neutral
  basis: rules
- id: logic-99
  task: logic
  text: The jury did not believe the witness, although she was telling the truth.
  hypothesis: The witness was telling the truth.
  label: entailment
  basis: rules
- id: logic-100
  task: logic
  text: The jury did not believe the witness, although she was telling the truth.
  hypothesis: The jury believed the witness.
  label: contradiction
  basis: rules
- id: logic-101
  task: logic
  text: The jury did not believe the witness, although she was telling the truth.
  hypothesis: The judge believed the witness.
  label: neutral
  basis: model
- id: logic-102
  task: logic
  text: At most three of the ten applicants have a degree.
  hypothesis: Fewer than five of the applicants have a degree.
  label: entailment
  basis: rules
- id: logic-103
  task: logic
  text: At most three of the ten applicants have a degree.
  hypothesis: Seven of the applicants have a degree.
  label: contradiction
  basis: rules
- id: logic-104
  task: logic
  text: At most three of the ten applicants have a degree.
  hypothesis: Two of the applicants have a car.
  label: neutral
  basis: model
- id: logic-105
  task: logic
  text: Lucy has stopped eating meat, but she still eats fish.
  hypothesis: Lucy used to eat meat.
  label: entailment
  basis: rules
- id: logic-106
  task: logic
  text: Lucy has stopped eating meat, but she still eats fish.
  hypothesis: Lucy does not eat fish.
  label: contradiction
  basis: rules
- id: logic-107
  task: logic
  text: Lucy has stopped eating meat, but she still eats fish.
  hypothesis: Lucy eats cheese.
  label: neutral
  basis: rules
- id: logic-108
  task: logic
  text: No student who missed the exam passed the course. Ravi is a student who missed the exam.
  hypothesis: Ravi did not pass the course.
  label: entailment
  basis: rules
- id: logic-109
  task: logic
  text: No student who missed the exam passed the course. Ravi is a student who missed the exam.
  hypothesis: Ravi passed the course.
  label: contradiction
  basis: rules
- id: logic-110
  task: logic
  text: No student who missed the exam passed the course. Ravi is a student who missed the exam.
  hypothesis: Ravi was ill.
  label: neutral
  basis: model
- id: logic-111
  task: logic
  text: Eva did not realise that the door was unlocked.
  hypothesis: The door was unlocked.
  label: entailment
  basis: rules
- id: logic-112
  task: logic
  text: Eva did not realise that the door was unlocked.
  hypothesis: The door was locked.
  label: contradiction
  known_failure:
    label: neutral
    basis: rules
    reason: '"Unlocked" is marked as downward, though "not realise" takes it for granted, so it does not clash with "locked".'
- id: logic-113
  task: logic
  text: Eva did not realise that the door was unlocked.
  hypothesis: Eva locked the door.
  label: neutral
  basis: rules
- id: logic-114
  task: logic
  text: Either the fuse has blown or the bulb is dead. The fuse has not blown.
  hypothesis: The bulb is dead.
  label: entailment
  basis: rules
- id: logic-115
  task: logic
  text: Either the fuse has blown or the bulb is dead. The fuse has not blown.
  hypothesis: The fuse has blown.
  label: contradiction
  known_failure:
    label: neutral
    basis: rules
    reason: '"Blown" aligns with the alternative in the first sentence, and not with the denial in the second.'
- id: logic-116
  task: logic
  text: Either the fuse has blown or the bulb is dead. The fuse has not blown.
  hypothesis: The bulb is new.
  label: neutral
  basis: model
- id: logic-117
  task: logic
  text: The guards prevented the protesters from entering the building.
  hypothesis: The protesters did not enter the building.
  label: entailment
  basis: rules
- id: logic-118
  task: logic
  text: The guards prevented the protesters from entering the building.
  hypothesis: The protesters entered the building.
  label: contradiction
  basis: rules
- id: logic-119
  task: logic
  text: The guards prevented the protesters from entering the building.
  hypothesis: The guards arrested the protesters.
  label: neutral
  basis: model
- id: logic-120
  task: logic
  text: Both of Leo's sisters are doctors, but neither works in a hospital.
  hypothesis: Leo has two sisters.
  label: entailment
  basis: model
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text proves "two", so the pair is left to the model, which refuses it.
- id: logic-121
  task: logic
  text: Both of Leo's sisters are doctors, but neither works in a hospital.
  hypothesis: Leo has no sisters.
  label: contradiction
  basis: rules
- id: logic-122
  task: logic
  text: Both of Leo's sisters are doctors, but neither works in a hospital.
  hypothesis: Leo is a doctor.
  label: neutral
  basis: rules
- id: science-1
  task: science
  text: Astronomers have discovered a planet twice the size of Earth orbiting a nearby red dwarf.
  hypothesis: A planet has been found by astronomers.
  label: entailment
  basis: rules
- id: science-2
  task: science
  text: Astronomers have discovered a planet twice the size of Earth orbiting a nearby red dwarf.
  hypothesis: The planet is smaller than Earth.
  label: contradiction
  known_failure:
    label: neutral
    basis: model
    reason: '"Twice the size of" is not read as a comparison, so nothing opposes "smaller than".'
- id: science-3
  task: science
  text: Astronomers have discovered a planet twice the size of Earth orbiting a nearby red dwarf.
  hypothesis: The planet has liquid water.
  label: neutral
  basis: model
- id: science-4
  task: science
  text: The glacier has retreated by 1.2 kilometres since 1990 as summers have become warmer.
  hypothesis: Summers have warmed.
  label: entailment
  basis: rules
- id: science-5
  task: science
  text: The glacier has retreated by 1.2 kilometres since 1990 as summers have become warmer.
  hypothesis: The glacier has advanced since 1990.
  label: contradiction
  basis: rules
- id: science-6
  task: science
  text: The glacier has retreated by 1.2 kilometres since 1990 as summers have become warmer.
  hypothesis: The glacier will disappear by 2050.
  label: neutral
  basis: model
- id: science-7
  task: science
  text: Mice that were fed a high-fat diet gained more weight than mice that were fed a normal diet.
  hypothesis: Some mice ate a high-fat diet.
  label: entailment
  basis: model
- id: science-8
  task: science
  text: Mice that were fed a high-fat diet gained more weight than mice that were fed a normal diet.
  hypothesis: Mice that were fed a high-fat diet gained less weight than mice that were fed a normal diet.
  label: contradiction
  basis: rules
- id: science-9
  task: science
  text: Mice that were fed a high-fat diet gained more weight than mice that were fed a normal diet.
  hypothesis: Mice that were fed a high-fat diet died earlier.
  label: neutral
  basis: model
- id: science-10
  task: science
  text: Unlike most spiders, this species does not build webs. It hunts insects at night.
  hypothesis: This species hunts at night.
  label: entailment
  basis: model
- id: science-11
  task: science
  text: Unlike most spiders, this species does not build webs. It hunts insects at night.
  hypothesis: This species builds webs.
  label: contradiction
  basis: rules
- id: science-12
  task: science
  text: Unlike most spiders, this species does not build webs. It hunts insects at night.
  hypothesis: This species hunts birds.
  label: neutral
  basis: model
- id: science-13
  task: science
  text: Water boils at a lower temperature at high altitude because the air pressure is lower.
  hypothesis: The air pressure is lower at high altitude.
  label: entailment
  basis: model
- id: science-14
  task: science
  text: Water boils at a lower temperature at high altitude because the air pressure is lower.
  hypothesis: Water boils at a higher temperature at high altitude.
  label: contradiction
  basis: rules
- id: science-15
  task: science
  text: Water boils at a lower temperature at high altitude because the air pressure is lower.
  hypothesis: Water freezes at a lower temperature at high altitude.
  label: neutral
  basis: rules
- id: science-16
  task: science
  text: The probe, launched in 2016, reached the asteroid in 2018 and brought samples back to Earth five years later.
  hypothesis: The probe returned samples to Earth.
  label: entailment
  basis: model
- id: science-17
  task: science
  text: The probe, launched in 2016, reached the asteroid in 2018 and brought samples back to Earth five years later.
  hypothesis: The probe never reached the asteroid.
  label: contradiction
  basis: rules
- id: science-18
  task: science
  text: The probe, launched in 2016, reached the asteroid in 2018 and brought samples back to Earth five years later.
  hypothesis: The samples contained water.
  label: neutral
  basis: model
- id: science-19
  task: science
  text: Researchers found that bees exposed to the pesticide produced 30% fewer offspring.
  hypothesis: Some bees were exposed to a pesticide.
  label: entailment
  basis: rules
- id: science-20
  task: science
  text: Researchers found that bees exposed to the pesticide produced 30% fewer offspring.
  hypothesis: Bees exposed to the pesticide produced more offspring.
  label: contradiction
  basis: rules
- id: science-21
  task: science
  text: Researchers found that bees exposed to the pesticide produced 30% fewer offspring.
  hypothesis: The pesticide has been banned.
  label: neutral
  basis: model
- id: science-22
  task: science
  text: The fossil, found in Morocco, is about 300,000 years old.
  hypothesis: The fossil was discovered in Africa.
  label: entailment
  basis: rules
- id: science-23
  task: science
  text: The fossil, found in Morocco, is about 300,000 years old.
  hypothesis: The fossil is less than 1,000 years old.
  label: contradiction
  basis: rules
- id: science-24
  task: science
  text: The fossil, found in Morocco, is about 300,000 years old.
  hypothesis: The fossil is a skull.
  label: neutral
  basis: model
- id: science-25
  task: science
  text: Venus is hotter than Mercury, even though it is farther from the Sun.
  hypothesis: Mercury is cooler than Venus.
  label: entailment
  basis: rules
- id: science-26
  task: science
  text: Venus is hotter than Mercury, even though it is farther from the Sun.
  hypothesis: Mercury is hotter than Venus.
  label: contradiction
  basis: rules
  known_failure:
    label: neutral
    basis: rules
    reason: 'The rules only veto it: "Mercury" and "Venus" have each other''s roles in the text.'
- id: science-27
  task: science
  text: Venus is hotter than Mercury, even though it is farther from the Sun.
  hypothesis: Venus is larger than Mercury.
  label: neutral
  basis: model
- id: science-28
  task: science
  text: The team sequenced the genomes of 300 wolves and identified a gene linked to coat colour.
  hypothesis: The team found a gene.
  label: entailment
  basis: model
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text proves "found", so the pair is left to the model, which refuses it.
- id: science-29
  task: science
  text: The team sequenced the genomes of 300 wolves and identified a gene linked to coat colour.
  hypothesis: The team failed to identify any gene.
  label: contradiction
  basis: rules
- id: science-30
  task: science
  text: The team sequenced the genomes of 300 wolves and identified a gene linked to coat colour.
  hypothesis: The team sequenced the genomes of 300 dogs.
  label: neutral
  basis: rules
- id: science-31
  task: science
  text: Coral reefs cover less than 1% of the ocean floor but support a quarter of all marine species.
  hypothesis: Coral reefs support 25% of marine species.
  label: entailment
  basis: rules
- id: science-32
  task: science
  text: Coral reefs cover less than 1% of the ocean floor but support a quarter of all marine species.
  hypothesis: Coral reefs cover half of the ocean floor.
  label: contradiction
  basis: rules
- id: science-33
  task: science
  text: Coral reefs cover less than 1% of the ocean floor but support a quarter of all marine species.
  hypothesis: Coral reefs are dying.
  label: neutral
  basis: model
- id: science-34
  task: science
  text: The volcano last erupted in 1707 and has been dormant ever since.
  hypothesis: The volcano erupted in the 18th century.
  label: entailment
  basis: rules
- id: science-35
  task: science
  text: The volcano last erupted in 1707 and has been dormant ever since.
  hypothesis: The volcano has never erupted.
  label: contradiction
  basis: rules
- id: science-36
  task: science
  text: The volcano last erupted in 1707 and has been dormant ever since.
  hypothesis: The volcano will erupt soon.
  label: neutral
  basis: model
- id: science-37
  task: science
  text: Octopuses have three hearts and blue blood. Most species live for less than two years.
  hypothesis: Octopuses have more than one heart.
  label: entailment
  basis: model
- id: science-38
  task: science
  text: Octopuses have three hearts and blue blood. Most species live for less than two years.
  hypothesis: Octopuses have red blood.
  label: contradiction
  known_failure:
    label: neutral
    basis: rules
    reason: Two colours on an object with no article do not clash, since a thing may have some of each.
- id: science-39
  task: science
  text: Octopuses have three hearts and blue blood. Most species live for less than two years.
  hypothesis: Octopuses have good eyesight.
  label: neutral
  basis: model
- id: science-40
  task: science
  text: The Arctic is warming nearly four times faster than the rest of the planet, a study shows.
  hypothesis: The Arctic is getting warmer.
  label: entailment
  basis: model
- id: science-41
  task: science
  text: The Arctic is warming nearly four times faster than the rest of the planet, a study shows.
  hypothesis: The Arctic is cooling.
  label: contradiction
  basis: rules
- id: science-42
  task: science
  text: The Arctic is warming nearly four times faster than the rest of the planet, a study shows.
  hypothesis: The Antarctic is warming.
  label: neutral
  basis: rules
- id: science-43
  task: science
  text: Marie Orsini discovered the enzyme in 1962 while working at the University of Lyon.
  hypothesis: Marie Orsini worked at a university.
  label: entailment
  basis: rules
- id: science-44
  task: science
  text: Marie Orsini discovered the enzyme in 1962 while working at the University of Lyon.
  hypothesis: The enzyme was discovered in 1982.
  label: contradiction
  basis: rules
- id: science-45
  task: science
  text: Marie Orsini discovered the enzyme in 1962 while working at the University of Lyon.
  hypothesis: Marie Orsini won a Nobel Prize.
  label: neutral
  basis: model
- id: science-46
  task: science
  text: The new alloy is lighter than aluminium and does not corrode in salt water.
  hypothesis: Aluminium is heavier than the new alloy.
  label: entailment
  basis: rules
- id: science-47
  task: science
  text: The new alloy is lighter than aluminium and does not corrode in salt water.
  hypothesis: The new alloy corrodes in salt water.
  label: contradiction
  basis: rules
- id: science-48
  task: science
  text: The new alloy is lighter than aluminium and does not corrode in salt water.
  hypothesis: The new alloy is cheaper than aluminium.
  label: neutral
  basis: model
- id: science-49
  task: science
  text: The comet, which orbits the Sun every 76 years, was last seen in 1986.
  hypothesis: The comet goes around the Sun.
  label: entailment
  basis: model
- id: science-50
  task: science
  text: The comet, which orbits the Sun every 76 years, was last seen in 1986.
  hypothesis: The comet has never been seen.
  label: contradiction
  basis: rules
- id: science-51
  task: science
  text: The comet, which orbits the Sun every 76 years, was last seen in 1986.
  hypothesis: The comet is made of ice.
  label: neutral
  basis: model
- id: science-52
  task: science
  text: Plants absorb carbon dioxide and release oxygen during photosynthesis.
  hypothesis: Plants give off oxygen.
  label: entailment
  basis: model
- id: science-53
  task: science
  text: Plants absorb carbon dioxide and release oxygen during photosynthesis.
  hypothesis: Plants do not absorb carbon dioxide.
  label: contradiction
  basis: rules
- id: science-54
  task: science
  text: Plants absorb carbon dioxide and release oxygen during photosynthesis.
  hypothesis: Plants absorb nitrogen.
  label: neutral
  basis: rules
- id: science-55
  task: science
  text: The population of wild tigers has risen by 40% since 2015, although their range has shrunk.
  hypothesis: The number of wild tigers has grown since 2015.
  label: entailment
  basis: model
- id: science-56
  task: science
  text: The population of wild tigers has risen by 40% since 2015, although their range has shrunk.
  hypothesis: The population of wild tigers has fallen since 2015.
  label: contradiction
  basis: rules
- id: science-57
  task: science
  text: The population of wild tigers has risen by 40% since 2015, although their range has shrunk.
  hypothesis: The population of wild lions has risen.
  label: neutral
  basis: rules
- id: science-58
  task: science
  text: Engineers built a battery that charges in ten minutes and lasts for 3,000 cycles.
  hypothesis: A battery was developed by engineers.
  label: entailment
  basis: model
- id: science-59
  task: science
  text: Engineers built a battery that charges in ten minutes and lasts for 3,000 cycles.
  hypothesis: Engineers failed to build a battery.
  label: contradiction
  basis: rules
- id: science-60
  task: science
  text: Engineers built a battery that charges in ten minutes and lasts for 3,000 cycles.
  hypothesis: The battery is cheap.
  label: neutral
  basis: model
- id: sport-1
  task: sport
  text: Lisbon beat Porto 3-1 on Saturday, with Diaz scoring twice in the second half.
  hypothesis: Porto lost to Lisbon on Saturday.
  label: entailment
  basis: rules
- id: sport-2
  task: sport
  text: Lisbon beat Porto 3-1 on Saturday, with Diaz scoring twice in the second half.
  hypothesis: The match between Lisbon and Porto ended in a draw.
  label: contradiction
  known_failure:
    label: neutral
    basis: model
    reason: No rule says that a match which one side won was not a draw.
- id: sport-3
  task: sport
  text: Lisbon beat Porto 3-1 on Saturday, with Diaz scoring twice in the second half.
  hypothesis: Diaz scored in the first half.
  label: neutral
  basis: model
- id: sport-4
  task: sport
  text: Keller withdrew from the tournament with a knee injury and will miss the rest of the season.
  hypothesis: Keller injured a knee.
  label: entailment
  basis: model
  known_failure:
    label: neutral
    basis: model
    reason: The text does not link "injured" to "Keller" in the same way, so the pair is left to the model, which refuses
      it.
- id: sport-5
  task: sport
  text: Keller withdrew from the tournament with a knee injury and will miss the rest of the season.
  hypothesis: Keller will play for the rest of the season.
  label: contradiction
  known_failure:
    label: neutral
    basis: rules
    reason: '"Play" clashes with "miss", but "for the rest" does not match the object "the rest", so the clash does not
      stand.'
- id: sport-6
  task: sport
  text: Keller withdrew from the tournament with a knee injury and will miss the rest of the season.
  hypothesis: Keller will retire.
  label: neutral
  basis: model
- id: sport-7
  task: sport
  text: Amina Yusuf finished second in the marathon, 12 seconds behind the winner, Grace Chebet.
  hypothesis: Grace Chebet won the marathon.
  label: entailment
  basis: model
- id: sport-8
  task: sport
  text: Amina Yusuf finished second in the marathon, 12 seconds behind the winner, Grace Chebet.
  hypothesis: Amina Yusuf won the marathon.
  label: contradiction
  basis: rules
- id: sport-9
  task: sport
  text: Amina Yusuf finished second in the marathon, 12 seconds behind the winner, Grace Chebet.
  hypothesis: Grace Chebet set a world record.
  label: neutral
  basis: model
- id: sport-10
  task: sport
  text: The Falcons fired head coach Dan Ruiz on Tuesday after five straight defeats.
  hypothesis: Dan Ruiz lost his job.
  label: entailment
  basis: rules
- id: sport-11
  task: sport
  text: The Falcons fired head coach Dan Ruiz on Tuesday after five straight defeats.
  hypothesis: The Falcons hired Dan Ruiz on Tuesday.
  label: contradiction
  basis: rules
- id: sport-12
  task: sport
  text: The Falcons fired head coach Dan Ruiz on Tuesday after five straight defeats.
  hypothesis: The Falcons have hired a new coach.
  label: neutral
  basis: rules
- id: sport-13
  task: sport
  text: Brandt saved two penalties as Bremen knocked Mainz out of the cup.
  hypothesis: Mainz were eliminated from the cup.
  label: entailment
  basis: model
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text implies "eliminated", so the pair is left to the model, which refuses it.
- id: sport-14
  task: sport
  text: Brandt saved two penalties as Bremen knocked Mainz out of the cup.
  hypothesis: Brandt did not save any penalties.
  label: contradiction
  basis: rules
- id: sport-15
  task: sport
  text: Brandt saved two penalties as Bremen knocked Mainz out of the cup.
  hypothesis: Bremen won the cup.
  label: neutral
  basis: model
- id: sport-16
  task: sport
  text: The 19-year-old Czech won her first title on Sunday, beating the top seed in straight sets.
  hypothesis: A teenager won a title on Sunday.
  label: entailment
  basis: model
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text implies "teenager", so the pair is left to the model, which refuses it.
- id: sport-17
  task: sport
  text: The 19-year-old Czech won her first title on Sunday, beating the top seed in straight sets.
  hypothesis: The top seed beat the Czech.
  label: contradiction
  basis: rules
- id: sport-18
  task: sport
  text: The 19-year-old Czech won her first title on Sunday, beating the top seed in straight sets.
  hypothesis: The final lasted two hours.
  label: neutral
  basis: model
- id: sport-19
  task: sport
  text: Rovers signed striker Luis Mena from Atlas for £12 million on a four-year contract.
  hypothesis: Luis Mena joined Rovers.
  label: entailment
  basis: model
- id: sport-20
  task: sport
  text: Rovers signed striker Luis Mena from Atlas for £12 million on a four-year contract.
  hypothesis: Rovers signed Luis Mena for £20 million.
  label: contradiction
  basis: rules
- id: sport-21
  task: sport
  text: Rovers signed striker Luis Mena from Atlas for £12 million on a four-year contract.
  hypothesis: Luis Mena is Mexican.
  label: neutral
  basis: model
- id: sport-22
  task: sport
  text: The race was postponed until Monday because of high winds.
  hypothesis: The race was delayed.
  label: entailment
  basis: rules
- id: sport-23
  task: sport
  text: The race was postponed until Monday because of high winds.
  hypothesis: The race went ahead as planned.
  label: contradiction
  known_failure:
    label: neutral
    basis: model
    reason: No rule says that what is postponed does not go ahead as planned.
- id: sport-24
  task: sport
  text: The race was postponed until Monday because of high winds.
  hypothesis: The race was postponed because of snow.
  label: neutral
  basis: model
- id: sport-25
  task: sport
  text: Ortega scored a hat-trick as Sevilla came from behind to win 4-2 at Getafe.
  hypothesis: Ortega scored three goals.
  label: entailment
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text implies "three" and "goals", so the pair is left to the model, which refuses it.
- id: sport-26
  task: sport
  text: Ortega scored a hat-trick as Sevilla came from behind to win 4-2 at Getafe.
  hypothesis: Sevilla lost at Getafe.
  label: contradiction
  known_failure:
    label: neutral
    basis: rules
    reason: '"To win" after "came from behind" is read as a purpose and not as a result, so it does not clash with "lost".'
- id: sport-27
  task: sport
  text: Ortega scored a hat-trick as Sevilla came from behind to win 4-2 at Getafe.
  hypothesis: Ortega was booked.
  label: neutral
  basis: model
- id: sport-28
  task: sport
  text: Chen broke the world record in the 200 metres freestyle and took the gold medal.
  hypothesis: Chen won a gold medal.
  label: entailment
  basis: model
- id: sport-29
  task: sport
  text: Chen broke the world record in the 200 metres freestyle and took the gold medal.
  hypothesis: Chen did not win a medal.
  label: contradiction
  known_failure:
    label: neutral
    basis: rules
    reason: '"Take a medal" does not support "win a medal", so the negation makes no clash.'
- id: sport-30
  task: sport
  text: Chen broke the world record in the 200 metres freestyle and took the gold medal.
  hypothesis: Chen broke the world record in the 100 metres.
  label: neutral
  basis: rules
- id: sport-31
  task: sport
  text: The Bears have not won a home game since October.
  hypothesis: The Bears have not won a home game against the Lions since October.
  label: entailment
  basis: rules
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text implies "Lions", so the pair is left to the model, which refuses it.
- id: sport-32
  task: sport
  text: The Bears have not won a home game since October.
  hypothesis: The Bears have won a home game since October.
  label: contradiction
  basis: rules
- id: sport-33
  task: sport
  text: The Bears have not won a home game since October.
  hypothesis: The Bears have not won a game since October.
  label: neutral
  basis: rules
- id: sport-34
  task: sport
  text: Captain Joe Marsh was sent off in the 60th minute and is suspended for the final.
  hypothesis: Joe Marsh is a captain.
  label: entailment
  basis: rules
- id: sport-35
  task: sport
  text: Captain Joe Marsh was sent off in the 60th minute and is suspended for the final.
  hypothesis: Joe Marsh was sent off in the 10th minute.
  label: contradiction
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text implies "10th", so the pair is left to the model, which refuses it.
- id: sport-36
  task: sport
  text: Captain Joe Marsh was sent off in the 60th minute and is suspended for the final.
  hypothesis: Joe Marsh scored in the 60th minute.
  label: neutral
  basis: model
- id: sport-37
  task: sport
  text: Defending champion Lars Berg was beaten by qualifier Tomas Rey in the first round.
  hypothesis: Tomas Rey defeated Lars Berg.
  label: entailment
  basis: rules
- id: sport-38
  task: sport
  text: Defending champion Lars Berg was beaten by qualifier Tomas Rey in the first round.
  hypothesis: Lars Berg beat Tomas Rey.
  label: contradiction
  basis: rules
- id: sport-39
  task: sport
  text: Defending champion Lars Berg was beaten by qualifier Tomas Rey in the first round.
  hypothesis: Tomas Rey won the tournament.
  label: neutral
  basis: model
  known_failure:
    label: entailment
    basis: model
    reason: Nothing in the text implies "tournament", so the pair is left to the model, which accepts it.
- id: sport-40
  task: sport
  text: United have won their last five matches and lead the league by three points.
  hypothesis: United are top of the league.
  label: entailment
  known_failure:
    label: neutral
    basis: model
    reason: No rule joins "lead the league" with "be top of the league".
- id: sport-41
  task: sport
  text: United have won their last five matches and lead the league by three points.
  hypothesis: United have lost their last five matches.
  label: contradiction
  basis: rules
- id: sport-42
  task: sport
  text: United have won their last five matches and lead the league by three points.
  hypothesis: United will win the league.
  label: neutral
  basis: rules
- id: sport-43
  task: sport
  text: The goalkeeper, 34, has extended his contract until 2027.
  hypothesis: The goalkeeper has a contract.
  label: entailment
  basis: rules
  known_failure:
    label: neutral
    basis: model
    reason: The text supports "goalkeeper", "has" and "contract", so the pair is left to the model, which refuses it.
- id: sport-44
  task: sport
  text: The goalkeeper, 34, has extended his contract until 2027.
  hypothesis: The goalkeeper is 24.
  label: contradiction
  basis: rules
- id: sport-45
  task: sport
  text: The goalkeeper, 34, has extended his contract until 2027.
  hypothesis: The goalkeeper got a pay rise.
  label: neutral
  basis: model
- id: sport-46
  task: sport
  text: Rain stopped play after 20 overs, and the match was abandoned.
  hypothesis: It rained.
  label: entailment
  basis: rules
- id: sport-47
  task: sport
  text: Rain stopped play after 20 overs, and the match was abandoned.
  hypothesis: The match was not abandoned.
  label: contradiction
  basis: rules
- id: sport-48
  task: sport
  text: Rain stopped play after 20 overs, and the match was abandoned.
  hypothesis: The match will be replayed.
  label: neutral
  basis: model
- id: sport-49
  task: sport
  text: Rossi crashed on the final lap, handing victory to his team-mate Vega.
  hypothesis: Vega won.
  label: entailment
  basis: rules
  known_failure:
    label: neutral
    basis: model
    reason: Nothing in the text implies "won", so the pair is left to the model, which refuses it.
- id: sport-50
  task: sport
  text: Rossi crashed on the final lap, handing victory to his team-mate Vega.
  hypothesis: Rossi did not crash.
  label: contradiction
  basis: rules
- id: sport-51
  task: sport
  text: Rossi crashed on the final lap, handing victory to his team-mate Vega.
  hypothesis: Rossi was injured.
  label: neutral
  basis: model
- id: sport-52
  task: sport
  text: The Hawks traded guard Eli Moss to the Suns for two draft picks.
  hypothesis: Eli Moss is a guard.
  label: entailment
  basis: rules
- id: sport-53
  task: sport
  text: The Hawks traded guard Eli Moss to the Suns for two draft picks.
  hypothesis: The Hawks traded Eli Moss for five draft picks.
  label: contradiction
  basis: rules
- id: sport-54
  task: sport
  text: The Hawks traded guard Eli Moss to the Suns for two draft picks.
  hypothesis: Eli Moss asked to be traded.
  label: neutral
  basis: model
- id: sport-55
  task: sport
  text: Japan reached the quarter-finals with a 2-0 win over Ghana.
  hypothesis: Japan beat Ghana.
  label: entailment
  basis: rules
- id: sport-56
  task: sport
  text: Japan reached the quarter-finals with a 2-0 win over Ghana.
  hypothesis: Ghana beat Japan.
  label: contradiction
  known_failure:
    label: neutral
    basis: model
    reason: No rule reads "a win over" as "beat", or says that "beat" cannot hold both ways in one match.
- id: sport-57
  task: sport
  text: Japan reached the quarter-finals with a 2-0 win over Ghana.
  hypothesis: Japan reached the final.
  label: neutral
  basis: model
- id: sport-58
  task: sport
  text: Olsen, the world number one, announced that she will retire at the end of the season.
  hypothesis: Olsen made an announcement.
  label: entailment
  basis: rules
- id: sport-59
  task: sport
  text: Olsen, the world number one, announced that she will retire at the end of the season.
  hypothesis: Olsen did not announce that she will retire.
  label: contradiction
  basis: rules
- id: sport-60
  task: sport
  text: Olsen, the world number one, announced that she will retire at the end of the season.
  hypothesis: Olsen has an injury.
  label: neutral
  basis: model
