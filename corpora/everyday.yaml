version: 1
note: 'Pairs as users write them: news, headlines, contracts, medicine, product text and nested logic. Model-labelled,
  and read while the rules were written.'
cases:
- id: news-1
  task: news
  text: Brightwell Foods said on Tuesday that its quarterly profit rose 12% to $48 million, helped by strong demand for
    frozen meals.
  hypothesis: Brightwell Foods' quarterly profit increased.
  label: entailment
- id: news-2
  task: news
  text: Brightwell Foods said on Tuesday that its quarterly profit rose 12% to $48 million, helped by strong demand for
    frozen meals.
  hypothesis: Brightwell Foods' quarterly profit fell 12%.
  label: contradiction
  known_failure: A conflict inside reported speech is only a veto.
- id: news-3
  task: news
  text: Brightwell Foods said on Tuesday that its quarterly profit rose 12% to $48 million, helped by strong demand for
    frozen meals.
  hypothesis: Brightwell Foods' quarterly profit was $12 million.
  label: not_entailment
- id: news-4
  task: news
  text: Brightwell Foods said on Tuesday that its quarterly profit rose 12% to $48 million, helped by strong demand for
    frozen meals.
  hypothesis: Brightwell Foods made a quarterly profit of $48 million.
  label: entailment
- id: news-5
  task: news
  text: At least 17 people were killed and dozens were injured when a bus overturned near the town of Selmont on Sunday.
  hypothesis: More than 10 people died.
  label: entailment
- id: news-6
  task: news
  text: At least 17 people were killed and dozens were injured when a bus overturned near the town of Selmont on Sunday.
  hypothesis: A bus overturned on Sunday.
  label: entailment
- id: news-7
  task: news
  text: At least 17 people were killed and dozens were injured when a bus overturned near the town of Selmont on Sunday.
  hypothesis: Fewer than 10 people were killed.
  label: contradiction
- id: news-8
  task: news
  text: At least 17 people were killed and dozens were injured when a bus overturned near the town of Selmont on Sunday.
  hypothesis: 17 people were injured near Selmont.
  label: not_entailment
  known_failure: No veto sees that the number counts the dead and not the injured.
- id: news-9
  task: news
  text: The central bank raised its key rate from 3.5% to 4%, the third increase this year.
  hypothesis: The central bank raised its key rate to 4%.
  label: entailment
- id: news-10
  task: news
  text: The central bank raised its key rate from 3.5% to 4%, the third increase this year.
  hypothesis: The central bank raised its key rate by 4%.
  label: not_entailment
- id: news-11
  task: news
  text: The central bank raised its key rate from 3.5% to 4%, the third increase this year.
  hypothesis: The central bank cut its key rate.
  label: contradiction
- id: news-12
  task: news
  text: The carmaker will cut 2,400 jobs, about a tenth of its workforce, by the end of next year.
  hypothesis: The carmaker will eliminate more than 2,000 jobs.
  label: entailment
- id: news-13
  task: news
  text: The carmaker will cut 2,400 jobs, about a tenth of its workforce, by the end of next year.
  hypothesis: The carmaker has cut 2,400 jobs.
  label: not_entailment
- id: news-14
  task: news
  text: Unemployment fell to 5.1% in March, its lowest level since 2008.
  hypothesis: Unemployment was 5.1% in March.
  label: entailment
- id: news-15
  task: news
  text: Unemployment fell to 5.1% in March, its lowest level since 2008.
  hypothesis: Unemployment fell by 5.1% in March.
  label: not_entailment
- id: news-16
  task: news
  text: Harbour City beat Northgate 3-1 on Saturday to win the cup for the first time.
  hypothesis: Northgate lost to Harbour City.
  label: entailment
- id: news-17
  task: news
  text: Harbour City beat Northgate 3-1 on Saturday to win the cup for the first time.
  hypothesis: Northgate won the cup.
  label: not_entailment
- id: news-18
  task: news
  text: The senate rejected the bill by 52 votes to 48.
  hypothesis: The senate did not approve the bill.
  label: entailment
- id: headlines-1
  task: headlines
  text: Mayor resigns over housing scandal
  hypothesis: The mayor has stepped down.
  label: entailment
- id: headlines-2
  task: headlines
  text: Tellin to buy Norvik for $2bn
  hypothesis: Tellin has bought Norvik.
  label: not_entailment
- id: headlines-3
  task: headlines
  text: Tellin to buy Norvik for $2bn
  hypothesis: Tellin will pay $2 billion for Norvik.
  label: entailment
- id: headlines-4
  task: headlines
  text: Three dead in warehouse fire
  hypothesis: Three people died in a fire.
  label: entailment
  known_failure: The headline has no verb, and leaves "people" unsaid.
- id: headlines-5
  task: headlines
  text: Court overturns ban on street music
  hypothesis: A ban on street music was overturned by a court.
  label: entailment
- id: headlines-6
  task: headlines
  text: Court overturns ban on street music
  hypothesis: A court banned street music.
  label: not_entailment
  known_failure: No veto sees that who overturns a ban did not impose it.
- id: headlines-7
  task: headlines
  text: Striker denies tax fraud
  hypothesis: The striker committed tax fraud.
  label: not_entailment
- id: headlines-8
  task: headlines
  text: Floods force thousands to leave homes
  hypothesis: Thousands left their homes.
  label: entailment
- id: headlines-9
  task: headlines
  text: Scientists warn glacier could vanish by 2050
  hypothesis: The glacier will vanish by 2050.
  label: not_entailment
- id: headlines-10
  task: headlines
  text: Police arrest two men after museum theft
  hypothesis: Two men were arrested.
  label: entailment
- id: headlines-11
  task: headlines
  text: Police arrest two men after museum theft
  hypothesis: Two men robbed a museum.
  label: not_entailment
- id: headlines-12
  task: headlines
  text: Rail strike called off after late deal
  hypothesis: The rail strike was not called off.
  label: contradiction
- id: headlines-13
  task: headlines
  text: Union threatens strike at airport
  hypothesis: There is a strike at the airport.
  label: not_entailment
- id: headlines-14
  task: headlines
  text: Oil prices hit record high
  hypothesis: Oil prices reached a record high.
  label: entailment
- id: contracts-1
  task: contracts
  text: The Tenant shall pay the rent on the first day of each month.
  hypothesis: The Tenant must pay the rent.
  label: entailment
- id: contracts-2
  task: contracts
  text: The Tenant shall pay the rent on the first day of each month.
  hypothesis: The Landlord must pay the rent.
  label: not_entailment
- id: contracts-3
  task: contracts
  text: The Tenant shall pay the rent on the first day of each month.
  hypothesis: The Tenant is required to pay the rent on the first day of each month.
  label: entailment
- id: contracts-4
  task: contracts
  text: The Employee shall not disclose Confidential Information to any third party.
  hypothesis: The Employee may disclose Confidential Information to a third party.
  label: contradiction
- id: contracts-5
  task: contracts
  text: The Employee shall not disclose Confidential Information to any third party.
  hypothesis: The Employee is prohibited from disclosing Confidential Information to any third party.
  label: entailment
- id: contracts-6
  task: contracts
  text: Either party may terminate this Agreement by giving 30 days' written notice.
  hypothesis: A party can terminate the Agreement.
  label: entailment
- id: contracts-7
  task: contracts
  text: Either party may terminate this Agreement by giving 30 days' written notice.
  hypothesis: Either party must terminate this Agreement.
  label: not_entailment
- id: contracts-8
  task: contracts
  text: Either party may terminate this Agreement by giving 30 days' written notice.
  hypothesis: Either party may terminate this Agreement without notice.
  label: not_entailment
- id: contracts-9
  task: contracts
  text: The Licensee may not sublicense the Software without the prior written consent of the Licensor.
  hypothesis: The Licensee may sublicense the Software.
  label: not_entailment
- id: contracts-10
  task: contracts
  text: The deposit is non-refundable.
  hypothesis: The deposit is not refundable.
  label: entailment
- id: contracts-11
  task: contracts
  text: The deposit is non-refundable.
  hypothesis: The deposit is refundable.
  label: contradiction
- id: contracts-12
  task: contracts
  text: If the goods are defective, the Buyer is entitled to a full refund.
  hypothesis: The Buyer is entitled to a full refund.
  label: not_entailment
- id: contracts-13
  task: contracts
  text: If the goods are defective, the Buyer is entitled to a full refund.
  hypothesis: The Buyer is entitled to a refund if the goods are defective.
  label: entailment
- id: contracts-14
  task: contracts
  text: Invoices must be paid within 30 days of receipt.
  hypothesis: Invoices must be paid within 60 days of receipt.
  label: entailment
- id: contracts-15
  task: contracts
  text: Invoices must be paid within 30 days of receipt.
  hypothesis: Invoices must be paid within 10 days of receipt.
  label: not_entailment
- id: contracts-16
  task: contracts
  text: The Supplier is not liable for indirect damages.
  hypothesis: The Supplier has no liability for indirect damages.
  label: entailment
- id: contracts-17
  task: contracts
  text: The Supplier is not liable for indirect damages.
  hypothesis: The Supplier is not liable for damages.
  label: not_entailment
- id: contracts-18
  task: contracts
  text: This Agreement is governed by the laws of Ireland.
  hypothesis: Irish law governs this Agreement.
  label: entailment
- id: medicine-1
  task: medicine
  text: The patient denies chest pain but reports shortness of breath.
  hypothesis: The patient has shortness of breath.
  label: entailment
- id: medicine-2
  task: medicine
  text: The patient denies chest pain but reports shortness of breath.
  hypothesis: The patient has chest pain.
  label: not_entailment
- id: medicine-3
  task: medicine
  text: The scan showed no evidence of a fracture.
  hypothesis: The scan showed a fracture.
  label: contradiction
- id: medicine-4
  task: medicine
  text: In a trial of 640 adults, the drug reduced the risk of stroke by 23%.
  hypothesis: The drug lowered the risk of stroke.
  label: entailment
- id: medicine-5
  task: medicine
  text: In a trial of 640 adults, the drug reduced the risk of stroke by 23%.
  hypothesis: The drug increased the risk of stroke.
  label: contradiction
- id: medicine-6
  task: medicine
  text: In a trial of 640 adults, the drug reduced the risk of stroke by 23%.
  hypothesis: The drug prevented all strokes.
  label: not_entailment
- id: medicine-7
  task: medicine
  text: Do not take more than 4 tablets in 24 hours.
  hypothesis: You must not take more than 4 tablets in 24 hours.
  label: entailment
- id: medicine-8
  task: medicine
  text: Coffee drinking is associated with a lower risk of diabetes.
  hypothesis: Coffee drinking causes diabetes.
  label: not_entailment
- id: medicine-9
  task: medicine
  text: She was diagnosed with pneumonia and started on antibiotics.
  hypothesis: She has pneumonia.
  label: entailment
- id: medicine-10
  task: medicine
  text: The vaccine is not recommended for children under 12.
  hypothesis: The vaccine is recommended for children under 12.
  label: not_entailment
- id: medicine-11
  task: medicine
  text: Common side effects include nausea, headache and dizziness.
  hypothesis: Nausea is a side effect.
  label: entailment
- id: medicine-12
  task: medicine
  text: Common side effects include nausea, headache and dizziness.
  hypothesis: Fever is a common side effect.
  label: not_entailment
- id: medicine-13
  task: medicine
  text: His father has a history of heart disease.
  hypothesis: He has a history of heart disease.
  label: not_entailment
- id: medicine-14
  task: medicine
  text: The patient tested negative for influenza.
  hypothesis: The patient tested positive for influenza.
  label: contradiction
- id: medicine-15
  task: medicine
  text: The patient is allergic to penicillin.
  hypothesis: The patient has an allergy to penicillin.
  label: entailment
- id: medicine-16
  task: medicine
  text: A biopsy was ordered to rule out lymphoma.
  hypothesis: The patient has lymphoma.
  label: not_entailment
- id: products-1
  task: products
  text: The Aero 5 weighs just 1.2 kg and runs for up to 14 hours on a single charge.
  hypothesis: The Aero 5 weighs less than 2 kg.
  label: entailment
- id: products-2
  task: products
  text: The Aero 5 weighs just 1.2 kg and runs for up to 14 hours on a single charge.
  hypothesis: The Aero 5 runs for at least 14 hours on a single charge.
  label: not_entailment
- id: products-3
  task: products
  text: The Aero 5 weighs just 1.2 kg and runs for up to 14 hours on a single charge.
  hypothesis: The Aero 5 weighs 2.1 kg.
  label: contradiction
- id: products-5
  task: products
  text: The jacket is made of recycled polyester and is fully waterproof.
  hypothesis: The jacket is waterproof.
  label: entailment
- id: products-6
  task: products
  text: The jacket is made of recycled polyester and is fully waterproof.
  hypothesis: The jacket is made of cotton.
  label: not_entailment
- id: products-7
  task: products
  text: The kettle comes with a two-year warranty.
  hypothesis: The kettle has a warranty.
  label: entailment
- id: products-8
  task: products
  text: The kettle comes with a two-year warranty.
  hypothesis: The kettle has a five-year warranty.
  label: not_entailment
- id: products-9
  task: products
  text: Our granola is gluten-free and contains no added sugar.
  hypothesis: The granola does not contain gluten.
  label: entailment
  known_failure: The text repeats "contain", so "-free" is never tried as its match.
- id: products-10
  task: products
  text: Our granola is gluten-free and contains no added sugar.
  hypothesis: The granola contains added sugar.
  label: contradiction
- id: products-11
  task: products
  text: Shipping is free on orders over $50.
  hypothesis: Orders over $100 ship free.
  label: entailment
  known_failure: The parser reads "ship" as a noun, and takes the amount for its measure.
- id: products-12
  task: products
  text: Shipping is free on orders over $50.
  hypothesis: Shipping is free on all orders.
  label: not_entailment
- id: products-13
  task: products
  text: The lamp is available in black, white and green.
  hypothesis: The lamp is available in green.
  label: entailment
- id: products-14
  task: products
  text: The lamp is available in black, white and green.
  hypothesis: The lamp is available in red.
  label: not_entailment
- id: products-15
  task: products
  text: The Pro model costs $300 more than the basic model.
  hypothesis: The basic model is cheaper than the Pro model.
  label: entailment
- id: products-16
  task: products
  text: The Pro model costs $300 more than the basic model.
  hypothesis: The Pro model costs $300.
  label: not_entailment
- id: logic-1
  task: logic
  text: Nobody failed to notice that the alarm had stopped.
  hypothesis: The alarm had stopped.
  label: entailment
- id: logic-2
  task: logic
  text: Ana did not forget to lock the door.
  hypothesis: Ana locked the door.
  label: entailment
- id: logic-3
  task: logic
  text: Bo pretended that he had managed to sell the van.
  hypothesis: Bo sold the van.
  label: contradiction
- id: logic-4
  task: logic
  text: It is not true that the committee refused to publish the report.
  hypothesis: The committee did not refuse to publish the report.
  label: entailment
- id: logic-5
  task: logic
  text: Not every student who took the exam passed it.
  hypothesis: Some students did not pass the exam.
  label: entailment
- id: logic-6
  task: logic
  text: Neither the manager nor her assistant attended the meeting.
  hypothesis: The manager did not attend the meeting.
  label: entailment
- id: logic-7
  task: logic
  text: If the river rises, the bridge closes. The bridge did not close.
  hypothesis: The river did not rise.
  label: entailment
- id: logic-8
  task: logic
  text: If the river rises, the bridge closes. The bridge closed.
  hypothesis: The river rose.
  label: not_entailment
- id: logic-9
  task: logic
  text: Either Ana or Bo has the key. Ana does not have the key.
  hypothesis: Bo has the key.
  label: entailment
- id: logic-10
  task: logic
  text: Only members may use the pool. Cy is not a member.
  hypothesis: Cy may not use the pool.
  label: entailment
  known_failure: No rule reasons from "only" to those who are left out.
- id: logic-11
  task: logic
  text: Ana regrets that she did not manage to stop Bo from leaving.
  hypothesis: Bo left.
  label: entailment
- id: logic-12
  task: logic
  text: Bo has stopped smoking.
  hypothesis: Bo used to smoke.
  label: entailment
- id: logic-13
  task: logic
  text: All the guests except Ravi left early.
  hypothesis: Ravi left early.
  label: contradiction
- id: logic-14
  task: logic
  text: Ana doubts that Bo knows whether the shop is open.
  hypothesis: The shop is open.
  label: not_entailment
- id: logic-15
  task: logic
  text: No student who cheated received a grade.
  hypothesis: No student who cheated received a good grade.
  label: entailment
- id: logic-17
  task: logic
  text: It is impossible to open the safe without a code.
  hypothesis: The safe cannot be opened without a code.
  label: entailment
- id: logic-18
  task: logic
  text: The guard was not unaware that the door was open.
  hypothesis: The guard knew that the door was open.
  label: entailment
  known_failure: A negative prefix does not cancel "not".
- id: logic-19
  task: logic
  text: Ana said that Bo believes that the firm is bankrupt.
  hypothesis: The firm is bankrupt.
  label: not_entailment
- id: news-19
  task: news
  text: Shares in Corvane Mining plunged 18% on Friday after the company warned that flooding had halted work at its largest
    mine.
  hypothesis: Corvane Mining's shares fell on Friday.
  label: entailment
- id: news-20
  task: news
  text: Shares in Corvane Mining plunged 18% on Friday after the company warned that flooding had halted work at its largest
    mine.
  hypothesis: Shares in Corvane Mining rose on Friday.
  label: contradiction
- id: news-21
  task: news
  text: Shares in Corvane Mining plunged 18% on Friday after the company warned that flooding had halted work at its largest
    mine.
  hypothesis: Corvane Mining closed all of its mines.
  label: not_entailment
- id: news-22
  task: news
  text: The city spent $3.2 million on the new library, twice the original estimate.
  hypothesis: The new library cost more than $3 million.
  label: entailment
- id: news-23
  task: news
  text: The city spent $3.2 million on the new library, twice the original estimate.
  hypothesis: The original estimate was $3.2 million.
  label: not_entailment
  known_failure: No veto sees that the sum belongs to the spending and not to the estimate.
- id: news-24
  task: news
  text: Nearly 600 homes were destroyed and 4,000 residents were evacuated as the fire spread north.
  hypothesis: The fire destroyed hundreds of homes.
  label: entailment
- id: news-25
  task: news
  text: Nearly 600 homes were destroyed and 4,000 residents were evacuated as the fire spread north.
  hypothesis: 4,000 homes were destroyed.
  label: not_entailment
- id: news-26
  task: news
  text: Nearly 600 homes were destroyed and 4,000 residents were evacuated as the fire spread north.
  hypothesis: Thousands of residents were evacuated.
  label: entailment
- id: news-27
  task: news
  text: Lena Ortiz, 54, was sentenced to six years in prison for embezzling $900,000 from the charity she founded.
  hypothesis: Lena Ortiz founded a charity.
  label: entailment
- id: news-28
  task: news
  text: Lena Ortiz, 54, was sentenced to six years in prison for embezzling $900,000 from the charity she founded.
  hypothesis: Lena Ortiz is 54 years old.
  label: entailment
- id: news-29
  task: news
  text: Lena Ortiz, 54, was sentenced to six years in prison for embezzling $900,000 from the charity she founded.
  hypothesis: Lena Ortiz was sentenced to nine years in prison.
  label: contradiction
- id: news-30
  task: news
  text: The airline expects to carry 12 million passengers next year, up from 10.5 million this year.
  hypothesis: The airline carried 12 million passengers.
  label: not_entailment
- id: news-31
  task: news
  text: Only 38% of voters backed the proposal.
  hypothesis: Fewer than half of the voters supported the proposal.
  label: entailment
- id: news-32
  task: news
  text: Only 38% of voters backed the proposal.
  hypothesis: Most voters backed the proposal.
  label: not_entailment
- id: news-33
  task: news
  text: Two of the five hikers were found alive on Monday.
  hypothesis: Two hikers were found alive.
  label: entailment
- id: news-34
  task: news
  text: Two of the five hikers were found alive on Monday.
  hypothesis: Five hikers were found alive.
  label: not_entailment
- id: news-35
  task: news
  text: The minister, who had denied any wrongdoing, resigned on Thursday.
  hypothesis: The minister is no longer in office.
  label: entailment
  known_failure: No rule says that who resigns is out of office.
- id: news-36
  task: news
  text: The minister, who had denied any wrongdoing, resigned on Thursday.
  hypothesis: The minister admitted wrongdoing.
  label: not_entailment
- id: news-37
  task: news
  text: Exports grew for the third month in a row, while imports were flat.
  hypothesis: Exports increased.
  label: entailment
- id: news-38
  task: news
  text: Exports grew for the third month in a row, while imports were flat.
  hypothesis: Imports grew.
  label: not_entailment
- id: headlines-15
  task: headlines
  text: Teenager rescued from flooded cave
  hypothesis: A teenager was rescued from a cave.
  label: entailment
- id: headlines-16
  task: headlines
  text: Teenager rescued from flooded cave
  hypothesis: A teenager rescued someone from a cave.
  label: not_entailment
- id: headlines-17
  task: headlines
  text: Bank fined $40m for misleading customers
  hypothesis: A bank was fined $40 million.
  label: entailment
- id: headlines-18
  task: headlines
  text: Bank fined $40m for misleading customers
  hypothesis: A bank misled customers.
  label: entailment
- id: headlines-19
  task: headlines
  text: Governor weighs run for senate
  hypothesis: The governor is running for the senate.
  label: not_entailment
  known_failure: The parser reads "weighs" as a noun and "run" as the verb.
- id: headlines-20
  task: headlines
  text: New drug may slow memory loss, study finds
  hypothesis: A new drug cures memory loss.
  label: not_entailment
  known_failure: The main verb is unsupported, and the model lets it pass.
- id: headlines-21
  task: headlines
  text: Factory to close, 300 jobs at risk
  hypothesis: A factory will close.
  label: entailment
- id: headlines-22
  task: headlines
  text: Factory to close, 300 jobs at risk
  hypothesis: 300 workers have lost their jobs.
  label: not_entailment
- id: headlines-23
  task: headlines
  text: Talks end without agreement
  hypothesis: The talks ended with an agreement.
  label: contradiction
- id: headlines-24
  task: headlines
  text: Veteran actor Paul Reyes dies at 88
  hypothesis: Paul Reyes is dead.
  label: entailment
- id: headlines-25
  task: headlines
  text: Veteran actor Paul Reyes dies at 88
  hypothesis: Paul Reyes was an actor.
  label: entailment
- id: headlines-26
  task: headlines
  text: Man accused of stealing rare violin
  hypothesis: A man stole a rare violin.
  label: not_entailment
- id: headlines-27
  task: headlines
  text: Storm leaves 50,000 without power
  hypothesis: 50,000 people lost power.
  label: entailment
  known_failure: No rule joins "leave without" with "lose".
- id: headlines-28
  task: headlines
  text: Council refuses to fund new stadium
  hypothesis: The council will fund the new stadium.
  label: contradiction
- id: contracts-19
  task: contracts
  text: The Contractor agrees to complete the work no later than 1 June 2026.
  hypothesis: The Contractor must complete the work by 1 June 2026.
  label: entailment
- id: contracts-20
  task: contracts
  text: The Contractor agrees to complete the work no later than 1 June 2026.
  hypothesis: The Contractor has completed the work.
  label: not_entailment
- id: contracts-21
  task: contracts
  text: Neither party shall be liable for delays caused by natural disasters.
  hypothesis: Neither party is liable for delays caused by earthquakes.
  label: entailment
  known_failure: '"Natural" counts as a limit that the hypothesis drops.'
- id: contracts-22
  task: contracts
  text: Neither party shall be liable for delays caused by natural disasters.
  hypothesis: Neither party shall be liable for delays.
  label: not_entailment
- id: contracts-23
  task: contracts
  text: The Tenant may not keep pets on the premises.
  hypothesis: The Tenant is allowed to keep pets on the premises.
  label: contradiction
- id: contracts-24
  task: contracts
  text: The Tenant may not keep pets on the premises.
  hypothesis: The Tenant may not keep dogs on the premises.
  label: entailment
- id: contracts-25
  task: contracts
  text: Employees are entitled to 25 days of paid leave per year.
  hypothesis: Employees get at least 20 days of paid leave per year.
  label: entailment
- id: contracts-26
  task: contracts
  text: Employees are entitled to 25 days of paid leave per year.
  hypothesis: Employees are entitled to 15 days of paid leave per year.
  label: contradiction
- id: contracts-27
  task: contracts
  text: The Company may, at its sole discretion, award a bonus.
  hypothesis: The Company must award a bonus.
  label: not_entailment
- id: contracts-28
  task: contracts
  text: Unless the Customer cancels in writing, the subscription renews automatically.
  hypothesis: The subscription renews automatically if the Customer does not cancel in writing.
  label: entailment
- id: contracts-29
  task: contracts
  text: Unless the Customer cancels in writing, the subscription renews automatically.
  hypothesis: The Customer cancelled the subscription.
  label: not_entailment
- id: contracts-30
  task: contracts
  text: All notices must be in writing.
  hypothesis: Notices must be in writing.
  label: entailment
- id: contracts-31
  task: contracts
  text: The warranty does not cover damage caused by misuse.
  hypothesis: The warranty does not cover any damage.
  label: not_entailment
- id: contracts-32
  task: contracts
  text: The warranty does not cover damage caused by misuse.
  hypothesis: The warranty covers damage caused by misuse.
  label: contradiction
- id: contracts-33
  task: contracts
  text: The Borrower shall repay the loan in twelve equal instalments.
  hypothesis: The Borrower has to repay the loan.
  label: entailment
- id: contracts-34
  task: contracts
  text: Subject to board approval, the Buyer will acquire the shares.
  hypothesis: The Buyer has acquired the shares.
  label: not_entailment
- id: contracts-35
  task: contracts
  text: Smoking is prohibited in all common areas.
  hypothesis: Smoking is not allowed in common areas.
  label: entailment
- id: medicine-17
  task: medicine
  text: The patient is a 67-year-old man with type 2 diabetes and hypertension.
  hypothesis: The patient has hypertension.
  label: entailment
- id: medicine-18
  task: medicine
  text: The patient is a 67-year-old man with type 2 diabetes and hypertension.
  hypothesis: The patient is over 60 years old.
  label: entailment
- id: medicine-19
  task: medicine
  text: The patient is a 67-year-old man with type 2 diabetes and hypertension.
  hypothesis: The patient is a woman.
  label: contradiction
- id: medicine-20
  task: medicine
  text: The patient is a 67-year-old man with type 2 diabetes and hypertension.
  hypothesis: The patient has type 1 diabetes.
  label: not_entailment
- id: medicine-21
  task: medicine
  text: There was no significant difference in mortality between the two groups.
  hypothesis: There was a significant difference in mortality between the groups.
  label: contradiction
- id: medicine-22
  task: medicine
  text: Take one tablet twice daily with food.
  hypothesis: The tablets should be taken with food.
  label: entailment
- id: medicine-23
  task: medicine
  text: Symptoms usually resolve within a week.
  hypothesis: Symptoms always resolve within a week.
  label: not_entailment
- id: medicine-24
  task: medicine
  text: The drug should not be used during pregnancy.
  hypothesis: Use of the drug during pregnancy is not recommended.
  label: entailment
  known_failure: '"Is not recommended" is not read as "should not".'
- id: medicine-25
  task: medicine
  text: Pneumonia cannot be ruled out.
  hypothesis: The patient has pneumonia.
  label: not_entailment
- id: medicine-26
  task: medicine
  text: Her blood pressure dropped after the dose was doubled.
  hypothesis: Her blood pressure decreased.
  label: entailment
- id: medicine-27
  task: medicine
  text: Her blood pressure dropped after the dose was doubled.
  hypothesis: The dose was increased.
  label: entailment
- id: medicine-28
  task: medicine
  text: The treatment was effective in mice but has not been tested in humans.
  hypothesis: The treatment is effective in humans.
  label: not_entailment
- id: medicine-29
  task: medicine
  text: The treatment was effective in mice but has not been tested in humans.
  hypothesis: The treatment has been tested in humans.
  label: contradiction
- id: medicine-30
  task: medicine
  text: He quit smoking ten years ago.
  hypothesis: He is a former smoker.
  label: entailment
  known_failure: The parser reads "smoking" as a noun, and no rule joins it with "smoker".
- id: medicine-31
  task: medicine
  text: Some patients experienced mild nausea.
  hypothesis: Some patients experienced severe nausea.
  label: not_entailment
- id: medicine-32
  task: medicine
  text: Metformin was discontinued because of kidney failure.
  hypothesis: Metformin was stopped.
  label: entailment
- id: products-17
  task: products
  text: The X200 has a 6.1-inch display and 128 GB of storage.
  hypothesis: The X200 has 128 GB of storage.
  label: entailment
- id: products-18
  task: products
  text: The X200 has a 6.1-inch display and 128 GB of storage.
  hypothesis: The X200 has 256 GB of storage.
  label: contradiction
- id: products-19
  task: products
  text: The watch is water-resistant to 50 metres.
  hypothesis: The watch is water-resistant to 100 metres.
  label: not_entailment
- id: products-20
  task: products
  text: This blender is not dishwasher safe.
  hypothesis: This blender is dishwasher safe.
  label: contradiction
- id: products-21
  task: products
  text: The tent sleeps four and packs down to the size of a pillow.
  hypothesis: The tent sleeps four.
  label: entailment
- id: products-22
  task: products
  text: Returns are accepted within 30 days, provided the item is unused.
  hypothesis: Unused items can be returned within 30 days.
  label: entailment
  known_failure: No rule turns a condition into a modifier.
- id: products-23
  task: products
  text: Returns are accepted within 30 days, provided the item is unused.
  hypothesis: Used items can be returned.
  label: not_entailment
- id: products-24
  task: products
  text: The app works on both Android and iOS.
  hypothesis: The app works on iOS.
  label: entailment
- id: products-25
  task: products
  text: The app works on both Android and iOS.
  hypothesis: The app works only on iOS.
  label: not_entailment
- id: products-26
  task: products
  text: The charger is sold separately.
  hypothesis: The charger is included.
  label: not_entailment
- id: products-27
  task: products
  text: Prices start at $499.
  hypothesis: The lowest price is $499.
  label: entailment
  known_failure: No rule joins "start at" with "lowest".
- id: products-28
  task: products
  text: The sofa is upholstered in genuine leather.
  hypothesis: The sofa is covered in leather.
  label: entailment
  known_failure: No word list joins "upholster" with "cover".
- id: products-29
  task: products
  text: The bag is made of faux leather.
  hypothesis: The bag is made of leather.
  label: not_entailment
- id: products-30
  task: products
  text: Unlike the old model, the new printer supports wireless printing.
  hypothesis: The new printer supports wireless printing.
  label: entailment
- id: products-31
  task: products
  text: Unlike the old model, the new printer supports wireless printing.
  hypothesis: The old model supports wireless printing.
  label: not_entailment
- id: logic-20
  task: logic
  text: Ana was surprised that nobody had bothered to call the doctor.
  hypothesis: Nobody called the doctor.
  label: entailment
- id: logic-21
  task: logic
  text: Bo remembered to post the letter but forgot to pay the bill.
  hypothesis: Bo paid the bill.
  label: contradiction
- id: logic-22
  task: logic
  text: Bo remembered to post the letter but forgot to pay the bill.
  hypothesis: Bo posted the letter.
  label: entailment
- id: logic-23
  task: logic
  text: It is false that no one passed the test.
  hypothesis: Someone passed the test.
  label: entailment
- id: logic-24
  task: logic
  text: Every cook who owns a van delivers meals. Teo is a cook.
  hypothesis: Teo delivers meals.
  label: not_entailment
- id: logic-25
  task: logic
  text: Every cook who owns a van delivers meals. Teo is a cook who owns a van.
  hypothesis: Teo delivers meals.
  label: entailment
- id: logic-26
  task: logic
  text: No reptile has fur. An iguana is a reptile.
  hypothesis: An iguana has fur.
  label: contradiction
- id: logic-27
  task: logic
  text: Ana is older than Bo, and Bo is older than Cy.
  hypothesis: Cy is younger than Ana.
  label: entailment
- id: logic-28
  task: logic
  text: Ana did not say that Bo lied.
  hypothesis: Bo did not lie.
  label: not_entailment
- id: logic-29
  task: logic
  text: The thief could not have entered without being seen.
  hypothesis: The thief could not have entered through the door without being seen.
  label: entailment
- id: logic-30
  task: logic
  text: Both engines failed.
  hypothesis: Neither engine failed.
  label: contradiction
- id: logic-31
  task: logic
  text: At most three guests stayed.
  hypothesis: At most five guests stayed.
  label: entailment
- id: logic-32
  task: logic
  text: At least three guests stayed.
  hypothesis: At least five guests stayed.
  label: not_entailment
- id: logic-33
  task: logic
  text: Cy never leaves home without an umbrella.
  hypothesis: Cy always takes an umbrella when leaving home.
  label: entailment
  known_failure: No rule turns "never without" into "always with".
- id: logic-34
  task: logic
  text: If it had rained, the match would have been cancelled.
  hypothesis: The match was cancelled.
  label: not_entailment
- id: logic-35
  task: logic
  text: The jury was unable to agree on a verdict.
  hypothesis: The jury did not agree on a verdict.
  label: entailment
- id: logic-36
  task: logic
  text: Ana sold the house that she had inherited from her aunt.
  hypothesis: Ana inherited a house.
  label: entailment
- id: logic-37
  task: logic
  text: Dana almost missed the train.
  hypothesis: Dana missed the train.
  label: not_entailment
- id: news-39
  task: news
  text: Police recovered 14 of the 20 paintings stolen from the gallery last May.
  hypothesis: Police recovered 14 paintings.
  label: entailment
- id: news-40
  task: news
  text: Police recovered 14 of the 20 paintings stolen from the gallery last May.
  hypothesis: Police recovered 20 paintings.
  label: not_entailment
- id: news-41
  task: news
  text: Police recovered 14 of the 20 paintings stolen from the gallery last May.
  hypothesis: Paintings were stolen from the gallery.
  label: entailment
- id: news-42
  task: news
  text: Rents in the capital have climbed by almost a third since 2019, according to official figures.
  hypothesis: Rents in the capital have risen since 2019.
  label: entailment
- id: news-43
  task: news
  text: Rents in the capital have climbed by almost a third since 2019, according to official figures.
  hypothesis: Rents in the capital have fallen since 2019.
  label: contradiction
  known_failure: The parser hangs the date on "third", so the clash is only a veto.
- id: news-44
  task: news
  text: The ferry, which was carrying 212 passengers, ran aground shortly after midnight.
  hypothesis: The ferry was carrying more than 200 passengers.
  label: entailment
- id: news-45
  task: news
  text: The ferry, which was carrying 212 passengers, ran aground shortly after midnight.
  hypothesis: 212 passengers were injured.
  label: not_entailment
- id: news-46
  task: news
  text: Lawmakers voted on Wednesday to raise the minimum wage from $12 to $15 an hour in 2028.
  hypothesis: The minimum wage is $15 an hour.
  label: not_entailment
  known_failure: No veto sees that the level is only planned.
- id: news-47
  task: news
  text: Lawmakers voted on Wednesday to raise the minimum wage from $12 to $15 an hour in 2028.
  hypothesis: Lawmakers voted to raise the minimum wage to $15 an hour.
  label: entailment
- id: news-48
  task: news
  text: The charity failed to reach its target of $2 million.
  hypothesis: The charity reached its target.
  label: contradiction
- id: news-49
  task: news
  text: Nadia Roth, the firm's chief executive since 2015, will step down in June.
  hypothesis: Nadia Roth is the chief executive of the firm.
  label: entailment
- id: news-50
  task: news
  text: Nadia Roth, the firm's chief executive since 2015, will step down in June.
  hypothesis: Nadia Roth stepped down in 2015.
  label: not_entailment
- id: headlines-29
  task: headlines
  text: Driver jailed over fatal crash
  hypothesis: A driver was jailed.
  label: entailment
- id: headlines-30
  task: headlines
  text: Museum hopes to reopen by spring
  hypothesis: The museum has reopened.
  label: not_entailment
- id: headlines-31
  task: headlines
  text: Chipmaker posts first loss in a decade
  hypothesis: A chipmaker reported a loss.
  label: entailment
- id: headlines-32
  task: headlines
  text: Chipmaker posts first loss in a decade
  hypothesis: A chipmaker posted a profit.
  label: not_entailment
- id: headlines-33
  task: headlines
  text: Hospital told to pay $1m to former nurse
  hypothesis: A hospital was told to pay $1 million.
  label: entailment
- id: headlines-34
  task: headlines
  text: No charges for officer in park shooting
  hypothesis: The officer was charged.
  label: not_entailment
- id: headlines-35
  task: headlines
  text: Coach sacked after five straight defeats
  hypothesis: A coach was fired.
  label: entailment
- id: headlines-36
  task: headlines
  text: Rebels claim capture of border town
  hypothesis: The army captured a border town.
  label: not_entailment
- id: contracts-36
  task: contracts
  text: The Seller shall deliver the goods within 10 business days.
  hypothesis: The Seller is obliged to deliver the goods.
  label: entailment
- id: contracts-37
  task: contracts
  text: The Seller shall deliver the goods within 10 business days.
  hypothesis: The Buyer shall deliver the goods.
  label: not_entailment
- id: contracts-38
  task: contracts
  text: The Licensee must not copy or modify the Software.
  hypothesis: The Licensee may modify the Software.
  label: contradiction
- id: contracts-39
  task: contracts
  text: The Licensee must not copy or modify the Software.
  hypothesis: The Licensee is not permitted to copy the Software.
  label: entailment
- id: contracts-40
  task: contracts
  text: The Landlord may enter the premises only in an emergency.
  hypothesis: The Landlord may enter the premises at any time.
  label: not_entailment
- id: contracts-41
  task: contracts
  text: Late payments incur a fee of $25.
  hypothesis: There is a fee for late payments.
  label: entailment
- id: contracts-42
  task: contracts
  text: Late payments incur a fee of $25.
  hypothesis: Late payments incur a fee of $50.
  label: contradiction
- id: contracts-43
  task: contracts
  text: If the Employee resigns, the bonus is forfeited.
  hypothesis: The Employee resigned.
  label: not_entailment
- id: contracts-44
  task: contracts
  text: This Agreement expires on 31 December 2027.
  hypothesis: The Agreement expires in 2027.
  label: entailment
- id: contracts-45
  task: contracts
  text: This Agreement expires on 31 December 2027.
  hypothesis: The Agreement expires before 2030.
  label: entailment
- id: medicine-33
  task: medicine
  text: The patient has no history of asthma or diabetes.
  hypothesis: The patient has no history of diabetes.
  label: entailment
- id: medicine-34
  task: medicine
  text: The patient has no history of asthma or diabetes.
  hypothesis: The patient has a history of asthma.
  label: contradiction
- id: medicine-35
  task: medicine
  text: The rash may be caused by the new medication.
  hypothesis: The rash is caused by the new medication.
  label: not_entailment
- id: medicine-36
  task: medicine
  text: Of the 300 participants, 45 developed a fever.
  hypothesis: Some participants developed a fever.
  label: entailment
- id: medicine-37
  task: medicine
  text: Of the 300 participants, 45 developed a fever.
  hypothesis: 300 participants developed a fever.
  label: not_entailment
- id: medicine-38
  task: medicine
  text: The surgeon removed the tumour without damaging the nerve.
  hypothesis: The nerve was not damaged.
  label: entailment
- id: medicine-39
  task: medicine
  text: Do not drive after taking this medicine.
  hypothesis: You may drive after taking this medicine.
  label: contradiction
- id: medicine-40
  task: medicine
  text: The dose was reduced from 40 mg to 20 mg.
  hypothesis: The dose was lowered to 20 mg.
  label: entailment
- id: medicine-41
  task: medicine
  text: The dose was reduced from 40 mg to 20 mg.
  hypothesis: The dose was reduced to 40 mg.
  label: not_entailment
- id: medicine-42
  task: medicine
  text: Doctors suspect an infection.
  hypothesis: There is an infection.
  label: not_entailment
- id: products-32
  task: products
  text: The speaker plays for 20 hours and charges in 90 minutes.
  hypothesis: The speaker charges in less than two hours.
  label: entailment
- id: products-33
  task: products
  text: The speaker plays for 20 hours and charges in 90 minutes.
  hypothesis: The speaker plays for 90 minutes and charges in 20 hours.
  label: not_entailment
- id: products-34
  task: products
  text: The cream is fragrance-free.
  hypothesis: The cream contains fragrance.
  label: contradiction
- id: products-35
  task: products
  text: Every order includes a free travel case.
  hypothesis: Orders include a case.
  label: entailment
- id: products-36
  task: products
  text: The camera is compatible with most lenses.
  hypothesis: The camera is compatible with all lenses.
  label: not_entailment
- id: products-37
  task: products
  text: The desk is 120 cm wide.
  hypothesis: The desk is 1.2 metres wide.
  label: entailment
- id: products-38
  task: products
  text: The desk is 120 cm wide.
  hypothesis: The desk is 2 metres wide.
  label: contradiction
- id: products-39
  task: products
  text: Save up to 40% on selected shoes.
  hypothesis: All shoes are 40% off.
  label: not_entailment
- id: products-40
  task: products
  text: The boots are lighter than our previous model.
  hypothesis: Our previous model is heavier than the boots.
  label: entailment
- id: products-41
  task: products
  text: The pan is suitable for all hobs except induction.
  hypothesis: The pan is suitable for induction.
  label: not_entailment
- id: logic-38
  task: logic
  text: Dana did not realise that Teo had declined to sign.
  hypothesis: Teo did not sign.
  label: entailment
- id: logic-39
  task: logic
  text: Teo avoided paying the fine.
  hypothesis: Teo paid the fine.
  label: contradiction
- id: logic-40
  task: logic
  text: Lena is sure that Teo forgot to feed the cat.
  hypothesis: Teo fed the cat.
  label: not_entailment
- id: logic-41
  task: logic
  text: If the light is red, the machine stops. The light is red.
  hypothesis: The machine stops.
  label: entailment
- id: logic-42
  task: logic
  text: Either the fuse blew or the bulb broke. The fuse did not blow.
  hypothesis: The bulb broke.
  label: entailment
- id: logic-43
  task: logic
  text: Some of the painters are not French.
  hypothesis: None of the painters is French.
  label: not_entailment
- id: logic-44
  task: logic
  text: None of the children ate any vegetables.
  hypothesis: None of the children ate carrots.
  label: entailment
- id: logic-45
  task: logic
  text: Ines no longer works at the bank.
  hypothesis: Ines used to work at the bank.
  label: entailment
- id: logic-46
  task: logic
  text: It is not the case that the shop is closed.
  hypothesis: The shop is closed.
  label: contradiction
- id: logic-47
  task: logic
  text: Rufo prevented the fire from spreading.
  hypothesis: The fire did not spread.
  label: entailment
