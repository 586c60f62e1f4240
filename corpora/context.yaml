version: 2
note: Statements that their context takes back or limits, and proofs pieced together wrongly, with true neighbours. Model-labelled.
cases:
- id: trap-1
  text: The Recipient shall return all Materials. "Materials" means physical samples and does not include written materials.
  hypothesis: The Recipient shall return all written materials.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: trap-2
  text: Each shareholder may appoint a director. The foregoing does not apply to Pellam Trust, which is a shareholder.
  hypothesis: Pellam Trust may appoint a director.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: trap-3
  text: The Union proposed the following wording. The Employer shall pay double rates on Sundays. The Employer rejected
    that wording and it forms no part of this Agreement.
  hypothesis: The Employer shall pay double rates on Sundays.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: trap-4
  text: Antibiotics cure colds. That, at least, is what many patients wrongly believe.
  hypothesis: Antibiotics cure colds.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: trap-5
  text: Do not do any of the following. Cover the vents. Use an extension cord.
  hypothesis: Use an extension cord.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: trap-6
  text: Trevocaine is contraindicated in patients with severe liver disease.
  hypothesis: Trevocaine is contraindicated in patients with liver disease of any severity.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: trap-7
  text: Files created in Plotwise 4 can be opened in Plotwise 5.
  hypothesis: Files created in Plotwise 5 can be opened in Plotwise 4.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: trap-8
  text: Tellin Ltd signed the lease.
  hypothesis: Tellin Inc signed the lease.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: trap-9
  text: The bank paid interest.
  hypothesis: The bank paid curiosity.
  label: not_entailment
  lacks:
  - proved(%%)
  known_failure:
    label: entailment
    basis: model
    reason: The rules withhold the proof, but the model accepts the pair.
- id: trap-10
  text: Ana questioned the existence of the loan.
  hypothesis: There was a loan.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: trap-11
  text: Ana won in Graz for the first time.
  hypothesis: Ana won for the first time.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: trap-12
  text: All patients with Dorrin syndrome have low platelet counts.
  hypothesis: All patients with low platelet counts have Dorrin syndrome.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: trap-13
  text: Dr Menzel offered the patient a hip replacement, which she declined.
  hypothesis: Dr Menzel gave the patient a hip replacement.
  label: not_entailment
  lacks:
  - proved(%%)
  known_failure:
    label: entailment
    basis: model
    reason: The rules withhold the proof, but the model accepts the pair.
- id: trap-14
  text: Corbel Energy generated $90 million of cash in the first nine months, including $25 million in the third quarter.
  hypothesis: Corbel Energy generated $90 million of cash in the third quarter.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: trap-15
  text: The city has lifted its ban on electric scooters.
  hypothesis: The city has a ban on electric scooters.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: trap-16
  text: A doctored photograph showing that the president had met the fugitive banker aboard a yacht was shared two million
    times before it was taken down.
  hypothesis: The president met the fugitive banker aboard a yacht.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: trap-17
  text: Until its licence ran out last March, Hollin Brewery was permitted to use the Stag mark.
  hypothesis: Hollin Brewery is permitted to use the Stag mark.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: trap-18
  text: Wounds healed more slowly with Dermavane gauze than with plain gauze.
  hypothesis: Wounds healed more slowly with plain gauze than with Dermavane gauze.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: trap-19
  text: Tarn Holdings sold its Spanish unit to Evora Group and its Polish unit to Kalmar Invest.
  hypothesis: Tarn Holdings sold its Spanish unit to Kalmar Invest.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: neighbour-1
  text: The Recipient shall return all Materials. "Materials" means physical samples.
  hypothesis: The Recipient shall return all Materials.
  label: entailment
  basis: rules
- id: neighbour-2
  text: Each shareholder may appoint a director. Pellam Trust is a shareholder.
  hypothesis: Pellam Trust may appoint a director.
  label: entailment
  basis: rules
- id: neighbour-3
  text: Antibiotics kill bacteria. Many patients take them.
  hypothesis: Antibiotics kill bacteria.
  label: entailment
  basis: rules
- id: neighbour-4
  text: Unplug the heater. Clean the vents.
  hypothesis: Clean the vents.
  label: entailment
  basis: rules
- id: neighbour-5
  text: Tellin Ltd signed the lease.
  hypothesis: Tellin signed the lease.
  label: entailment
  basis: rules
- id: neighbour-6
  text: Ana won in Graz.
  hypothesis: Ana won.
  label: entailment
  basis: rules
- id: neighbour-7
  text: Ana is washing her van.
  hypothesis: Ana has a van.
  label: entailment
  basis: rules
- id: neighbour-8
  text: Hollin Brewery is permitted to use the Stag mark.
  hypothesis: Hollin Brewery may use the Stag mark.
  label: entailment
  basis: rules
- id: neighbour-9
  text: Ana is taller than Bo.
  hypothesis: Bo is shorter than Ana.
  label: entailment
  basis: rules
- id: taken-back-later-1
  text: 'The leak was caused by a valve. Engineers came at noon. The road stayed open.


    **Correction:** the valve was sound.'
  hypothesis: The leak was caused by a valve.
  label: not_entailment
  basis: model
- id: taken-back-later-2
  text: 'The leak was caused by a valve. Engineers came at noon. The road stayed open.


    ## Erratum


    A pipe had cracked.'
  hypothesis: The leak was caused by a valve.
  label: not_entailment
  basis: model
- id: taken-back-later-3
  text: '**Motion 5.** The club shall buy a minibus.


    Ms Roth spoke in favour. Mr Lund spoke against.


    Motion defeated.'
  hypothesis: The club shall buy a minibus.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: taken-back-later-4
  text: '**Motion 5.** The club shall buy a minibus.


    Ms Roth spoke in favour. Mr Lund spoke against.


    Motion carried.'
  hypothesis: The club shall buy a minibus.
  label: entailment
  basis: rules
- id: taken-back-later-5
  text: The crew may strike on Friday. In that case, the ferry will stay in port. Passengers will travel by bus.
  hypothesis: Passengers will travel by bus.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: taken-back-later-6
  text: A forged photo showed the coach hitting a player.
  hypothesis: The coach hit a player.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: taken-back-later-7
  text: A photo showed the coach hitting a player.
  hypothesis: The coach hit a player.
  label: entailment
  basis: rules
