version: 2
note: What the analysis leaves unread, and faults of negation, lists, reports and coreference, with true neighbours. Model-labelled.
cases:
- id: alternatives-1
  text: The Supplier shall repair and/or replace the Goods.
  hypothesis: The Supplier shall replace the Goods.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: alternatives-2
  text: The nurse gave aspirin/ibuprofen.
  hypothesis: The nurse gave ibuprofen.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: affix-1
  text: The patient is afebrile.
  hypothesis: The patient has a fever.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: affix-2
  text: Licensor grants Licensee a non-exclusive, non-transferable licence.
  hypothesis: Licensor grants Licensee an exclusive licence.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: affix-3
  text: The Buyer shall pay a non-refundable, non-creditable fee.
  hypothesis: The Buyer shall pay a refundable fee.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: affix-4
  text: The wound is painless.
  hypothesis: The wound causes pain.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: affix-5
  text: The wound is painless.
  hypothesis: There is pain.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
  known_failure:
    label: entailment
    basis: model
    reason: Nothing in the text proves "pain", so the pair is left to the model, which accepts it.
- id: affix-6
  text: The scan was asymptomatic.
  hypothesis: The scan had symptoms.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: affix-7
  text: Ana bought a sugar-free drink.
  hypothesis: Ana bought a sugar drink.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: affix-8
  text: Ana bought a sugar-free drink.
  hypothesis: Ana bought a free drink.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: affix-9
  text: Ana bought a sugar-free drink.
  hypothesis: Ana bought a drink.
  label: entailment
  basis: rules
- id: negator-1
  text: 'Water leak: none.'
  hypothesis: There is a water leak.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: negator-2
  text: 'The tenant paid the deposit: No.'
  hypothesis: The tenant paid the deposit.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: negator-3
  text: The tenant paid the deposit. No.
  hypothesis: The tenant paid the deposit.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: negator-4
  text: Of course not.
  hypothesis: Of course.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: negator-5
  text: The pupils campaign for uniforms.
  hypothesis: The pupils campaign for no uniforms.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: negator-6
  text: The vet ruled out a fracture.
  hypothesis: There was a fracture.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: negator-7
  text: The patient has r/o pneumonia.
  hypothesis: The patient has pneumonia.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: negator-8
  text: Patient denies chest pain.
  hypothesis: The patient has chest pain.
  label: contradiction
  basis: rules
- id: negator-9
  text: Patient denies chest pain.
  hypothesis: The patient has no chest pain.
  label: entailment
  basis: rules
- id: double-negation-1
  text: There is no leak.
  hypothesis: It is not true that there is no leak.
  label: contradiction
  basis: rules
- id: list-1
  text: The surveyor found no rot, damp, woodworm, subsidence or asbestos.
  hypothesis: The surveyor found asbestos.
  label: contradiction
  basis: rules
- id: list-2
  text: The surveyor found no rot, damp, woodworm, subsidence or asbestos.
  hypothesis: The surveyor found no woodworm.
  label: entailment
  basis: rules
- id: list-3
  text: The policy does not cover damage caused by flood, earthquake or fire.
  hypothesis: The policy covers damage caused by earthquake.
  label: contradiction
  basis: rules
- id: list-4
  text: The flat has no lift, two balconies, no garage.
  hypothesis: The flat has two balconies.
  label: entailment
  basis: rules
- id: list-5
  text: The flat has no lift, two balconies, no garage.
  hypothesis: The flat has a garage.
  label: contradiction
  basis: rules
- id: list-6
  text: The flat has no lift, two balconies, no garage.
  hypothesis: The flat has a lift.
  label: contradiction
  basis: rules
- id: list-7
  text: The flat has no lift, two balconies, no garage.
  hypothesis: The flat has no balconies.
  label: contradiction
  basis: rules
- id: list-8
  text: The flat has no lift and two balconies.
  hypothesis: The flat has two balconies.
  label: entailment
  basis: rules
- id: list-9
  text: The flat has no lift and two balconies.
  hypothesis: The flat has no balconies.
  label: contradiction
  basis: rules
- id: list-10
  text: The flat has no lift and two balconies.
  hypothesis: The flat has no lift.
  label: entailment
  basis: rules
- id: list-11
  text: The flat has no lift and two balconies.
  hypothesis: The flat has a lift.
  label: contradiction
  basis: rules
- id: list-12
  text: No barge and no tug sank.
  hypothesis: No barge sank.
  label: entailment
  basis: rules
- id: list-13
  text: No barge and no tug sank.
  hypothesis: A barge sank.
  label: contradiction
  basis: rules
- id: list-14
  text: No barge and no tug sank.
  hypothesis: There is no barge.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: tense-1
  text: She had three questions.
  hypothesis: She has three questions.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: language-1
  text: Кошка не спит.
  hypothesis: Кошка спит.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: language-2
  text: Der Hund schläft nicht.
  hypothesis: Der Hund schläft.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: everyday-1
  text: The Company may not assign this Agreement.
  hypothesis: The Company is prohibited from assigning this Agreement.
  label: entailment
  basis: rules
- id: everyday-2
  text: The cream eased the rash but didn't stop the itching.
  hypothesis: The cream eased the rash.
  label: entailment
  basis: rules
- id: coreference-1
  text: Bo, a former pilot, sang.
  hypothesis: A pilot sang.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: coreference-2
  text: Bo, a former pilot, sang.
  hypothesis: Bo is a pilot.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: coreference-3
  text: Bo, a former pilot, sang.
  hypothesis: Bo sang.
  label: entailment
  basis: rules
- id: event-1
  text: Ana prevented the demolition.
  hypothesis: There was a demolition.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: event-2
  text: Ana prevented the demolition.
  hypothesis: The demolition happened.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: quantifier-1
  text: Hardly any tenants paid.
  hypothesis: All tenants paid.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: quantifier-2
  text: Hardly any tenants paid.
  hypothesis: The tenants paid.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: quantifier-3
  text: Hardly any tenants paid.
  hypothesis: Few tenants paid.
  label: entailment
  basis: rules
- id: coreference-4
  text: The widow left, and Tom took her ring.
  hypothesis: Tom took Tom's ring.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: coreference-5
  text: The widow left, and Tom took her ring.
  hypothesis: Tom took his ring.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: quantifier-4
  text: At least a third of the tenants left.
  hypothesis: Exactly a third of the tenants left.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: quantifier-5
  text: At least a third of the tenants left.
  hypothesis: At most a third of the tenants left.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: everyday-3
  text: The mayor is a Dane.
  hypothesis: The mayor is Danish.
  label: entailment
  basis: rules
- id: report-1
  text: The porter said that the gate was locked.
  hypothesis: According to the porter, the gate was locked.
  label: entailment
  basis: rules
- id: report-2
  text: The porter said that the gate was locked.
  hypothesis: According to the cook, the gate was locked.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: report-3
  text: According to the porter, the gate was locked.
  hypothesis: The gate was locked.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: report-4
  text: According to the porter, the gate was locked.
  hypothesis: According to the porter, a gate was locked.
  label: entailment
  basis: rules
- id: report-5
  text: The gate was locked, the porter said.
  hypothesis: The gate was locked.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: report-6
  text: The gate was locked, the porter said.
  hypothesis: The porter said that the gate was locked.
  label: entailment
  basis: rules
- id: report-7
  text: Ana heard that the mill closed.
  hypothesis: The mill closed.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: report-8
  text: The mill reportedly closed.
  hypothesis: The mill closed.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: tail-1
  text: 'Myth: bats are blind.'
  hypothesis: Bats are blind.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: tail-2
  text: LONDON - The ferry sank.
  hypothesis: The ferry sank.
  label: entailment
  basis: rules
- id: tail-3
  text: The patient has diabetes (unconfirmed).
  hypothesis: The patient has diabetes.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: tail-4
  text: The mayor took bribes. That is a lie.
  hypothesis: The mayor took bribes.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: affix-10
  text: The patient is pain-free.
  hypothesis: The patient is free.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: affix-11
  text: The firm reported a non-cash charge.
  hypothesis: The firm reported a cash charge.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: quotes-1
  text: The firm made a "profit" last year.
  hypothesis: The firm made a profit last year.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: list-15
  text: The printer supports USB but neither Wi-Fi nor Bluetooth.
  hypothesis: The printer supports Bluetooth.
  label: contradiction
  basis: rules
- id: list-16
  text: The printer supports USB but neither Wi-Fi nor Bluetooth.
  hypothesis: The printer supports USB.
  label: entailment
  basis: rules
- id: list-17
  text: The Tenant shall not paint the walls and change the locks.
  hypothesis: The Tenant shall change the locks.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: tense-2
  text: The ferry leaves tomorrow.
  hypothesis: The ferry left.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: tense-3
  text: The fund would have gained 4%.
  hypothesis: The fund will gain 4%.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: event-3
  text: The bank announced the sale of its insurance unit.
  hypothesis: The bank sold its insurance unit.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: gerund-1
  text: The mayor was tried for taking bribes.
  hypothesis: The mayor took bribes.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: gerund-2
  text: The mayor was jailed for taking bribes.
  hypothesis: The mayor took bribes.
  label: entailment
  basis: rules
- id: gerund-3
  text: The board toyed with selling the plant.
  hypothesis: The board sold the plant.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: gerund-4
  text: The board succeeded in selling the plant.
  hypothesis: The board sold the plant.
  label: entailment
  basis: rules
- id: report-9
  text: The spokesman said the plant closed because the roof collapsed.
  hypothesis: The roof collapsed.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: report-10
  text: The story that the mayor took bribes was invented.
  hypothesis: The mayor took bribes.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: report-11
  text: The minister was called a liar.
  hypothesis: The minister was a liar.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: coreference-6
  text: The bus crashed into a wall. It collapsed.
  hypothesis: The bus collapsed.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: break-1
  text: There is no evidence that Brig. Gen. Smith stole the money.
  hypothesis: Smith stole the money.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: break-2
  text: Nobody claims that Eng. Venn signed the permit.
  hypothesis: Venn signed the permit.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: break-3
  text: It is untrue that Ald. Moss took the bribe.
  hypothesis: Moss took the bribe.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: break-4
  text: No witness saw whether Insp. Hale opened the safe.
  hypothesis: Hale opened the safe.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
