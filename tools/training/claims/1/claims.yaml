# Claims about the documents in this folder, which are fiction. They are model-labelled, and train_claims.py learns from them.
results.md:
  supported:
  - Halbrook's third-quarter revenue rose 8% year over year to $186.4 million.
  - The Laboratory segment generated $94.1 million in revenue in Q3 2025.
  - Industrial revenue declined because two automotive customers postponed plant upgrades.
  - Halbrook spent $9.6 million buying back its own shares during the quarter.
  - The company raised its full-year revenue guidance while leaving its capital spending forecast unchanged.
  - Halbrook is looking for a successor to CFO Idris Penhallow, who will retire in March 2026.
  - Halbrook opened a distribution center in Port Averil.
  unsupported:
  - Halbrook reported a gross margin of 45.9% for the third quarter of 2025.
  - Services revenue grew 15% year over year.
  - Halbrook completed its acquisition of Vessery Optics for $58 million in August.
  - The quarterly dividend of $0.12 per share is payable on November 14.
  - Free cash flow improved to $21.0 million.
  - The Company ended the quarter with $150 million in cash and $112 million in debt.
  - Growth in Services was driven by new calibration contracts in Canada and Mexico.
policy.md:
  supported:
  - Proof of purchase is required for all returns.
  - Summit Club members have a 60-day return period.
  - Climbing harnesses cannot be returned unless they are faulty.
  - Customers can return items to a Fernwick store at no cost.
  - Card refunds take 5 to 7 working days to process after approval.
  - Express delivery charges are not refunded.
  - Store credit is valid for one year from the date of issue.
  unsupported:
  - Customers can return any item within 30 days of delivery for a full refund, even if it has been used.
  - Fernwick will always offer store credit for items returned after the Return Period.
  - Refunds to a digital wallet take up to 10 working days.
  - A £4.95 fee is deducted from the refund for a postal return label.
  - Fernwick pays for return shipping for customers outside the United Kingdom.
  - Normal wear and tear is covered for two years from purchase.
  - The customer care team is available by phone and live chat from Monday to Friday.
postmortem.md:
  supported:
  - The checkout service was degraded for 74 minutes on 12 June.
  - Tamsin Orrell served as the incident commander.
  - The outage was caused by a configuration change that shrank the database connection pool from 200 to 20 connections.
  - The 212 customers who were double-charged all received refunds.
  - The error-rate alert failed to fire because it had been muted.
  - Restarting the database did not fix the problem.
  - Noor Haddane is responsible for adding backoff to mobile retries.
  unsupported:
  - About 38% of checkout attempts worldwide failed during the incident.
  - A fault at the payment provider Corvipay contributed to the outage.
  - The rollback of release 7.14 began at 09:35 UTC.
  - The team has decided to run load tests in staging.
  - Oskar Lindqvale owns the action item to make alert mutes expire after 24 hours.
  - Automatic retries from the web app made the overload worse.
  - The release passed the canary stage before it was deployed.
leaflet.md:
  supported:
  - Zelmora is used to prevent migraine in adults.
  - People with severe liver disease should not take Zelmora.
  - The usual starting dose is one 10 mg tablet taken each evening.
  - Zelmora can be taken with or without food.
  - Dry mouth is a common side effect of Zelmora.
  - Patients who miss a dose should skip it rather than double up.
  - The active ingredient in Zelmora is tavriptadine.
  unsupported:
  - Zelmora relieves migraine attacks that have already started.
  - Patients with kidney problems must not take Zelmora.
  - After four weeks, the doctor will increase the dose to two tablets a day.
  - Blurred vision is a very common side effect of Zelmora.
  - Zelmora should be stored below 30°C in the original package.
  - Patients must not drive at any time while taking Zelmora.
  - Zelmora may reduce the effect of sleeping tablets.
minutes.md:
  supported:
  - The minutes of the 20 January meeting were approved without amendment.
  - Colm Hathersage sent his apologies for the meeting.
  - The Treasurer reported reserves of £84,300 at the end of February.
  - Belcher & Dunn submitted the cheapest of the three roofing quotations.
  - Gideon Pryor stepped out of the roof discussion because his sister works for one of the bidders.
  - The Board postponed a decision on hire charges until its next meeting.
  - The summer fair will move to Millbeck Hall if it rains.
  unsupported:
  - The Trust received a £15,000 grant from the Larkfield Foundation.
  - The Board voted unanimously to appoint Tarn Roofing.
  - Tarn Roofing quoted £24,900 for the roof repairs.
  - The Board raised the hourly hire charge from £18 to £20.
  - Mr Weskett will obtain references for Tarn Roofing by 31 March.
  - Heating costs were £2,100 above budget.
  - The next meeting will take place on 12 May.
