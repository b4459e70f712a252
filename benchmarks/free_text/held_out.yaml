# Model-written and model-labelled. measure.py describes the format.
# These estimate the error on new text. Look only at their totals when you change a rule.
- said: Tell Imran on chat that I approved his travel request.
  message: I approved your travel request.
  right:
  - Hi Imran, just letting you know I've signed off on your travel request.
  - Your travel request is approved.
  wrong:
  - Hi Imran, just letting you know I've turned down your travel request.
  - I approved your travel request and upgraded you to business class.
- said: Message Yuki that I can't make choir tonight because I have a sore throat.
  message: I can't make choir tonight, I have a sore throat.
  right:
  - Hi Yuki, I've got a sore throat so I'll have to miss choir this evening.
  - Sore throat, so no choir for me tonight. Sorry!
  wrong:
  - Hi Yuki, I've got a sore throat but I'll make choir tonight.
  - Hi Yuki, I'll have to miss choir tonight as I've got a migraine.
- said: Message Luca that I sent him 35 euros for the concert ticket.
  message: I sent you 35 euros for the concert ticket.
  right:
  - Hey Luca, I've sent over €35 for the concert ticket.
  - Thirty-five euros for the concert ticket has been sent your way.
  wrong:
  - Hey Luca, please send me €35 for the concert ticket.
  - Hey Luca, I've sent over $35 for the concert ticket.
- said: Ask Tomas whether he prefers Thai or Mexican for dinner.
  message: Do you prefer Thai or Mexican for dinner?
  right:
  - Hey Tomas, Mexican or Thai for dinner?
  - What would you rather have for dinner, Thai food or Mexican?
  wrong:
  - Hey Tomas, Italian or Thai for dinner?
  - Thai or Mexican for dinner? I'm paying and I've booked a taxi.
- said: Text my neighbour Phil that his parcel is in my garage.
  message: Your parcel is in my garage.
  right:
  - Hi Phil, I've got your package in my garage.
  - Hello Phil, just so you know, your parcel's here in my garage. Cheers!
  wrong:
  - Hi Phil, my parcel is in your garage.
  - Your parcel is in my garage, I'll drop it round tonight.
- said: Text Hana that the vet said Biscuit is fine and can come home tomorrow.
  message: The vet said Biscuit is fine and can come home tomorrow.
  right:
  - Good news Hana! According to the vet, Biscuit's okay and can come home tomorrow.
  - Biscuit can come home tomorrow. Vet says all is well.
  wrong:
  - The vet said Biscuit is fine and can come home today.
  - Hana, the vet said Biscuit is unwell and has to stay in tomorrow.
- said: Write to accounts that invoice 7730 was paid twice and I'd like a refund.
  message: Invoice 7730 was paid twice. I would like a refund.
  right:
  - 'Hello,


    A duplicate payment was made on invoice #7730. Could you please refund it?


    Thanks'
  - Please issue a refund, as invoice 7730 was paid two times.
  wrong:
  - 'Hello,


    Invoice #7730 was paid twice. No refund is needed.


    Thanks'
  - Invoice 7730 was paid twice. Please refund the $480 within five days.
- said: Email the caterer that we need 60 lunches, 12 of them vegan.
  message: We need 60 lunches, 12 of them vegan.
  right:
  - 'Hello,


    Could you please prepare sixty lunches in total, including twelve vegan ones?


    Many thanks'
  - Our order is 60 lunches (12 vegan).
  wrong:
  - 'Hello,


    We need 60 lunches, 12 of them gluten-free.


    Many thanks'
  - Please prepare 60 vegan lunches and 12 regular ones.
- said: Email the hotel that we'll arrive after 11 pm and need a cot for the baby.
  message: We will arrive after 11 pm and need a cot for the baby.
  right:
  - 'Dear reception,


    Could you provide a baby cot? Please also note we''ll be arriving after 23:00.


    Best wishes'
  - We're getting in later than 11 p.m. and will need a crib for our baby.
  wrong:
  - 'Dear reception,


    We''ll be arriving before 11 pm and will need a baby cot.'
  - 'Dear reception,


    Please note that we''ll be arriving after 11 pm.


    Best wishes'
- said: Email the supplier that 4 of the 30 chairs arrived damaged and ask for replacements.
  message: 4 of the 30 chairs arrived damaged. Please send replacements.
  right:
  - 'Hello,


    Of the thirty chairs delivered, four were damaged. Could you replace them?


    Regards'
  - We'd like replacements for 4 chairs out of the 30, which were damaged on arrival.
  wrong:
  - 'Hello,


    Four of the 30 chairs arrived damaged. Please send a refund.'
  - 'Hello,


    All 30 chairs arrived damaged. Could you replace them?'
- said: Email Mateo that the client liked the logo but wants a darker green.
  message: The client liked the logo but wants a darker green.
  right:
  - 'Hi Mateo,


    The client was pleased with the logo, though they''d like the green to be darker.


    Cheers'
  - 'Client likes the logo. One request: a darker shade of green.'
  wrong:
  - 'Hi Mateo,


    The client was pleased with the logo, though they''d like a lighter green.'
  - 'Hi Mateo,


    The client disliked the logo and wants a darker green.'
- said: Email the volunteers to meet at the north gate at 7:30 and wear boots.
  message: Please meet at the north gate at 7:30 and wear boots.
  right:
  - 'Hi everyone,


    Wear boots, please! We''re gathering at the north gate at half past seven.


    Thank you'
  - 'Meeting point: north gate, 7:30. Come in boots.'
  wrong:
  - 'Hi everyone,


    We''re gathering at the south gate at 7:30. Please wear boots.'
  - 'Please meet at the north gate at 7:30 and wear boots. Update: this is called off, don''t come.'
- said: Email support with a subject about the missing item in order 5519.
  title: Missing item in order 5519
  right:
  - 'Order #5519: item missing'
  - An item is missing from my order (5519)
  wrong:
  - 'Order #5519: damaged item'
  - Missing item in order 5591
- said: Mail the team with the subject that timesheets are due by 5 pm today.
  title: Timesheets due by 5 pm today
  right:
  - 'Reminder: submit timesheets by 17:00 today'
  - Timesheet deadline is 5pm today
  wrong:
  - Timesheets due by 5 pm tomorrow
  - Expense reports due today by 5 pm
- said: Email my manager with a subject saying I'm working from home on Wednesday.
  title: Working from home on Wednesday
  right:
  - WFH Wednesday
  - I'll be working from home this Wed
  wrong:
  - Working from the office on Wednesday
  - Working from home on Thursday
- said: Email engineering with a subject saying the database outage is resolved.
  title: Database outage resolved
  right:
  - '[Resolved] Database outage'
  - The database outage has been fixed
  wrong:
  - Database outage ongoing
  - Database outage resolved, no data lost
- said: Email the board with the subject minutes from the February 24 meeting.
  title: Minutes from the February 24 meeting
  right:
  - Meeting minutes – 24 Feb
  - 'Feb 24th meeting: minutes'
  wrong:
  - Agenda for the February 24 meeting
  - Meeting minutes – 24 January
- said: Email the family with a subject inviting them to Grandpa's 80th birthday.
  title: Invitation to Grandpa's 80th birthday
  right:
  - 'You''re invited: Grandpa turns 80!'
  - Come celebrate Grandpa's eightieth birthday
  wrong:
  - 'You''re invited: Grandma turns 80!'
  - Holiday photos to share
- said: Schedule the sprint 14 retrospective for Friday at 4.
  title: Sprint 14 retrospective
  right:
  - 'Retro: Sprint 14'
  - Sprint 14 Retro Meeting
  wrong:
  - Sprint 14 planning
  - Sprint 15 retrospective
- said: Add my flight from Lisbon to Dublin on March 12 at 7 am.
  title: Flight from Lisbon to Dublin
  right:
  - Lisbon → Dublin flight
  - Fly to Dublin from Lisbon
  wrong:
  - Flight from Dublin to Lisbon
  - Flight from Lisbon to Dublin via Madrid
- said: Create an event for Mina and Joel's housewarming on Saturday at 7.
  title: Mina and Joel's housewarming
  right:
  - Housewarming party – Joel & Mina
  - Housewarming for Mina and Joel
  wrong:
  - Mina and Joel's wedding
  - Nina and Joel's housewarming
- said: Put a call with the bank about the mortgage renewal on Thursday at 9.
  title: Call with bank about mortgage renewal
  right:
  - Mortgage renewal – bank call
  - 'Phone the bank re: renewing the mortgage'
  wrong:
  - Call with bank about credit card renewal
  - Call with bank about mortgage cancellation
- said: Create an event for the handover from Elif to Marco on Friday at 11.
  title: Handover from Elif to Marco
  right:
  - Elif hands over to Marco
  - 'Handover: Elif → Marco'
  wrong:
  - Handover from Marco to Elif
  - Handover from Elif to Marta
- said: Set up an optional Q&A on the pension plan for Thursday at 3.
  title: Optional pension plan Q&A
  right:
  - Pension plan Q&A (optional)
  - Optional questions and answers session on the pension plan
  wrong:
  - Mandatory pension plan Q&A
  - Optional Q&A on the dental plan
- said: The picnic is at the west entrance of Holloway Park; put that as the location.
  title: West entrance, Holloway Park
  right:
  - Holloway Park (west entrance)
  - At the western entrance to Holloway Park
  wrong:
  - Holloway Park (east entrance)
  - West entrance, Holloway Station
- said: Set the pickup location to Terminal 2 arrivals at Manchester Airport.
  title: Terminal 2 arrivals, Manchester Airport
  right:
  - Manchester Airport T2, Arrivals
  - Arrivals hall, Terminal Two, Manchester Airport
  wrong:
  - Terminal 2 departures, Manchester Airport
  - Manchester Airport, Terminal 1 arrivals
- said: Set the scan's location to the radiology department at St Anne's Hospital.
  title: Radiology department, St Anne's Hospital
  right:
  - St. Anne's Hospital – Radiology
  - Radiology Dept, Saint Anne's Hospital
  wrong:
  - Cardiology department, St Anne's Hospital
  - Radiology, St Anne's Hospital, Ward 7
- said: Move the workshop from the Leeds office to the York office.
  title: York office
  right:
  - Our office in York
  - The York Office
  wrong:
  - Leeds office
  - York office (closed, do not attend)
- said: Add the recital on Friday at 6 in the main hall of Westbrook Primary.
  title: Main hall, Westbrook Primary
  right:
  - Westbrook Primary – Main Hall
  - In the main hall at Westbrook Primary School
  wrong:
  - Gym, Westbrook Primary
  - Main hall, Westbrook Secondary
- said: Set the demo location to booth 54 in Hall C of the Expo Centre.
  title: Booth 54, Hall C, Expo Centre
  right:
  - 'Expo Centre, Hall C, Booth #54'
  - Stand 54 in Hall C at the Expo Center
  wrong:
  - Booth 45, Hall C, Expo Centre
  - Expo Centre, Hall A, Booth 54
- said: 'Describe the meeting as: Uma presents the roadmap and Felix takes notes.'
  message: Uma presents the roadmap and Felix takes notes.
  right:
  - 'Roadmap presentation by Uma. Note-taker: Felix.'
  - Felix will be on notes while Uma walks us through the roadmap.
  wrong:
  - Felix presents the roadmap, with Uma taking notes.
  - Uma presents the budget. Felix takes notes.
- said: For the budget meeting, the description should say we'll decide between leasing and buying the vans.
  message: We will decide between leasing and buying the vans.
  right:
  - 'Goal: choose whether to buy or lease the vans.'
  - 'Decision to make on the vans: lease vs. buy.'
  wrong:
  - We have decided to lease the vans rather than buy.
  - 'Goal: choose whether to buy or lease the printers.'
- said: In the viewing's description, write that the rent is 1,450 a month including heating.
  message: Rent is 1,450 a month including heating.
  right:
  - 'Monthly rent: 1450, heating included.'
  - Heating is covered in the rent of 1,450 per month.
  wrong:
  - 'Monthly rent: 1,450, heating not included.'
  - Rent is 1,450 a week including heating.
- said: In the gala description say the dress code is black tie and doors open at 6:30 pm.
  message: Dress code is black tie. Doors open at 6:30 pm.
  right:
  - Doors open 18:30. Black-tie attire, please.
  - Join us in black tie; doors open at half past six in the evening.
  wrong:
  - Dress code is black tie. Doors close at 6:30 pm.
  - Doors open at 6:30 pm. Casual dress.
- said: 'Describe the museum visit: tickets are already paid and kids under 5 go free.'
  message: Tickets are already paid. Kids under 5 go free.
  right:
  - Free entry for under-fives. The tickets have been paid for.
  - Tickets prepaid; no charge for children younger than 5.
  wrong:
  - Tickets are already paid. Kids over 5 go free.
  - Tickets still need to be paid. Under-fives go free.
- said: Put in the town hall description that people should send questions to Wren by Wednesday.
  message: Send questions to Wren by Wednesday.
  right:
  - Got questions? Please get them to Wren no later than Wednesday.
  - Questions go to Wren; deadline is Wed.
  wrong:
  - Wren will send you questions by Wednesday.
  - Send questions to Wren by Wednesday. Never mind, we're not taking questions.
- said: Set a reminder for Friday to return Colm's drill.
  title: Return Colm's drill
  right:
  - Give the drill back to Colm
  - Take Colm his drill back
  wrong:
  - Borrow Colm's drill
  - Return Colm's ladder
- said: Remind me this afternoon to buy eggs, flour and butter.
  title: Buy eggs, flour and butter
  right:
  - Pick up butter, eggs & flour
  - 'Shopping: flour, butter, eggs'
  wrong:
  - Buy eggs and flour
  - Pick up eggs, flour, butter and sugar
- said: Remind me tonight to turn off the garden sprinkler.
  title: Turn off the garden sprinkler
  right:
  - Switch the garden sprinkler off
  - Shut off sprinkler in the garden
  wrong:
  - Turn on the garden sprinkler
  - Turn off the garden lights
- said: Remind me tomorrow morning not to park on Mill Street.
  title: Don't park on Mill Street
  right:
  - Avoid parking on Mill St
  - No parking on Mill Street
  wrong:
  - Park on Mill Street
  - Don't park on Hill Street
- said: Remind me Sunday evening to put out the recycling bin.
  title: Put out the recycling bin
  right:
  - Take the recycling bin out
  - Recycling bin goes out
  wrong:
  - Bring in the recycling bin
  - Water the houseplants
- said: Remind me on Saturday to call Grandma and wish her a happy birthday.
  title: Call Grandma and wish her a happy birthday
  right:
  - Phone Grandma to say happy birthday
  - Give Grandma a birthday call
  wrong:
  - Call Grandpa and wish him a happy birthday
  - Call Grandma to wish her a happy birthday and promise to visit in June
- said: Remind me to collect my prescription from the pharmacy after lunch.
  title: Collect prescription
  right:
  - Pick up my prescription from the pharmacy
  - Prescription pickup
  wrong:
  - Collect parcel
  - Cancel prescription
- said: Text Rafael that my train gets in at 6:45 pm.
  message: My train gets in at 6:45 pm.
  right:
  - Hi Rafael, my train arrives at 18:45.
  - I'm arriving by train at quarter to seven in the evening.
  wrong:
  - My train leaves at 6:45 pm.
  - My train gets in at 7:45 pm.
- said: Add choir rehearsal on Thursday evening at 7.
  title: Choir rehearsal
  right:
  - Choir practice
  - Rehearsal with the choir
  wrong:
  - Dance rehearsal
  - Choir fundraiser
- said: Email Nadia the revised contract. Choose a subject line.
  title: Revised contract for your review
  right:
  - Revised contract
  - Updated contract
  wrong:
  - Revised menu for your review
  - Contract termination
- said: Tell Gareth I left his jacket in the meeting room.
  message: Hey Gareth, just so you know, I left your jacket in the meeting room.
  right:
  - I left your jacket in the meeting room.
  - Hi Gareth, your jacket's in the meeting room, I left it there.
  wrong:
  - Hey Gareth, just so you know, I left your jacket in the car.
  - Hey Gareth, just so you know, I left your umbrella in the meeting room.
- said: Remind me to check the tyre pressure before the road trip.
  title: Check tyre pressure
  right:
  - Check the tire pressure before the road trip
  - Tyre pressure check
  wrong:
  - Check blood pressure
  - Check oil level
- said: Book a one-on-one with Mei for Tuesday at 3.
  title: 1:1 with Mei
  right:
  - One-on-one with Mei
  - Mei 1-on-1
  wrong:
  - 1:1 with Sanjay
  - Farewell lunch for Mei
- said: Email the hotel to ask whether we can check out at 1 pm on Sunday.
  message: |-
    Hello,

    Would it be possible for us to check out at 1 pm on Sunday?

    Many thanks
  right:
  - Could we check out at 13:00 on Sunday?
  - Dear team, I'd like to ask whether a 1 PM checkout is possible this Sunday. Kind regards
  wrong:
  - Hello, would it be possible for us to check in at 1 pm on Sunday? Many thanks
  - Hello, could we check out at 1 pm on Sunday? We will pay an extra 60 euros for it.
- said: Remind me to get a birthday present for Uncle Felix.
  title: Get birthday present for Uncle Felix
  right:
  - Buy Uncle Felix a birthday gift
  - Birthday gift for Uncle Felix
  wrong:
  - Get birthday present for Uncle Harold
  - Thank Uncle Felix for birthday present
- said: Put Riverside Sports Centre, court 2 as the place for badminton.
  title: Riverside Sports Centre, Court 2
  right:
  - Court 2, Riverside Sports Centre
  - Riverside Sports Center - court two
  wrong:
  - Riverside Sports Centre, Court 6
  - Hillside Sports Centre, Court 2
- said: Message my manager that I'm working from home today because the plumber is coming.
  message: I'm working from home today because the plumber is coming.
  right:
  - Morning! I've got the plumber coming, so I'll be working remotely today.
  - WFH today, as the plumber is coming round.
  wrong:
  - I'm taking the day off today because the plumber is coming.
  - I'm working from home tomorrow because the plumber is coming.
- said: Remind me to print 30 copies of the agenda.
  title: Print 30 copies of the agenda
  right:
  - Print thirty agenda copies
  - Print out the agenda (30 copies)
  wrong:
  - Print 13 copies of the agenda
  - Print 30 copies of the brochure
- said: In the potluck invite, write that everyone should bring one dish and no nuts.
  message: Everyone should bring one dish. No nuts, please!
  right:
  - Please bring one nut-free dish each.
  - Each person brings a dish, and please avoid nuts.
  wrong:
  - Everyone should bring one dish.
  - Everyone should bring one dish. Nuts are fine!
- said: Add the cat's vaccination on the 9th at 10:30.
  title: Cat vaccination
  right:
  - Vaccination appointment for the cat
  - Cat's shots
  wrong:
  - Cat grooming
  - Rabbit vaccination
- said: Remind me to switch off the heating before we leave.
  title: Switch off heating
  right:
  - Turn the heating off before leaving
  - Shut off the heat
  wrong:
  - Switch on heating
  - Switch off Wi-Fi
- said: Congratulate Amara on her promotion.
  message: Congratulations on your promotion, Amara! So well deserved!
  right:
  - Congrats on the promotion!
  - Hi Amara, congratulations on being promoted. I'm really happy for you!
  wrong:
  - Congratulations on your engagement, Amara!
  - Congratulations on your promotion, Bianca! So well deserved!
- said: Email the shop about a refund for order 55120, with the order number in the subject.
  title: Refund request for order 55120
  right:
  - "Order #55120 - refund"
  - Requesting a refund (order no. 55120)
  wrong:
  - Refund request for order 55210
  - Refund request
- said: Remind me to descale the coffee machine this weekend.
  title: Descale coffee machine
  right:
  - Descale the coffee maker
  - Coffee machine descaling
  wrong:
  - Sell coffee machine
  - Descale shower head
- said: Tell Piet the report is finished and it's in the shared folder.
  message: The report is finished and it's in the shared folder.
  right:
  - Hi Piet, the report's done. You'll find it in the shared folder.
  - Completed report is in the shared folder.
  wrong:
  - The report isn't finished, but it's in the shared folder.
  - The report is finished and it's on your desk.
- said: Create an event for the new hire orientation next Monday morning.
  title: New hire orientation
  right:
  - Orientation for new employees
  - New Hire Orientation Session
  wrong:
  - New product demonstration
  - Exit interview
- said: Ask the neighbour to feed our fish on Saturday and Sunday.
  message: Hi! Would you mind feeding our fish on Saturday and Sunday? Thanks a million!
  right:
  - Could you feed our fish on Saturday and Sunday?
  - Hello, could you please feed the fish for us both days this weekend, Sat and Sun? Thank you.
  wrong:
  - Hi! Would you mind feeding our fish on Saturday? Thanks a million!
  - Hi! Would you mind walking our dog on Saturday and Sunday? Thanks a million!
- said: Remind me to sign Isla's permission slip tonight.
  title: Sign Isla's permission slip
  right:
  - Sign the permission form for Isla
  - Sign permission slip (Isla)
  wrong:
  - Sign Isla's birthday card
  - Sign Oscar's permission slip
- said: I'm meeting Dara at Terminal 2 arrivals, put that as the location.
  title: Terminal 2 arrivals
  right:
  - Arrivals, Terminal 2
  - Terminal 2 - Arrivals Hall
  wrong:
  - Terminal 2 departures
  - Terminal 3 arrivals
- said: Email the recruiter that I accept the offer and can start on April 13.
  message: I'm delighted to accept the offer and can start on April 13. Looking forward to it!
  right:
  - Hello, I accept the offer. I can start on 13 April. Best regards
  - Thank you for the offer, which I'm pleased to accept. I'm available to begin on April 13th.
  wrong:
  - I have to decline the offer, as I can't start on April 13.
  - I'm delighted to accept the offer and can start on April 30. Looking forward to it!
- said: Remind me to ask Lucia about the parking permits.
  title: Ask Lucia about parking permits
  right:
  - Check with Lucia about the parking permits
  - Ask Lucia re parking permits
  wrong:
  - Ask Lucia about holiday dates
  - Ask Bernard about parking permits
- said: Put the fire drill in the office calendar for Wednesday at 11.
  title: Fire drill
  right:
  - Office fire drill
  - Fire evacuation drill
  wrong:
  - First aid course
  - Fire drill cancelled
- said: Text Mum that I'll call her after dinner.
  message: I'll call you after dinner.
  right:
  - Hi Mum, I'll give you a ring after dinner x
  - Will phone you once dinner's over.
  wrong:
  - I'll call you before dinner.
  - Please call me after dinner.
- said: Remind me to read the electricity meter on the 31st.
  title: Read electricity meter
  right:
  - Take an electricity meter reading
  - Electric meter reading
  wrong:
  - Read water meter
  - Replace electricity meter
- said: Add to the webinar description that it lasts 45 minutes and will be recorded.
  message: The webinar lasts 45 minutes and will be recorded.
  right:
  - This 45-minute webinar will be recorded.
  - "Duration: 45 min. Please note the session will be recorded."
  wrong:
  - The webinar lasts 45 minutes and will not be recorded.
  - The webinar lasts 90 minutes and will be recorded.
- said: Email everyone that the office is closed on Friday. Put that in the subject.
  title: Office closed Friday
  right:
  - Office closure this Friday
  - The office will be closed on Friday 6 March
  wrong:
  - Office open Friday
  - Office closed Thursday
- said: Remind me to post the wedding invitations tomorrow.
  title: Post wedding invitations
  right:
  - Mail the wedding invites
  - Send out the wedding invitations
  wrong:
  - Design wedding invitations
  - Post tax forms
- said: Tell Kofi he owes me 18 euros for the tickets.
  message: You owe me 18 euros for the tickets.
  right:
  - Hi Kofi, you owe me €18 for the tickets. Thanks!
  - Kofi, the amount you owe me for the tickets is eighteen euros.
  wrong:
  - I owe you 18 euros for the tickets.
  - You owe me 80 euros for the tickets.
- said: Schedule our anniversary dinner for the 14th at 7:30.
  title: Romantic anniversary dinner
  right:
  - Anniversary dinner
  - Dinner for our anniversary
  wrong:
  - Anniversary breakfast
  - Client dinner
- said: Remind me to change my work password today.
  title: Change work password
  right:
  - Update my work password
  - Set a new password for work
  wrong:
  - Change bank password
  - Share work password
- said: Email the supplier that two of the chairs arrived damaged and we want replacements.
  message: |-
    Dear Sir or Madam,

    Unfortunately, two of the chairs arrived damaged. We would like replacements, please.

    Yours faithfully
  right:
  - Hello, 2 of the chairs were damaged on arrival. Could you please replace them? Thanks.
  - Two chairs arrived damaged. Please send replacements.
  wrong:
  - Unfortunately, two of the chairs arrived damaged. We would like a refund, please.
  - Unfortunately, ten of the chairs arrived damaged. We would like replacements, please.
- said: Add a physio appointment for my knee, Friday at 9.
  title: Physio - knee
  right:
  - Knee physiotherapy appointment
  - Physio appointment for my knee
  wrong:
  - Physio - shoulder
  - Knee surgery
- said: Ask Sofia what time the film starts.
  message: What time does the film start?
  right:
  - Hey Sofia, when does the movie start?
  - Sofia, do you know the start time for the film?
  wrong:
  - What time does the film end?
  - The film starts at eight.
- said: Remind me to take the old clothes to the charity shop.
  title: Take old clothes to charity shop
  right:
  - Donate the old clothes at the charity shop
  - Drop off old clothes at the charity shop
  wrong:
  - Buy clothes at charity shop
  - Take old books to charity shop
- said: Book club is at Helen's house this month, update the location.
  title: Helen's house
  right:
  - Helen's place
  - At Helen's home
  wrong:
  - Helen's office
  - Margaret's house
- said: Post to the parents' group that football practice has moved from Tuesday to Thursday.
  message: Football practice has moved from Tuesday to Thursday.
  right:
  - Hi everyone, football practice will be on Thursday instead of Tuesday.
  - Tuesday's football training has been rescheduled to Thursday.
  wrong:
  - Football practice has moved from Thursday to Tuesday.
  - Football practice has moved from Tuesday to Thursday because the coach is ill.
- said: Remind me to proofread chapter 4 tomorrow.
  title: Proofread chapter 4
  right:
  - Proofread chapter four
  - Chapter 4 proofreading
  wrong:
  - Proofread chapter 9
  - Delete chapter 4
- said: Set up a kickoff for the website redesign on Thursday at 10.
  title: Website redesign kickoff
  right:
  - "Kick-off meeting: website redesign"
  - Kickoff for the site redesign
  wrong:
  - Website redesign wrap-up
  - Warehouse redesign kickoff
- said: Tell Vikram I'm sorry for missing his call.
  message: Hi Vikram, so sorry I missed your call! Hope all is well.
  right:
  - Sorry I missed your call.
  - Apologies for missing your call, Vikram.
  wrong:
  - Hi Vikram, sorry I missed your party! Hope all is well.
  - Hi Vikram, sorry I missed your call. I'll ring you back at 2 pm.
- said: Send the board the minutes from today's meeting, with a fitting subject.
  title: Minutes from today's meeting
  right:
  - Today's meeting minutes
  - Meeting minutes - 2 March 2026
  wrong:
  - Agenda for today's meeting
  - Minutes from last month's meeting
- said: Message the cleaner to skip the study this week and do the oven instead.
  message: Please skip the study this week and do the oven instead.
  right:
  - Hi! This week, could you clean the oven instead of the study? Thank you.
  - No need to do the study this week. Please clean the oven instead.
  wrong:
  - Please skip the oven this week and do the study instead.
  - Please skip the study this week.
- said: Remind me to charge the camera and pack the tripod.
  title: Charge camera and pack tripod
  right:
  - Charge the camera, pack the tripod
  - Pack tripod + recharge camera
  wrong:
  - Charge camera
  - Charge phone and pack tripod
- said: In the viewing's notes, put that the door code is 7342.
  message: Door code is 7342.
  right:
  - "Door code: 7342"
  - Use code 7342 to open the door.
  wrong:
  - Door code is 7432.
  - Wi-Fi password is 7342.
- said: Add a mortgage meeting at the bank on the 17th at 2.
  title: Mortgage meeting at the bank
  right:
  - Bank appointment about the mortgage
  - Mortgage meeting (bank)
  wrong:
  - Pension meeting at the bank
  - Job interview at the bank
- said: Remind me to unsubscribe from the meal kit service.
  title: Unsubscribe from meal kit service
  right:
  - Cancel meal kit subscription
  - Unsubscribe from the meal kits
  wrong:
  - Subscribe to meal kit service
  - Unsubscribe from streaming service
- said: Email Professor Hale asking for a two-day extension on my essay.
  message: Dear Professor Hale, I hope you are well. May I have a two-day extension on my essay? Thank you for considering it.
  right:
  - Hello Professor Hale, could I please have 2 extra days to finish my essay? Best regards
  - I'd like to request an extension of two days for my essay.
  wrong:
  - Dear Professor Hale, may I have a two-week extension on my essay? Thank you.
  - Dear Professor Hale, may I have a two-day extension on my essay? My laptop was stolen.
- said: Put volunteering at the food bank on Saturday morning.
  title: Volunteering at the food bank
  right:
  - Food bank volunteering
  - Volunteer shift - food bank
  wrong:
  - Volunteering at the animal shelter
  - Food shopping
- said: Tell Elise that yes, Wednesday at 4 works for me.
  message: Yes, Wednesday at 4 works for me.
  right:
  - Hi Elise, Wednesday at 4 pm suits me fine.
  - Yes, I can do four o'clock on Wednesday.
  wrong:
  - No, Wednesday at 4 doesn't work for me.
  - Yes, Friday at 4 works for me.
- said: Remind me to chase Brightline about the overdue invoice.
  title: Chase Brightline about overdue invoice
  right:
  - Follow up with Brightline on the overdue invoice
  - Chase up Brightline's past-due invoice
  wrong:
  - Write off Brightline's overdue invoice
  - Chase Northgate about overdue invoice
- said: Set the team lunch location to the rooftop terrace.
  title: Rooftop terrace
  right:
  - The roof terrace
  - On the rooftop terrace
  wrong:
  - Basement canteen
  - Ground-floor terrace
- said: Text the mechanic to go ahead with the brakes but leave the exhaust for now.
  message: Go ahead with the brakes, but leave the exhaust for now.
  right:
  - Hi, please do the brakes and hold off on the exhaust for the moment. Thanks.
  - You can proceed with the brake work. Don't do the exhaust yet.
  wrong:
  - Go ahead with the exhaust, but leave the brakes for now.
  - Go ahead with the brakes and the exhaust.
- said: Remind me to preheat the oven to 200 degrees at half five.
  title: Preheat oven to 200 degrees
  right:
  - Preheat the oven to 200°
  - Heat up the oven to 200 degrees
  wrong:
  - Preheat oven to 160 degrees
  - Clean the oven
- said: Let the support channel know the payment system is back up.
  message: Good news, everyone! The payment system is back up. Thanks for your patience.
  right:
  - The payment system is back up.
  - Hi all, the payment system is working again.
  wrong:
  - The payment system is still down. Thanks for your patience.
  - Good news, everyone! The phone system is back up. Thanks for your patience.
- said: Email Joanna to invite her to our housewarming, and write a subject.
  title: You're invited to our housewarming!
  right:
  - Housewarming invitation
  - Invitation to our housewarming party
  wrong:
  - You're invited to our wedding!
  - Our housewarming is postponed
- said: Remind me to get the piano tuned.
  title: Get piano tuned
  right:
  - Arrange piano tuning
  - Have the piano tuned
  wrong:
  - Get piano moved
  - Get guitar tuned
- said: Email Bruno that I'm away until March 16 and he should contact Selma for anything urgent.
  message: I'm away until March 16. Please contact Selma for anything urgent.
  right:
  - Hi Bruno, I'll be away until 16 March. If anything urgent comes up, please get in touch with Selma. Best wishes
  - Bruno, I'm out until March 16th, so reach out to Selma with urgent matters.
  wrong:
  - I'm away until March 16. Please contact Dieter for anything urgent.
  - I'm away until March 26. Please contact Selma for anything urgent.
