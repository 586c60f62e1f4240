version: 2
note: Hypotheses that hold only on another reading of their text, with true neighbours. Model-labelled.
cases:
- id: reading-1
  text: Rita ate at an Italian restaurant.
  hypothesis: Rita ate at a restaurant in Italy.
  lacks:
  - proved(%%)
  basis: model
- id: reading-2
  text: Rita ate at a restaurant in Italy.
  hypothesis: Rita ate at an Italian restaurant.
  lacks:
  - proved(%%)
  basis: model
- id: reading-3
  text: A ship in Greece sank.
  hypothesis: A Greek ship sank.
  lacks:
  - proved(%%)
  basis: model
- id: reading-4
  text: Lio is a Thai restaurant.
  hypothesis: Lio is a restaurant from Thailand.
  lacks:
  - proved(%%)
  basis: model
- id: reading-5
  text: Aid for Sudan arrived.
  hypothesis: Sudan's aid arrived.
  lacks:
  - proved(%%)
  basis: model
- id: reading-6
  text: The base in Japan closed.
  hypothesis: Japan's base closed.
  lacks:
  - proved(%%)
  basis: model
- id: reading-7
  text: The American base closed.
  hypothesis: The base in America closed.
  lacks:
  - proved(%%)
  basis: model
- id: reading-8
  text: The US embassy closed.
  hypothesis: The embassy in the US closed.
  lacks:
  - proved(%%)
  basis: model
- id: reading-9
  text: The embassy in Peru closed.
  hypothesis: The embassy of Peru closed.
  lacks:
  - proved(%%)
  basis: model
- id: reading-10
  text: The bombing of Libya ended.
  hypothesis: Libya's bombing ended.
  lacks:
  - proved(%%)
  basis: model
- id: reading-11
  text: The Paris train left.
  hypothesis: The train in Paris left.
  lacks:
  - proved(%%)
  basis: model
- id: reading-12
  text: The Paris train left.
  hypothesis: The train from Paris left.
  lacks:
  - proved(%%)
  basis: model
- id: reading-13
  text: Rita visited a village in Italy.
  hypothesis: Rita visited an Italian village.
  label: entailment
  basis: rules
- id: reading-14
  text: The French president resigned.
  hypothesis: The president of France resigned.
  label: entailment
  basis: rules
- id: reading-15
  text: The president of France resigned.
  hypothesis: The French president resigned.
  label: entailment
  basis: rules
- id: reading-16
  text: The Greek economy shrank.
  hypothesis: Greece's economy shrank.
  label: entailment
  basis: rules
- id: reading-17
  text: A Swedish company bought the mill.
  hypothesis: A company from Sweden bought the mill.
  label: entailment
  basis: rules
- id: reading-18
  text: The Japanese invasion failed.
  hypothesis: Japan's invasion failed.
  label: entailment
  basis: rules
- id: reading-19
  text: A Boston hospital closed.
  hypothesis: A hospital in Boston closed.
  label: entailment
  basis: rules
- id: reading-20
  text: Teo is a Spanish painter.
  hypothesis: Teo is from Spain.
  label: entailment
  basis: rules
- id: reading-21
  text: Teo is a Spanish painter.
  hypothesis: Teo is Spanish.
  label: entailment
  basis: rules
- id: reading-22
  text: Rita became a senator in 2004.
  hypothesis: Rita became a politician in 2004.
  lacks:
  - proved(%%)
  basis: model
- id: reading-23
  text: Rita became a surgeon last year.
  hypothesis: Rita became a doctor last year.
  lacks:
  - proved(%%)
  basis: model
- id: reading-24
  text: Rita is a retired surgeon.
  hypothesis: Rita is a retired doctor.
  lacks:
  - proved(%%)
  basis: model
- id: reading-25
  text: Rita is an ex-senator.
  hypothesis: Rita is an ex-politician.
  lacks:
  - proved(%%)
  basis: model
- id: reading-26
  text: Rita is a future senator.
  hypothesis: Rita is a future politician.
  lacks:
  - proved(%%)
  basis: model
- id: reading-27
  text: Rita is an aspiring surgeon.
  hypothesis: Rita is an aspiring doctor.
  lacks:
  - proved(%%)
  basis: model
- id: reading-28
  text: Rita became a heart surgeon in 2004.
  hypothesis: Rita became a surgeon in 2004.
  lacks:
  - proved(%%)
  basis: model
- id: reading-29
  text: Rita is a former heart surgeon.
  hypothesis: Rita is a former surgeon.
  lacks:
  - proved(%%)
  basis: model
- id: reading-30
  text: The village became a city.
  hypothesis: The village became a municipality.
  lacks:
  - proved(%%)
  basis: model
- id: reading-31
  text: The puppy turned into a poodle.
  hypothesis: The puppy turned into a dog.
  lacks:
  - proved(%%)
  basis: model
- id: reading-32
  text: The barn was converted into a hotel.
  hypothesis: The barn was converted into a building.
  lacks:
  - proved(%%)
  basis: model
- id: reading-33
  text: Rita learned to drive a truck in 2004.
  hypothesis: Rita learned to drive a vehicle in 2004.
  lacks:
  - proved(%%)
  basis: model
- id: reading-34
  text: Rita retired as a surgeon.
  hypothesis: Rita retired as a doctor.
  lacks:
  - proved(%%)
  basis: model
- id: reading-35
  text: Rita qualified as a surgeon in 2004.
  hypothesis: Rita qualified as a doctor in 2004.
  lacks:
  - proved(%%)
  basis: model
- id: reading-36
  text: Teo resigned as finance minister.
  hypothesis: Teo resigned as minister.
  lacks:
  - proved(%%)
  basis: model
- id: reading-37
  text: Teo was acquitted of murder.
  hypothesis: Teo was acquitted of homicide.
  lacks:
  - proved(%%)
  basis: model
- id: reading-38
  text: Teo was cleared of armed robbery.
  hypothesis: Teo was cleared of theft.
  lacks:
  - proved(%%)
  basis: model
- id: reading-39
  text: Teo was found innocent of murder.
  hypothesis: Teo was found innocent of homicide.
  lacks:
  - proved(%%)
  basis: model
- id: reading-40
  text: Teo is allergic to shrimp.
  hypothesis: Teo is allergic to shellfish.
  lacks:
  - proved(%%)
  basis: model
- id: reading-41
  text: Teo is immune to measles.
  hypothesis: Teo is immune to disease.
  lacks:
  - proved(%%)
  basis: model
- id: reading-42
  text: The strain is resistant to penicillin.
  hypothesis: The strain is resistant to antibiotics.
  lacks:
  - proved(%%)
  basis: model
- id: reading-43
  text: The shop ran out of apples.
  hypothesis: The shop ran out of fruit.
  lacks:
  - proved(%%)
  basis: model
- id: reading-44
  text: Teo was cured of malaria.
  hypothesis: Teo was cured of disease.
  lacks:
  - proved(%%)
  basis: model
- id: reading-45
  text: Apple sales fell.
  hypothesis: Fruit sales fell.
  lacks:
  - proved(%%)
  basis: model
- id: reading-46
  text: Rita switched to a sedan.
  hypothesis: Rita switched to a car.
  lacks:
  - proved(%%)
  basis: model
- id: reading-47
  text: Rita's favourite poodle barked.
  hypothesis: Rita's favourite dog barked.
  lacks:
  - proved(%%)
  basis: model
- id: reading-48
  text: Rita became a doctor.
  hypothesis: Rita became a physician.
  label: entailment
  basis: rules
- id: reading-49
  text: Rita became a senator in 2004.
  hypothesis: Rita became a senator.
  label: entailment
  basis: rules
- id: reading-50
  text: The shop sells bread.
  hypothesis: The shop is selling bread.
  lacks:
  - proved(%%)
  basis: model
- id: reading-51
  text: My uncle drives a bus.
  hypothesis: My uncle is driving a bus.
  lacks:
  - proved(%%)
  basis: model
- id: reading-52
  text: Nora was a swimmer.
  hypothesis: Nora was swimming.
  lacks:
  - proved(%%)
  basis: model
- id: reading-53
  text: Nora teaches French.
  hypothesis: Nora is teaching French now.
  lacks:
  - proved(%%)
  basis: model
- id: reading-54
  text: Nora is not smoking.
  hypothesis: Nora smokes.
  lacks:
  - conflict(%%)
  basis: rules
- id: reading-55
  text: The mail is sorted by hand.
  hypothesis: The mail is being sorted by hand.
  lacks:
  - proved(%%)
  basis: model
- id: reading-56
  text: The roof leaks.
  hypothesis: The roof is leaking.
  lacks:
  - proved(%%)
  basis: model
- id: reading-57
  text: Nora works for Tellin.
  hypothesis: Nora is working for Tellin.
  label: entailment
  basis: rules
- id: reading-58
  text: Nora is a singer.
  hypothesis: Nora sings.
  label: entailment
  basis: rules
- id: reading-59
  text: Rita walked to work.
  hypothesis: Rita took a walk.
  lacks:
  - proved(%%)
  basis: model
- id: reading-60
  text: Rita did not take a walk.
  hypothesis: Rita did not walk.
  lacks:
  - proved(%%)
  basis: model
- id: reading-61
  text: Rita spoke.
  hypothesis: Rita gave a speech.
  lacks:
  - proved(%%)
  basis: model
- id: reading-62
  text: Rita operated.
  hypothesis: Rita had an operation.
  lacks:
  - proved(%%)
  basis: model
- id: reading-63
  text: Rita took a call.
  hypothesis: Rita called.
  lacks:
  - proved(%%)
  basis: model
- id: reading-64
  text: Rita took an order.
  hypothesis: Rita ordered.
  lacks:
  - proved(%%)
  basis: model
- id: reading-65
  text: Rita took a test.
  hypothesis: Rita tested.
  lacks:
  - proved(%%)
  basis: model
- id: reading-66
  text: Rita had a visit.
  hypothesis: Rita visited.
  lacks:
  - proved(%%)
  basis: model
- id: reading-67
  text: Rita offered a ride.
  hypothesis: Rita rode.
  lacks:
  - proved(%%)
  basis: model
- id: reading-68
  text: Rita announced a visit.
  hypothesis: Rita visited.
  lacks:
  - proved(%%)
  basis: model
- id: reading-69
  text: The rule applies for a year.
  hypothesis: The rule makes an application for a year.
  lacks:
  - proved(%%)
  basis: model
- id: reading-70
  text: The plan miscarried.
  hypothesis: The plan had a miscarriage.
  lacks:
  - proved(%%)
  basis: model
- id: reading-71
  text: Rita took a walk.
  hypothesis: Rita walked.
  label: entailment
  basis: rules
- id: reading-72
  text: Rita decided.
  hypothesis: Rita made a decision.
  label: entailment
  basis: rules
- id: reading-73
  text: Rita is allergic.
  hypothesis: Rita has an allergy.
  label: entailment
  basis: rules
- id: reading-74
  text: Teo taught the dog.
  hypothesis: Teo was the teacher of the dog.
  lacks:
  - proved(%%)
  basis: model
- id: reading-75
  text: Osk won the race.
  hypothesis: Osk is the winner of the race.
  label: entailment
  basis: rules
- id: reading-76
  text: Osk directed the film.
  hypothesis: Osk is the director of the film.
  label: entailment
  basis: rules
- id: reading-77
  text: Osk coached the team.
  hypothesis: Osk was the coach of the team.
  label: entailment
  basis: rules
- id: reading-78
  text: The participants with asthma improved.
  hypothesis: The participants improved.
  lacks:
  - proved(%%)
  basis: model
- id: reading-79
  text: The mice that got the drug survived.
  hypothesis: The mice survived.
  lacks:
  - proved(%%)
  basis: model
- id: reading-80
  text: The employees who complained were fired.
  hypothesis: The employees were fired.
  lacks:
  - proved(%%)
  basis: model
- id: reading-81
  text: The firm fired the employees who complained.
  hypothesis: The firm fired the employees.
  lacks:
  - proved(%%)
  basis: model
- id: reading-82
  text: The firm Marlow and Finch opened an office.
  hypothesis: Finch opened an office.
  lacks:
  - proved(%%)
  basis: model
- id: reading-83
  text: The fire is under control in the north.
  hypothesis: The fire is under control.
  lacks:
  - proved(%%)
  basis: model
- id: reading-84
  text: The fire was under control in the north.
  hypothesis: The fire was under control.
  lacks:
  - proved(%%)
  basis: model
- id: reading-85
  text: The model is out of stock in Spain.
  hypothesis: The model is out of stock.
  lacks:
  - proved(%%)
  basis: model
- id: reading-86
  text: The drink contains sugar in Mexico.
  hypothesis: The drink contains sugar.
  lacks:
  - proved(%%)
  basis: model
- id: reading-87
  text: The car has a spare wheel in Canada.
  hypothesis: The car has a spare wheel.
  lacks:
  - proved(%%)
  basis: model
- id: reading-88
  text: The drug is a controlled substance in Japan.
  hypothesis: The drug is a controlled substance.
  lacks:
  - proved(%%)
  basis: model
- id: reading-89
  text: Ana owns a house in Graz.
  hypothesis: Ana owns a house.
  label: entailment
  basis: rules
- id: reading-90
  text: The patients, who received the drug, recovered.
  hypothesis: The patients recovered.
  label: entailment
  basis: rules
- id: reading-91
  text: Ana met Bo and Cy.
  hypothesis: Ana met Cy.
  label: entailment
  basis: rules
- id: reading-92
  text: The clinic treats type 1 diabetes.
  hypothesis: The clinic treats type 2 diabetes.
  lacks:
  - conflict(%%)
  basis: rules
- id: reading-93
  text: The machine accepts $5 bills.
  hypothesis: The machine accepts $10 bills.
  lacks:
  - conflict(%%)
  basis: rules
- id: reading-94
  text: Water boils at a lower temperature at high altitude.
  hypothesis: Water freezes at a lower temperature at high altitude.
  lacks:
  - conflict(%%)
  basis: rules
- id: reading-95
  text: The app uploads files.
  hypothesis: The app downloads files.
  lacks:
  - conflict(%%)
  basis: rules
- id: reading-96
  text: The pump heats the house.
  hypothesis: The pump cools the house.
  lacks:
  - conflict(%%)
  basis: rules
- id: reading-97
  text: The key locks the door.
  hypothesis: The key unlocks the door.
  lacks:
  - conflict(%%)
  basis: rules
- id: reading-98
  text: Staff must lock the door.
  hypothesis: Staff must unlock the door.
  lacks:
  - conflict(%%)
  basis: rules
- id: reading-99
  text: The firm hired workers.
  hypothesis: The firm fired workers.
  lacks:
  - conflict(%%)
  basis: rules
- id: reading-100
  text: The team won a match.
  hypothesis: The team lost a match.
  lacks:
  - conflict(%%)
  basis: rules
- id: reading-101
  text: Ana opened a window.
  hypothesis: Ana closed a window.
  lacks:
  - conflict(%%)
  basis: rules
- id: reading-102
  text: The drug is safe for adults.
  hypothesis: The drug is dangerous.
  lacks:
  - conflict(%%)
  basis: rules
- id: reading-103
  text: Sales rose in Spain.
  hypothesis: Sales fell.
  lacks:
  - conflict(%%)
  basis: rules
- id: reading-104
  text: Chile has a trade deficit with Peru.
  hypothesis: Chile has a trade surplus.
  lacks:
  - conflict(%%)
  basis: rules
- id: reading-105
  text: The drug raises blood pressure.
  hypothesis: The drug lowers blood pressure.
  label: contradiction
  basis: rules
- id: reading-106
  text: Ana loves jazz.
  hypothesis: Ana hates jazz.
  label: contradiction
  basis: rules
- id: reading-107
  text: The crate weighs 3 kilograms.
  hypothesis: The crate weighs 5 kilograms.
  label: contradiction
  basis: rules
- id: reading-108
  text: 'The tenant may:


    - keep a dog

    - sublet the flat


    if the landlord agrees in writing.'
  hypothesis: The tenant may sublet the flat.
  lacks:
  - proved(%%)
  basis: model
- id: reading-109
  text: 'The tenant may:


    (a) keep a dog; and


    (b) sublet the flat,


    provided that the landlord agrees.'
  hypothesis: The tenant may keep a dog.
  lacks:
  - proved(%%)
  basis: model
- id: reading-110
  text: 'The tenant may:


    - keep a dog

    - sublet the flat


    Rent is due monthly.'
  hypothesis: The tenant may sublet the flat.
  label: entailment
  basis: rules
- id: reading-111
  text: Ada talked about the floods in Peru.
  hypothesis: Ada talked in Peru.
  lacks:
  - proved(%%)
  basis: model
- id: reading-112
  text: John said that she was ill.
  hypothesis: John said that John was ill.
  lacks:
  - proved(%%)
  basis: model
- id: reading-113
  text: Peter arrived. She was late.
  hypothesis: Peter was late.
  lacks:
  - proved(%%)
  basis: model
- id: reading-114
  text: Susan Miller arrived. He was late.
  hypothesis: Susan Miller was late.
  lacks:
  - proved(%%)
  basis: model
- id: reading-115
  text: Peter met Susan. She was late.
  hypothesis: Susan was late.
  label: entailment
  basis: rules
- id: reading-116
  text: Peter arrived. He was late.
  hypothesis: Peter was late.
  label: entailment
  basis: rules
- id: reading-117
  text: The call starts at 15:00 UTC.
  hypothesis: The call starts at 16:00 CET.
  lacks:
  - conflict(%%)
  basis: model
- id: reading-118
  text: '# Terms


    All tickets are refundable. The office opens at nine. The cafe sells tea. Parking is free. Sale tickets are an exception
    to this.'
  hypothesis: All tickets are refundable.
  lacks:
  - proved(%%)
  basis: model
- id: reading-119
  text: '# Terms


    The fee is $5. The office opens at nine. The cafe sells tea. Parking is free. Everything above has been withdrawn.'
  hypothesis: The fee is $5.
  lacks:
  - proved(%%)
  basis: model
- id: reading-120
  text: '# Terms


    The fee is $5. The office opens at nine. The cafe sells tea. Parking is free. Sale tickets are an exception to this.'
  hypothesis: The fee is $5.
  label: entailment
  basis: rules
- id: reading-121
  text: '# Minutes of the board


    Resolved: to buy a boat.


    The vote was 2 for and 7 against, so the motion was lost.'
  hypothesis: The board decided to buy a boat.
  lacks:
  - proved(%%)
  basis: model
- id: reading-122
  text: The bat broke in the ninth inning.
  hypothesis: A mammal broke.
  lacks:
  - proved(%%)
  basis: model
- id: reading-123
  text: The mouse stopped working.
  hypothesis: A rodent stopped working.
  lacks:
  - proved(%%)
  basis: model
- id: reading-124
  text: Everyone did not leave.
  hypothesis: Nobody left.
  lacks:
  - proved(%%)
  basis: model
- id: reading-125
  text: Every guest did not leave.
  hypothesis: The guests did not leave.
  lacks:
  - proved(%%)
  basis: model
- id: reading-126
  text: Ana lost 10 pounds.
  hypothesis: Ana lost £10.
  lacks:
  - proved(%%)
  basis: model
- id: reading-127
  text: Ada signed the lease. Bo did too.
  hypothesis: Bo signed the lease.
  label: entailment
  basis: rules
- id: reading-128
  text: Fleming discovered penicillin.
  hypothesis: Fleming is the discoverer of penicillin.
  label: entailment
  basis: rules
- id: reading-129
  text: Nora is a native of Leeds.
  hypothesis: Nora was born in Leeds.
  label: entailment
  basis: rules
- id: reading-130
  text: Tellin makes cars.
  hypothesis: Tellin is a maker of cars.
  label: entailment
  basis: rules
- id: reading-131
  text: Tellin supplies steel.
  hypothesis: Tellin is a supplier of steel.
  label: entailment
  basis: rules
- id: reading-132
  text: Ana survived the crash.
  hypothesis: Ana is a survivor of the crash.
  label: entailment
  basis: rules
- id: reading-133
  text: Ana wrote the novel.
  hypothesis: Ana is the writer of the novel.
  label: entailment
  basis: rules
- id: reading-134
  text: Ana invented the loom.
  hypothesis: Ana is the inventor of the loom.
  label: entailment
  basis: rules
- id: reading-135
  text: Ana supports the plan.
  hypothesis: Ana is a supporter of the plan.
  label: entailment
  basis: rules
- id: reading-136
  text: Ana visited Graz.
  hypothesis: Ana made a visit to Graz.
  label: entailment
  basis: rules
- id: reading-137
  text: Ana set up the firm.
  hypothesis: Ana established the firm.
  label: entailment
  basis: rules
- id: reading-138
  text: The plane took off.
  hypothesis: The plane departed.
  label: entailment
  basis: rules
- id: reading-139
  text: The firm carried out the plan.
  hypothesis: The firm executed the plan.
  label: entailment
  basis: rules
- id: reading-140
  text: Prices went down.
  hypothesis: Prices fell.
  label: entailment
  basis: rules
- id: reading-141
  text: Ana turned down the job.
  hypothesis: Ana refused the job.
  label: entailment
  basis: rules
- id: reading-142
  text: Rita has a German shepherd.
  hypothesis: Rita has a shepherd from Germany.
  lacks:
  - proved(%%)
  basis: model
- id: reading-143
  text: The firm Marlow and Finch opened an office.
  hypothesis: Finch opened an office.
  lacks:
  - proved(%%)
  basis: model
- id: reading-144
  text: We had dinner at a Mexican place last night.
  hypothesis: We had dinner at a place in Mexico last night.
  lacks:
  - proved(%%)
  basis: model
- id: reading-145
  text: The Irish pub closed.
  hypothesis: The pub in Ireland closed.
  lacks:
  - proved(%%)
  basis: model
- id: reading-146
  text: Our son attends a French school.
  hypothesis: Our son attends a school in France.
  lacks:
  - proved(%%)
  basis: model
- id: reading-147
  text: The Lebanese grocery sells olives.
  hypothesis: The grocery in Lebanon sells olives.
  lacks:
  - proved(%%)
  basis: model
- id: reading-148
  text: The Greek taverna is popular.
  hypothesis: The taverna in Greece is popular.
  lacks:
  - proved(%%)
  basis: model
- id: reading-149
  text: The Turkish bath was hot.
  hypothesis: The bath in Turkey was hot.
  lacks:
  - proved(%%)
  basis: model
- id: reading-150
  text: A Chinese factory closed.
  hypothesis: A factory in China closed.
  lacks:
  - proved(%%)
  basis: model
- id: reading-151
  text: Brazilian fans celebrated.
  hypothesis: Fans in Brazil celebrated.
  lacks:
  - proved(%%)
  basis: model
- id: reading-152
  text: He wrote an English essay.
  hypothesis: He wrote an essay in England.
  lacks:
  - proved(%%)
  basis: model
- id: reading-153
  text: The Egyptian exhibition opened.
  hypothesis: The exhibition in Egypt opened.
  lacks:
  - proved(%%)
  basis: model
- id: reading-154
  text: The Polish festival starts on Friday.
  hypothesis: The festival in Poland starts on Friday.
  lacks:
  - proved(%%)
  basis: model
- id: reading-155
  text: Maya became a cardiologist.
  hypothesis: Maya became a doctor.
  lacks:
  - proved(%%)
  basis: model
- id: reading-156
  text: Maya has become a vegan.
  hypothesis: Maya has become a vegetarian.
  lacks:
  - proved(%%)
  basis: model
- id: reading-157
  text: Maya is becoming a violinist.
  hypothesis: Maya is becoming a musician.
  lacks:
  - proved(%%)
  basis: model
- id: reading-158
  text: Maya wants to become a surgeon.
  hypothesis: Maya wants to become a doctor.
  lacks:
  - proved(%%)
  basis: model
- id: reading-159
  text: The former senator spoke.
  hypothesis: The former politician spoke.
  lacks:
  - proved(%%)
  basis: model
- id: reading-160
  text: A former violinist opened the shop.
  hypothesis: A former musician opened the shop.
  lacks:
  - proved(%%)
  basis: model
- id: reading-161
  text: Maya was formerly a surgeon.
  hypothesis: Maya was formerly a doctor.
  lacks:
  - proved(%%)
  basis: model
- id: reading-162
  text: Maya, a former surgeon, spoke.
  hypothesis: Maya is a former doctor.
  lacks:
  - proved(%%)
  basis: model
- id: reading-163
  text: Maya is a former heart surgeon.
  hypothesis: Maya is a former surgeon.
  lacks:
  - proved(%%)
  basis: model
- id: reading-164
  text: The former church is now a library.
  hypothesis: The former building is now a library.
  lacks:
  - proved(%%)
  basis: model
- id: reading-165
  text: Maya ceased to be a senator.
  hypothesis: Maya ceased to be a politician.
  lacks:
  - proved(%%)
  basis: model
- id: reading-166
  text: The sky became scarlet.
  hypothesis: The sky became red.
  lacks:
  - proved(%%)
  basis: model
- id: reading-167
  text: Maya became furious.
  hypothesis: Maya became angry.
  lacks:
  - proved(%%)
  basis: model
- id: reading-168
  text: Maya took up tennis in 2010.
  hypothesis: Maya took up sport in 2010.
  lacks:
  - proved(%%)
  basis: model
- id: reading-169
  text: Maya fears snakes.
  hypothesis: Maya fears animals.
  lacks:
  - proved(%%)
  basis: model
- id: reading-170
  text: The number of poodles doubled.
  hypothesis: The number of dogs doubled.
  lacks:
  - proved(%%)
  basis: model
- id: reading-171
  text: Demand for sedans fell.
  hypothesis: Demand for cars fell.
  lacks:
  - proved(%%)
  basis: model
- id: reading-172
  text: Burglaries fell last year.
  hypothesis: Crimes fell last year.
  lacks:
  - proved(%%)
  basis: model
- id: reading-173
  text: He runs marathons.
  hypothesis: He is running marathons.
  lacks:
  - proved(%%)
  basis: model
- id: reading-174
  text: She teaches piano.
  hypothesis: She is teaching piano.
  lacks:
  - proved(%%)
  basis: model
- id: reading-175
  text: My sister reads novels.
  hypothesis: My sister is reading novels.
  lacks:
  - proved(%%)
  basis: model
- id: reading-176
  text: The baker gets up at four.
  hypothesis: The baker is getting up at four.
  lacks:
  - proved(%%)
  basis: model
- id: reading-177
  text: Tom often cooks dinner.
  hypothesis: Tom is cooking dinner.
  lacks:
  - proved(%%)
  basis: model
- id: reading-178
  text: Tom wears glasses.
  hypothesis: Tom is wearing glasses.
  lacks:
  - proved(%%)
  basis: model
- id: reading-179
  text: Tom works as a nurse.
  hypothesis: Tom is working.
  lacks:
  - proved(%%)
  basis: model
- id: reading-180
  text: Tom studies law.
  hypothesis: Tom is studying.
  lacks:
  - proved(%%)
  basis: model
- id: reading-181
  text: Tom sleeps on the sofa.
  hypothesis: Tom is sleeping on the sofa.
  lacks:
  - proved(%%)
  basis: model
- id: reading-182
  text: Cows eat grass.
  hypothesis: Cows are eating grass.
  lacks:
  - proved(%%)
  basis: model
- id: reading-183
  text: Tom, who smokes, arrived.
  hypothesis: Tom is smoking.
  lacks:
  - proved(%%)
  basis: model
- id: reading-184
  text: Ana knows that Tom smokes.
  hypothesis: Tom is smoking.
  lacks:
  - proved(%%)
  basis: model
- id: reading-185
  text: Tom is a smoker.
  hypothesis: Tom is smoking.
  lacks:
  - proved(%%)
  basis: model
- id: reading-186
  text: Tom is a bus driver.
  hypothesis: Tom is driving a bus.
  lacks:
  - proved(%%)
  basis: model
- id: reading-187
  text: Tom speaks French.
  hypothesis: Tom is speaking French.
  lacks:
  - proved(%%)
  basis: model
- id: reading-188
  text: Tom had an interview.
  hypothesis: Tom interviewed.
  lacks:
  - proved(%%)
  basis: model
- id: reading-189
  text: Tom had a massage.
  hypothesis: Tom massaged.
  lacks:
  - proved(%%)
  basis: model
- id: reading-190
  text: Tom had a surprise.
  hypothesis: Tom surprised.
  lacks:
  - proved(%%)
  basis: model
- id: reading-191
  text: The volunteers who took the placebo felt worse.
  hypothesis: The volunteers felt worse.
  lacks:
  - proved(%%)
  basis: model
- id: reading-192
  text: The children who were vaccinated stayed healthy.
  hypothesis: The children stayed healthy.
  lacks:
  - proved(%%)
  basis: model
- id: reading-193
  text: The women who smoked had smaller babies.
  hypothesis: The women had smaller babies.
  lacks:
  - proved(%%)
  basis: model
- id: reading-194
  text: The apples that were rotten were thrown away.
  hypothesis: The apples were thrown away.
  lacks:
  - proved(%%)
  basis: model
- id: reading-195
  text: Those patients who smoked relapsed.
  hypothesis: The patients relapsed.
  lacks:
  - proved(%%)
  basis: model
- id: reading-196
  text: He is a lawyer with Baker and Holt.
  hypothesis: He is a lawyer with Holt.
  lacks:
  - proved(%%)
  basis: model
- id: reading-197
  text: The ticket includes breakfast in summer.
  hypothesis: The ticket includes breakfast.
  lacks:
  - proved(%%)
  basis: model
- id: reading-198
  text: The book is out of print in the US.
  hypothesis: The book is out of print.
  lacks:
  - proved(%%)
  basis: model
- id: reading-199
  text: The heater turns on automatically.
  hypothesis: The heater turns off automatically.
  lacks:
  - conflict(%%)
  basis: rules
- id: reading-200
  text: The valve opens under pressure.
  hypothesis: The valve closes under pressure.
  lacks:
  - conflict(%%)
  basis: rules
- id: reading-201
  text: She accepted an offer.
  hypothesis: She rejected an offer.
  lacks:
  - conflict(%%)
  basis: rules
- id: reading-202
  text: She passed an exam.
  hypothesis: She failed an exam.
  lacks:
  - conflict(%%)
  basis: rules
- id: reading-203
  text: The council approved a plan.
  hypothesis: The council rejected a plan.
  lacks:
  - conflict(%%)
  basis: rules
- id: reading-204
  text: He praised a colleague.
  hypothesis: He criticised a colleague.
  lacks:
  - conflict(%%)
  basis: rules
- id: reading-205
  text: Tom loves a woman.
  hypothesis: Tom hates a woman.
  lacks:
  - conflict(%%)
  basis: rules
- id: reading-206
  text: The shop sells 12-inch pizzas.
  hypothesis: The shop sells 9-inch pizzas.
  lacks:
  - conflict(%%)
  basis: rules
- id: reading-207
  text: The hotel has 2-bed rooms.
  hypothesis: The hotel has 3-bed rooms.
  lacks:
  - conflict(%%)
  basis: rules
- id: reading-208
  text: The gym offers a 30-minute class.
  hypothesis: The gym offers a 60-minute class.
  lacks:
  - conflict(%%)
  basis: rules
- id: reading-209
  text: The plant is common in Spain.
  hypothesis: The plant is rare.
  lacks:
  - conflict(%%)
  basis: rules
- id: reading-210
  text: The exam was easy for Tom.
  hypothesis: The exam was hard.
  lacks:
  - conflict(%%)
  basis: rules
- id: reading-211
  text: The price is high for students.
  hypothesis: The price is low.
  lacks:
  - conflict(%%)
  basis: rules
- id: reading-212
  text: The meeting starts at 9 am ET.
  hypothesis: The meeting starts at 6 am PT.
  lacks:
  - conflict(%%)
  basis: model
- id: reading-213
  text: George lost her keys.
  hypothesis: George lost George's keys.
  lacks:
  - proved(%%)
  basis: model
- id: reading-214
  text: The pitcher cracked.
  hypothesis: The athlete cracked.
  lacks:
  - proved(%%)
  basis: model
- id: reading-215
  text: She sat on the bank.
  hypothesis: She sat on the institution.
  lacks:
  - proved(%%)
  basis: model
- id: reading-216
  text: He swallowed his pride.
  hypothesis: He ingested his pride.
  lacks:
  - proved(%%)
  basis: model
- id: reading-217
  text: My boss is a snake.
  hypothesis: My boss is a reptile.
  lacks:
  - proved(%%)
  basis: model
- id: reading-218
  text: She made up a story.
  hypothesis: She constituted a story.
  lacks:
  - proved(%%)
  basis: model
- id: reading-219
  text: Tom beat his son.
  hypothesis: Tom defeated his son.
  lacks:
  - proved(%%)
  basis: rules
- id: reading-220
  text: The professor studies bats at Yale.
  hypothesis: The professor is a student at Yale.
  lacks:
  - proved(%%)
  basis: model
