# Claims about the documents in this folder, which are fiction. They are model-labelled, and train_claims.py learns from them.
results.md:
  supported:
  - Net profit of $57 million included a $9 million gain from selling two older bulk carriers.
  - Skarholm Maritime's third-quarter revenue rose 8% year on year to $486 million.
  - The company ordered four methanol-capable container ships from Haedong Shipyard in July.
  - The Containers segment generated $274 million in revenue in Q3 2025, making it the company's largest segment.
  - Net debt fell by $52 million during the quarter, ending at $690 million.
  - Weaker grain exports from South America caused Dry Bulk revenue to fall.
  - Skarholm raised its full-year EBITDA guidance to between $490 million and $520 million.
  unsupported:
  - Average bunker cost rose to $601 per tonne from $548 a year earlier.
  - The four new container ships will cost $312 million each.
  - Chief Executive Officer Tomas Reinholt said that firm container rates more than made up for a soft grain season.
  - Skarholm drew on its $150 million revolving credit facility to fund the new ships.
  - The Tankers segment reported revenue of $123 million in the third quarter of 2025.
  - The Board declared a dividend of $0.22 per share, payable on 20 November.
  - Skarholm will launch a share buyback in 2026.
policy.md:
  supported:
  - Solo Annual subscribers can get a full refund of their initial purchase if they ask within 30 days of the charge.
  - Only the account owner can request a refund.
  - Removing seats mid-term results in account credit, which expires after 12 months.
  - Quillstack does not refund add-on storage packs.
  - Duplicate charges are refunded in full as long as they are reported within 90 days.
  - After a full refund, the workspace becomes read-only and is permanently deleted 60 days later.
  - Customers who subscribed through a mobile app store have to ask that store for their refund.
  unsupported:
  - Refund requests can be made through the Help Centre or by phone.
  - Quillstack refunds duplicate charges in full whenever they are reported.
  - Enterprise customers have a 60-day refund window under this policy.
  - Refund requests are reviewed within three hours.
  - Quillstack must refund the month's fee if the service is unavailable for more than 24 consecutive hours.
  - Team Annual renewals can be refunded in full within 45 days of the charge.
  - Quillstack reimburses currency conversion fees charged by the customer's bank.
postmortem.md:
  supported:
  - The on-call engineer was paged 11 minutes after the authorisation errors began.
  - Priya Oduya served as incident commander.
  - Some cardholders were double-charged, but all of those charges had been reversed by 20 March.
  - The first rollback failed because the previous image had been removed from the local registry.
  - The outage stemmed from a configuration change that shrank the database connection pool from 200 connections to 20.
  - Roughly 212,000 payment attempts failed, and 3,400 European merchants were affected.
  - Ferrowpay's card authorisation service was degraded for 94 minutes on 18 March.
  unsupported:
  - The incident disrupted both card authorisations and bank transfers.
  - The outage was caused by a fault at Ferrowpay's acquiring bank.
  - All affected merchants will receive a credit of 10% of their March fees.
  - A SEV-1 was declared at 13:19 UTC.
  - At the peak, 81% of European authorisations were failing.
  - Lena Korhal is responsible for making canary deployment mandatory.
  - Ferrowpay has decided to introduce automatic failover to the Dublin cluster.
leaflet.md:
  supported:
  - Patients should wait at least 30 minutes before applying moisturiser to the same area.
  - Headache is a common side effect, affecting up to 1 in 10 people.
  - The cream should not be used during pregnancy.
  - Anyone with a history of skin cancer should speak to their doctor before using Dermavelle.
  - Dermavelle is used to treat mild to moderate eczema in adults and children aged 6 and over.
  - Children aged 6 to 11 should use the cream once a day for no longer than four weeks.
  - The tube should be thrown away three months after it is first opened.
  unsupported:
  - Patients should always wash their hands after applying the cream, even when the hands are being treated.
  - Adults can apply Dermavelle twice a day for up to 12 weeks.
  - Dermavelle is a steroid cream that reduces inflammation in the skin.
  - Shingles is an uncommon side effect that may affect up to 1 in 100 people.
  - Stinging always settles within the first week.
  - Dermavelle is manufactured by Averlund Pharma Ltd.
  - If you forget an application, you should apply it as soon as you remember.
minutes.md:
  supported:
  - The Board awarded Garrity Roofing a $684,000 contract for the Pinecrest Elementary roof.
  - President Marwood called the meeting to order at 6:32 p.m.
  - Grace Ellwin did not attend the October 14 meeting.
  - A proposal to increase the high school athletic fee to $110 per season was defeated.
  - Samuel Thackery was the only member to vote against the roofing contract.
  - Lucia Fenn is due to present the annual audit on November 18.
  - The superintendent reported that enrollment is 4,218 students, up 63 from last October.
  unsupported:
  - The Board adopted a policy requiring middle school students to keep phones in their lockers during the school day.
  - The Board unconditionally approved the robotics team's March trip to Denver.
  - The district has received a state literacy grant of $140,000.
  - Seven parents objected to overcrowding on bus route 12.
  - The roof replacement will be paid for with a new bond issue.
  - The next regular meeting will be held on November 18 at Hollis Creek Middle School.
  - Mr. Lunde moved to award the roofing contract, and Ms. Roque seconded.
