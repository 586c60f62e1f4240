version: 2
note: Words of the entries on health, science, sport and life in other senses, and some true neighbours. Model-labelled.
cases:
- id: '1'
  text: The patient was treated for malaria, although her tests were negative.
  hypothesis: The patient had malaria.
  lacks:
  - proved(%%)
  basis: model
- id: '2'
  text: The new test did not catch the cancer.
  hypothesis: The new test did not contract the cancer.
  lacks:
  - proved(%%)
  basis: model
- id: '3'
  text: Dr Hale has a diagnosis of the problem.
  hypothesis: Dr Hale has the problem.
  lacks:
  - proved(%%)
  basis: model
- id: '4'
  text: The audience was breathless.
  hypothesis: The audience was short of breath.
  lacks:
  - proved(%%)
  basis: model
- id: '5'
  text: The customs office had a seizure last week.
  hypothesis: The customs office suffered a seizure.
  lacks:
  - proved(%%)
  basis: model
- id: '6'
  text: The tenant lost his hearing at the tribunal.
  hypothesis: The tenant went deaf.
  lacks:
  - proved(%%)
  basis: model
- id: '7'
  text: The drug has a risk of bleeding.
  hypothesis: The drug is at risk of bleeding.
  lacks:
  - proved(%%)
  basis: model
- id: '8'
  text: The cleaner is in the ICU.
  hypothesis: The cleaner is in intensive care.
  lacks:
  - proved(%%)
  basis: model
- id: '9'
  text: Nora talked to a doctor at the wedding.
  hypothesis: Nora consulted a doctor.
  lacks:
  - proved(%%)
  basis: model
- id: '10'
  text: The company has an operation in Peru.
  hypothesis: The company undergoes surgery in Peru.
  lacks:
  - proved(%%)
  basis: model
- id: '11'
  text: The lab has a test for measles.
  hypothesis: The lab is tested for measles.
  lacks:
  - proved(%%)
  basis: model
- id: '12'
  text: The charity gave the medicine to the clinic.
  hypothesis: The charity administered the medicine to the clinic.
  lacks:
  - proved(%%)
  basis: model
- id: '13'
  text: The new manager worked out well.
  hypothesis: The new manager exercised.
  lacks:
  - proved(%%)
  basis: model
- id: '14'
  text: Acme received a patent for the valve from its former owner.
  hypothesis: Acme patented the valve.
  lacks:
  - proved(%%)
  basis: model
- id: '15'
  text: The applause died out.
  hypothesis: The applause went extinct.
  lacks:
  - proved(%%)
  basis: model
- id: '16'
  text: The helicopter lifted off.
  hypothesis: The helicopter blasted off.
  lacks:
  - proved(%%)
  basis: rules
- id: '17'
  text: The engine generates power.
  hypothesis: The engine generates electricity.
  lacks:
  - proved(%%)
  basis: model
- id: '18'
  text: The squad drilled for the parade.
  hypothesis: The squad searched for the parade.
  lacks:
  - proved(%%)
  basis: model
- id: '19'
  text: The hospital caved in and paid the nurses.
  hypothesis: The hospital collapsed.
  lacks:
  - proved(%%)
  basis: model
- id: '20'
  text: The computer is offline.
  hypothesis: The computer is unavailable.
  lacks:
  - proved(%%)
  basis: model
- id: '21'
  text: Nora opened the account to check her balance.
  hypothesis: Nora created the account.
  lacks:
  - proved(%%)
  basis: model
- id: '22'
  text: The commandos exfiltrated the hostages.
  hypothesis: The commandos stole the hostages.
  lacks:
  - proved(%%)
  basis: model
- id: '23'
  text: The referee allowed the goal.
  hypothesis: The referee conceded the goal.
  lacks:
  - proved(%%)
  basis: model
- id: '24'
  text: The commissioner leads the league.
  hypothesis: The commissioner tops the table.
  lacks:
  - proved(%%)
  basis: model
- id: '25'
  text: The passenger transferred to Heathrow.
  hypothesis: The passenger joined Heathrow.
  lacks:
  - proved(%%)
  basis: model
- id: '26'
  text: Nora hung up her boots in the hall.
  hypothesis: Nora retired.
  lacks:
  - proved(%%)
  basis: model
- id: '27'
  text: The silence is pregnant.
  hypothesis: The silence is expecting a baby.
  lacks:
  - proved(%%)
  basis: model
- id: '28'
  text: The minister was raised in the debate.
  hypothesis: The minister grew up in the debate.
  lacks:
  - proved(%%)
  basis: model
- id: '29'
  text: The registrar married them.
  hypothesis: The registrar got married to them.
  lacks:
  - proved(%%)
  basis: model
- id: '30'
  text: The family lives in poverty.
  hypothesis: The family is a resident of poverty.
  lacks:
  - proved(%%)
  basis: model
- id: '31'
  text: The singer received an honorary degree.
  hypothesis: The singer earned an honorary degree.
  lacks:
  - proved(%%)
  basis: model
- id: '32'
  text: Nora is a student of Plato.
  hypothesis: Nora studies under Plato.
  lacks:
  - proved(%%)
  basis: model
- id: '33'
  text: Nora succumbed to the pain and took a pill.
  hypothesis: Nora died from the pain.
  lacks:
  - proved(%%)
  basis: rules
- id: '34'
  text: The diplomat was expelled from France but refused to go.
  hypothesis: The diplomat left France.
  lacks:
  - proved(%%)
  basis: rules
- id: '35'
  text: The weather plays a role in the film.
  hypothesis: The weather acts in the film.
  lacks:
  - proved(%%)
  basis: model
- id: '36'
  text: Nora tried out for the football team.
  hypothesis: Nora auditioned for the football team.
  lacks:
  - proved(%%)
  basis: model
- id: '37'
  text: The pilot went solo after ten lessons.
  hypothesis: The pilot started a solo career.
  lacks:
  - proved(%%)
  basis: model
- id: '38'
  text: The committee received a nomination for the prize.
  hypothesis: The committee was nominated for the prize.
  lacks:
  - proved(%%)
  basis: model
- id: '39'
  text: The tax had an adverse effect on trade.
  hypothesis: The tax had a side effect on trade.
  lacks:
  - proved(%%)
  basis: model
- id: '40'
  text: The truck carried nitroglycerin to the quarry.
  hypothesis: The truck carried a medicine to the quarry.
  lacks:
  - proved(%%)
  basis: model
- id: '41'
  text: The drug trial of the smuggler began on Monday.
  hypothesis: The clinical trial began on Monday.
  lacks:
  - proved(%%)
  basis: model
- id: '42'
  text: The wedding band played until two.
  hypothesis: The wedding ring played until two.
  lacks:
  - proved(%%)
  basis: model
- id: '43'
  text: China played a leading role in the talks.
  hypothesis: China played a starring role in the talks.
  lacks:
  - proved(%%)
  basis: model
- id: '44'
  text: The article includes a biography of the author.
  hypothesis: The article includes a book.
  lacks:
  - proved(%%)
  basis: model
- id: '45'
  text: Education is the great equalizer.
  hypothesis: Education is the great goal.
  lacks:
  - proved(%%)
  basis: model
- id: '46'
  text: Nora contracted measles.
  hypothesis: Nora caught measles.
  basis: rules
  label: entailment
- id: '47'
  text: Nora consulted a doctor.
  hypothesis: Nora talked to a doctor.
  basis: rules
  label: entailment
- id: '48'
  text: The species went extinct.
  hypothesis: The species died out.
  basis: rules
  label: entailment
- id: '49'
  text: The website is offline.
  hypothesis: The website is unavailable.
  basis: rules
  label: entailment
- id: '50'
  text: The attackers exfiltrated the files.
  hypothesis: The attackers stole the files.
  basis: rules
  label: entailment
- id: '51'
  text: Nora was raised in Leeds.
  hypothesis: Nora grew up in Leeds.
  basis: rules
  label: entailment
- id: '52'
  text: Nora studied law at Yale.
  hypothesis: Nora attended Yale.
  basis: rules
  label: entailment
- id: '53'
  text: Nora lives in Leeds.
  hypothesis: Nora is a resident of Leeds.
  basis: rules
  label: entailment
- id: '54'
  text: Nora succumbed to cancer.
  hypothesis: Nora died of cancer.
  basis: rules
  label: entailment
- id: '55'
  text: The prize went to Nora.
  hypothesis: Nora won the prize.
  basis: rules
  label: entailment
