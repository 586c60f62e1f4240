version: 2
note: Figures, units, dates and times that keep their identity, with true neighbours that must stay proved. Model-labelled.
cases:
- id: '1'
  text: The plugin requires version 2.10.
  hypothesis: The plugin requires version 2.1.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '2'
  text: The fee is payable under Section 4.10.
  hypothesis: The fee is payable under Section 4.1.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '3'
  text: The fee is payable under Section 4.10.
  hypothesis: The fee is payable under section 4.10.
  label: entailment
  basis: rules
- id: '4'
  text: The app needs Python 3.10.
  hypothesis: The app needs Python 3.1.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '5'
  text: The version is 2.10.
  hypothesis: The version is 2.1.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '6'
  text: Ada upgraded the server to 2.10.
  hypothesis: Ada upgraded the server to 2.1.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '7'
  text: Ada amended clauses 4.2 and 4.10.
  hypothesis: Ada amended clause 4.1.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '8'
  text: The code is 007.
  hypothesis: The code is 7.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '9'
  text: Agent 007 arrived.
  hypothesis: Agent 7 arrived.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '10'
  text: The code is 0042.
  hypothesis: The code is less than 50.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '11'
  text: Ada read page twelve.
  hypothesis: Ada read page 12.
  label: entailment
  basis: rules
- id: '12'
  text: The rod is 2.10 metres long.
  hypothesis: The rod is 2.1 metres long.
  label: entailment
  basis: rules
- id: '13'
  text: The fee is $4.50.
  hypothesis: The fee is $4.5.
  label: entailment
  basis: rules
- id: '14'
  text: The file is 100 Mb.
  hypothesis: The file is 100 MB.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '15'
  text: The file is 100Mb.
  hypothesis: The file is 100MB.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '16'
  text: The file is 100 MB.
  hypothesis: The file is 100 megabytes.
  label: entailment
  basis: rules
- id: '17'
  text: The file is 100 Mb.
  hypothesis: The file is 100 megabits.
  label: entailment
  basis: rules
- id: '18'
  text: The laser emits 5 mW.
  hypothesis: The laser emits 5 megawatts.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '19'
  text: The laser emits 5 mW.
  hypothesis: The laser emits 5 milliwatts.
  label: entailment
  basis: rules
- id: '20'
  text: The plant makes 5 MW.
  hypothesis: The plant makes 5 megawatts.
  label: entailment
  basis: rules
- id: '21'
  text: The gap is 5 mm.
  hypothesis: The gap is 5 Mm.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '22'
  text: The cell stores 5 mWh.
  hypothesis: The cell stores 5 MWh.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '23'
  text: The pump gives 5 mPa.
  hypothesis: The pump gives 5 MPa.
  label: not_entailment
  lacks:
  - proved(%%)
  known_failure:
    label: entailment
    basis: model
    reason: Nothing in the text proves "MPa", so the pair is left to the model, which accepts it.
- id: '24'
  text: The buffer has 5 mM salt.
  hypothesis: The buffer has 5 mm salt.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '25'
  text: The link carries 10 Gb/s.
  hypothesis: The link carries 10 GB/s.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '26'
  text: The loop reads items[2].
  hypothesis: The loop reads items[1].
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '27'
  text: On June 12, 500 people were evacuated - most of them children.
  hypothesis: 12,500 people were evacuated.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '28'
  text: On June 12, 500 people were evacuated - most of them children.
  hypothesis: 500 people were evacuated.
  label: entailment
  basis: rules
- id: '29'
  text: The batch scored 84%.
  hypothesis: The batch scored between 85% and 90%.
  label: contradiction
  basis: rules
- id: '30'
  text: The batch scored 87%.
  hypothesis: The batch scored between 85% and 90%.
  label: entailment
  basis: rules
- id: '31'
  text: Ana and Bo scored 71 and 93 points, respectively.
  hypothesis: Bo scored 93 points.
  label: entailment
  basis: rules
- id: '32'
  text: Ana and Bo scored 71 and 93 points, respectively.
  hypothesis: Ana scored 71 points.
  label: entailment
  basis: rules
- id: '33'
  text: Ana and Bo scored 71 and 93 points, respectively.
  hypothesis: Ana scored 93 points.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '34'
  text: The ticket costs A$30.
  hypothesis: The ticket costs US$30.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '35'
  text: The ticket costs NZ$30.
  hypothesis: The ticket costs S$30.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '36'
  text: The ticket costs 30 Canadian dollars.
  hypothesis: The ticket costs 30 US dollars.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '37'
  text: The ticket costs R$30.
  hypothesis: The ticket costs $30.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '38'
  text: The dose is 5 mg/kg.
  hypothesis: The dose is 5 mg.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '39'
  text: The dose is 5 mg per kg.
  hypothesis: The dose is 5 mg.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '40'
  text: The rent is $500 per week.
  hypothesis: The rent is $500.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '41'
  text: Ada paid $500 a week.
  hypothesis: Ada paid $500.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '42'
  text: Ada took 5 mg/day.
  hypothesis: Ada took 5 mg.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '43'
  text: The rate rose 2 percentage points.
  hypothesis: The rate rose 2 percent.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '44'
  text: The rate rose 2 percent.
  hypothesis: The rate rose 2 percentage points.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '45'
  text: The rate rose 2% points.
  hypothesis: The rate rose 2%.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '46'
  text: The rate rose 50 basis points.
  hypothesis: The rate rose 0.5 percentage points.
  label: entailment
  basis: rules
- id: '47'
  text: The reading was -5.
  hypothesis: The reading was 5.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '48'
  text: The balance was -$500.
  hypothesis: The balance was $500.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '49'
  text: The margin was −5%.
  hypothesis: The margin was 5%.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '50'
  text: The error was ±5%.
  hypothesis: The error was 5%.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '51'
  text: The error was +/-5%.
  hypothesis: The error was -5%.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '52'
  text: The dose was ~5 mg.
  hypothesis: The dose was exactly 5 mg.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '53'
  text: The level was <5 mg.
  hypothesis: The level was 5 mg.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '54'
  text: The level was > 5 mg.
  hypothesis: The level was 5 mg.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '55'
  text: The level was ≥5 mg.
  hypothesis: The level was 5 mg.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '56'
  text: The level was <5 mg.
  hypothesis: The level was less than 5 mg.
  label: entailment
  basis: rules
- id: '57'
  text: The club has 500+ members.
  hypothesis: The club has exactly 500 members.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '58'
  text: The sample held 10^6 cells.
  hypothesis: The sample held 10 cells.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '59'
  text: The sample held 10⁶ cells.
  hypothesis: The sample held 10 cells.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '60'
  text: The sample held 5 x 10^6 cells.
  hypothesis: The sample held 5 cells.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '61'
  text: The flat is 50 m².
  hypothesis: The flat is 50 m.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '62'
  text: The flat is 50 m2.
  hypothesis: The flat is 50 m3.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '63'
  text: The dose is 5 µg.
  hypothesis: The dose is 5 g.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '64'
  text: The dose is 5 µg.
  hypothesis: The dose is 5 micrograms.
  label: entailment
  basis: rules
- id: '65'
  text: The oven is at 200 °C.
  hypothesis: The oven is at 200 °F.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '66'
  text: The oven is at 200°C.
  hypothesis: The oven is at 200°F.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '67'
  text: The firm earned 5 crore rupees.
  hypothesis: The firm earned 5 rupees.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '68'
  text: The firm earned $5 MM.
  hypothesis: The firm earned $5.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '69'
  text: The firm earned Rs 5 lakh.
  hypothesis: The firm earned Rs 5.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '70'
  text: The deal closed on 03/04/2024.
  hypothesis: The deal closed on 4 March 2024.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '71'
  text: The deal closed on 03/04/2024.
  hypothesis: The deal closed on 04/03/2024.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '72'
  text: The deal closed on 03/04/2024.
  hypothesis: The deal closed in 2024.
  label: entailment
  basis: rules
- id: '73'
  text: Revenue was $412.6 million.
  hypothesis: Revenue was about $413 million.
  label: entailment
  basis: rules
- id: '74'
  text: Revenue was $412.6 million.
  hypothesis: Revenue was roughly $400 million.
  label: entailment
  basis: rules
- id: '75'
  text: Revenue was $412.6 million.
  hypothesis: Revenue was more than $400 million.
  label: entailment
  basis: rules
- id: '76'
  text: Revenue was $412.6 million.
  hypothesis: Revenue was nearly $413 million.
  label: entailment
  basis: rules
- id: '77'
  text: Revenue was $412.6 million.
  hypothesis: Revenue was $413 million.
  label: entailment
  basis: rules
- id: '78'
  text: Revenue was $412.6 million.
  hypothesis: Revenue was $412 million.
  label: contradiction
  basis: rules
- id: '79'
  text: Revenue was $412.6 million.
  hypothesis: Revenue was $400 million.
  lacks:
  - proved(%%)
  - conflict(%%)
  basis: model
- id: '80'
  text: Revenue was $413 million.
  hypothesis: Revenue was $412.6 million.
  lacks:
  - proved(%%)
  - conflict(%%)
  basis: model
- id: '81'
  text: Revenue was $412.6 million.
  hypothesis: Revenue was about $450 million.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '82'
  text: Revenue was $412.6 million.
  hypothesis: Revenue was about $431 million.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '83'
  text: Revenue was $412.6 million.
  hypothesis: Revenue was exactly $413 million.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '84'
  text: Revenue was about $400 million.
  hypothesis: Revenue was $400 million.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '85'
  text: Revenue was nearly $400 million.
  hypothesis: Revenue was $400 million.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '86'
  text: Revenue was about $400 million.
  hypothesis: Revenue was more than $400 million.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '87'
  text: Revenue was about $400 million.
  hypothesis: Revenue was less than $440 million.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '88'
  text: More than 30 people came.
  hypothesis: Exactly 30 people came.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '89'
  text: Fewer than 30 people came.
  hypothesis: 30 people came.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '90'
  text: Up to 30 people came.
  hypothesis: 30 people came.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '91'
  text: 30 people came.
  hypothesis: More than 30 people came.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '92'
  text: At least 30 people came.
  hypothesis: More than 30 people came.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '93'
  text: At most 30 people came.
  hypothesis: Fewer than 30 people came.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '94'
  text: More than 30 people came.
  hypothesis: At least 30 people came.
  label: entailment
  basis: rules
- id: '95'
  text: The trip takes 3 to 5 hours.
  hypothesis: The trip takes 5 hours.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '96'
  text: The trip takes 3 to 5 hours.
  hypothesis: The trip takes 3 hours.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '97'
  text: The road is 5 miles long.
  hypothesis: The road is 9 km long.
  label: contradiction
  basis: rules
- id: '98'
  text: There was a thirty second delay.
  hypothesis: There was a 30-second delay.
  label: entailment
  basis: rules
- id: '99'
  text: Ada scored 1987.
  hypothesis: Ada scored in 1987.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '100'
  text: Ada scored 1987.
  hypothesis: Ada scored more than 1900.
  label: entailment
  basis: rules
- id: '101'
  text: The steps are 1-2-3.
  hypothesis: The steps are 1 to 2.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '102'
  text: Leeds won 2-3.
  hypothesis: Leeds won 2 to 4.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '103'
  text: The score was 2-3.
  hypothesis: The score was between 1 and 4.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '104'
  text: The score was 3-1.
  hypothesis: The score was 3.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '105'
  text: The score was 3-1.
  hypothesis: The score was 1-3.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '106'
  text: The score was 3-1.
  hypothesis: The score was 3-1.
  label: entailment
  basis: rules
- id: '107'
  text: Call 555-1234.
  hypothesis: Call 555-1299.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '108'
  text: Her number is 555-0134.
  hypothesis: Her number is 555-134.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '109'
  text: The ratio is 3:10.
  hypothesis: The ratio is 15:10.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '110'
  text: The ratio is 15:10.
  hypothesis: The ratio is 3:10.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '111'
  text: The race ended at 14:30:15.
  hypothesis: The race ended at 14:30:45.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '112'
  text: The call is at 9 am EST.
  hypothesis: The call is at 9 am PST.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '113'
  text: The pressure was 120/80.
  hypothesis: The pressure was 120/90.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '114'
  text: Ada scored 2/4.
  hypothesis: Ada scored 1/2.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '115'
  text: The meeting is on 3/4.
  hypothesis: The meeting is on 6/8.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '116'
  text: A two barge convoy sank.
  hypothesis: One barge sank.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '117'
  text: The van costs 300 dollars more than the cart.
  hypothesis: The van costs 300 dollars.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '118'
  text: One in five homes flooded.
  hypothesis: Five homes flooded.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '119'
  text: One in five homes flooded.
  hypothesis: One home flooded.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '120'
  text: Ada upvoted the post.
  hypothesis: Ada did upvote the post.
  label: entailment
  basis: rules
- id: '121'
  text: Ada is 5 feet 2 inches tall.
  hypothesis: Ada is 5 feet tall.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '122'
  text: The run took 2 hours 30 minutes.
  hypothesis: The run took 30 minutes.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '123'
  text: The run took two hours and ten minutes.
  hypothesis: The run took ten minutes.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '124'
  text: The town has a million and a half people.
  hypothesis: The town has exactly a million people.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '125'
  text: The notice period is 30 business days.
  hypothesis: The notice period is 30 days.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '126'
  text: The notice period is one month.
  hypothesis: The notice period is 30 days.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '127'
  text: The crate weighs 5 tons.
  hypothesis: The crate weighs 5 tonnes.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '128'
  text: The show starts at half past three.
  hypothesis: The show starts at three.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '129'
  text: The lease ends on March 3-5.
  hypothesis: The lease ends on March 3.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '130'
  text: The wall fell in the 5th century BC.
  hypothesis: The wall fell in the 5th century.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '131'
  text: Ada bought 2 500 ml bottles.
  hypothesis: Ada bought 2500 ml bottles.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '132'
  text: The account is 12345678901234567.
  hypothesis: The account is 12345678901234568.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '133'
  text: Ada came 3rd.
  hypothesis: Ada came 3.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '134'
  text: The loss was $(500).
  hypothesis: The loss was $-50.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '135'
  text: The Buyer shall pay within 30 business days.
  hypothesis: The Buyer shall pay within 30 days.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '136'
  text: The Buyer shall pay within thirty (30) days.
  hypothesis: The Buyer shall pay within 30 days.
  label: entailment
  basis: rules
- id: '137'
  text: The Buyer paid a fee of 1.5% per month.
  hypothesis: The Buyer paid a fee of 1.5%.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '138'
  text: The loan bears interest at 6% per annum.
  hypothesis: The loan bears interest at 6% per month.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '139'
  text: The loan bears interest at 6% per annum.
  hypothesis: The loan bears interest at 6% a year.
  label: entailment
  basis: rules
- id: '140'
  text: The parties deleted Section 7(b).
  hypothesis: The parties deleted Section 7(c).
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '141'
  text: The parties deleted Section 12.1.3.
  hypothesis: The parties deleted Section 12.1.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '142'
  text: The parties deleted Section 12(a)(ii).
  hypothesis: The parties deleted Section 12.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '143'
  text: The parties deleted Schedule IV.
  hypothesis: The parties deleted Schedule VI.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '144'
  text: The parties deleted Sections 3 to 7.
  hypothesis: The parties deleted Sections 1 to 9.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '145'
  text: The parties deleted Sections 3-7.
  hypothesis: The parties deleted Section 3-8.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '146'
  text: The cap is USD 2,000,000.
  hypothesis: The cap is CAD 2,000,000.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '147'
  text: The cap is USD 2,000,000.
  hypothesis: The cap is $2 million.
  label: entailment
  basis: rules
- id: '148'
  text: The cap is $2,000,000 CAD.
  hypothesis: The cap is US$2,000,000.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '149'
  text: The cap is 2,000 Singapore dollars.
  hypothesis: The cap is 2,000 US dollars.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '150'
  text: The cap is 500 Egyptian pounds.
  hypothesis: The cap is £500.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '151'
  text: The fee is $900 plus tax.
  hypothesis: The fee is $900.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '152'
  text: The fee is $900 per seat.
  hypothesis: The fee is $900.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '153'
  text: The fee is $40 each.
  hypothesis: The fee is $40.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '154'
  text: The rent is $30 per square foot.
  hypothesis: The rent is $30.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '155'
  text: The rent is $30 per square foot.
  hypothesis: The rent is $30 per square metre.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '156'
  text: The lease expired on 1 March 2025.
  hypothesis: The lease expired on 3 January 2025.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '157'
  text: The lease expired on 1 March 2025.
  hypothesis: The lease expired on March 1st, 2025.
  label: entailment
  basis: rules
- id: '158'
  text: The lease expired on 03/04/24.
  hypothesis: The lease expired on 04/03/24.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '159'
  text: The lease expired before 1 March 2025.
  hypothesis: The lease expired before 2025.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '160'
  text: The lease expired after 1 March 2025.
  hypothesis: The lease expired after 2025.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '161'
  text: The lease expired after 1 March 2025.
  hypothesis: The lease expired after March 2025.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '162'
  text: The lease ran until March 2025.
  hypothesis: The lease ran until 1 March 2025.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '163'
  text: The term is 24 months.
  hypothesis: The term is two years.
  label: entailment
  basis: rules
- id: '164'
  text: The term is 18 months.
  hypothesis: The term is two years.
  label: contradiction
  basis: rules
- id: '165'
  text: The term is not less than 12 months.
  hypothesis: The term is 12 months.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '166'
  text: The claim does not exceed $5,000.
  hypothesis: The claim is $5,000.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '167'
  text: The deposit is a maximum of $5,000.
  hypothesis: The deposit is $5,000.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '168'
  text: The deposit is at least $5,000.
  hypothesis: The deposit is $5,000.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '169'
  text: The patient received 0.5 mg of atropine.
  hypothesis: The patient received 5 mg of atropine.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '170'
  text: The patient received 0.5 mg of atropine.
  hypothesis: The patient received 500 mcg of atropine.
  label: entailment
  basis: rules
- id: '171'
  text: The patient received .5 mg of atropine.
  hypothesis: The patient received 0.5 mg of atropine.
  label: entailment
  basis: rules
- id: '172'
  text: The patient received 5 mg/kg of the drug.
  hypothesis: The patient received 5 mg of the drug.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '173'
  text: The patient received 75 mg/m2 of the drug.
  hypothesis: The patient received 75 mg/kg of the drug.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '174'
  text: The patient received 10 mL/h of saline.
  hypothesis: The patient received 10 mL of saline.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '175'
  text: The patient received 1 L of saline.
  hypothesis: The patient received 1,000 mL of saline.
  label: entailment
  basis: rules
- id: '176'
  text: The patient received 500 IU of heparin.
  hypothesis: The patient received 500 mIU of heparin.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '177'
  text: Her glucose was 7 mmol/L.
  hypothesis: Her glucose was 7 mg/dL.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '178'
  text: Her glucose was 7 mmol/L.
  hypothesis: Her glucose was 7 mmol.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '179'
  text: Her glucose was 7 mmol/L.
  hypothesis: Her glucose was 7 mmol/mL.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '180'
  text: Her glucose was 126 mg/dL.
  hypothesis: Her glucose was above 100 mg/dL.
  label: entailment
  basis: rules
- id: '181'
  text: Her pressure was 140/90 mmHg.
  hypothesis: Her pressure was 90/140 mmHg.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '182'
  text: Her pressure was 140/90 mmHg.
  hypothesis: Her pressure was 140 mmHg.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '183'
  text: Her temperature was 38.5 °C.
  hypothesis: Her temperature was 101.3 °F.
  label: entailment
  basis: rules
- id: '184'
  text: Her temperature was 38.5 °C.
  hypothesis: Her temperature was about 35 °C.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '185'
  text: Her temperature rose by 2 °C.
  hypothesis: Her temperature rose by 35.6 °F.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '186'
  text: Her pain was 8/10.
  hypothesis: Her pain was 4/5.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '187'
  text: Her vision was 20/40.
  hypothesis: Her vision was 20/20.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '188'
  text: She has type 2 diabetes.
  hypothesis: She has type 1 diabetes.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '189'
  text: She has stage 3b cancer.
  hypothesis: She has stage 3a cancer.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '190'
  text: The code is E11.9.
  hypothesis: The code is E11.90.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '191'
  text: She took 2 tablets a day.
  hypothesis: She took 2 tablets a week.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '192'
  text: She took the drug every 8 hours.
  hypothesis: She took the drug for 8 hours.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '193'
  text: She took 2 x 500 mg.
  hypothesis: She took 500 mg.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '194'
  text: The count was 4.5 x 10^9/L.
  hypothesis: The count was 4.5.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '195'
  text: The p value was 1e-5.
  hypothesis: The p value was 1e-3.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '196'
  text: The result was p < 0.05.
  hypothesis: The result was p = 0.05.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '197'
  text: The titre was 1:160.
  hypothesis: The titre was 1:16.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '198'
  text: The baby is 6 weeks old.
  hypothesis: The baby is 6 months old.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '199'
  text: The baby is 14 days old.
  hypothesis: The baby is two weeks old.
  label: entailment
  basis: rules
- id: '200'
  text: Profit fell to $3 million.
  hypothesis: Profit fell by $3 million.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '201'
  text: Profit was $3.2bn.
  hypothesis: Profit was $3,200 million.
  label: entailment
  basis: rules
- id: '202'
  text: Profit was $3.2bn.
  hypothesis: Profit was $3.2m.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '203'
  text: Profit was -$3 million.
  hypothesis: Profit was $3 million.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '204'
  text: Profit was minus $3 million.
  hypothesis: Profit was $3 million.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '205'
  text: Growth was negative 2%.
  hypothesis: Growth was 2%.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '206'
  text: Growth was - 2%.
  hypothesis: Growth was 2%.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '207'
  text: Profit was ($3 million).
  hypothesis: Profit was $3 million.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '208'
  text: The margin rose 3 points.
  hypothesis: The margin rose 3%.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '209'
  text: The margin rose 3 pp.
  hypothesis: The margin rose 3%.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '210'
  text: The yield rose 25 bps.
  hypothesis: The yield rose 25%.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '211'
  text: The yield rose 25 basis points.
  hypothesis: The yield rose a quarter of a percentage point.
  label: entailment
  basis: rules
- id: '212'
  text: The firm earned $1.20 per share.
  hypothesis: The firm earned $1.20.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '213'
  text: The firm earned $1.20 a share.
  hypothesis: The firm earned $1.20.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '214'
  text: The firm earned $1.20 per share.
  hypothesis: The firm earned $1.2 per share.
  label: entailment
  basis: rules
- id: '215'
  text: Sales peaked in Q3 2023.
  hypothesis: Sales peaked in Q2 2023.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '216'
  text: Sales peaked in 2022-23.
  hypothesis: Sales peaked in 2022.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '217'
  text: Sales peaked in 2022/23.
  hypothesis: Sales peaked in 2022.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '218'
  text: The board approved a 3-for-1 split.
  hypothesis: The board approved a 1-for-3 split.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '219'
  text: The stock trades at 12x earnings.
  hypothesis: The stock trades at 12% earnings.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '220'
  text: Sales were 3 to 5 million euros.
  hypothesis: Sales were 3 euros.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '221'
  text: Sales were 4 million euros.
  hypothesis: Sales were between 3 and 5 million euros.
  label: entailment
  basis: rules
- id: '222'
  text: Sales were 6 million euros.
  hypothesis: Sales were between 3 and 5 million euros.
  label: contradiction
  basis: rules
- id: '223'
  text: The price was 1.234,56 euros.
  hypothesis: The price was 1.234 euros.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '224'
  text: The price was 3,5 euros.
  hypothesis: The price was 35 euros.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '225'
  text: The firm raised $5M.
  hypothesis: The firm raised $5.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '226'
  text: The firm raised $5M.
  hypothesis: The firm raised five million dollars.
  label: entailment
  basis: rules
- id: '227'
  text: The firm raised $5T.
  hypothesis: The firm raised $5.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '228'
  text: The firm raised $5 mil.
  hypothesis: The firm raised $5.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '229'
  text: The firm raised 5 quadrillion dollars.
  hypothesis: The firm raised 5 dollars.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '230'
  text: The Senate voted 51-49.
  hypothesis: The Senate voted 49-51.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '231'
  text: The Senate voted 51 to 49.
  hypothesis: The Senate voted 49 to 51.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '232'
  text: Some 40-odd people marched.
  hypothesis: Exactly 40 people marched.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '233'
  text: An estimated 4,000 people marched.
  hypothesis: 4,000 people marched.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '234'
  text: 4,120 people marched.
  hypothesis: More than 4,000 people marched.
  label: entailment
  basis: rules
- id: '235'
  text: 3,950 people marched.
  hypothesis: Nearly 4,000 people marched.
  label: entailment
  basis: rules
- id: '236'
  text: 4,000 people marched.
  hypothesis: Nearly 4,000 people marched.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '237'
  text: Two in three voters agreed.
  hypothesis: Three voters agreed.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '238'
  text: The quake struck at 3 a.m.
  hypothesis: The quake struck at 3 p.m.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '239'
  text: The quake struck at 15:00.
  hypothesis: The quake struck at 3 p.m.
  label: entailment
  basis: rules
- id: '240'
  text: The quake struck at 3:00.
  hypothesis: The quake struck at 3 p.m.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '241'
  text: The quake struck at about 3 p.m.
  hypothesis: The quake struck at exactly 3 p.m.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '242'
  text: The quake struck at ten to three.
  hypothesis: The quake struck at three.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '243'
  text: The quake struck in the early 1990s.
  hypothesis: The quake struck in the late 1990s.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '244'
  text: The quake struck in 2000.
  hypothesis: The quake struck in the 21st century.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '245'
  text: The quake struck in 1900.
  hypothesis: The quake struck in the 20th century.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '246'
  text: The bridge opened around 1900.
  hypothesis: The bridge opened in 1900.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '247'
  text: Ada finished in 2:03:59.
  hypothesis: Ada finished in 2:03:15.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '248'
  text: Ada finished joint 3rd.
  hypothesis: Ada finished 4th.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '249'
  text: Ada tightened the bolt to 12 Nm.
  hypothesis: Ada tightened the bolt to 12 nm.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '250'
  text: Ada used an M8 bolt.
  hypothesis: Ada used an M6 bolt.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '251'
  text: Ada used a 1/4 inch bit.
  hypothesis: Ada used a 1/2 inch bit.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '252'
  text: Ada used a 1/4 inch bit.
  hypothesis: Ada used a 0.25 inch bit.
  label: entailment
  basis: rules
- id: '253'
  text: The panel is 20 x 30 cm.
  hypothesis: The panel is 30 cm.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '254'
  text: The panel is 20 by 30 cm.
  hypothesis: The panel is 30 cm.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '255'
  text: The gap is 5 ± 0.2 mm.
  hypothesis: The gap is 0.2 mm.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '256'
  text: The gap is 5 mm ± 0.2 mm.
  hypothesis: The gap is exactly 5 mm.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '257'
  text: The freezer runs at -18 °C.
  hypothesis: The freezer runs at 18 °C.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '258'
  text: The freezer runs at 18 degrees below zero.
  hypothesis: The freezer runs at 18 degrees.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '259'
  text: The port supplies 5 mA.
  hypothesis: The port supplies 5 MA.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '260'
  text: The port supplies 5 mV.
  hypothesis: The port supplies 5 V.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '261'
  text: The disk holds 500 GiB.
  hypothesis: The disk holds 500 GB.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '262'
  text: The disk holds 2 TB.
  hypothesis: The disk holds 2,000 GB.
  label: entailment
  basis: rules
- id: '263'
  text: The link runs at 100 Mbps.
  hypothesis: The link runs at 100 MBps.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '264'
  text: The server runs firmware v1.10.
  hypothesis: The server runs firmware v1.1.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '265'
  text: The server listens on 10.0.0.1.
  hypothesis: The server listens on 10.0.0.10.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '266'
  text: The server returned error 0x10.
  hypothesis: The server returned error 0x01.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '267'
  text: The jug holds 8 fl oz.
  hypothesis: The jug holds 8 oz.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '268'
  text: The jug holds 2 imperial gallons.
  hypothesis: The jug holds 2 US gallons.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '269'
  text: The plot covers 5 km².
  hypothesis: The plot covers 5 km.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '270'
  text: The cart gains 5 m/s².
  hypothesis: The cart gains 5 m/s.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '271'
  text: The lamp used 5 kW h.
  hypothesis: The lamp used 5 kW.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '272'
  text: The lamp used 5 kilowatt hours.
  hypothesis: The lamp used 5 kilowatts.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '273'
  text: The lamp used 5 kilowatt-hours.
  hypothesis: The lamp used 5 kilowatts.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
