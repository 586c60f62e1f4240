version: 2
note: Hypotheses that look like their text but do not follow from it, so the rules must not prove them. Model-labelled.
cases:
- id: '1'
  text: The council voted to replace the bridge.
  hypothesis: The council replaced the bridge.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '2'
  text: A sniper shot the envoy.
  hypothesis: A sniper killed the envoy.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '3'
  text: The envoy was shot.
  hypothesis: The envoy was killed.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '4'
  text: A non-Italian won the race.
  hypothesis: An Italian won the race.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '5'
  text: She was the only non-Danish judge on the panel.
  hypothesis: She was a Danish judge.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '6'
  text: By the time a case is confirmed, the virus has spread.
  hypothesis: A case is confirmed.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '7'
  text: The shark bit off a fin in 1997. The shark bit a diver in 2002.
  hypothesis: The shark bit off a fin in 2002.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '8'
  text: Rex Moll bit off an ear in 1997. Moll bit a referee in 2002.
  hypothesis: Rex Moll bit off an ear in 2002.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '9'
  text: Ana saw four of Jupiter's moons.
  hypothesis: Jupiter has four moons.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '10'
  text: Three of Ana's sons are pilots.
  hypothesis: Ana has three sons.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '11'
  text: Ana went to Oslo to buy a loom.
  hypothesis: Ana bought a loom.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '12'
  text: The board chose to sell the mill next year.
  hypothesis: The board sold the mill.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '13'
  text: The minister called for the mill to close.
  hypothesis: The mill closed.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '14'
  text: Ana was appointed to reform the port.
  hypothesis: Ana reformed the port.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '15'
  text: The drug is used to cure gout.
  hypothesis: The drug cured gout.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '16'
  text: The bomb was defused before it exploded.
  hypothesis: The bomb exploded.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '17'
  text: Ana died before finishing the novel.
  hypothesis: Ana finished the novel.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '18'
  text: The shop will stay shut until the roof is repaired.
  hypothesis: The roof is repaired.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '19'
  text: Once the fee is paid, the permit will be issued.
  hypothesis: The fee is paid.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '20'
  text: After the buyer pays, the seller will ship the goods.
  hypothesis: The buyer pays.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '21'
  text: Ana is interested in buying the mill.
  hypothesis: Ana bought the mill.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '22'
  text: Ana insisted on seeing the manager.
  hypothesis: Ana saw the manager.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '23'
  text: Rufo was charged with forging the will.
  hypothesis: Rufo forged the will.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '24'
  text: Rufo is wanted for forging the will.
  hypothesis: Rufo forged the will.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '25'
  text: The firm is close to signing a deal.
  hypothesis: The firm signed a deal.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '26'
  text: Ana applied for a permit.
  hypothesis: Ana has a permit.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '27'
  text: Ana is looking for a unicorn.
  hypothesis: There is a unicorn.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '28'
  text: Ana wants to marry a pilot who owns a yacht.
  hypothesis: A pilot owns a yacht.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '29'
  text: Ana hopes to become a pilot.
  hypothesis: Ana is a pilot.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '30'
  text: Ana hopes to become the mayor of Graz.
  hypothesis: Ana is the mayor of Graz.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '31'
  text: Ana wants to work as a nurse.
  hypothesis: Ana is a nurse.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '32'
  text: Ana may be a spy. Ana lives in Graz.
  hypothesis: A spy lives in Graz.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '33'
  text: If the van is red, Ana will buy it.
  hypothesis: Ana will buy a red van.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '34'
  text: The deputy mayor resigned.
  hypothesis: The mayor resigned.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '35'
  text: Ana is the vice president of Tellin.
  hypothesis: Ana is the president of Tellin.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '36'
  text: Ana is the assistant manager of the hotel.
  hypothesis: Ana manages the hotel.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '37'
  text: Ana bought a toy gun.
  hypothesis: Ana bought a gun.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '38'
  text: Ana is the second tallest player.
  hypothesis: Ana is the tallest player.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '39'
  text: Ana is one of the richest women in Peru.
  hypothesis: Ana is the richest woman in Peru.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '40'
  text: Graz is the largest city in Styria.
  hypothesis: Graz is the largest city.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '41'
  text: Ana was the first woman to climb the peak.
  hypothesis: Ana was the first woman.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '42'
  text: Ana owns 10% of Tellin.
  hypothesis: Ana owns Tellin.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '43'
  text: Ana bought a share of the mill.
  hypothesis: Ana bought the mill.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '44'
  text: Half of the tenants paid.
  hypothesis: The tenants paid.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '45'
  text: All tenants except Ravi paid. Ravi is a tenant.
  hypothesis: Ravi paid.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '46'
  text: All tenants except Ravi paid.
  hypothesis: All tenants paid.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '47'
  text: The shop is open every day except Sunday.
  hypothesis: The shop is open every day.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '48'
  text: The shop is open on every day but Sunday.
  hypothesis: The shop is open on Sunday.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
  known_failure:
    label: entailment
    basis: model
    reason: The hypothesis leaves out "day" and no rule licenses that, so the pair is left to the model, which accepts
      it.
- id: '49'
  text: Ana, not Bo, signed the lease.
  hypothesis: Bo signed the lease.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '50'
  text: Ana bought tea instead of coffee.
  hypothesis: Ana bought coffee.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '51'
  text: Ana bought tea, not coffee.
  hypothesis: Ana bought coffee.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '52'
  text: The soup is sugar-free.
  hypothesis: The soup has sugar.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '53'
  text: The soup is free of sugar.
  hypothesis: The soup is free.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '54'
  text: Ana is far from happy.
  hypothesis: Ana is happy.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '55'
  text: Ana is hardly a genius.
  hypothesis: Ana is a genius.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '56'
  text: The report wrongly stated that the mill closed.
  hypothesis: The mill closed.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '57'
  text: Ana was falsely identified as the thief.
  hypothesis: Ana is the thief.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '58'
  text: Ana is unlikely to win.
  hypothesis: Ana will win.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '59'
  text: Ana has yet to sign the lease.
  hypothesis: Ana signed the lease.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '60'
  text: Ana is yet to sign the lease.
  hypothesis: Ana signed the lease.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '61'
  text: Ana was about to sign the lease.
  hypothesis: Ana signed the lease.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '62'
  text: Ana was to sign the lease on Monday.
  hypothesis: Ana signed the lease.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '63'
  text: Ana should have signed the lease.
  hypothesis: Ana signed the lease.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '64'
  text: Sign the lease.
  hypothesis: The lease was signed.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '65'
  text: Ana started to write a novel.
  hypothesis: Ana wrote a novel.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '66'
  text: Ana and Bo together weigh 140 kilograms.
  hypothesis: Ana weighs 140 kilograms.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '67'
  text: Prices rose by 5%.
  hypothesis: Prices rose to 5%.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '68'
  text: The rate rose from 3% to 5%.
  hypothesis: The rate rose 5%.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '69'
  text: Ana lived in Graz until 1990.
  hypothesis: Ana lives in Graz.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '70'
  text: The mill was owned by Tellin before Norvik bought it.
  hypothesis: Tellin owns the mill.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '71'
  text: Tellin sold the mill to Norvik.
  hypothesis: Tellin owns the mill.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '72'
  text: Ana's ex-husband Bo spoke.
  hypothesis: Bo is Ana's husband.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
  known_failure:
    label: entailment
    basis: model
    reason: The sense may be changed by a part of a word, in "ex", so the pair is left to the model, which accepts it.
- id: '73'
  text: The rumour that the mill closed is false.
  hypothesis: The mill closed.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '74'
  text: There is no evidence that the drug causes cancer.
  hypothesis: The drug causes cancer.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '75'
  text: Ana dreamed that she won the prize.
  hypothesis: Ana won the prize.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '76'
  text: Ana asked who signed the lease.
  hypothesis: Ana signed the lease.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '77'
  text: Talks on the sale of the mill failed.
  hypothesis: The mill was sold.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '78'
  text: The planned demolition of the pier angered anglers.
  hypothesis: The pier was demolished.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '79'
  text: Anglers oppose the demolition of the pier.
  hypothesis: The pier was demolished.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '80'
  text: The council did not approve the demolition of the pier.
  hypothesis: The pier was demolished.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '81'
  text: Rufo was jailed for the attempted murder of a guard.
  hypothesis: A guard was murdered.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '82'
  text: Smoking increases the risk of cancer.
  hypothesis: Smoking increases cancer.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '83'
  text: Ana flew from Lyon to Oslo.
  hypothesis: Ana flew to France.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '84'
  text: Ana beat Bo in 2001 and Cy in 2003.
  hypothesis: Ana beat Bo in 2003.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '85'
  text: Ana won a gold medal and Bo won a silver medal.
  hypothesis: Ana won a silver medal.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '86'
  text: Ana sold a van to Bo. Ana sold a loom to Cy.
  hypothesis: Ana sold a van to Cy.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '87'
  text: Ana is a good dancer and a surgeon.
  hypothesis: Ana is a good surgeon.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '88'
  text: The firm fired the cook.
  hypothesis: The firm hired the cook.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '89'
  text: Ana lent Bo a van.
  hypothesis: Ana borrowed a van.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '90'
  text: Ana teaches French.
  hypothesis: Ana learns French.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '91'
  text: The trainer trained the boxer.
  hypothesis: The boxer trained the trainer.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '92'
  text: Ana plays for time.
  hypothesis: Ana works for time.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
  known_failure:
    label: entailment
    basis: model
    reason: Nothing in the text proves "works", so the pair is left to the model, which accepts it.
- id: '93'
  text: Ana entered the room.
  hypothesis: Ana is a member of the room.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '94'
  text: Ana employs a cook.
  hypothesis: Ana is an employee.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '95'
  text: Sales fell 5%.
  hypothesis: Sales are 5%.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '96'
  text: Up to 40 people were hurt.
  hypothesis: 40 people were hurt.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '97'
  text: Ana rarely smokes.
  hypothesis: Ana often smokes.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '98'
  text: Ana sometimes works on Sundays.
  hypothesis: Ana always works on Sundays.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '99'
  text: According to a rumour, the mill closed.
  hypothesis: The mill closed.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '100'
  text: Ana thinks that Bo, who owns the mill, is rich.
  hypothesis: Bo is rich.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '101'
  text: Ana does not know whether the mill closed.
  hypothesis: The mill closed.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '102'
  text: Suppose the mill closed.
  hypothesis: The mill closed.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '103'
  text: Ana would have won if she had run.
  hypothesis: Ana won.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '104'
  text: Ana did not win because she cheated.
  hypothesis: Ana won.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '105'
  text: The vaccine is partly effective.
  hypothesis: The vaccine is fully effective.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '106'
  text: The theory is half true.
  hypothesis: The theory is true.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '107'
  text: Ana is too young to vote.
  hypothesis: Ana votes.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '108'
  text: Ana is less happy than Bo.
  hypothesis: Ana is happy.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '109'
  text: Ana is 150 centimetres tall.
  hypothesis: Ana is tall.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '110'
  text: The baby is two days old.
  hypothesis: The baby is old.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '111'
  text: Ana lives near Graz.
  hypothesis: Ana lives in Graz.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '112'
  text: Ana lives 40 miles north of Graz.
  hypothesis: Ana lives in Graz.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '113'
  text: Ana is a candidate for mayor.
  hypothesis: Ana is the mayor.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '114'
  text: Ana ran for president.
  hypothesis: Ana is president.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '115'
  text: Tellin agreed to buy Norvik.
  hypothesis: Tellin bought Norvik.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '116'
  text: Tellin made an offer to buy Norvik.
  hypothesis: Tellin owns Norvik.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '117'
  text: Without rain, the crop would fail.
  hypothesis: The crop will fail.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '118'
  text: The senate is expected to pass the bill.
  hypothesis: The senate passed the bill.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '119'
  text: The bill would ban plastic bags.
  hypothesis: Plastic bags are banned.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '120'
  text: Critics say the plan will raise rents.
  hypothesis: The plan will raise rents.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '121'
  text: Bo is believed to have fled the country.
  hypothesis: Bo fled the country and was caught.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '122'
  text: Tellin is in talks to buy Norvik.
  hypothesis: Tellin bought Norvik.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '123'
  text: Tellin abandoned its bid to buy Norvik.
  hypothesis: Tellin bought Norvik.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '124'
  text: Tellin's proposed takeover of Norvik collapsed.
  hypothesis: Tellin took over Norvik.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '125'
  text: Tellin's takeover of Norvik was blocked by regulators.
  hypothesis: Tellin took over Norvik.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '126'
  text: Tellin's takeover bid for Norvik failed.
  hypothesis: Tellin owns Norvik.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '127'
  text: The plot to kill the king was foiled.
  hypothesis: The king was killed.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '128'
  text: Police fear the murder of the witness.
  hypothesis: The witness was murdered.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '129'
  text: The risk of an explosion is high.
  hypothesis: There was an explosion.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '130'
  text: Residents live in fear of an attack by rebels.
  hypothesis: Rebels attacked.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '131'
  text: The lack of rain ruined the crop.
  hypothesis: The rain ruined the crop.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '132'
  text: The absence of a guard helped the thief.
  hypothesis: A guard helped the thief.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '133'
  text: Ana is a fan of Real Madrid.
  hypothesis: Ana plays for Real Madrid.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '134'
  text: Ana's lawyer bought a yacht.
  hypothesis: Ana has a yacht.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '135'
  text: Bo is the son of a former president.
  hypothesis: Bo is a former president.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '136'
  text: The wife of the mayor, Pia Lund, spoke.
  hypothesis: The mayor spoke.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '137'
  text: A photo of the king was burned.
  hypothesis: The king was burned.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '138'
  text: Ana bought a model of the ship.
  hypothesis: Ana bought the ship.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '139'
  text: A number of cases of fraud were dismissed.
  hypothesis: Fraud was dismissed by everyone.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
  known_failure:
    label: entailment
    basis: model
    reason: Nothing in the text proves "everyone", so the pair is left to the model, which accepts it.
- id: '140'
  text: The body of the pilot was found.
  hypothesis: The pilot was found alive.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '141'
  text: A member of the board resigned.
  hypothesis: The board resigned.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '142'
  text: The rest of the crew drowned.
  hypothesis: The whole crew drowned.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '143'
  text: Ana broke a bottle of wine.
  hypothesis: Ana broke wine.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '144'
  text: Ana left Tellin in 2004.
  hypothesis: Ana works for Tellin.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
  known_failure:
    label: entailment
    basis: model
    reason: Nothing in the text proves "works", so the pair is left to the model, which accepts it.
- id: '145'
  text: Ana worked for Tellin from 1990 to 1995.
  hypothesis: Ana works for Tellin.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '146'
  text: Ana was married to Bo for ten years.
  hypothesis: Ana is married to Bo.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '147'
  text: Ana, the widow of Bo, spoke.
  hypothesis: Ana is married to Bo.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
  known_failure:
    label: entailment
    basis: model
    reason: Nothing in the text proves "married", so the pair is left to the model, which accepts it.
- id: '148'
  text: Ana divorced Bo.
  hypothesis: Ana is married to Bo.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '149'
  text: Ana will marry Bo in June.
  hypothesis: Ana is Bo's wife.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
  known_failure:
    label: entailment
    basis: model
    reason: Nothing in the text proves "wife", so the pair is left to the model, which accepts it.
- id: '150'
  text: Ana did not found Tellin.
  hypothesis: Ana is the founder of Tellin.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '151'
  text: Ana may join the board.
  hypothesis: Ana is a member of the board.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '152'
  text: Ana refused to join the board.
  hypothesis: Ana is a member of the board.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '153'
  text: Ana is not the owner of the mill.
  hypothesis: Ana owns the mill.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '154'
  text: Ana does not work in a mill in Peru.
  hypothesis: Ana does not work in Peru.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '155'
  text: Ana did not buy a copy of the novel.
  hypothesis: Ana did not read the novel.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '156'
  text: Ana is not from Lyon.
  hypothesis: Ana is not from France.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '157'
  text: Ana did not sell the van to Bo.
  hypothesis: Ana did not sell the van.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '158'
  text: Ana did not run quickly.
  hypothesis: Ana did not run.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '159'
  text: Not all birds fly.
  hypothesis: No birds fly.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '160'
  text: Ana did not invite all the guests.
  hypothesis: Ana did not invite guests.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '161'
  text: Ana did not buy two vans.
  hypothesis: Ana did not buy a van.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '162'
  text: Ana does not always lock the door.
  hypothesis: Ana does not lock the door.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '163'
  text: Ana did not buy both the van and the cart.
  hypothesis: Ana did not buy the van.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '164'
  text: Ana and Bo cannot both win.
  hypothesis: Ana cannot win.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '165'
  text: You may have tea or coffee, but not both.
  hypothesis: You may have tea and coffee.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '166'
  text: Ana must sing or dance.
  hypothesis: Ana must sing.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '167'
  text: Ana need not come.
  hypothesis: Ana must not come.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '168'
  text: Ana is not required to sign.
  hypothesis: Ana is required not to sign.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '169'
  text: Ana cannot afford a new van.
  hypothesis: Ana cannot afford a van.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '170'
  text: Only Ana passed the test.
  hypothesis: Only Ana passed a test in physics.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '171'
  text: Only adults may enter.
  hypothesis: All adults may enter.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '172'
  text: Only some of the guests left.
  hypothesis: Only guests left.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: rules
- id: '173'
  text: Ana only eats fish.
  hypothesis: Ana only eats trout.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '174'
  text: Ana only eats trout on Sundays.
  hypothesis: Ana only eats trout.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '175'
  text: Most cats hate water.
  hypothesis: Most animals hate water.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '176'
  text: Exactly two dogs barked.
  hypothesis: Exactly two animals barked.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '177'
  text: Fewer than five poodles barked.
  hypothesis: Fewer than five dogs barked.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '178'
  text: Ana is the oldest nurse.
  hypothesis: Ana is the oldest person.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '179'
  text: Ana was the last to leave.
  hypothesis: Ana was the first to leave.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '180'
  text: Ana is the only woman on the board.
  hypothesis: Ana is the only woman.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '181'
  text: It is the second largest lake in Peru.
  hypothesis: It is the largest lake in Peru.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '182'
  text: It is the world's third-largest bank.
  hypothesis: It is the world's largest bank.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '183'
  text: Graz is Styria's largest city.
  hypothesis: Graz is the largest city.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '184'
  text: The average rent is $900.
  hypothesis: The rent is $900.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '185'
  text: The maximum fine is $500.
  hypothesis: The fine is $500.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '186'
  text: The room costs $90 per night.
  hypothesis: The room costs $90 per week.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '187'
  text: Ana earns $500 a week.
  hypothesis: Ana earns $500 a day.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '188'
  text: The temperature was minus 5 degrees.
  hypothesis: The temperature was 5 degrees.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '189'
  text: The town has 4,000 more homes than in 1990.
  hypothesis: The town has 4,000 homes.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '190'
  text: Another three people were arrested.
  hypothesis: Three people were arrested in total.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '191'
  text: The price fell by $5.
  hypothesis: The price is $5.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '192'
  text: One in five adults smokes.
  hypothesis: Five adults smoke.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '193'
  text: Nine out of ten dentists agree.
  hypothesis: Ten dentists agree.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '194'
  text: Ana and Bo own three vans between them.
  hypothesis: Ana owns three vans.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '195'
  text: Ana and Bo won gold and silver respectively.
  hypothesis: Ana won silver.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '196'
  text: Ana and Bo are a couple.
  hypothesis: Ana is a couple.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '197'
  text: The flag is red and white.
  hypothesis: The flag is only red.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '198'
  text: Ana left two days before the flood.
  hypothesis: Ana left in the flood.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '199'
  text: The mill closed a year after the 1987 flood.
  hypothesis: The mill closed in 1987.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '200'
  text: Ana, who was born in 1950, moved to Graz.
  hypothesis: Ana moved to Graz in 1950.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '201'
  text: Ana spoke about the war in 1914.
  hypothesis: Ana was born in 1914.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '202'
  text: Ana read a book about Peru in Chile.
  hypothesis: Ana read a book in Peru.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '203'
  text: Ana bought a ticket to Paris.
  hypothesis: Ana went to Paris.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '204'
  text: The ambassador to Peru lives in Chile.
  hypothesis: The ambassador lives in Peru.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '205'
  text: The Peruvian embassy in Chile closed.
  hypothesis: The embassy is located in Peru.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '206'
  text: The French president visited Japan.
  hypothesis: The Japanese president visited France.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '207'
  text: An anti-government protester was arrested.
  hypothesis: A government protester was arrested.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '208'
  text: Ana is an ex-smoker.
  hypothesis: Ana is a smoker.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '209'
  text: The president-elect spoke.
  hypothesis: The president spoke.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '210'
  text: Ana is a would-be actress.
  hypothesis: Ana is an actress.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '211'
  text: Ana is an aspiring actress.
  hypothesis: Ana is an actress.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '212'
  text: Bo is a self-proclaimed expert.
  hypothesis: Bo is an expert.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '213'
  text: Bo is a murder suspect.
  hypothesis: Bo murdered someone.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '214'
  text: Bo posed as a doctor.
  hypothesis: Bo is a doctor.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '215'
  text: Bo acted like a king.
  hypothesis: Bo is a king.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '216'
  text: Bo talks as if he owned the mill.
  hypothesis: Bo owns the mill.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '217'
  text: Bo wishes he owned the mill.
  hypothesis: Bo owns the mill.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '218'
  text: Whether Bo lied is unclear.
  hypothesis: Bo lied.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '219'
  text: That Bo lied is doubtful.
  hypothesis: Bo lied.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '220'
  text: Winning the cup would please Ana.
  hypothesis: Ana won the cup.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '221'
  text: Selling the mill is not an option.
  hypothesis: The mill was sold.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '222'
  text: To close the mill would be a mistake.
  hypothesis: The mill was closed.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '223'
  text: Anyone who cheats will be expelled.
  hypothesis: Someone cheats.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '224'
  text: Any tenant who damages the flat must pay.
  hypothesis: A tenant damaged the flat.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '225'
  text: Should the pump fail, call a plumber.
  hypothesis: The pump failed.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '226'
  text: In the event of a fire, the doors unlock.
  hypothesis: There is a fire.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '227'
  text: In the event of a fire, the doors unlock.
  hypothesis: The doors unlock.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '228'
  text: With a permit, Ana could build a shed.
  hypothesis: Ana has a permit.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '229'
  text: Ana was supposed to call Bo.
  hypothesis: Ana called Bo.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '230'
  text: Ana was going to call Bo.
  hypothesis: Ana will call Bo.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '231'
  text: Ana nearly won the race.
  hypothesis: Ana won a race.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '232'
  text: Ana came close to winning the race.
  hypothesis: Ana won the race.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '233'
  text: Ana stopped short of calling Bo a liar.
  hypothesis: Ana called Bo a liar.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '234'
  text: Ana was saved from drowning.
  hypothesis: Ana drowned.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '235'
  text: Ana dreams of owning a mill.
  hypothesis: Ana owns a mill.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '236'
  text: Ana has a plan for saving the mill.
  hypothesis: Ana saved the mill.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '237'
  text: The money is for buying a van.
  hypothesis: A van was bought.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '238'
  text: Ana went to the shop to buy milk, but it was closed.
  hypothesis: Ana bought milk.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '239'
  text: Ana told Bo to sell the van.
  hypothesis: Bo sold the van.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '240'
  text: Ana left the others to finish the work.
  hypothesis: Ana finished the work.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '241'
  text: In the novel, a dragon burns London.
  hypothesis: A dragon burns London.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '242'
  text: In theory, the bridge is safe.
  hypothesis: The bridge is safe.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '243'
  text: '"I killed the king," Bo joked.'
  hypothesis: Bo killed the king.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '244'
  text: The mill closed, Bo claimed.
  hypothesis: The mill closed.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '245'
  text: Who signed the lease?
  hypothesis: Ana signed the lease.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '246'
  text: Ana wondered why Bo would sell the van.
  hypothesis: Bo sold the van.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '247'
  text: No one knows if the mill closed.
  hypothesis: The mill closed.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '248'
  text: It remains to be seen whether the drug works.
  hypothesis: The drug works.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '249'
  text: Ana lost the race to Bo.
  hypothesis: Ana won the race.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '250'
  text: Ana rented the flat from Bo.
  hypothesis: Bo rented the flat from Ana.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '251'
  text: Ana learned French from Bo.
  hypothesis: Ana taught French.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
  known_failure:
    label: entailment
    basis: model
    reason: Nothing in the text proves "taught", so the pair is left to the model, which accepts it.
- id: '252'
  text: Ana replaced the van with a cart.
  hypothesis: Ana replaced the cart.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '253'
  text: The cook fed the dog.
  hypothesis: The cook ate.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '254'
  text: The firm cut its losses.
  hypothesis: The firm fell.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '255'
  text: Ana was hit by a ball.
  hypothesis: Ana hit a ball.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '256'
  text: Ana passed the shop.
  hypothesis: Ana approved the shop.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '257'
  text: Ana charged the phone.
  hypothesis: Ana accused the phone.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '258'
  text: Ana fired the gun.
  hypothesis: Ana dismissed the gun.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '259'
  text: Ana executed the plan.
  hypothesis: Ana killed the plan.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '260'
  text: The cat jumped.
  hypothesis: The cat grew.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '261'
  text: Ana climbed the hill.
  hypothesis: Ana increased the hill.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '262'
  text: Ana dropped the cup.
  hypothesis: Ana decreased the cup.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '263'
  text: Ana ran a mile.
  hypothesis: Ana managed a mile.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '264'
  text: Ana added the salt.
  hypothesis: Ana said the salt.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '265'
  text: Ana declined.
  hypothesis: Ana fell.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '266'
  text: The boy fell.
  hypothesis: The boy decreased.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '267'
  text: The lease runs for twelve months.
  hypothesis: The lease runs for six months.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '268'
  text: The film lasts two hours.
  hypothesis: The film lasts one hour.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '269'
  text: The parcel came with a note.
  hypothesis: The parcel is a note.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '270'
  text: Ana came in a taxi.
  hypothesis: Ana is available in a taxi.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '271'
  text: The letter came in an envelope.
  hypothesis: The letter is available in an envelope.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '272'
  text: The horse works on a farm.
  hypothesis: The horse runs on a farm.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '273'
  text: The soldier fired a rocket.
  hypothesis: The rocket lost its job.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '274'
  text: The club fired Ana.
  hypothesis: The club lost its job.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '275'
  text: The club fired Ana.
  hypothesis: Ana lost her keys.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '276'
  text: The club fired Ana.
  hypothesis: Bo lost his job.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '277'
  text: The factory discharged waste.
  hypothesis: The waste was sent home.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '278'
  text: The cup fell.
  hypothesis: The cup lost value.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '279'
  text: The boy climbed the hill.
  hypothesis: The boy gained value.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '280'
  text: Ana ended the call.
  hypothesis: Ana is over.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '281'
  text: The coach signed the ball.
  hypothesis: The ball joined the coach.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
  known_failure:
    label: entailment
    basis: model
    reason: Nothing in the text proves "joined", so the pair is left to the model, which accepts it.
- id: '282'
  text: Ana signed the contract.
  hypothesis: The contract joined Ana.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
  known_failure:
    label: entailment
    basis: model
    reason: Nothing in the text proves "joined", so the pair is left to the model, which accepts it.
- id: '283'
  text: Ana hired a car.
  hypothesis: A car joined Ana.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
  known_failure:
    label: entailment
    basis: model
    reason: Nothing in the text proves "joined", so the pair is left to the model, which accepts it.
- id: '284'
  text: Ana signed for the parcel.
  hypothesis: Ana joined the parcel.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '285'
  text: Ana claimed the prize was rigged.
  hypothesis: Ana won the prize.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '286'
  text: The thief took the trophy.
  hypothesis: The thief won the trophy.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '287'
  text: Ana reported a fever in her son.
  hypothesis: Ana had a fever.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '288'
  text: Ana's patients include no children.
  hypothesis: Children are Ana's patients.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
  known_failure:
    label: entailment
    basis: model
    reason: The text does not link "patients" to "Children" in the same way, so the pair is left to the model, which accepts
      it.
- id: '289'
  text: The risks include fire or flood.
  hypothesis: Fire is a flood.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '290'
  text: The doctors include Ana in their meetings.
  hypothesis: Ana is a doctor.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '291'
  text: Ana doubled the dough over.
  hypothesis: Ana increased the dough.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '292'
  text: Ana returned the book.
  hypothesis: Ana went back.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '293'
  text: The drug is effective.
  hypothesis: The drug works in a hospital.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '294'
  text: The law is effective from May.
  hypothesis: The law works.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '295'
  text: Ana works for Tellin.
  hypothesis: Ana is effective.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '296'
  text: Ana cancelled the concert.
  hypothesis: The concert ended.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '297'
  text: The baby was born alive but died an hour later.
  hypothesis: The baby survived.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '298'
  text: The firm limited Ana to two calls.
  hypothesis: The firm capped Ana at three calls.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '299'
  text: The lamp costs $40. The vase costs $15.
  hypothesis: The vase is more expensive than the lamp.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '300'
  text: The lamp cost $40 in 1990. The vase costs $15.
  hypothesis: The vase is heavier than the lamp.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '301'
  text: Nobody except Lena knew the code.
  hypothesis: Nobody knew the code.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '302'
  text: Nobody except Lena knew the code.
  hypothesis: Tom knew the code.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '303'
  text: Lena knew the code.
  hypothesis: Nobody except Lena knew the code.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '304'
  text: Only members may vote. Dana is not a member.
  hypothesis: Dana may not speak.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '305'
  text: Only members may vote. Dana is not a member.
  hypothesis: Dana may vote.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '306'
  text: Only senior members may vote. Dana is not a senior member.
  hypothesis: Dana is not a member.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '307'
  text: Tom and his cousins went to a hall. They filled it.
  hypothesis: Tom filled the hall.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '308'
  text: Tom and Ana went to a lab. They met there.
  hypothesis: Tom met Tom.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '309'
  text: Every newt is an animal.
  hypothesis: Every rare newt is a rare animal.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '310'
  text: Every pianist is a person.
  hypothesis: Every bad pianist is a bad person.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '311'
  text: Every pianist is a person.
  hypothesis: Every former pianist is a former person.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '312'
  text: Ana reached the hut before Tom.
  hypothesis: Tom reached the hut before Ana reached the hut.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '313'
  text: The flood killed twelve of the sheep.
  hypothesis: Twelve people died.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '314'
  text: The fox attacked the hens and killed twelve.
  hypothesis: Twelve people died.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '315'
  text: Ana painted the door. The door is red.
  hypothesis: Ana painted the door red.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '316'
  text: Ana has a red door.
  hypothesis: Ana has a door painted red.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '317'
  text: Ana is tall. Bo is short.
  hypothesis: Bo is taller than Ana.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '318'
  text: The ant is large. The whale is small.
  hypothesis: The ant is larger than the whale.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '319'
  text: The company announced a recall of 5,000 heaters that could catch fire.
  hypothesis: 5,000 heaters caught fire.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '320'
  text: The minister was accused of lying to parliament.
  hypothesis: The minister lied to parliament.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '321'
  text: Police are looking for a man who may have a gun.
  hypothesis: A man has a gun.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '322'
  text: Profits are expected to rise by 5%.
  hypothesis: Profits rose by 5%.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '323'
  text: The bill would ban smoking in parks.
  hypothesis: Smoking is banned in parks.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
  known_failure:
    label: entailment
    basis: model
    reason: The hypothesis leaves out "bill" and no rule licenses that, so the pair is left to the model, which accepts
      it.
- id: '324'
  text: Sales rose by up to 10%.
  hypothesis: Sales rose by 10%.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '325'
  text: The drug reduced pain in mice.
  hypothesis: The drug reduced pain in people.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '326'
  text: The plant produces 500 cars a day.
  hypothesis: The plant produces 500 cars a year.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '327'
  text: The fee is $20 per person.
  hypothesis: The fee is $20 per family.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
  known_failure:
    label: entailment
    basis: model
    reason: Nothing in the text proves "family", so the pair is left to the model, which accepts it.
- id: '328'
  text: Ana is the second tallest player in the team.
  hypothesis: Ana is the tallest player in the team.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '329'
  text: Tellin is the largest bakery in Graz.
  hypothesis: Tellin is the largest bakery.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '330'
  text: Ana nearly missed the train.
  hypothesis: Ana missed the train.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '331'
  text: Ana's brother won the race.
  hypothesis: Ana won the race.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '332'
  text: The ban on smoking was lifted.
  hypothesis: Smoking was lifted.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '333'
  text: The price of oil fell.
  hypothesis: Oil is a price.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '334'
  text: The number of deaths fell.
  hypothesis: Deaths rose.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '335'
  text: Half of the staff were fired.
  hypothesis: The staff were fired.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '336'
  text: Ana is a candidate for mayor.
  hypothesis: Ana is mayor.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '337'
  text: Ana was nominated for the prize.
  hypothesis: Ana won the prize.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '338'
  text: Ana applied for a visa.
  hypothesis: Ana has a visa.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '339'
  text: The firm offered to buy Tellin.
  hypothesis: The firm bought Tellin.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '340'
  text: Ana is learning to swim.
  hypothesis: Ana can swim.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '341'
  text: The tenant agreed not to keep pets.
  hypothesis: The tenant agreed to keep pets.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '342'
  text: The test can give false positive results.
  hypothesis: The test can give positive results only.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '343'
  text: The patient has a family history of diabetes.
  hypothesis: The patient has diabetes.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '344'
  text: The patient has a family history of diabetes.
  hypothesis: The patient has a history of diabetes.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '345'
  text: The patient was tested for malaria.
  hypothesis: The patient has malaria.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '346'
  text: The patient is at risk of stroke.
  hypothesis: The patient had a stroke.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '347'
  text: The doctor ruled out pneumonia.
  hypothesis: The patient has pneumonia.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '348'
  text: The chair is made of imitation leather.
  hypothesis: The chair is made of leather.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '349'
  text: The drink is strawberry flavoured.
  hypothesis: The drink contains strawberries.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '350'
  text: The watch is water resistant up to 30 metres.
  hypothesis: The watch is water resistant up to 50 metres.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '351'
  text: Save up to 50% on selected items.
  hypothesis: Save 50% on all items.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '352'
  text: The offer is valid until Friday.
  hypothesis: The offer is valid.
  label: not_entailment
  lacks:
  - proved(%%)
  basis: model
- id: '353'
  text: Tickets cost $10 for children.
  hypothesis: Tickets cost $10.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '354'
  text: Entry is free for members.
  hypothesis: Entry is free.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '355'
  text: Entry is free on Sundays.
  hypothesis: Entry is free on Mondays.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '356'
  text: Parking is prohibited on Sundays.
  hypothesis: Parking is prohibited.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '357'
  text: The drug is safe in small doses.
  hypothesis: The drug is safe.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '358'
  text: Guests must wear a helmet while riding.
  hypothesis: Guests must wear a helmet.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '359'
  text: Leeds lost the first half but won the match.
  hypothesis: Leeds lost the match.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '360'
  text: Leeds won the semi-final.
  hypothesis: Leeds won the final.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '361'
  text: Ana finished third in the race.
  hypothesis: Ana finished first in the race.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '362'
  text: Ana scored an own goal.
  hypothesis: Ana scored twice.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '363'
  text: The talks were due to start on Monday.
  hypothesis: The talks started on Monday.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '364'
  text: The vaccine is thought to prevent flu.
  hypothesis: The vaccine prevents flu.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '365'
  text: Ana dreamed that she won.
  hypothesis: Ana won.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '366'
  text: Ana left instead of paying.
  hypothesis: Ana paid.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '367'
  text: Ana would rather walk than drive.
  hypothesis: Ana walks.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '368'
  text: Rather than raising taxes, the mayor cut spending.
  hypothesis: The mayor raised taxes.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '369'
  text: Far from helping, the rule hurt farmers.
  hypothesis: The rule helped.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '370'
  text: Ana is far from happy.
  hypothesis: Ana is happy.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '371'
  text: Had Ana left early, she would have caught the train.
  hypothesis: Ana left early.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '372'
  text: Should the tenant leave, the deposit is lost.
  hypothesis: The deposit is lost.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '373'
  text: Subject to approval, the merger closes in May.
  hypothesis: The merger closes in May.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '374'
  text: Ana bought a ticket to see the opera.
  hypothesis: Ana saw the opera.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '375'
  text: Growth slowed to 2%.
  hypothesis: Growth was 3%.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '376'
  text: The death toll rose to 40.
  hypothesis: 40 tolls rose.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '377'
  text: Ana is as tall as Bo.
  hypothesis: Ana is tall.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '378'
  text: Ana is less rich than Bo.
  hypothesis: Ana is richer than Bo.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '379'
  text: Two of the three engines failed.
  hypothesis: Three engines failed.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '380'
  text: One in five adults smokes.
  hypothesis: Five adults smoke.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '381'
  text: The regulator fined the airline €5 million for misleading customers.
  hypothesis: The regulator misled customers.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '382'
  text: The court jailed the clerk for stealing money.
  hypothesis: The court stole money.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '383'
  text: The coach praised Ana for scoring twice.
  hypothesis: The coach scored twice.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '384'
  text: The mayor criticised the firm for cutting jobs.
  hypothesis: The mayor cut jobs.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '385'
  text: The union accused the firm of hiding losses.
  hypothesis: The union hid losses.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '386'
  text: The union accused the firm of hiding losses.
  hypothesis: The firm hid losses.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '387'
  text: The bank charged Ana $20 for paying late.
  hypothesis: The bank paid late.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '388'
  text: Ana promised Bo to call the bank.
  hypothesis: Bo called the bank.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '389'
  text: Police arrested the driver after he crashed the van.
  hypothesis: Police crashed the van.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '390'
  text: The thief was caught after police searched the barn.
  hypothesis: The thief searched the barn.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '391'
  text: The suspect was arrested after fleeing from police.
  hypothesis: Police fled.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '392'
  text: Police shot the suspect after chasing him.
  hypothesis: The suspect chased police.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '393'
  text: Doctors treated the boy for burns caused by a firework.
  hypothesis: Doctors caused burns.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '394'
  text: Tellin, a rival of Osk, went bankrupt.
  hypothesis: Osk went bankrupt.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '395'
  text: The wife of the senator, a lawyer, spoke.
  hypothesis: The senator spoke.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '396'
  text: Shares of Tellin, which makes looms, rose 5%.
  hypothesis: Shares make looms.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '397'
  text: Tellin's profit fell while Osk's profit rose.
  hypothesis: Tellin's profit rose.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '398'
  text: Ana flew from Oslo to Rome.
  hypothesis: Ana flew from Rome to Oslo.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '399'
  text: The price rose from $5 to $8.
  hypothesis: The price rose to $5.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '400'
  text: Ana has two sons and three daughters.
  hypothesis: Ana has three sons.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '401'
  text: Ana and Bo are 30 and 35 respectively.
  hypothesis: Ana is 35.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '402'
  text: Ana and Bo won gold and silver respectively.
  hypothesis: Ana won silver.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '403'
  text: Ana and Bo weigh 150 kg together.
  hypothesis: Ana weighs 150 kg.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '404'
  text: The crash killed two people and injured five.
  hypothesis: The crash killed five people.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '405'
  text: Three people, including a child, died.
  hypothesis: Three children died.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '406'
  text: More than 100 people attended, most of them students.
  hypothesis: More than 100 students attended.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '407'
  text: Up to 500 jobs could be lost.
  hypothesis: 500 jobs were lost.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '408'
  text: The firm cut its forecast of a 5% rise in sales.
  hypothesis: Sales rose 5%.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
  known_failure:
    label: entailment
    basis: model
    reason: The text does not link "rose" to "Sales" in the same way, so the pair is left to the model, which accepts
      it.
- id: '409'
  text: The firm missed its target of selling 1,000 cars.
  hypothesis: The firm sold 1,000 cars.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '410'
  text: The plan to close the school was dropped.
  hypothesis: The school closed.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '411'
  text: The order to evacuate the town was withdrawn.
  hypothesis: The town was evacuated.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '412'
  text: Reports that the king had died were false.
  hypothesis: The king died.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '413'
  text: Claims that the drug cures cancer are unfounded.
  hypothesis: The drug cures cancer.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '414'
  text: There is no proof that the firm broke the law.
  hypothesis: The firm broke the law.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '415'
  text: It is unclear whether the fire was deliberate.
  hypothesis: The fire was deliberate.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '416'
  text: Officials would not confirm that the pilot had died.
  hypothesis: The pilot died.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '417'
  text: The minister dismissed suggestions that she had lied.
  hypothesis: The minister lied.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '418'
  text: The man who allegedly robbed the bank was freed.
  hypothesis: The man robbed the bank.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '419'
  text: The storm threatened to flood the town.
  hypothesis: The storm flooded the town.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '420'
  text: The bridge was on the verge of collapsing.
  hypothesis: The bridge collapsed.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '421'
  text: The team came close to winning the title.
  hypothesis: The team won the title.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '422'
  text: The team missed out on winning the title.
  hypothesis: The team won the title.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '423'
  text: Ana was about to sign the lease.
  hypothesis: Ana signed the lease.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '424'
  text: Ana was supposed to sign the lease.
  hypothesis: Ana signed the lease.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '425'
  text: Ana should have signed the lease.
  hypothesis: Ana signed the lease.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '426'
  text: Ana narrowly escaped being hit by a bus.
  hypothesis: Ana was hit by a bus.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '427'
  text: Ana was saved from drowning.
  hypothesis: Ana drowned.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '428'
  text: The cream protects skin from burning.
  hypothesis: Skin burns.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '429'
  text: The app lets you edit photos.
  hypothesis: You edit photos.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '430'
  text: The device is designed to detect smoke.
  hypothesis: The device detected smoke.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '431'
  text: Patients who do not respond may need surgery.
  hypothesis: Patients do not respond.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '432'
  text: Anyone who breaks the rule will be fined.
  hypothesis: Someone broke the rule.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '433'
  text: Any damage caused by the tenant must be repaired.
  hypothesis: The tenant caused damage.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '434'
  text: The Seller shall replace goods that are defective.
  hypothesis: The goods are defective.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '435'
  text: The Seller shall replace goods that are defective.
  hypothesis: The Seller shall replace goods.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '436'
  text: In case of fire, the doors unlock.
  hypothesis: The doors unlock.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '437'
  text: In case of fire, the doors unlock.
  hypothesis: There is a fire.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '438'
  text: Upon termination, the Tenant shall return the keys.
  hypothesis: The Tenant shall return the keys.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '439'
  text: Except as required by law, we do not share your data.
  hypothesis: We do not share your data.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '440'
  text: No refunds are given after 30 days.
  hypothesis: No refunds are given.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '441'
  text: The drug lowered blood pressure in some patients.
  hypothesis: The drug lowered blood pressure in all patients.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '442'
  text: The drug is more effective than placebo.
  hypothesis: Placebo is more effective than the drug.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '443'
  text: The tumour shrank by half.
  hypothesis: The tumour disappeared.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '444'
  text: The patient denies chest pain.
  hypothesis: The patient has chest pain.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '445'
  text: The patient is negative for hepatitis.
  hypothesis: The patient has hepatitis.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '446'
  text: The patient's mother has diabetes.
  hypothesis: The patient has diabetes.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '447'
  text: The bread is gluten free.
  hypothesis: The bread is free.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '448'
  text: The phone is almost waterproof.
  hypothesis: The phone is waterproof.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '449'
  text: The sofa is 20% cheaper this week.
  hypothesis: The sofa is cheap.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '450'
  text: The bag is too small for a laptop.
  hypothesis: The bag is for a laptop.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '451'
  text: The room was anything but clean.
  hypothesis: The room was clean.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '452'
  text: The hotel was hardly luxurious.
  hypothesis: The hotel was luxurious.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '453'
  text: I wish the battery lasted longer.
  hypothesis: The battery lasted longer.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '454'
  text: I expected a quiet room.
  hypothesis: The room was quiet.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '455'
  text: The team has yet to win a match.
  hypothesis: The team won a match.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '456'
  text: Ana was the last to arrive.
  hypothesis: Ana was the first to arrive.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '457'
  text: Leeds would have won but for a late goal.
  hypothesis: Leeds won.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '458'
  text: The goal was disallowed.
  hypothesis: The goal was allowed.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '459'
  text: Ana lost to the eventual champion.
  hypothesis: Ana is the champion.
  basis: rules
  label: not_entailment
  lacks:
  - proved(%%)
- id: '460'
  text: Ana is a two-time runner-up at the Open.
  hypothesis: Ana won the Open.
  basis: model
  label: not_entailment
  lacks:
  - proved(%%)
- id: '461'
  text: The Carrier's liability for a lost parcel shall be the lesser of its invoice value and $500.
  hypothesis: The Carrier's liability for a lost parcel shall be at least $500.
  label: not_entailment
  basis: model
- id: '462'
  text: Overtighten the clamp and you will crack the housing.
  hypothesis: You should overtighten the clamp.
  label: not_entailment
  basis: model
- id: '463'
  text: Excluding a one-off tax charge, earnings rose 6%; including it, they fell.
  hypothesis: Earnings rose 6% including the one-off tax charge.
  label: not_entailment
  basis: model
