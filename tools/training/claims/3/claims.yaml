# Claims about the documents in this folder, which are fiction. They are model-labelled, and train_claims.py learns from them.
results.md:
  supported:
  - Colette Abara will take over from Idris Vane as Finance Director.
  - Harrowfield's group revenue rose 5.0% to £2,310 million.
  - The Board is recommending a final dividend of 6.2 pence per share.
  - Online was the fastest-growing channel, with revenue up 22.7%.
  - Lower prices at the pump, rather than lower volumes, were behind the drop in fuel revenue.
  - The Group opened 17 convenience stores during the year.
  - Although underlying operating profit improved, statutory profit before tax fell to £48 million.
  unsupported:
  - The final dividend will be paid on 26 June 2025.
  - Like-for-like sales, including fuel, were up 3.4%.
  - The Board will launch a share buyback in 2025/26.
  - The closure of the Skelby bakery resulted in a £21 million charge and 300 job losses.
  - Net debt was reduced by £35 million to £256 million.
  - Convenience revenue grew 3.0% to £440 million.
  - Online delivery broke even for the year as a whole.
policy.md:
  supported:
  - If an event is cancelled, Stubline automatically refunds the Face Value and the Booking Fee.
  - Customers who miss an event because of travel disruption are not given a refund.
  - The Flexi option costs £4.50 per ticket and has to be chosen at the time of purchase.
  - Tickets for a rescheduled event remain valid for the new date.
  - Only the original purchaser can request a refund.
  - If you paid with a gift voucher, your refund comes as account credit that lasts 18 months.
  - Flexi ticket holders who return a ticket at least seven days before the event get the full Face Value back.
  unsupported:
  - The Flexi option is available for all tickets, including festival passes.
  - A Flexi ticket returned less than 48 hours before the event is refunded at 50% of Face Value.
  - Face Value means the price of a ticket including the Booking Fee.
  - Card refunds are made within five working days of approval.
  - The Organiser must offer a partial refund if an event is abandoned after it has started.
  - Customers who cannot attend a rescheduled event can claim a refund of the Face Value at any time.
  - Refund requests can be made through the My Orders page or by telephone.
postmortem.md:
  supported:
  - Yuna Castell identified the full disk at 06:15.
  - Of the 11,400 orders dispatched late, 2,300 missed their promised delivery date.
  - Thanks to paper picking, every chilled order left on time.
  - Nobody saw the disk alert because it went to a mailing list that was no longer in use.
  - The Callow Bridge site was unaffected by the outage.
  - PickPath was down at Dunmarsh for three and a half hours.
  - The outage was caused by a full transaction log disk on the primary inventory database.
  unsupported:
  - The outage stopped the automated sorter and caused the loss of some inventory records.
  - Tobias Renk was the incident commander for the outage.
  - Overtime and carrier penalties are estimated at £46,000.
  - The team restored service by failing over to the standby database.
  - Staff began picking priority orders from paper lists at 04:50.
  - The change to the reconciliation job was deployed on 13 January without being tested in staging.
  - Production-sized data has now been fully loaded into staging.
leaflet.md:
  supported:
  - Drowsiness, headache and dry mouth are common side effects of Clarivane.
  - Clarivane can be taken with or without food.
  - People with severe kidney disease should not take Clarivane.
  - Because it can interfere with the result, Clarivane should be stopped three days ahead of an allergy skin test.
  - Clarivane contains the antihistamine deslofenadine.
  - The dose for children aged 6 to 11 is half a tablet once a day.
  - Anyone with epilepsy should consult a doctor or pharmacist before taking Clarivane.
  unsupported:
  - Dizziness is a rare side effect that may affect up to 1 in 1,000 people.
  - Adults with moderate kidney disease should take one tablet once daily.
  - Clarivane is used in adults and children aged 2 years and over.
  - Pregnant women must never take Clarivane.
  - Clarivane relieves the symptoms of hay fever within 30 minutes.
  - Antacids containing aluminium increase the absorption of Clarivane.
  - Patients must not drive at all while taking Clarivane.
minutes.md:
  supported:
  - Rent arrears have dropped to £7,100 from £9,400 in December.
  - The reserve fund stood at £182,000 at the end of February.
  - A decision on allowing dogs in ground-floor flats was postponed until members have been surveyed.
  - Belmore & Sons submitted the cheapest of the three roof quotations.
  - The Committee voted five to one to appoint Tarn Roofing, subject to satisfactory references.
  - Sunniva Holt is to circulate the pets survey by 28 March.
  - Dario Quill stepped out of the roof discussion after disclosing a family connection to one of the bidders.
  unsupported:
  - Members have approved a rent increase of 3.5% from 1 July.
  - Rufus Adeyo attended the meeting on 11 March.
  - Tarn Roofing quoted £52,800 for the Block A roof.
  - The lift inspection cost £460.
  - The council has offered the co-operative a grant for solar panels.
  - Bea Lanyon proposed allowing dogs in ground-floor flats.
  - All four households in arrears have agreed repayment plans.
