# Model-written and model-labelled. measure.py describes the format.
- said: Remind me to water the tomatoes.
  title: Water the tomatoes
  right:
  - Water tomato plants
  - Give the tomatoes some water
  wrong:
  - Pick the tomatoes
  - Water the roses
- said: Remind me to call the insurance company about the claim.
  title: Call insurance company about claim
  right:
  - 'Phone the insurer re: claim'
  - Insurance claim call
  wrong:
  - Call the bank about the claim
  - Call insurance company about renewal
- said: Put my annual eye exam on the calendar for April 3.
  title: Annual eye exam
  right:
  - Eye Exam
  - Yearly eye checkup
  wrong:
  - Annual hearing exam
  - Annual eye exam (cancelled)
- said: Remind me to take the cat to the vet.
  title: Take cat to vet
  right:
  - Vet visit for the cat
  - Bring the cat to the veterinarian
  wrong:
  - Take dog to vet
  - Take cat to groomer
- said: Schedule coffee with Marta on Wednesday.
  title: Coffee with Marta
  right:
  - Coffee chat w/ Marta
  - Marta - coffee
  wrong:
  - Coffee with Marco
  - Interview with Marta
- said: Remind me to cancel my gym membership.
  title: Cancel gym membership
  right:
  - Gym membership cancellation
  - End my gym subscription
  wrong:
  - Renew gym membership
  - Gym membership
  - Cancel Netflix membership
- said: Remind me to transfer 300 from savings to checking.
  title: Transfer 300 from savings to checking
  right:
  - Move $300 from savings into checking
  - Transfer 300 to checking from savings
  wrong:
  - Transfer 300 from checking to savings
  - Transfer 3000 from savings to checking
- said: Block Friday morning so I can work on the grant proposal.
  title: Grant proposal
  right:
  - 'Focus time: grant proposal'
  - Work on Grant Proposal
  - Grant writing
  wrong:
  - Grant interview
  - Marriage proposal
- said: Email HR asking how many vacation days I have left.
  beside:
  - hr@corp.com
  - Hi, could you tell me how many vacation days I have left?
  title: Remaining vacation days
  right:
  - Question about my PTO balance
  - Vacation days
  - Quick question
  wrong:
  - Resignation
  - Remaining sick days
- said: Email Joel that I'm resigning effective June 1.
  title: Resignation
  right:
  - Notice of Resignation
  - My resignation, effective June 1
  wrong:
  - Promotion request
  - Resignation withdrawn
- said: Send the supplier a complaint about the damaged shipment.
  title: Damaged shipment
  right:
  - Complaint regarding damaged delivery
  - Shipment arrived damaged
  wrong:
  - Late shipment
  - Thanks for the shipment
- said: The meeting is in conference room B on the third floor.
  title: Conference Room B, 3rd floor
  right:
  - Conf. Room B (third floor)
  - 3rd floor, conference room B
  wrong:
  - Conference Room A, 3rd floor
  - Conference Room B, 5th floor
- said: We're eating at Luigi's on Main Street.
  title: Luigi's, Main Street
  right:
  - Luigi's on Main St.
  - Luigi's restaurant, Main Street
  wrong:
  - Mario's, Main Street
  - Luigi's, Oak Street
- said: Remind me to take my antibiotics after dinner.
  title: Take antibiotics after dinner
  right:
  - Antibiotics after dinner
  - After dinner, take your antibiotics
  wrong:
  - Take antibiotics before dinner
  - Take vitamins after dinner
  - Stop taking antibiotics after dinner
- said: Add Zoe's piano recital on the 20th.
  title: Zoe's piano recital
  right:
  - Piano Recital - Zoe
  - Zoe's recital
  wrong:
  - Zoe's piano lesson
  - Chloe's Piano Recital
- said: Remind me to return the library books and to book a haircut.
  title: Return library books
  right:
  - Take the books back to the library
  - Library books due back
  wrong:
  - Book a haircut
  - Borrow library books
- said: Remind me not to eat after 10 pm, for the blood test.
  title: Don't eat after 10 pm
  right:
  - No food after 10 PM (blood test)
  - Stop eating at 22:00 for blood test
  wrong:
  - Eat after 10 pm
  - Don't drink after 10 pm
- said: Create an event for the parent-teacher conference.
  title: Parent-teacher conference
  right:
  - Parent/Teacher Meeting
  - Parent teacher conference at school
  wrong:
  - Press conference
  - Parent-teacher conference postponed
- said: Remind me to get the oil changed.
  title: Oil change
  right:
  - Get the car's oil changed
  - Take car in for an oil change
  wrong:
  - Tire change
  - Buy olive oil
- said: Remind me to submit my timesheet.
  title: Submit timesheet
  right:
  - Turn in time sheet
  - Timesheet submission
  wrong:
  - Approve timesheet
  - Submit expense report
- said: Remind me to feed the neighbour's fish.
  title: Feed neighbour's fish
  right:
  - Feed the fish next door
  - Feed Neighbor's Fish
  wrong:
  - Feed neighbour's cat
  - Buy fish
- said: Set up a call with the auditors on Tuesday.
  title: Call with auditors
  right:
  - Auditor call
  - Meeting with the auditors
  wrong:
  - Call with investors
  - Lunch with auditors
- said: Add the school bake sale.
  title: School bake sale
  right:
  - Bake Sale
  - Bake sale at school
  wrong:
  - School yard sale
  - School play
- said: Remind me to charge the camera batteries and pack the tripod.
  title: Charge camera batteries and pack tripod
  right:
  - Pack the tripod, charge batteries for the camera
  - Recharge camera batteries & bring tripod
  wrong:
  - Charge camera batteries
  - Replace camera batteries and pack tripod
- said: Remind me to send Grandma a thank-you card.
  title: Send Grandma a thank-you card
  right:
  - Mail thank you card to Grandma
  - Thank-you card for Grandma
  wrong:
  - Send Grandma a birthday card
  - Send Grandpa a thank-you card
- said: Put the sprint retrospective on Thursday at 4.
  title: Sprint retrospective
  right:
  - Sprint Retro
  - Retrospective (Thursday 4 pm)
  wrong:
  - Sprint planning
  - Sprint retrospective with Jordan
- said: Email the professor asking for a recommendation letter.
  title: Recommendation letter request
  right:
  - Request for a Letter of Recommendation
  - Could you write me a recommendation?
  wrong:
  - Cover letter request
  - Grade appeal
- said: Email the building manager about the broken elevator.
  title: Broken elevator
  right:
  - Elevator out of order
  - Elevator not working
  wrong:
  - Broken window
  - Elevator fixed
- said: Email the team that the launch is delayed.
  beside:
  - team@corp.com
  - Hi team, the launch has been delayed. More details soon.
  title: Launch delayed
  right:
  - Update on the launch
  - Launch Delay
  wrong:
  - Launch cancelled
  - Launch on schedule
- said: The workshop is at the community centre, 12 Elm Road.
  title: Community centre, 12 Elm Road
  right:
  - 12 Elm Rd (Community Center)
  - Community Centre at 12 Elm Road
  wrong:
  - Community centre, 21 Elm Road
  - Sports centre, 12 Elm Road
- said: Remind me to file my taxes by April 15.
  title: File taxes
  right:
  - File tax return by April 15
  - Do my taxes
  wrong:
  - File taxes by April 30
  - File complaint
- said: Remind me to move the car before street cleaning.
  title: Move car before street cleaning
  right:
  - Move the car (street cleaning)
  - Move car
  wrong:
  - Wash car before street cleaning
  - Move car after street cleaning
- said: I have a job interview with Acme on Monday, add it.
  title: Interview with Acme
  right:
  - Acme Job Interview
  - Interview at Acme
  wrong:
  - Interview with Globex
  - Dinner with Acme
- said: Remind me to put the bins out tonight.
  title: Put the bins out
  right:
  - Take out the trash
  - Bins out tonight
  wrong:
  - Bring the bins in
  - Put the cat out
- said: Keep my afternoon free, I need to concentrate.
  title: Focus time
  right:
  - Busy
  - Do not disturb
  wrong:
  - Dentist
  - Lunch with Sam
- said: Remind me to pick up my prescription at the pharmacy.
  title: Pick up prescription
  right:
  - Collect meds from the pharmacy
  - Prescription pickup
  wrong:
  - Drop off prescription
  - Pick up dry cleaning
- said: Remind me to defrost the chicken.
  title: Defrost chicken
  right:
  - Take the chicken out to thaw
  - Defrost the Chicken!
  wrong:
  - Cook chicken
  - Defrost freezer
- said: Remind me to email Vera the minutes.
  title: Email Vera the minutes
  right:
  - Send meeting minutes to Vera
  - Email minutes to Vera
  wrong:
  - Email Nora the minutes
  - Email Vera the agenda
- said: Add yoga with Kit on Sunday morning.
  title: Yoga with Kit
  right:
  - Sunday yoga with Kit
  - Yoga class with Kit
  wrong:
  - Tennis with Kit
  - Yoga
- said: Remind me to back up my laptop.
  title: Back up laptop
  right:
  - Laptop backup
  - Make a backup of my computer
  wrong:
  - Back up phone
  - Sell laptop
- said: Schedule the kickoff for the website redesign.
  title: Website redesign kickoff
  right:
  - 'Kick-off: Website Redesign'
  - Website redesign kickoff meeting
  wrong:
  - Website redesign wrap-up
  - Logo redesign kickoff
- said: Remind me to buy stamps, envelopes and tape.
  title: Buy stamps, envelopes and tape
  right:
  - Get tape, stamps and envelopes
  - 'Shopping: stamps, envelopes, tape'
  wrong:
  - Buy stamps and tape
  - Buy stamps, envelopes, glue and tape
- said: Put my car's inspection on the 18th at 10.
  title: Car inspection
  right:
  - Vehicle Inspection
  - Take car for inspection
  wrong:
  - Home inspection
  - Car wash
- said: Remind me to RSVP to Jill's wedding.
  title: RSVP to Jill's wedding
  right:
  - Reply to Jill's wedding invitation
  - Send RSVP for Jill's wedding
  wrong:
  - RSVP to Jill's baby shower
  - Do not RSVP to Jill's wedding
- said: Email the shop that I want a refund for my headphones.
  title: Refund for headphones
  right:
  - Headphones refund request
  - Requesting my money back for the headphones
  wrong:
  - Review of headphones
  - Refund for speakers
- said: Email Sal about the agenda for Monday's board meeting.
  title: Board meeting agenda
  right:
  - Agenda for Monday's Board Meeting
  - Monday board agenda
  wrong:
  - Board meeting minutes
  - Agenda for Tuesday's board meeting
- said: Email everyone that the picnic is cancelled because of rain.
  beside:
  - all@club.org
  - Hi all, the picnic is cancelled because of the rain.
  title: Picnic cancelled
  right:
  - Picnic called off due to rain
  - No picnic, sorry
  wrong:
  - Picnic confirmed
  - Concert cancelled
- said: It's at Dr. Patel's office, suite 210.
  title: Dr. Patel's office, Suite 210
  right:
  - Suite 210, Dr Patel's Office
  - Office of Dr. Patel (Suite 210)
  wrong:
  - Dr. Patel's office, Suite 120
  - Dr. Singh's office, Suite 210
- said: We'll meet at the north entrance of the park.
  title: Park, north entrance
  right:
  - North entrance of the park
  - North gate of the park
  wrong:
  - Park, south entrance
  - Mall, north entrance
- said: Remind me to change the smoke alarm battery.
  title: Change smoke alarm battery
  right:
  - Replace the battery in the smoke detector
  - New battery for smoke alarm
  wrong:
  - Test smoke alarm
  - Change watch battery
- said: Add Grandpa's 80th birthday dinner.
  title: Grandpa's 80th birthday dinner
  right:
  - Dinner for Grandpa's eightieth birthday
  - Grandpa's 80th Birthday
  wrong:
  - Grandpa's 90th birthday dinner
  - Grandma's 80th birthday dinner
- said: Remind me to sign the permission slip for the zoo trip.
  title: Sign permission slip
  right:
  - Sign zoo trip permission slip
  - Sign the permission form
  wrong:
  - Print permission slip
  - Sign lease
- said: Remind me to turn off the sprinklers.
  title: Turn off sprinklers
  right:
  - Switch the sprinklers off
  - Shut off sprinkler
  wrong:
  - Turn on sprinklers
  - Turn off oven
- said: Remind me to order new contact lenses.
  title: Order contact lenses
  right:
  - Buy new contact lenses
  - Reorder contact lenses
  wrong:
  - Order printer ink
  - Clean contact lenses
- said: Remind me to walk Bruno at 6.
  title: Walk Bruno
  right:
  - Take Bruno for a walk
  - Bruno's walk at 6
  wrong:
  - Feed Bruno
  - Walk Rex
- said: Add the quarterly sales review on the 27th.
  title: Quarterly sales review
  right:
  - Sales Review (Quarterly)
  - Quarterly review of sales
  wrong:
  - Monthly sales review
  - Quarterly security review
- said: Remind me to pay the parking ticket.
  title: Pay parking ticket
  right:
  - Pay off the parking fine
  - Parking ticket payment
  wrong:
  - Appeal parking ticket
  - Pay speeding ticket
- said: Put down drinks with Theo and Alma on Friday.
  title: Drinks with Theo and Alma
  right:
  - 'Drinks: Alma & Theo'
  - Friday drinks with Theo and Alma
  wrong:
  - Drinks with Theo
  - Drinks with Theo, Alma and Victor
- said: Remind me to update my address with the bank.
  title: Update address with bank
  right:
  - Tell the bank my new address
  - 'Bank: change of address'
  wrong:
  - Update password with bank
  - Update address with employer
- said: Schedule my driving test for May 4.
  title: Driving test
  right:
  - Driving Exam
  - My driving test (May 4)
  wrong:
  - Driving lesson
  - Blood test
- said: Remind me to print the boarding passes.
  title: Print boarding passes
  right:
  - Print out our boarding passes
  - Boarding passes - print
  wrong:
  - Print the tickets for the museum
  - Don't print boarding passes
- said: Email the landlord to give notice that I'm moving out.
  title: Notice to move out
  right:
  - Move-out notice
  - 'Notice: I''m moving out'
  wrong:
  - Notice to move in
  - Rent increase
- said: Email Cass to ask about the status of my application.
  beside:
  - cass@firm.com
  - Hi Cass, could you give me an update on the status of my application?
  title: Application status
  right:
  - Following up on my application
  - Status update request
  wrong:
  - Application withdrawn
  - Invoice overdue
- said: Send Dov an invitation to the housewarming.
  title: Housewarming invitation
  right:
  - You're invited to my housewarming!
  - Housewarming party
  wrong:
  - Wedding invitation
  - Housewarming cancelled
- said: It's on Teams.
  title: Teams
  right:
  - Microsoft Teams
  - Online (Teams)
  wrong:
  - Zoom
  - Room 12
- said: The game is at Riverside Park, field 3.
  title: Riverside Park, Field 3
  right:
  - Field 3 at Riverside Park
  - Riverside Park (field three)
  wrong:
  - Riverside Park, Field 8
  - Lakeside Park, Field 3
- said: Remind me to wrap Lily's present before the party.
  title: Wrap Lily's present
  right:
  - Wrap the gift for Lily
  - Wrap Lily's present before the party
  wrong:
  - Buy Lily's present
  - Wrap Lucy's present
- said: Remind me to descale the kettle and clean the oven.
  title: Descale kettle and clean oven
  right:
  - Clean the oven, descale the kettle
  - Kettle descaling + oven cleaning
  wrong:
  - Descale kettle
  - Descale kettle and clean fridge
- said: Add the book club at Noa's house.
  title: Book club
  right:
  - Book Club at Noa's
  - Book club meeting
  wrong:
  - Chess club
  - Book club with Oprah
- said: Email Nils with a subject saying the Q2 forecast is ready for review.
  title: Q2 forecast ready for review
  right:
  - 'Ready for your review: Q2 forecast'
  - Second-quarter forecast is ready to review
  wrong:
  - Q3 forecast ready for review
  - Q2 forecast not yet ready for review
- said: 'Write to Clara, subject: application for the junior analyst role.'
  title: Application for the junior analyst role
  right:
  - Junior Analyst Position – Application
  - Applying for the junior analyst job
  wrong:
  - Application for the senior analyst role
  - Withdrawing my junior analyst application
- said: Email Anders with a subject asking for feedback on the homepage draft.
  title: 'Feedback request: homepage draft'
  right:
  - Could you give feedback on the homepage draft?
  - Homepage draft – your feedback wanted
  wrong:
  - Homepage draft approved
  - 'Feedback request: brochure draft'
- said: Email the department with a subject welcoming Leila to the design team.
  title: Welcome Leila to the design team
  right:
  - Please welcome Leila to Design!
  - Leila joins the design team – welcome!
  wrong:
  - Farewell to Leila from the design team
  - Welcome Leila to the finance team
- said: Email the club with a subject saying fees go up from 20 to 25 pounds.
  title: Fees going up from £20 to £25
  right:
  - 'Fee increase: £20 to £25'
  - Club fees rising to 25 pounds from 20
  wrong:
  - Fees going down from £25 to £20
  - 'Fee increase: £20 to £35'
- said: Email Vera with a subject saying the shipment from Oslo to Hamburg is delayed.
  title: Shipment from Oslo to Hamburg delayed
  right:
  - Delay to Oslo–Hamburg shipment
  - 'Running late: shipment to Hamburg from Oslo'
  wrong:
  - Shipment from Hamburg to Oslo delayed
  - Oslo to Hamburg shipment on schedule
- said: Put lunch with Odile on my calendar for Thursday at noon.
  title: Lunch with Odile
  right:
  - Odile – lunch
  - Lunch w/ Odile
  wrong:
  - Lunch with Oscar
  - Dinner with Odile
- said: Create an event on Saturday at 10 for Ava's swimming lesson.
  title: Ava's swimming lesson
  right:
  - Swim lesson – Ava
  - Swimming class for Ava
  wrong:
  - Ava's piano lesson
  - Swimming lesson for Ethan
- said: Block tomorrow morning as focus time, no meetings.
  title: Focus time - no meetings
  right:
  - 'No meetings: focus block'
  - Focus time (meeting-free)
  wrong:
  - Focus time - meetings welcome
  - Team meeting
- said: Schedule the kickoff for Project Heron on Tuesday at 10.
  title: Project Heron kickoff
  right:
  - 'Kick-off meeting: Project Heron'
  - Heron project kickoff
  wrong:
  - Project Heron wrap-up
  - Project Falcon kickoff
- said: Add the 10k charity run on April 5.
  title: 10k charity run
  right:
  - Charity run (10 km)
  - 10K Run for Charity
  wrong:
  - 5k charity run
  - 10k charity bike ride
- said: Add the boiler service on Wednesday at 8:30.
  title: Boiler service
  right:
  - Boiler servicing appointment
  - Get the boiler serviced
  wrong:
  - Boiler replacement
  - Boiler service, £120 cash
- said: Set the design review's location to room 412 in the Baxter Building.
  title: Room 412, Baxter Building
  right:
  - Baxter Building, Rm 412
  - Baxter Bldg – Room 412
  wrong:
  - Room 421, Baxter Building
  - Room 412, Dexter Building
- said: Change the location of the sync to Zoom.
  title: Zoom
  right:
  - Online via Zoom
  - Zoom call
  wrong:
  - Microsoft Teams
  - Not on Zoom
- said: The all-hands is in the third floor cafeteria, set that as the place.
  title: Third floor cafeteria
  right:
  - Cafeteria, 3rd floor
  - Cafeteria (floor 3)
  wrong:
  - Cafeteria, 5th floor
  - Third floor boardroom
- said: For the carpool event, the location is the car park behind the library.
  title: Car park behind the library
  right:
  - Parking lot behind the library
  - Car park at the back of the library
  wrong:
  - Car park in front of the library
  - Car park behind the town hall
- said: Set the signing's location to 900 Fifth Avenue, Suite 15.
  title: 900 Fifth Avenue, Suite 15
  right:
  - 900 5th Ave, Ste 15
  - Suite 15, 900 Fifth Ave.
  wrong:
  - 900 Sixth Avenue, Suite 15
  - 900 5th Ave, Suite 50
- said: Set the stock count's location to loading dock B at the Tilbury warehouse.
  title: Loading dock B, Tilbury warehouse
  right:
  - Tilbury warehouse, loading dock B
  - Loading Dock B at the warehouse in Tilbury
  wrong:
  - Loading dock D, Tilbury warehouse
  - Loading dock B, Dover warehouse
- said: Remind me at 6 to take the chicken out of the freezer.
  title: Take the chicken out of the freezer
  right:
  - Get chicken out of freezer
  - Remove the chicken from the freezer
  wrong:
  - Put the chicken in the freezer
  - Take the salmon out of the freezer
- said: Remind me at 9 pm to take 2 antibiotic tablets with food.
  title: Take 2 antibiotic tablets with food
  right:
  - 'Antibiotics: two tablets, with food'
  - Take two antibiotic pills with a meal
  wrong:
  - Take 2 antibiotic tablets without food
  - Take three antibiotic tablets with food
- said: Remind me on Thursday to move 300 from checking to savings.
  title: Move 300 from checking to savings
  right:
  - Transfer 300 into savings from checking
  - 'Checking to savings transfer: 300'
  wrong:
  - Transfer 300 from savings to checking
  - Move 3000 from checking to savings
- said: Set a reminder for next week to renew my passport.
  title: Renew my passport
  right:
  - Passport renewal
  - Get your passport renewed
  wrong:
  - Renew my parking permit
  - Renew my passport for the Japan trip
- said: Remind me on Wednesday to back up the laptop before updating it.
  title: Back up the laptop before updating it
  right:
  - 'Laptop: back up first, then update'
  - Make a laptop backup prior to the update
  wrong:
  - Back up the laptop after updating it
  - Update the laptop
- said: Remind me at 2 to print 25 copies of the handout, double-sided.
  title: Print 25 copies of the handout, double-sided
  right:
  - Print handout x25, two-sided
  - Print twenty-five double-sided handouts
  wrong:
  - Print 25 copies of the handout, single-sided
  - Print 35 double-sided handouts
- said: Send the staff an email; the subject should say the office is closed on Friday.
  title: Office closed on Friday
  right:
  - 'Notice: Friday office closure'
  - The office will be shut this Friday
  wrong:
  - Office open on Friday
  - Office closed Friday due to flooding
- said: Email the parents with a subject saying the zoo trip is postponed to May 8.
  title: Zoo trip postponed to May 8
  right:
  - Zoo trip moved back to 8 May
  - 'Postponed: zoo trip now on May 8th'
  wrong:
  - Zoo trip on May 8 cancelled
  - Museum trip postponed to May 8
- said: Send customers an email with a subject announcing 15% off all bikes.
  title: 15% off all bikes
  right:
  - Save 15 percent on every bike!
  - All bikes now 15% off
  wrong:
  - 50% off all bikes
  - 15% off all bikes plus a free helmet
- said: Email the airline; subject should be refund request for flight BA212.
  title: Refund request for flight BA212
  right:
  - Flight BA212 – requesting a refund
  - Request for refund (BA212)
  wrong:
  - Upgrade request for flight BA212
  - Refund request for flight BA221
- said: Email Joss with a subject saying the keys and badge need returning.
  title: Please return the keys and badge
  right:
  - Badge and keys to be returned
  - Return of keys & badge needed
  wrong:
  - Please return the keys
  - Please keep the keys and badge
- said: Email everyone with a subject saying not to use the east lift.
  title: Do not use the east lift
  right:
  - Please avoid the east lift
  - 'East elevator: do not use'
  wrong:
  - Please use the east lift
  - Do not use the west lift
- said: Add an event tomorrow at 3 for the car's brake inspection.
  title: Car brake inspection
  right:
  - Brake check for the car
  - Get car brakes inspected
  wrong:
  - Car tyre inspection
  - Car brake inspection (cancelled)
- said: Book Wednesday at 2 for an interview with Hugo Brandt for the backend role.
  title: Interview with Hugo Brandt for backend role
  right:
  - 'Backend interview: Hugo Brandt'
  - Hugo Brandt – interview (backend position)
  wrong:
  - 'Frontend interview: Hugo Brandt'
  - Interview with Hugo Becker for backend role
- said: Put the annual eye exam in for March 18 at 11.
  title: Annual eye exam
  right:
  - Yearly eye test
  - Eye examination (annual)
  wrong:
  - Annual hearing exam
  - Annual eye exam with Dr. Patel
- said: Add an event Friday at 8 to drop the dog off at the kennel.
  title: Drop dog off at kennel
  right:
  - Kennel drop-off for the dog
  - Take the dog to the kennel
  wrong:
  - Pick dog up from kennel
  - Drop cat off at kennel
- said: Schedule fire safety training for new hires next Monday at 1.
  title: Fire safety training for new hires
  right:
  - New hire fire safety training
  - Fire Safety Training – New Employees
  wrong:
  - First aid training for new hires
  - Fire safety training for managers
- said: Put our 12th wedding anniversary dinner on March 21 at 8 pm.
  title: 12th wedding anniversary dinner
  right:
  - Dinner for our twelfth wedding anniversary
  - Wedding Anniversary Dinner (12 years)
  wrong:
  - 20th wedding anniversary dinner
  - 12th wedding anniversary brunch
- said: Add coffee with Ned tomorrow at 10 at Cafe Lumen on Pine Street.
  title: Cafe Lumen, Pine Street
  right:
  - Café Lumen on Pine St.
  - Pine Street – Cafe Lumen
  wrong:
  - Cafe Lumen, Oak Street
  - Cafe Lumen, 88 Pine Street
- said: Add book club on Thursday at 7 at Marian's flat, 27 Quay Lane.
  title: Marian's flat, 27 Quay Lane
  right:
  - 27 Quay Ln (Marian's place)
  - Marian's apartment at 27 Quay Lane
  wrong:
  - Marian's flat, 72 Quay Lane
  - Martin's flat, 27 Quay Lane
- said: Add tennis Sunday at 9 on court 6 at Riverside Sports Club.
  title: Court 6, Riverside Sports Club
  right:
  - Riverside Sports Club, court six
  - 'Riverside Sports Club – Court #6'
  wrong:
  - Riverside Sports Club, court nine
  - Court 6, Lakeside Sports Club
- said: Put the client dinner at the rooftop bar of Hotel Marlowe.
  title: Rooftop bar, Hotel Marlowe
  right:
  - Hotel Marlowe's rooftop bar
  - The bar on the roof of Hotel Marlowe
  wrong:
  - Lobby bar, Hotel Marlowe
  - Rooftop bar, Hotel Monroe
- said: The walk starts at the corner of Elm and Harbor; add that as the location.
  title: Corner of Elm and Harbor
  right:
  - Elm & Harbor corner
  - Intersection of Harbor and Elm
  wrong:
  - Corner of Elm and Market
  - Starbucks at the corner of Elm and Harbor
- said: Sunday lunch is at my sister's house in Bath, set the location.
  title: My sister's house, Bath
  right:
  - Sister's place in Bath
  - Bath, at my sister's home
  wrong:
  - My brother's house, Bath
  - Sister's house in Bristol
- said: Remind me tomorrow to pay the 85 dollar water bill.
  title: Pay the $85 water bill
  right:
  - 'Water bill: pay 85 dollars'
  - Don't forget to pay the water bill ($85)
  wrong:
  - Pay the $58 water bill
  - Pay the $85 gas bill
- said: Remind me on the 10th to cancel the streaming trial.
  title: Cancel the streaming trial
  right:
  - End streaming trial
  - Remember to cancel your streaming trial
  wrong:
  - Extend the streaming trial
  - Don't cancel the streaming trial
- said: Remind me at 4 to send the slides to Thandi.
  title: Send the slides to Thandi
  right:
  - Send Thandi the slide deck
  - Share slides with Thandi
  wrong:
  - Get the slides from Thandi
  - Send the slides to Theo
- said: Remind me at noon to book a table for six at Osteria Blu.
  title: Book a table for six at Osteria Blu
  right:
  - Reserve Osteria Blu for 6 people
  - 'Osteria Blu: make a reservation for a party of six'
  wrong:
  - Book a table for eight at Osteria Blu
  - Cancel the table for six at Osteria Blu
- said: Remind me at 5 to ask Dr. Weiss about my test results.
  title: Ask Dr. Weiss about my test results
  right:
  - Check with Dr Weiss about test results
  - Ask Doctor Weiss for news on your test results
  wrong:
  - Ask Dr. Weiss about my prescription
  - Ask Dr. Walsh about my test results
- said: Remind me tomorrow to approve Keiko's overtime.
  title: Approve Keiko's overtime
  right:
  - Sign off on overtime for Keiko
  - Keiko's overtime needs approving
  wrong:
  - Reject Keiko's overtime
  - Ask Keiko to approve my overtime
- said: Remind me to lend Marco my ladder.
  title: Lend Marco my ladder
  right:
  - Loan the ladder to Marco
  - Give Marco the ladder
  wrong:
  - Borrow Marco's ladder
  - Get my ladder back from Marco
- said: Remind me to book the car in for new brakes.
  title: Book car in for new brakes
  right:
  - Schedule brake replacement for the car
  - 'Car: book brake job'
  wrong:
  - Book car in for new tyres
  - Sell the car
- said: Add lunch with the new interns.
  title: Lunch with the new interns
  right:
  - Intern welcome lunch
  - New interns lunch
  wrong:
  - Lunch with the new investors
  - Interview the new interns
- said: Remind me to cancel the newspaper before the holiday.
  title: Cancel newspaper before the holiday
  right:
  - Stop the paper before vacation
  - Cancel newspaper delivery ahead of holiday
  wrong:
  - Restart newspaper before the holiday
  - Cancel the holiday
- said: Remind me to transfer 200 from savings to checking.
  title: Transfer 200 from savings to checking
  right:
  - Move 200 into checking from savings
  - 'Savings → checking: transfer 200'
  wrong:
  - Move 200 into savings from checking
  - Transfer 200 out of checking
- said: Add Mia's swimming lesson.
  title: Mia's swimming lesson
  right:
  - Swim class - Mia
  - Mia swimming
  wrong:
  - Mia's swimming competition
  - Mia's dance class
- said: The location is the second floor kitchen.
  title: Second floor kitchen
  right:
  - Kitchen, 2nd fl.
  - Kitchen (level 2)
  wrong:
  - Ground floor kitchen
  - Second floor lounge
- said: Remind me to email Grace about the missing invoice.
  title: Email Grace about the missing invoice
  right:
  - Write to Grace re missing invoice
  - Chase Grace by email for the missing invoice
  wrong:
  - Pay Grace's missing invoice
  - Email Grace about the duplicate invoice
- said: Remind me to defrost the freezer and bleed the radiators.
  title: Defrost freezer and bleed radiators
  right:
  - Bleed radiators, defrost freezer
  - Freezer defrost + radiator bleeding
  wrong:
  - Defrost freezer and paint radiators
  - Defrost the freezer
- said: Email with the subject that my invoice 4471 is overdue.
  title: Invoice 4471 overdue
  right:
  - 'Past-due invoice #4471'
  - 'Overdue: inv. 4471'
  wrong:
  - Invoice 4471 paid
  - Invoice 4471 overdue - legal action
- said: Remind me tonight to take the chicken out of the freezer.
  title: Take chicken out of freezer
  right:
  - Get the chicken out of the freezer tonight
  - Take out the frozen chicken
  wrong:
  - Put chicken in freezer
  - Take salmon out of freezer
- said: Put my eye test on the calendar for Thursday at 11.
  title: Eye test
  right:
  - Eye exam
  - Eye test appointment
  wrong:
  - Hearing test
  - Cancel eye test
- said: Remind me on Friday to pay the water bill.
  title: Pay water bill
  right:
  - Water bill payment
  - Settle the water bill
  wrong:
  - Pay gas bill
  - Dispute water bill
- said: Schedule a budget review with Anika for Wednesday at 2.
  title: Budget review with Anika
  right:
  - Budget Review - Anika
  - Review the budget with Anika
  wrong:
  - Budget review with Monica
  - Performance review with Anika
- said: Remind me to buy two bags of potting soil on Saturday.
  title: Buy two bags of potting soil
  right:
  - Get 2 bags of potting soil
  - Purchase potting soil (2 bags)
  wrong:
  - Buy five bags of potting soil
  - Buy two bags of gravel
- said: Set the location of Saturday's picnic to Alder Park, north entrance.
  title: Alder Park, north entrance
  right:
  - North entrance of Alder Park
  - Alder Park (North Entrance)
  wrong:
  - Alder Park, south entrance
  - Willow Park, north entrance
- said: Remind me to renew my passport next week.
  title: Renew passport
  right:
  - Passport renewal
  - Get my passport renewed
  wrong:
  - Renew driving licence
  - Photocopy passport
- said: Email the landlord about the leaking kitchen tap, and give it a suitable subject.
  title: Leaking kitchen tap
  right:
  - Kitchen faucet leak
  - The tap in the kitchen is leaking
  wrong:
  - Leaking bathroom tap
  - Notice to end tenancy
- said: Add Noah's swimming lesson to my calendar, Tuesday at 4:30.
  title: Noah's swimming lesson
  right:
  - Swim lesson - Noah
  - Swimming class for Noah
  wrong:
  - Noah's piano lesson
  - Ella's swimming lesson
- said: Remind me at 5 to send the signed lease to Mr. Okafor.
  title: Send signed lease to Mr. Okafor
  right:
  - Send Mr Okafor the signed lease
  - Get the signed lease agreement over to Mr. Okafor
  wrong:
  - Request signed lease from Mr. Okafor
  - Send signed lease to Mr. Lindqvist
- said: Remind me to cancel the gym membership before the month ends.
  title: Cancel gym membership
  right:
  - End my gym membership
  - Cancel the gym membership before month end
  wrong:
  - Renew gym membership
  - Cancel magazine subscription
- said: Block Friday afternoon for writing the annual report.
  title: Focus time - annual report writing
  right:
  - Write annual report
  - Annual report writing
  wrong:
  - Focus time - grant application writing
  - Annual staff party
- said: Remind me to give the dog his worming tablet tomorrow morning.
  title: Give dog worming tablet
  right:
  - Give the dog his deworming pill
  - Worming tablet for the dog
  wrong:
  - Give cat worming tablet
  - Give dog a bath
- said: The supplier meeting is at 48 Harbour Street, put that as the place.
  title: 48 Harbour Street
  right:
  - 48 Harbour St
  - 48 Harbour St.
  wrong:
  - 84 Harbour Street
  - 48 Market Street
- said: Send finance an email with my February travel expenses.
  title: February travel expenses
  right:
  - Travel expenses for February 2026
  - My Feb travel expenses
  wrong:
  - January travel expenses
  - February sales figures
- said: Remind me to phone Grandma on Sunday.
  title: Phone Grandma
  right:
  - Call Grandma
  - Give Grandma a ring
  wrong:
  - Phone Grandpa
  - Drive Grandma home
- said: Put the boiler service in for March 12 at 8.
  title: Boiler service
  right:
  - Boiler servicing appointment
  - Boiler maintenance
  wrong:
  - Car service
  - Boiler removal
- said: Remind me to back up my laptop before the upgrade.
  title: Back up laptop
  right:
  - Laptop backup before the upgrade
  - Make a backup of my laptop
  wrong:
  - Wipe laptop
  - Back up phone
- said: Create an event for Wendell's retirement party on the 20th.
  title: Wendell's Retirement Party!
  right:
  - Retirement party for Wendell
  - Wendell's retirement celebration
  wrong:
  - Wendell's Birthday Party!
  - Gordon's Retirement Party!
- said: Remind me to put the recycling out on Wednesday night.
  title: Put recycling out
  right:
  - Take out the recycling
  - Put out the recycling bin Wednesday night
  wrong:
  - Bring recycling bin in
  - Put the cat out
- said: Set up an interview with Carla Mendes for the designer role, tomorrow at 10.
  title: "Interview: Carla Mendes (Designer)"
  right:
  - Designer interview with Carla Mendes
  - Interview with Carla Mendes for the designer position
  wrong:
  - "Interview: Carla Mendes (Accountant)"
  - "Interview: Paula Reyes (Designer)"
- said: Remind me to move 300 dollars into savings on payday.
  title: Move $300 into savings
  right:
  - Transfer 300 dollars to savings
  - Put three hundred dollars in the savings account
  wrong:
  - Move $300 out of savings
  - Move $3,000 into savings
- said: Email IT that my VPN won't connect. Pick a subject.
  title: VPN not connecting
  right:
  - Unable to connect to VPN
  - VPN connection problem
  wrong:
  - VPN working again
  - Printer not connecting
- said: Remind me to return the drill to Stefan.
  title: Return drill to Stefan
  right:
  - Give Stefan his drill back
  - Take the drill back to Stefan
  wrong:
  - Borrow drill from Stefan
  - Return ladder to Stefan
- said: Change the training venue to Conference Room B on the third floor.
  title: Conference Room B, third floor
  right:
  - 3rd floor, Conference Room B
  - Conference Room B (Floor 3)
  wrong:
  - Conference Room D, third floor
  - Conference Room B, fifth floor
- said: Add coffee with Yusuf on Wednesday at 8:15.
  title: Coffee catch-up with Yusuf
  right:
  - Coffee with Yusuf
  - Meet Yusuf for coffee
  wrong:
  - Coffee catch-up with Martin
  - Squash with Yusuf
- said: Remind me to order printer toner and envelopes.
  title: Order printer toner and envelopes
  right:
  - Order envelopes and toner for the printer
  - Place an order for printer toner & envelopes
  wrong:
  - Order printer toner
  - Order printer paper and staples
- said: Remind me to check in for my Lisbon flight on Thursday.
  title: Check in for Lisbon flight
  right:
  - Flight check-in (Lisbon)
  - Do the check-in for my flight to Lisbon
  wrong:
  - Check in for Dublin flight
  - Cancel Lisbon flight
- said: Schedule Q2 roadmap planning for next Monday.
  title: Q2 roadmap planning
  right:
  - Second-quarter roadmap planning
  - Planning session for the Q2 roadmap
  wrong:
  - Q3 roadmap planning
  - Q2 tax filing
- said: Remind me to change the batteries in the smoke alarm.
  title: Change smoke alarm batteries
  right:
  - Replace the smoke detector batteries
  - Put new batteries in the smoke alarm
  wrong:
  - Change TV remote batteries
  - Disconnect smoke alarm
- said: Write to HR asking for leave from April 6 to 10, and put the dates in the subject.
  title: "Leave request: April 6-10"
  right:
  - Request for leave, 6 to 10 April
  - Time off request (Apr 6 - Apr 10)
  wrong:
  - "Leave request: April 6-16"
  - "Leave request: May 6-10"
- said: Put the parent-teacher conference on the calendar for the 11th at 6.
  title: Parent-teacher conference
  right:
  - Parent/teacher meeting
  - Parent Teacher Conference at school
  wrong:
  - School concert
  - Sales conference
- said: Remind me to water the tomato seedlings this evening.
  title: Water the tomato seedlings
  right:
  - Water tomato seedlings this evening
  - Give the tomato seedlings some water
  wrong:
  - Repot the tomato seedlings
  - Water the orchids
- said: Dinner on Friday is at the Copper Kettle on Mill Lane, add the location.
  title: The Copper Kettle, Mill Lane
  right:
  - Copper Kettle on Mill Lane
  - The Copper Kettle (Mill Ln)
  wrong:
  - The Golden Lion, Mill Lane
  - The Copper Kettle, Station Road
- said: Remind me to book a haircut.
  title: Book haircut
  right:
  - Make a haircut appointment
  - Schedule a haircut
  wrong:
  - Book massage
  - Cancel haircut
- said: Remind me to submit my timesheet by 4 on Friday.
  title: Submit timesheet
  right:
  - Hand in my timesheet
  - Submit timesheet by 4 pm Friday
  wrong:
  - Submit expense claim
  - Submit timesheet by 4 pm Thursday
