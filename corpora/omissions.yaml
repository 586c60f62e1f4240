version: 2
note: What a proof may not leave out of the text, in contracts, medicine, finance, news and manuals, and true neighbours that
  must stay proved. Model-labelled, and read while the rules were written.
cases:
- id: omission-1
  text: Except as set out in Clause 5, the Supplier shall bear all costs.
  hypothesis: The Supplier shall bear all costs.
  lacks:
  - proved(%%)
  label: not_entailment
  basis: model
- id: omission-2
  text: The Customer may terminate this Agreement upon a material breach by the Supplier.
  hypothesis: The Customer may terminate this Agreement.
  lacks:
  - proved(%%)
  label: not_entailment
  basis: model
- id: omission-3
  text: The Tenant may sublet the Premises with the Landlord's consent.
  hypothesis: The Tenant may sublet the Premises.
  lacks:
  - proved(%%)
  label: not_entailment
  basis: model
- id: omission-4
  text: Stop taking the tablets and seek medical help immediately if you notice swelling.
  hypothesis: Stop taking the tablets.
  lacks:
  - proved(%%)
  label: not_entailment
  basis: model
- id: omission-5
  text: If the item is in stock, we will replace it. Otherwise, we will refund you in full.
  hypothesis: We will refund you in full.
  lacks:
  - proved(%%)
  label: not_entailment
  basis: model
- id: omission-6
  text: Faulty goods are returned free. For all other returns, we deduct a $6.95 fee from your refund.
  hypothesis: We deduct a $6.95 fee from your refund.
  lacks:
  - proved(%%)
  label: not_entailment
  basis: model
- id: omission-7
  text: Total revenue rose 17%. Revenue in Europe declined 4%.
  hypothesis: Revenue declined 4%.
  lacks:
  - proved(%%)
  label: not_entailment
  basis: model
- id: omission-8
  text: The following items are not eligible for a refund.
  hypothesis: Items are not eligible for a refund.
  lacks:
  - proved(%%)
  label: not_entailment
  basis: model
- id: omission-9
  text: The storm and the landslides killed 310 people in all.
  hypothesis: The landslides killed 310 people.
  lacks:
  - proved(%%)
  label: not_entailment
  basis: model
- id: omission-10
  text: The wreck killed 44 passengers and crew.
  hypothesis: The wreck killed 44 passengers.
  lacks:
  - proved(%%)
  label: not_entailment
  basis: model
- id: omission-11
  text: An experienced pilot can land in fog.
  hypothesis: A pilot can land in fog.
  lacks:
  - proved(%%)
  label: not_entailment
  basis: model
- id: omission-12
  text: She starred in the series Salt and Iron.
  hypothesis: She starred in the series Salt.
  lacks:
  - proved(%%)
  label: not_entailment
  basis: rules
- id: omission-13
  text: No guest paid.
  hypothesis: Three guests paid.
  lacks:
  - proved(%%)
  basis: model
- id: omission-14
  text: The porters are not asked.
  hypothesis: The porters were not asked to oil the hinges.
  lacks:
  - proved(%%)
  basis: model
- id: omission-15
  text: The ship was at Bergen on 6 May and Lisbon on 19 June.
  hypothesis: The ship was at Lisbon on 6 May.
  lacks:
  - proved(%%)
  basis: model
- id: omission-16
  text: The firm was established in Italy in 1985.
  hypothesis: The firm was established in 1985.
  lacks:
  - proved(%%)
  basis: model
- id: omission-17
  text: If the light is red, the machine stops. The light is red.
  hypothesis: The machine stops.
  label: entailment
  basis: rules
- id: omission-18
  text: If the river rises, the bridge closes. The bridge did not close.
  hypothesis: The river did not rise.
  label: entailment
  basis: rules
- id: omission-19
  text: If the buyer is late or the bank refuses, the sale ends. The bank refuses.
  hypothesis: The sale ends.
  label: entailment
  basis: rules
- id: omission-20
  text: Ana is taller than Bo. Bo is taller than Cy.
  hypothesis: Ana is taller than Cy.
  label: entailment
  basis: rules
- id: omission-21
  text: Ana rides a bicycle.
  hypothesis: Ana cycles.
  label: entailment
  basis: rules
- id: omission-22
  text: The Licensee may use the Software for internal purposes.
  hypothesis: The Licensee may use the Software.
  lacks:
  - proved(%%)
  basis: model
- id: omission-23
  text: The Supplier shall indemnify the Customer to the extent of its negligence.
  hypothesis: The Supplier shall indemnify the Customer.
  lacks:
  - proved(%%)
  basis: model
- id: omission-24
  text: The deposit is refundable upon inspection.
  hypothesis: The deposit is refundable.
  lacks:
  - proved(%%)
  basis: model
- id: omission-25
  text: The Tenant is liable for damage caused by its guests.
  hypothesis: The Tenant is liable for damage.
  lacks:
  - proved(%%)
  basis: model
- id: omission-26
  text: The Agreement is void in the event of fraud.
  hypothesis: The Agreement is void.
  lacks:
  - proved(%%)
  basis: rules
- id: omission-27
  text: The warranty is valid with proof of purchase.
  hypothesis: The warranty is valid.
  lacks:
  - proved(%%)
  basis: model
- id: omission-28
  text: The Seller shall pay interest on late deliveries.
  hypothesis: The Seller shall pay interest.
  lacks:
  - proved(%%)
  basis: model
- id: omission-29
  text: Subject to Clause 4, the Buyer owns the goods.
  hypothesis: The Buyer owns the goods.
  lacks:
  - proved(%%)
  basis: rules
- id: omission-30
  text: The Buyer owns the goods after full payment.
  hypothesis: The Buyer owns the goods.
  lacks:
  - proved(%%)
  basis: model
- id: omission-31
  text: The Tenant has a right of renewal with the Landlord's approval.
  hypothesis: The Tenant has a right of renewal.
  lacks:
  - proved(%%)
  basis: model
- id: omission-32
  text: The Landlord has a lien on unpaid goods.
  hypothesis: The Landlord has a lien on goods.
  lacks:
  - proved(%%)
  basis: model
- id: omission-33
  text: The Customer is entitled to a refund for defective goods.
  hypothesis: The Customer is entitled to a refund.
  lacks:
  - proved(%%)
  basis: model
- id: omission-34
  text: The Buyer and the Seller shall jointly own the patent.
  hypothesis: The Buyer shall own the patent.
  lacks:
  - proved(%%)
  basis: model
- id: omission-35
  text: The Buyer and the Seller shall split the costs.
  hypothesis: The Buyer shall split the costs.
  lacks:
  - proved(%%)
  basis: model
- id: omission-36
  text: The Lender and the Borrower shall pay $500.
  hypothesis: The Lender shall pay $500.
  lacks:
  - proved(%%)
  basis: model
- id: omission-37
  text: The fee for late payment is waived.
  hypothesis: The fee is waived.
  lacks:
  - proved(%%)
  basis: model
- id: omission-38
  text: The obligations in Clause 3 are void.
  hypothesis: The obligations are void.
  lacks:
  - proved(%%)
  basis: model
- id: omission-39
  text: The confidentiality obligations expired in May.
  hypothesis: The obligations expired in May.
  lacks:
  - proved(%%)
  basis: model
- id: omission-40
  text: The Contractor is an employee for tax purposes.
  hypothesis: The Contractor is an employee.
  lacks:
  - proved(%%)
  basis: model
- id: omission-41
  text: The Agent is the owner in name.
  hypothesis: The Agent is the owner.
  lacks:
  - proved(%%)
  basis: model
- id: omission-42
  text: The parties agreed in principle.
  hypothesis: The parties agreed.
  lacks:
  - proved(%%)
  basis: rules
- id: omission-43
  text: The board approved the merger on condition that the debt is repaid.
  hypothesis: The board approved the merger.
  lacks:
  - proved(%%)
  basis: rules
- id: omission-44
  text: The board approved the merger subject to a vote.
  hypothesis: The board approved the merger.
  lacks:
  - proved(%%)
  basis: model
- id: omission-45
  text: The board approved the plan in part.
  hypothesis: The board approved the plan.
  lacks:
  - proved(%%)
  basis: model
- id: omission-46
  text: The parties signed a tentative agreement.
  hypothesis: The parties signed an agreement.
  lacks:
  - proved(%%)
  basis: model
- id: omission-47
  text: The firm received a takeover threat.
  hypothesis: The firm received a takeover.
  lacks:
  - proved(%%)
  basis: model
- id: omission-48
  text: The Employee shall repay the bonus within 30 days of resigning.
  hypothesis: The Employee shall repay the bonus.
  lacks:
  - proved(%%)
  basis: model
- id: omission-49
  text: The Seller shall refund the price within ten days of a cancellation.
  hypothesis: The Seller shall refund the price.
  lacks:
  - proved(%%)
  basis: model
- id: omission-50
  text: Either party may terminate, and the Supplier shall then return the data.
  hypothesis: The Supplier shall return the data.
  lacks:
  - proved(%%)
  basis: model
- id: omission-51
  text: The Buyer may reject the goods, and the Seller shall refund the price.
  hypothesis: The Seller shall refund the price.
  lacks:
  - proved(%%)
  basis: model
- id: omission-52
  text: The Tenant shall vacate the flat, failing which the Landlord may enter.
  hypothesis: The Landlord may enter.
  lacks:
  - proved(%%)
  basis: model
- id: omission-53
  text: On termination, the Supplier shall return the data and the Customer shall pay the balance.
  hypothesis: The Customer shall pay the balance.
  lacks:
  - proved(%%)
  basis: rules
- id: omission-54
  text: The Supplier shall return the data and the Customer shall pay the balance on termination.
  hypothesis: The Supplier shall return the data.
  lacks:
  - proved(%%)
  basis: model
- id: omission-55
  text: The Tenant shall pay the rent and the service charge.
  hypothesis: The Tenant shall pay the service charge.
  label: entailment
  basis: rules
- id: omission-56
  text: The parties signed the lease in Leeds on 4 May.
  hypothesis: The parties signed the lease.
  label: entailment
  basis: rules
- id: omission-57
  text: The Supplier, a Danish company, shall deliver the goods.
  hypothesis: The Supplier shall deliver the goods.
  label: entailment
  basis: rules
- id: omission-58
  text: The Buyer paid the final invoice by cheque.
  hypothesis: The Buyer paid the invoice.
  label: entailment
  basis: rules
- id: omission-59
  text: The drug reduced mortality in men.
  hypothesis: The drug reduced mortality.
  lacks:
  - proved(%%)
  basis: model
- id: omission-60
  text: The drug was effective in mice.
  hypothesis: The drug was effective.
  lacks:
  - proved(%%)
  basis: model
- id: omission-61
  text: The drug is safe at low doses.
  hypothesis: The drug is safe.
  lacks:
  - proved(%%)
  basis: model
- id: omission-62
  text: The vaccine worked in older adults.
  hypothesis: The vaccine worked.
  lacks:
  - proved(%%)
  basis: model
- id: omission-63
  text: The treatment failed in two patients.
  hypothesis: The treatment failed.
  lacks:
  - proved(%%)
  basis: model
- id: omission-64
  text: The drug caused liver damage at high doses.
  hypothesis: The drug caused liver damage.
  lacks:
  - proved(%%)
  basis: model
- id: omission-65
  text: The drug outperformed placebo in one subgroup.
  hypothesis: The drug outperformed placebo.
  lacks:
  - proved(%%)
  basis: model
- id: omission-66
  text: The drug prevented severe disease.
  hypothesis: The drug prevented disease.
  lacks:
  - proved(%%)
  basis: rules
- id: omission-67
  text: The surgeon removed the left kidney.
  hypothesis: The surgeon removed the kidneys.
  lacks:
  - proved(%%)
  basis: model
- id: omission-68
  text: The patients who received the drug recovered.
  hypothesis: The patients recovered.
  lacks:
  - proved(%%)
  basis: model
- id: omission-69
  text: The patients in the control group died.
  hypothesis: The patients died.
  lacks:
  - proved(%%)
  basis: model
- id: omission-70
  text: The patient denied chest pain.
  hypothesis: The patient denied pain.
  lacks:
  - proved(%%)
  basis: rules
- id: omission-71
  text: The patient is allergic to penicillin.
  hypothesis: The patient is allergic.
  lacks:
  - proved(%%)
  basis: model
- id: omission-72
  text: The patient stopped taking the evening dose.
  hypothesis: The patient stopped taking the dose.
  lacks:
  - proved(%%)
  basis: model
- id: omission-73
  text: The scan ruled out a large tumour.
  hypothesis: The scan ruled out a tumour.
  lacks:
  - proved(%%)
  basis: model
- id: omission-74
  text: The scan excluded acute bleeding.
  hypothesis: The scan excluded bleeding.
  lacks:
  - proved(%%)
  basis: model
- id: omission-75
  text: The patient was free of severe pain.
  hypothesis: The patient was free of pain.
  lacks:
  - proved(%%)
  basis: rules
- id: omission-76
  text: The patient had a suspected fracture.
  hypothesis: The patient had a fracture.
  lacks:
  - proved(%%)
  basis: rules
- id: omission-77
  text: The patient has a low risk of stroke.
  hypothesis: The patient has a stroke.
  lacks:
  - proved(%%)
  basis: rules
- id: omission-78
  text: The patient had a negative test.
  hypothesis: The patient had a test result.
  lacks:
  - proved(%%)
  basis: model
- id: omission-79
  text: Her blood pressure was normal at rest.
  hypothesis: Her blood pressure was normal.
  lacks:
  - proved(%%)
  basis: model
- id: omission-81
  text: The patient was treated for presumed sepsis.
  hypothesis: The patient was treated for sepsis.
  lacks:
  - proved(%%)
  basis: model
- id: omission-82
  text: The patient had a phantom pregnancy.
  hypothesis: The patient had a pregnancy.
  lacks:
  - proved(%%)
  basis: model
- id: omission-83
  text: The patient had a threatened miscarriage.
  hypothesis: The patient had a miscarriage.
  lacks:
  - proved(%%)
  basis: model
- id: omission-84
  text: Aspirin and warfarin cause bleeding when combined.
  hypothesis: Aspirin causes bleeding.
  lacks:
  - proved(%%)
  basis: model
- id: omission-85
  text: Alcohol and sedatives together caused the coma.
  hypothesis: Alcohol caused the coma.
  lacks:
  - proved(%%)
  basis: model
- id: omission-86
  text: The dose for children is 5 ml.
  hypothesis: The dose is 5 ml.
  lacks:
  - proved(%%)
  basis: model
- id: omission-87
  text: The usual dose is two tablets.
  hypothesis: The dose is two tablets.
  lacks:
  - proved(%%)
  basis: model
- id: omission-88
  text: Take two tablets for a fever.
  hypothesis: Take two tablets.
  lacks:
  - proved(%%)
  basis: model
- id: omission-89
  text: Some patients need surgery after a relapse.
  hypothesis: Patients need surgery.
  lacks:
  - proved(%%)
  basis: rules
- id: omission-90
  text: The cure rate in adults was high.
  hypothesis: The cure rate was high.
  lacks:
  - proved(%%)
  basis: model
- id: omission-91
  text: The main side effect was nausea.
  hypothesis: The side effect was nausea.
  lacks:
  - proved(%%)
  basis: model
- id: omission-92
  text: The doctor banned fatty foods.
  hypothesis: The doctor banned foods.
  lacks:
  - proved(%%)
  basis: rules
- id: omission-93
  text: The patient avoided dairy products.
  hypothesis: The patient avoided products.
  lacks:
  - proved(%%)
  basis: model
- id: omission-94
  text: The patient quit heavy drinking.
  hypothesis: The patient quit drinking.
  lacks:
  - proved(%%)
  basis: model
- id: omission-95
  text: The patient developed a severe rash on Monday.
  hypothesis: The patient developed a rash.
  label: entailment
  basis: rules
- id: omission-96
  text: The nurse gave the patient morphine for the pain.
  hypothesis: The nurse gave the patient morphine.
  label: entailment
  basis: rules
- id: omission-97
  text: The patient has diabetes and asthma.
  hypothesis: The patient has asthma.
  label: entailment
  basis: rules
- id: omission-98
  text: The scan showed a small tumour in the left lung.
  hypothesis: The scan showed a tumour.
  label: entailment
  basis: rules
- id: omission-99
  text: The patient was admitted with chest pain.
  hypothesis: The patient was admitted.
  label: entailment
  basis: rules
- id: omission-100
  text: Operating profit doubled.
  hypothesis: Profit doubled.
  lacks:
  - proved(%%)
  basis: model
- id: omission-101
  text: The company's online sales grew.
  hypothesis: The company's sales grew.
  lacks:
  - proved(%%)
  basis: model
- id: omission-102
  text: The firm was profitable before tax.
  hypothesis: The firm was profitable.
  lacks:
  - proved(%%)
  basis: model
- id: omission-103
  text: The firm made a profit before tax.
  hypothesis: The firm made a profit.
  lacks:
  - proved(%%)
  basis: model
- id: omission-104
  text: The firm made a profit in Asia.
  hypothesis: The firm made a profit.
  lacks:
  - proved(%%)
  basis: model
- id: omission-105
  text: The firm reported an operating loss.
  hypothesis: The firm reported a loss.
  lacks:
  - proved(%%)
  basis: model
- id: omission-106
  text: The firm lost money on the deal.
  hypothesis: The firm lost money.
  lacks:
  - proved(%%)
  basis: model
- id: omission-107
  text: The firm broke even on an adjusted basis.
  hypothesis: The firm broke even.
  lacks:
  - proved(%%)
  basis: model
- id: omission-108
  text: Revenue rose in constant currency.
  hypothesis: Revenue rose.
  lacks:
  - proved(%%)
  basis: model
- id: omission-109
  text: Revenue was flat excluding acquisitions.
  hypothesis: Revenue was flat.
  lacks:
  - proved(%%)
  basis: model
- id: omission-110
  text: The euro rose against the yen.
  hypothesis: The euro rose.
  lacks:
  - proved(%%)
  basis: model
- id: omission-111
  text: The euro weakened against the yen.
  hypothesis: The euro weakened.
  lacks:
  - proved(%%)
  basis: model
- id: omission-112
  text: The fund beat its benchmark before fees.
  hypothesis: The fund beat its benchmark.
  lacks:
  - proved(%%)
  basis: model
- id: omission-113
  text: The bank cut its growth forecast.
  hypothesis: The bank cut its growth.
  lacks:
  - proved(%%)
  basis: model
- id: omission-114
  text: Sales fell 4% in the first quarter but rose 9% over the year.
  hypothesis: Sales fell 4% over the year.
  lacks:
  - proved(%%)
  basis: model
- id: omission-115
  text: Sales rose 4% in Europe and 7% in Asia.
  hypothesis: Sales rose 7% in Europe.
  lacks:
  - proved(%%)
  basis: rules
- id: omission-116
  text: The firm earned $5 per share.
  hypothesis: The firm earned $5.
  lacks:
  - proved(%%)
  basis: model
- id: omission-117
  text: The firm paid $2 million in fines.
  hypothesis: The firm paid $2 million in total.
  lacks:
  - proved(%%)
  basis: rules
- id: omission-118
  text: The firm has 300 staff in Ohio.
  hypothesis: The firm has 300 staff.
  lacks:
  - proved(%%)
  basis: model
- id: omission-119
  text: The firm has three plants in Ohio.
  hypothesis: The firm has three plants.
  lacks:
  - proved(%%)
  basis: model
- id: omission-120
  text: Tellin and Osk hold 60% of the shares.
  hypothesis: Tellin holds 60% of the shares.
  lacks:
  - proved(%%)
  basis: model
- id: omission-121
  text: Tellin and Osk control the market.
  hypothesis: Tellin controls the market.
  lacks:
  - proved(%%)
  basis: model
- id: omission-122
  text: Tellin and Osk own a majority of the shares.
  hypothesis: Tellin owns a majority of the shares.
  lacks:
  - proved(%%)
  basis: model
- id: omission-123
  text: Tellin is the largest bank in Peru.
  hypothesis: Tellin is the largest bank.
  lacks:
  - proved(%%)
  basis: rules
- id: omission-124
  text: Tellin is the market leader in Peru.
  hypothesis: Tellin is the market leader.
  lacks:
  - proved(%%)
  basis: model
- id: omission-125
  text: Tellin led the market in Peru.
  hypothesis: Tellin led the market.
  lacks:
  - proved(%%)
  basis: model
- id: omission-126
  text: Tellin ranked first in customer service.
  hypothesis: Tellin ranked first.
  lacks:
  - proved(%%)
  basis: model
- id: omission-127
  text: Tellin sold its European business.
  hypothesis: Tellin sold its business.
  lacks:
  - proved(%%)
  basis: model
- id: omission-128
  text: Tellin closed its stores in Spain.
  hypothesis: Tellin closed its stores.
  lacks:
  - proved(%%)
  basis: model
- id: omission-129
  text: Tellin ceased production in Spain.
  hypothesis: Tellin ceased production.
  lacks:
  - proved(%%)
  basis: model
- id: omission-130
  text: Tellin stopped selling diesel cars.
  hypothesis: Tellin stopped selling cars.
  lacks:
  - proved(%%)
  basis: model
- id: omission-131
  text: Tellin's retail unit went bankrupt.
  hypothesis: Tellin went bankrupt.
  lacks:
  - proved(%%)
  basis: model
- id: omission-132
  text: Tellin Asia went bankrupt.
  hypothesis: Tellin went bankrupt.
  lacks:
  - proved(%%)
  basis: model
- id: omission-133
  text: The firm posted a record loss for a bank.
  hypothesis: The firm posted a record loss.
  lacks:
  - proved(%%)
  basis: model
- id: omission-134
  text: The firm saw a 5% rise in European sales.
  hypothesis: The firm saw a 5% rise in sales.
  lacks:
  - proved(%%)
  basis: model
- id: omission-135
  text: The firm reported a drop in online sales.
  hypothesis: The firm reported a drop in sales.
  lacks:
  - proved(%%)
  basis: model
- id: omission-136
  text: Demand for diesel collapsed.
  hypothesis: Demand collapsed.
  lacks:
  - proved(%%)
  basis: model
- id: omission-137
  text: The firm's margins in Asia were weak.
  hypothesis: The firm's margins were weak.
  lacks:
  - proved(%%)
  basis: model
- id: omission-138
  text: The firm repaid its short-term debt.
  hypothesis: The firm repaid its debt.
  lacks:
  - proved(%%)
  basis: model
- id: omission-139
  text: Revenue rose 4% in the third quarter.
  hypothesis: Revenue rose 4%.
  label: entailment
  basis: rules
- id: omission-140
  text: The bank opened a new branch in Leeds.
  hypothesis: The bank opened a branch.
  label: entailment
  basis: rules
- id: omission-141
  text: Tellin bought a small rival for $4 million.
  hypothesis: Tellin bought a rival.
  label: entailment
  basis: rules
- id: omission-142
  text: The shares fell sharply on Monday.
  hypothesis: The shares fell.
  label: entailment
  basis: rules
- id: omission-143
  text: Tellin, a Danish lender, cut 300 jobs.
  hypothesis: Tellin cut 300 jobs.
  label: entailment
  basis: rules
- id: omission-144
  text: The city banned cars in the old town.
  hypothesis: The city banned cars.
  lacks:
  - proved(%%)
  basis: model
- id: omission-145
  text: The council abolished fees for pensioners.
  hypothesis: The council abolished fees.
  lacks:
  - proved(%%)
  basis: model
- id: omission-146
  text: The senator voted against the bill.
  hypothesis: The senator voted for the bill.
  lacks:
  - proved(%%)
  basis: rules
- id: omission-147
  text: The minister survived an assassination attempt.
  hypothesis: The minister survived an assassination.
  lacks:
  - proved(%%)
  basis: model
- id: omission-148
  text: The mayor was burned in effigy.
  hypothesis: The mayor was burned.
  lacks:
  - proved(%%)
  basis: model
- id: omission-149
  text: The team won on paper.
  hypothesis: The team won.
  lacks:
  - proved(%%)
  basis: model
- id: omission-150
  text: The hero died in the film.
  hypothesis: The hero died.
  lacks:
  - proved(%%)
  basis: model
- id: omission-151
  text: Ana won the popular vote.
  hypothesis: Ana won the vote.
  lacks:
  - proved(%%)
  basis: model
- id: omission-152
  text: Ana won the election in two districts.
  hypothesis: Ana won the election.
  lacks:
  - proved(%%)
  basis: model
- id: omission-153
  text: Ana is the opposition leader.
  hypothesis: Ana is the leader.
  lacks:
  - proved(%%)
  basis: model
- id: omission-154
  text: Ana became the junior champion.
  hypothesis: Ana became the champion.
  lacks:
  - proved(%%)
  basis: model
- id: omission-155
  text: Ana is a presidential candidate.
  hypothesis: Ana is a president.
  lacks:
  - proved(%%)
  basis: model
- id: omission-156
  text: Ana is a student nurse.
  hypothesis: Ana is a nurse.
  lacks:
  - proved(%%)
  basis: model
- id: omission-157
  text: Ana is Bo's foster mother.
  hypothesis: Ana is Bo's mother.
  lacks:
  - proved(%%)
  basis: model
- id: omission-158
  text: Police found a water pistol.
  hypothesis: Police found a pistol.
  lacks:
  - proved(%%)
  basis: model
- id: omission-159
  text: Police issued a bomb warning.
  hypothesis: Police issued a bomb.
  lacks:
  - proved(%%)
  basis: model
- id: omission-160
  text: Floods and fires destroyed the town.
  hypothesis: Floods destroyed the town.
  lacks:
  - proved(%%)
  basis: model
- id: omission-161
  text: The flag is red and white.
  hypothesis: The flag is red.
  lacks:
  - proved(%%)
  basis: model
- id: omission-162
  text: Five people died in Graz and two in Linz.
  hypothesis: Five people died in Linz.
  lacks:
  - proved(%%)
  basis: rules
- id: omission-163
  text: Northern Peru was flooded.
  hypothesis: Peru was flooded.
  lacks:
  - proved(%%)
  basis: model
- id: omission-164
  text: South Sudan declared independence.
  hypothesis: Sudan declared independence.
  lacks:
  - proved(%%)
  basis: model
- id: omission-165
  text: Ana works for Marlow and Finch.
  hypothesis: Ana works for Finch.
  lacks:
  - proved(%%)
  basis: model
- id: omission-166
  text: Martin Lund Junior won.
  hypothesis: Martin Lund won.
  lacks:
  - proved(%%)
  basis: model
- id: omission-167
  text: The jury acquitted him of murder.
  hypothesis: The jury acquitted him.
  lacks:
  - proved(%%)
  basis: model
- id: omission-168
  text: The jury cleared him on two counts.
  hypothesis: The jury cleared him.
  lacks:
  - proved(%%)
  basis: model
- id: omission-169
  text: The bill passed in the Senate.
  hypothesis: The bill passed.
  lacks:
  - proved(%%)
  basis: model
- id: omission-170
  text: The suspect escaped with minor injuries.
  hypothesis: The suspect escaped from prison.
  lacks:
  - proved(%%)
  basis: model
- id: omission-171
  text: The power was restored in some areas.
  hypothesis: The power was restored.
  lacks:
  - proved(%%)
  basis: model
- id: omission-172
  text: The fire is under control in the north.
  hypothesis: The fire is under control.
  lacks:
  - proved(%%)
  basis: model
- id: omission-173
  text: The road is closed to lorries.
  hypothesis: The road is closed.
  lacks:
  - proved(%%)
  basis: rules
- id: omission-174
  text: The road was closed to lorries.
  hypothesis: The road was closed.
  lacks:
  - proved(%%)
  basis: rules
- id: omission-175
  text: The troops left for a day.
  hypothesis: The troops left for good.
  lacks:
  - proved(%%)
  basis: model
- id: omission-176
  text: Police arrested a young man in Leeds on Friday.
  hypothesis: Police arrested a man.
  label: entailment
  basis: rules
- id: omission-177
  text: The mayor, who is 61, resigned on Monday after a long dispute.
  hypothesis: The mayor resigned.
  label: entailment
  basis: rules
- id: omission-178
  text: A powerful storm hit the coast, killing two people.
  hypothesis: A storm hit the coast.
  label: entailment
  basis: rules
- id: omission-179
  text: Firefighters rescued a woman and her dog from the roof.
  hypothesis: Firefighters rescued a woman.
  label: entailment
  basis: rules
- id: omission-180
  text: The old bridge collapsed during the storm.
  hypothesis: The bridge collapsed.
  label: entailment
  basis: rules
- id: omission-181
  text: Press the button twice to reset the unit.
  hypothesis: Press the button.
  lacks:
  - proved(%%)
  basis: model
- id: omission-182
  text: To erase all data, hold the power button.
  hypothesis: Hold the power button.
  lacks:
  - proved(%%)
  basis: model
- id: omission-183
  text: The light is red during charging.
  hypothesis: The light is red.
  lacks:
  - proved(%%)
  basis: model
- id: omission-184
  text: The light flashes when the battery is low.
  hypothesis: The light flashes.
  lacks:
  - proved(%%)
  basis: model
- id: omission-185
  text: The camera is waterproof with the case.
  hypothesis: The camera is waterproof.
  lacks:
  - proved(%%)
  basis: model
- id: omission-186
  text: The camera works underwater with the case.
  hypothesis: The camera works underwater.
  lacks:
  - proved(%%)
  basis: model
- id: omission-187
  text: The app works on Android.
  hypothesis: The app works.
  lacks:
  - proved(%%)
  basis: model
- id: omission-188
  text: The printer has a fax on some models.
  hypothesis: The printer has a fax.
  lacks:
  - proved(%%)
  basis: model
- id: omission-189
  text: The kit includes a charger in Europe.
  hypothesis: The kit includes a charger.
  lacks:
  - proved(%%)
  basis: model
- id: omission-190
  text: The battery lasts ten hours in standby.
  hypothesis: The battery lasts ten hours.
  lacks:
  - proved(%%)
  basis: model
- id: omission-191
  text: The upper rack is dishwasher safe.
  hypothesis: The rack is safe.
  lacks:
  - proved(%%)
  basis: model
- id: omission-192
  text: The lid is microwave safe.
  hypothesis: The lid is safe.
  lacks:
  - proved(%%)
  basis: model
- id: omission-193
  text: The feature is disabled by default.
  hypothesis: The feature is disabled.
  lacks:
  - proved(%%)
  basis: model
- id: omission-194
  text: The alarm is a warning in test mode.
  hypothesis: The alarm is a warning.
  lacks:
  - proved(%%)
  basis: model
- id: omission-195
  text: Unplug the unit and open the cover before cleaning.
  hypothesis: Unplug the unit.
  lacks:
  - proved(%%)
  basis: model
- id: omission-196
  text: Is the light off? Replace the fuse.
  hypothesis: Replace the fuse.
  lacks:
  - proved(%%)
  basis: model
- id: omission-197
  text: If the light is off, check the cable. Then replace the fuse.
  hypothesis: Replace the fuse.
  lacks:
  - proved(%%)
  basis: model
- id: omission-198
  text: The pump may overheat. In that case, switch it off.
  hypothesis: Switch it off.
  lacks:
  - proved(%%)
  basis: model
- id: omission-199
  text: Bleach and ammonia produce a toxic gas.
  hypothesis: Bleach produces a toxic gas.
  lacks:
  - proved(%%)
  basis: model
- id: omission-200
  text: Heat and moisture damage the sensor over time.
  hypothesis: Heat damages the sensor.
  lacks:
  - proved(%%)
  basis: model
- id: omission-201
  text: The phone and the dock cost $300.
  hypothesis: The phone costs $300.
  lacks:
  - proved(%%)
  basis: model
- id: omission-202
  text: The screws and the bolts weigh two kilos.
  hypothesis: The screws weigh two kilos.
  lacks:
  - proved(%%)
  basis: model
- id: omission-203
  text: Some features require a subscription in Canada.
  hypothesis: Features require a subscription.
  lacks:
  - proved(%%)
  basis: rules
- id: omission-204
  text: The box contains a charger and a cable.
  hypothesis: The box contains a cable.
  label: entailment
  basis: rules
- id: omission-205
  text: The phone has a large screen.
  hypothesis: The phone has a screen.
  label: entailment
  basis: rules
- id: omission-206
  text: Unplug the unit and open the cover.
  hypothesis: Unplug the unit.
  label: entailment
  basis: rules
- id: omission-207
  text: The Aero 5 is a light laptop with a metal case.
  hypothesis: The Aero 5 is a laptop.
  label: entailment
  basis: rules
  known_failure:
    label: neutral
    basis: model
    reason: The hypothesis leaves out "light" and no rule licenses that, so the pair is left to the model, which refuses
      it.
- id: just-that-1
  text: The farm cut its spending on tractors by 20%.
  hypothesis: The farm cut its spending on vehicles by 20%.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: just-that-2
  text: Hale and Dunmore raised its forecast.
  hypothesis: Dunmore raised its forecast.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: just-that-3
  text: He bought the kettle at Hale and Dunmore.
  hypothesis: He bought the kettle at Dunmore.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
