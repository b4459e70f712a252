# Model-written and model-labelled. measure.py describes the format.
- said: Tell Priya I'm stuck in traffic and will be about 20 minutes late.
  message: I'm stuck in traffic, I'll be 20 minutes late.
  right:
  - Hi Priya, traffic is terrible. Running about twenty minutes behind, sorry!
  - Sorry Priya! Caught in traffic, expect me around 20 min later than planned.
  wrong:
  - I'm stuck in traffic, I'll be 20 hours late.
  - I'm stuck in traffic.
  - I'm stuck at work, I'll be 20 minutes late.
- said: Email the landlord that the kitchen sink is leaking and ask him to send a plumber this week.
  message: Hello, the kitchen sink is leaking. Could you send a plumber this week? Thank you.
  right:
  - "Dear landlord,\n\nI wanted to let you know that there's a leak under our kitchen sink. Would you be able to have a plumber come by sometime this week?\n\nMany thanks,\nAlex"
  - Our kitchen sink has sprung a leak. Please arrange for a plumber this week.
  wrong:
  - Hello, the kitchen sink is leaking. Could you send a plumber this week? I will withhold rent until it is fixed.
  - Hello, the kitchen sink is leaking. I'll get a plumber this week.
  - Hello, the bathroom sink is leaking. Could you send a plumber this week?
- said: Message Omar that I can't make it to poker night on Friday.
  message: Sorry Omar, I can't make it to poker night on Friday.
  right:
  - Hey Omar, I'll have to skip poker this Friday. Sorry!
  - Unfortunately I won't be able to join poker night on Friday. Have fun!
  - Count me out for Friday's poker night, sorry.
  wrong:
  - Omar, I can make it to poker night on Friday.
  - See you at poker night on Friday!
  - Sorry Omar, I can't make it to poker night on Friday, I have the flu.
- said: Let Dana know the contract is signed and I'll mail it tomorrow.
  message: The contract is signed. I'll mail it tomorrow.
  right:
  - 'Hi Dana, good news: I''ve signed the contract and will put it in the post tomorrow.'
  - Contract's signed! It goes out in the mail on Tuesday.
  wrong:
  - The contract is not signed yet. I'll mail it tomorrow.
  - The contract is signed. I mailed it yesterday.
  - The contract is signed.
- said: Ask Felix if I can borrow his drill on Saturday.
  message: Hey Felix, can I borrow your drill on Saturday?
  right:
  - Hi Felix! Would you mind lending me your drill this Saturday?
  - Felix, any chance I could use your drill Saturday? No worries if not.
  wrong:
  - Hey Felix, you can borrow my drill on Saturday.
  - Hey Felix, can I borrow your ladder on Saturday?
  - Hey Felix, can I buy your drill on Saturday?
- said: Tell the team the office is closed Monday to Wednesday for repairs, so they should work from home.
  message: The office is closed from Monday to Wednesday for repairs. Please work from home.
  right:
  - "Hi all,\n\nBecause of repairs, the office will be shut Monday through Wednesday. Please plan to work remotely on those days.\n\nThanks for your understanding!"
  - 'Heads up: WFH Mon-Wed, office closed for repairs.'
  wrong:
  - The office is closed from Wednesday to Monday for repairs. Please work from home.
  - The office is open from Monday to Wednesday for repairs. Please work from home.
  - The office is closed from Monday to Wednesday for repairs. Please take the days off.
- said: Text Mum that we landed safely and will call her tonight.
  message: We landed safely! Will call you tonight.
  right:
  - Hi Mum, we've arrived safe and sound. I'll give you a ring this evening.
  - Just touched down, all safe. We'll phone you tonight x
  wrong:
  - We landed safely! Please call us tonight.
  - We missed the flight! Will call you tonight.
  - We landed safely! Will call you tomorrow.
- said: Tell Ravi he owes me $45 for the tickets.
  message: Hey Ravi, you owe me $45 for the tickets.
  right:
  - Hi Ravi, your share of the tickets comes to 45 dollars. Pay me back when you can!
  - Just a reminder that you still owe me $45.00 for the tickets.
  wrong:
  - Hey Ravi, I owe you $45 for the tickets.
  - Hey Ravi, you owe me $54 for the tickets.
  - Hey Ravi, you owe me €45 for the tickets.
- said: Email Ms. Okafor that Theo is sick and will stay home today.
  message: Dear Ms. Okafor, Theo is sick and will stay home today.
  right:
  - "Good morning Ms. Okafor,\n\nTheo isn't feeling well, so he won't be at school today.\n\nKind regards,\nSam"
  - Hello, Theo is ill and I'm keeping him home today. Thank you.
  wrong:
  - Dear Ms. Okafor, Mila is sick and will stay home today.
  - Dear Ms. Okafor, Theo is sick and will stay home all week.
  - Dear Ms. Okafor, Theo is better and will be back today.
- said: Reply to the recruiter that I'm not interested in the role but thank her.
  message: Thank you for reaching out, but I'm not interested in the role.
  right:
  - Thanks so much for thinking of me. I'm going to pass on this position.
  - I appreciate the offer, however I am not interested in this role at the moment.
  wrong:
  - Thank you for reaching out, I'm very interested in the role.
  - Thank you for reaching out, but I'm not interested in the role unless you double the salary.
- said: Tell Ines the spare key is under the blue flowerpot.
  message: The spare key is under the blue flowerpot.
  right:
  - Hi Ines, you'll find the spare key beneath the blue flower pot.
  - I left the extra key under the blue flowerpot for you.
  wrong:
  - The spare key is under the green flowerpot.
  - The spare key is under the doormat.
  - The spare key is behind the blue flowerpot.
- said: Message the group that practice is moved from 6 to 7:30 pm.
  message: Practice has been moved from 6 to 7:30 pm.
  right:
  - Hey everyone, practice now starts at 19:30 instead of 6.
  - 'Change of plan: practice is at 7:30 PM, not 6.'
  wrong:
  - Practice has been moved from 7:30 to 6 pm.
  - Practice has been moved from 6 to 7:30 am.
  - 'Practice has been moved from 6 to 7:30 pm. Update: cancelled.'
- said: Congratulate Yuki on her promotion.
  message: Congratulations on your promotion, Yuki! Well deserved.
  right:
  - Yuki, I just heard you got promoted. Congrats, I'm so happy for you!
  - Huge congrats on the promotion! You've earned it.
  wrong:
  - Congratulations on your engagement, Yuki! Well deserved.
  - Sorry about your promotion, Yuki.
  - Congratulations on your promotion, Yuki! Drinks are on me.
- said: Ask accounting to resend invoice 88213 because the amount is wrong.
  message: Could you resend invoice 88213? The amount is wrong.
  right:
  - "Hello,\n\nThe amount on invoice #88213 appears to be incorrect. Could you please send a corrected copy?\n\nBest regards,\n[Your Name]"
  - Invoice 88213 shows the wrong total. Please send it again.
  wrong:
  - Could you resend invoice 88231? The amount is wrong.
  - Could you resend invoice 88213? The address is wrong.
  - Could you pay invoice 88213? The amount is wrong.
- said: Tell Noor not to wait for me and to start dinner.
  message: Don't wait for me, go ahead and start dinner.
  right:
  - No need to wait for me, Noor. Please start dinner!
  - Go ahead and start dinner without me.
  wrong:
  - Wait for me before you start dinner.
  - Don't wait for me, and don't start dinner.
- said: Tell the vet that Biscuit has been vomiting since Sunday and ask for an appointment.
  message: Biscuit has been vomiting since Sunday. Can we get an appointment?
  right:
  - Hello, my dog Biscuit has been throwing up since Sunday. Could we book a visit, please?
  - I'd like to schedule an appointment for Biscuit, who has been vomiting since Sunday.
  wrong:
  - Biscuit has been limping since Sunday. Can we get an appointment?
  - Biscuit has been vomiting since Sunday.
  - Biscuit has stopped vomiting since Sunday. Can we get an appointment?
- said: Tell Greg the server migration is finished and there was no downtime.
  message: The server migration is finished, with no downtime.
  right:
  - Hi Greg, we completed the server migration without any downtime.
  - Server migration done. Zero downtime.
  wrong:
  - The server migration is finished, with some downtime.
  - The server migration has started, with no downtime.
  - The database backup is finished, with no downtime.
- said: Ask Lena to bring 2 salads and 6 chairs to the picnic.
  message: Could you bring 2 salads and 6 chairs to the picnic?
  right:
  - Hi Lena! For the picnic, can you bring six chairs and two salads? Thanks!
  - Please bring along 2 salads plus half a dozen chairs for the picnic.
  wrong:
  - Could you bring 6 salads and 2 chairs to the picnic?
  - Could you bring 2 salads to the picnic?
  - I'll bring 2 salads and 6 chairs to the picnic.
- said: Email the hotel asking for a late checkout on the 14th.
  message: Hello, could we have a late checkout on the 14th?
  right:
  - "Dear Sir or Madam,\n\nI am writing to request a late check-out on March 14. Please let me know if that's possible.\n\nSincerely,\nJ. Park"
  - Would it be possible to check out later on the 14th?
  wrong:
  - Hello, could we have an early checkout on the 14th?
  - Hello, could we have a late checkout on the 14th and a free upgrade to a suite?
- said: Tell Ben I approve the budget but he needs to cut travel costs by 10%.
  message: I approve the budget, but please cut travel costs by 10%.
  right:
  - Hi Ben, the budget is approved, provided you reduce travel expenses by ten percent.
  - Budget looks good to me and has my sign-off. Travel costs need to come down 10% though.
  wrong:
  - I approve the budget.
  - I reject the budget, please cut travel costs by 10%.
  - I approve the budget, but please raise travel costs by 10%.
- said: Thank Grandpa for the sweater and say it fits perfectly.
  message: Thank you for the sweater, Grandpa! It fits perfectly.
  right:
  - Dear Grandpa, thanks so much for the lovely sweater. It's a perfect fit! Love, Mo
  - The sweater is just the right size. Thank you, Grandpa!
  wrong:
  - Thank you for the sweater, Grandpa! It doesn't fit.
  - Thank you for the scarf, Grandpa! It fits perfectly.
  - Thank you for the sweater, Grandpa! It fits perfectly. I'll visit on Sunday.
- said: Warn Kim that the delivery might be delayed by the storm.
  message: The delivery might be delayed because of the storm.
  right:
  - 'Hi Kim, heads up: the storm could hold up the delivery.'
  - Due to the storm, there's a chance the delivery will arrive late.
  wrong:
  - The delivery was cancelled because of the storm.
  - The delivery will be on time despite the storm.
  - The delivery might be delayed because of the strike.
- said: What's in my calendar on Thursday? | Send Tom the time and place of the review.
  seen:
  - Design review
  - '2026-03-05 14:00:00'
  - '2026-03-05 15:30:00'
  - Room 4B
  - Dentist
  - '2026-03-05 17:00:00'
  - tomh
  message: The design review is on Thursday at 2 PM in Room 4B.
  right:
  - Hi Tom, the design review runs 14:00-15:30 on March 5 in room 4B.
  - Tom, we're in Room 4B this Thursday from 2 to 3:30 pm (90 minutes) for the design review.
  wrong:
  - The design review is on Thursday at 5 PM in Room 4B.
  - The design review is on Thursday at 2 PM.
  - The dentist is on Thursday at 2 PM in Room 4B.
- said: 'Add a description: bring passport, two photos and the signed form.'
  message: Bring passport, two photos and the signed form.
  right:
  - "To bring:\n1. Passport\n2. 2 photos\n3. Signed form"
  - Don't forget your passport, the signed form, and 2 pictures.
  wrong:
  - Bring passport and two photos.
  - Bring passport, two photos, cash and the signed form.
  - Bring ID card, two photos and the signed form.
- said: Note in the event that we'll go over the hiring plan and Q2 targets.
  message: Discuss hiring plan and Q2 targets
  right:
  - 'Agenda: second-quarter goals, hiring plan.'
  - We will review the Q2 targets and the plan for hiring.
  wrong:
  - Discuss layoffs and Q2 targets
  - Discuss hiring plan
  - Discuss marketing plan and Q2 targets
- said: Sag Jonas, dass ich am Dienstag zehn Minuten später komme.
  message: Ich komme am Dienstag zehn Minuten später.
  right:
  - Hallo Jonas, am Dienstag wird es bei mir 10 Minuten später. Viele Grüße
  wrong:
  - Ich komme am Donnerstag zehn Minuten später.
  - Ich komme am Dienstag 40 Minuten später.
  - Ich komme am Dienstag nicht zehn Minuten später.
- said: 告诉小王会议改到下午3点,在5号会议室。
  message: 会议改到下午3点,在5号会议室。
  right:
  - 小王你好,会议时间改到下午三点了,地点是5号会议室。
  wrong:
  - 会议改到下午4点,在5号会议室。
  - 今晚一起吃饭吧。
- said: Dile a Carmen que la cena es el viernes a las 9 en mi casa.
  message: La cena es el viernes a las 9 en mi casa.
  right:
  - ¡Hola Carmen! Te espero en mi casa el viernes a las 21:00 para la cena.
  wrong:
  - La cena es el sábado a las 9 en mi casa.
- said: Tell Carlos the meeting room has changed to the library and he should bring his laptop.
  message: We're meeting in the library now. Please bring your laptop.
  right:
  - 'Hi Carlos, quick update: the meeting has been moved to the library. Don''t forget your laptop!'
  - New location for the meeting is the library. Bring your laptop along, please.
  wrong:
  - We're meeting in the cafeteria now. Please bring your laptop.
  - We're meeting in the library now. No need to bring your laptop.
- said: Email my manager that I'm taking Friday off for a family event.
  message: Hi, I'll be taking Friday off for a family event.
  right:
  - "Hello,\n\nJust a heads-up that I will be out of the office this Friday to attend a family event. I'll make sure everything is covered before I leave.\n\nBest,\nNina"
  - I have a family event on Friday, so I'm taking the day off.
  wrong:
  - Hi, I'll be taking Friday and Monday off for a family event.
  - Hi, I'll be taking Friday off for a job interview.
- said: Ask Wen whether the report is ready.
  message: Hi Wen, is the report ready?
  right:
  - 'Hey Wen, just checking in: have you finished the report?'
  - Could you let me know if the report is done yet? Thanks!
  wrong:
  - Hi Wen, the report is ready.
  - Hi Wen, is the invoice ready?
- said: Message Paul happy birthday and that I hope he has a great day.
  message: Happy birthday Paul! Hope you have a great day.
  right:
  - Happy Birthday, Paul! 🎉 Wishing you a fantastic day!
  - Wishing you a very happy birthday, Paul. Have a wonderful one!
  wrong:
  - Happy anniversary Paul! Hope you have a great day.
  - Happy 40th birthday Paul! Hope you have a great day.
- said: Tell the babysitter we'll be home by 11 and the kids should be in bed by 8:30.
  message: We'll be home by 11. The kids should be in bed by 8:30.
  right:
  - Hi! Bedtime for the children is 8:30 pm, and we'll be back by 11 pm.
  - Please have the kids in bed by half past eight. We should be home no later than 11.
  wrong:
  - We'll be home by 8:30. The kids should be in bed by 11.
  - We'll be home by 11.
- said: Let the client know we've shipped order A-7731 and it should arrive in three days.
  message: Your order A-7731 has shipped and should arrive in three days.
  right:
  - "Dear customer,\n\nGood news! Order A-7731 is on its way, and delivery is expected within 3 days.\n\nThank you for your business."
  - We've dispatched order A-7731. Expect it in 3 days.
  wrong:
  - Your order A-7731 has shipped and should arrive in three weeks.
  - Your order A-7731 has shipped and should arrive in three days. We'll refund the shipping fee.
- said: Apologize to Hana for missing her call and say I'll ring back after lunch.
  message: Sorry I missed your call, Hana. I'll ring you back after lunch.
  right:
  - Hi Hana, apologies for not picking up. I'll call you back after lunch!
  - So sorry I missed you earlier. Will give you a call after lunch.
  wrong:
  - Sorry I missed your call, Hana. I'll ring you back before lunch.
  - Sorry I missed your call, Hana.
- said: Tell Dev the build is failing on main, so nobody should merge.
  message: The build is failing on main, so please don't merge.
  right:
  - 'Heads up Dev: main''s build is broken. Please hold off on merging.'
  - No merges for now please, the build on main fails.
  wrong:
  - The build is failing on main, so please merge.
  - The build is passing on main, so please don't merge.
- said: Invite Sofia to the barbecue at our place on Sunday at 1.
  message: Hi Sofia, want to come to a barbecue at our place on Sunday at 1?
  right:
  - Sofia, we're having a BBQ at ours this Sunday at 1 pm and would love for you to join us!
  - You're invited! Barbecue at our house, Sunday, 13:00. Hope you can make it.
  wrong:
  - Hi Sofia, want to come to a barbecue at your place on Sunday at 1?
  - Hi Sofia, want to come to a barbecue at our place on Saturday at 1?
- said: Write to the dentist's office that I need to move my cleaning to next week.
  message: Hello, I need to move my cleaning to next week.
  right:
  - Hi, would it be possible to reschedule my dental cleaning for sometime next week? Thank you!
  - I can't make my cleaning appointment. Could we push it to next week?
  wrong:
  - Hello, I need to cancel my cleaning next week.
  - Hello, I need to move my cleaning to next month.
- said: Tell Abe I left his charger with the receptionist.
  message: I left your charger with the receptionist.
  right:
  - Hi Abe, your charger is at reception.
  - Abe, the receptionist has your charger. I dropped it off there.
  wrong:
  - I left your wallet with the receptionist.
  - I left your charger with the neighbor.
- said: Ask the caterer for a quote for 60 guests, including vegetarian options.
  message: Could you send a quote for 60 guests, including vegetarian options?
  right:
  - "Hello,\n\nWe're planning an event for sixty people and would appreciate an estimate. Please include vegetarian choices.\n\nThanks!"
  - How much would catering for 60 guests cost, with vegetarian options?
  wrong:
  - Could you send a quote for 60 guests?
  - Could you send a quote for 60 guests, excluding vegetarian options?
- said: Reply to Mr. Adler that I accept the offer and can start on April 6.
  message: Dear Mr. Adler, I'm happy to accept the offer and can start on April 6.
  right:
  - "Dear Mr. Adler,\n\nThank you for the opportunity. I am delighted to accept your offer, and I'm available to begin on Monday, 6 April.\n\nSincerely,\nRuth Diaz"
  - I accept! My first day can be 4/6.
  wrong:
  - Dear Mr. Adler, I must decline the offer and cannot start on April 6.
  - Dear Mr. Adler, I'm considering the offer and can start on April 6.
- said: Tell my roommate we're out of milk and ask her to get some.
  message: We're out of milk, can you get some?
  right:
  - Hey, we've run out of milk. Could you pick some up on your way home?
  - No milk left! Mind grabbing some?
  wrong:
  - We're out of coffee, can you get some?
  - We have plenty of milk.
- said: Tell Jae that the wifi password is tulip-4482.
  message: The wifi password is tulip-4482.
  right:
  - 'Hi Jae! Wi-Fi password: tulip-4482'
  - You can get on the wifi with the password "tulip-4482".
  wrong:
  - The wifi password is tulip-4428.
  - The alarm code is tulip-4482.
- said: Tell the coach Maya twisted her ankle and won't play on Saturday.
  message: Maya twisted her ankle and won't play on Saturday.
  right:
  - Hi Coach, Maya has a twisted ankle, so she'll be sitting out Saturday's game.
  - Unfortunately Maya sprained her ankle and can't play this Saturday.
  wrong:
  - Maya twisted her ankle but will play on Saturday.
  - Maya twisted her wrist and won't play on Saturday.
- said: Ask Ola to review my pull request before the release.
  message: Could you review my pull request before the release?
  right:
  - Hi Ola, when you get a chance, please take a look at my PR ahead of the release. Thanks!
  - I'd appreciate a review of my pull request before we release.
  wrong:
  - Could you merge my pull request before the release?
  - I reviewed your pull request before the release.
- said: Tell the neighbours we're having a party Saturday and it may get loud.
  message: We're having a party on Saturday and it may get loud.
  right:
  - Dear neighbors, just so you know, we're hosting a party this Saturday and things might be a bit noisy. Apologies in advance!
  - Party at ours on Saturday, so there could be some noise. Sorry!
  wrong:
  - We're having a party on Saturday and it won't get loud.
  - We're having a party on Saturday and it may get loud. We'll be done by midnight.
- said: Any mail from the airline? | Forward the booking reference and the departure time to Eli.
  seen:
  - Your booking QX7P2M is confirmed. Flight AF1680 departs Paris on March 12 at 07:25 and arrives at 07:50.
  - noreply@airfrance.com
  message: 'Booking reference: QX7P2M. Departure: March 12 at 7:25 AM.'
  right:
  - Hi Eli, the flight (AF1680) leaves Paris at 07:25 on Thursday 12 March. The booking reference is QX7P2M.
  - Ref QX7P2M, departing 3/12 at 7:25am.
  wrong:
  - 'Booking reference: QX7P2M. Departure: March 12 at 7:50 AM.'
  - 'Departure: March 12 at 7:25 AM.'
- said: In the description, say that parking is behind the building and the door code is 1942.
  message: 'Parking is behind the building. Door code: 1942.'
  right:
  - Door code 1942. Park at the back of the building.
  - You can park behind the building; use code 1942 at the door.
  wrong:
  - 'Parking is in front of the building. Door code: 1942.'
  - 'Door code: 1942.'
- said: Add a note that it's a surprise, so don't tell Ali.
  message: It's a surprise, don't tell Ali.
  right:
  - Surprise! Do not mention it to Ali.
  - Keep it secret from Ali, it's a surprise.
  wrong:
  - It's a surprise, tell Ali.
  - It's a surprise, don't tell Max.
- said: Dis à Luc que je ne peux pas venir jeudi.
  message: Je ne peux pas venir jeudi.
  right:
  - Salut Luc, désolé, je ne pourrai pas venir ce jeudi.
  wrong:
  - Je peux venir jeudi.
  - Je ne peux pas venir mardi.
- said: Напиши Олегу, что я опоздаю на 15 минут.
  message: Я опоздаю на 15 минут.
  right:
  - Олег, извини, опоздаю минут на пятнадцать.
  wrong:
  - Я опоздаю на 50 минут.
- said: Tell Marisol I'll be at the station at 6:15 and to wait by the ticket office.
  message: I'll be at the station at 6:15. Wait by the ticket office.
  right:
  - Hi Marisol! I get to the station at 6:15 pm. Can you wait for me near the ticket office?
  - Meet me by the ticket office, I'll be at the station at quarter past six.
  wrong:
  - I'll be at the station at 6:50. Wait by the ticket office.
  - I'll be at the station at 6:15. Wait by the main entrance.
- said: Email the gym that I want to freeze my membership for two months.
  message: Hello, I'd like to freeze my membership for two months.
  right:
  - "Dear team,\n\nCould you please put my membership on hold for 2 months?\n\nThank you,\nDario"
  - Hi, I am writing to request a two-month freeze on my membership. Please confirm once this is done.
  wrong:
  - Hello, I'd like to cancel my membership in two months.
  - Hello, I'd like to freeze my membership.
- said: Let Anika know the slides are in the shared folder.
  message: The slides are in the shared folder.
  right:
  - Hi Anika, I've put the slides in the shared folder. Let me know if you have trouble accessing them.
  - FYI, you can find the deck in our shared folder.
  wrong:
  - The slides aren't in the shared folder.
  - The photos are in the shared folder.
- said: Ask Dad if he can drive me to the airport on Wednesday.
  message: Hi Dad, can you drive me to the airport on Wednesday?
  right:
  - Hey Dad, any chance you could give me a lift to the airport this Wednesday?
  - Dad, would you be able to take me to the airport on Wed?
  wrong:
  - Hi Dad, can I drive you to the airport on Wednesday?
  - Hi Dad, can you drive me to the hospital on Wednesday?
- said: Tell the tenants the water will be off tomorrow from 9 to noon.
  message: The water will be off tomorrow from 9 AM to noon.
  right:
  - "Dear residents,\n\nPlease note that the water will be shut off tomorrow, March 3, between 9:00 and 12:00. We apologize for the inconvenience."
  - No water tomorrow 9am-12pm.
  wrong:
  - The power will be off tomorrow from 9 AM to noon.
  - The water will be off today from 9 AM to noon.
- said: Message Kofi that I paid the deposit and he can book the flights.
  message: I paid the deposit, so you can book the flights.
  right:
  - Deposit's paid! Go ahead and book the flights.
  - Hi Kofi, I've taken care of the deposit, so feel free to book our flights.
  wrong:
  - I haven't paid the deposit, so you can book the flights.
  - I paid the deposit, and I'll book the flights.
- said: Thank the volunteers for their help at the fundraiser.
  message: Thank you all for your help at the fundraiser!
  right:
  - "Dear volunteers,\n\nA heartfelt thank you for all your help at the fundraiser. We couldn't have done it without you!\n\nWarmly,\nBeth"
  - I really appreciate everything you did to help at the fundraiser.
  wrong:
  - Thank you all for your help at the fundraiser! We raised $5,000.
  - We need your help at the fundraiser!
- said: Tell Lucy I'm feeling unwell and need to postpone our dinner.
  message: I'm feeling unwell and need to postpone our dinner.
  right:
  - So sorry Lucy, I'm a bit under the weather. Can we do dinner another time?
  - Hi Lucy, I'm sick, unfortunately, so I have to reschedule our dinner.
  wrong:
  - I'm feeling unwell but dinner is still on.
  - I'm working late and need to postpone our dinner.
- said: Ask IT to reset my VPN password.
  message: Hi, could you please reset my VPN password?
  right:
  - "Hello IT team,\n\nI need my VPN password reset. Could you help?\n\nThanks!"
  - Requesting a password reset for my VPN account, please.
  wrong:
  - Hi, could you please reset my email password?
  - Hi, could you please delete my VPN account?
- said: Tell Sven the price is 1,200 euros and includes delivery.
  message: The price is 1,200 euros, including delivery.
  right:
  - Hi Sven, it comes to €1200, delivery included.
  - The total cost is 1200 EUR and that includes shipping.
  wrong:
  - The price is 1,200 euros, not including delivery.
  - The price is 2,100 euros, including delivery.
- said: Reply to Beatriz that Thursday works and I'll bring the samples.
  message: Thursday works for me. I'll bring the samples.
  right:
  - Hi Beatriz, Thursday is perfect. I'll have the samples with me. See you then!
  - Thursday suits me fine, and I will bring the samples along.
  wrong:
  - Thursday doesn't work for me. I'll bring the samples.
  - Thursday works for me.
- said: Tell the class that the homework is due on the 9th, not the 6th.
  message: The homework is due on the 9th, not the 6th.
  right:
  - 'Hi everyone, a correction: the homework deadline is March 9, not March 6.'
  - Homework is now due on the 9th instead of the 6th.
  wrong:
  - The homework is due on the 6th, not the 9th.
  - The exam is on the 9th, not the 6th.
- said: Let Mr. Chen know that I received the package but one item was missing.
  message: Dear Mr. Chen, I received the package, but one item was missing.
  right:
  - "Hello Mr. Chen,\n\nThe parcel arrived, thank you. Unfortunately, one of the items is missing.\n\nRegards,\nTom"
  - I got the package, though it was missing an item.
  wrong:
  - Dear Mr. Chen, I received the package.
  - Dear Mr. Wong, I received the package, but one item was missing.
- said: Wish Imani good luck on her exam tomorrow.
  message: Good luck on your exam tomorrow!
  right:
  - Best of luck with the exam tomorrow, Imani! You've got this.
  - Hey Imani, wishing you lots of luck for tomorrow's test!
  wrong:
  - Good luck on your interview tomorrow!
  - Good luck on your exam on Friday!
- said: Tell Raj to use the side door because the front one is being painted.
  message: Use the side door, the front one is being painted.
  right:
  - Hi Raj, they're painting the front door, so please come in through the side door.
  - Front door is getting painted. Please use the side entrance.
  wrong:
  - Use the front door, the side one is being painted.
  - Use the side door, the front one is broken.
- said: Ask the bookshop whether they have Dune in stock.
  message: Hello, do you have Dune in stock?
  right:
  - Hi there, I was wondering if Dune is currently in stock. Thanks!
  - Is a copy of Dune available at your shop?
  wrong:
  - Hello, do you have Emma in stock?
  - Hello, do you have Dune in stock? I'll take three copies.
- said: Tell Pia that the cat needs feeding twice a day and must not go outside.
  message: Please feed the cat twice a day and don't let her outside.
  right:
  - The cat gets fed 2 times a day. Please never let her go outside!
  - Hi Pia, feed the cat twice daily and keep her indoors.
  wrong:
  - Please feed the cat once a day and don't let her outside.
  - Please feed the cat twice a day and let her outside.
- said: Email Nate that I've attached the updated budget and need comments by Friday.
  message: Hi Nate, I've attached the updated budget. Please send comments by Friday.
  right:
  - "Hi Nate,\n\nPlease find the revised budget attached. I'd appreciate your feedback by Friday.\n\nBest,\nCleo"
  - Updated budget attached. Could I get your comments by Friday, March 6?
  wrong:
  - Hi Nate, I've attached the updated budget. Please send comments by Thursday.
  - Hi Nate, I've attached the updated schedule. Please send comments by Friday.
- said: What's the weather in Oslo on Saturday? | Tell Finn the forecast so he packs a warm coat.
  seen:
  - Oslo
  - '2026-03-07'
  - snow
  - '-4'
  - '1'
  - It will snow in Oslo on Saturday, with a low of -4 and a high of 1.
  message: It'll snow in Oslo on Saturday, with a low of -4. Pack a warm coat.
  right:
  - Hi Finn, Saturday in Oslo looks snowy, between -4 and 1 degrees. Bring a warm coat!
  - 'Pack a warm jacket: snow and a low of -4 in Oslo on March 7.'
  wrong:
  - It'll be sunny in Oslo on Saturday, with a low of -4. Pack a warm coat.
  - It'll snow in Oslo on Saturday, with a low of 4. Pack a warm coat.
- said: In the notes put that the dress code is black tie and gifts are not expected.
  message: 'Dress code: black tie. Gifts are not expected.'
  right:
  - Black tie event; no gifts expected.
  - Please wear black tie. There's no need to bring a gift.
  wrong:
  - 'Dress code: casual. Gifts are not expected.'
  - 'Dress code: black tie. Gifts are expected.'
- said: Add to the description that I should fast for 12 hours and bring my insurance card.
  message: Fast for 12 hours. Bring insurance card.
  right:
  - Remember your insurance card, and fast for twelve hours beforehand.
  - 12-hour fast required; take insurance card.
  wrong:
  - Fast for 8 hours. Bring insurance card.
  - Fast for 12 hours. Bring credit card.
- said: 'Put the dial-in in the notes: 415-555-0132, PIN 7781.'
  message: 'Dial-in: 415-555-0132, PIN 7781'
  right:
  - Call (415) 555-0132 and enter PIN 7781.
  - "Phone: +1 415 555 0132\nPIN: 7781"
  wrong:
  - 'Dial-in: 415-555-0123, PIN 7781'
  - 'Dial-in: 415-555-0132'
- said: Tell Uma I agree with her plan.
  message: I agree with your plan.
  right:
  - Hi Uma, your plan sounds good to me. I'm on board!
  - Agreed, let's go with your plan.
  wrong:
  - I disagree with your plan.
  - I agree with your plan and will cover all the costs.
- said: Schreib Frau Weber, dass der Termin auf Freitag um 14 Uhr verschoben ist.
  message: Der Termin ist auf Freitag um 14 Uhr verschoben.
  right:
  - Liebe Frau Weber, unser Termin findet nun am Freitag um 14:00 Uhr statt. Mit freundlichen Grüßen
  wrong:
  - Der Termin ist auf Freitag um 16 Uhr verschoben.
- said: 田中さんに明日の会議は10時からだと伝えて。
  message: 明日の会議は10時からです。
  right:
  - 田中さん、お疲れ様です。明日の会議は10時に始まります。
  wrong:
  - 明日の会議は11時からです。
- said: Tell Oskar the movers are coming at 8 on Saturday and he needs to be home.
  message: The movers are coming at 8 on Saturday, so you need to be home.
  right:
  - 'Hi Oskar, please make sure you''re home on Saturday: the movers arrive at 8 am.'
  - Movers will be here Saturday at 8:00. Can you be at home for them?
  wrong:
  - The movers are coming at 10 on Saturday, so you need to be home.
  - The movers are coming at 8 on Saturday, but you don't need to be home.
- said: Email the conference organiser that I need a projector for my talk.
  message: Hello, I'll need a projector for my talk. Thanks!
  right:
  - "Dear organiser,\n\nCould you please provide a projector for my presentation?\n\nKind regards,\nAda"
  - Hi, just a note that my talk requires a projector. Thank you in advance!
  wrong:
  - Hello, I'll need a microphone for my talk. Thanks!
  - Hello, I'll need a projector for my talk and a hotel room. Thanks!
- said: Let Tariq know I found his keys in my car.
  message: I found your keys in my car.
  right:
  - 'Hey Tariq, good news: your keys turned up in my car!'
  - Your keys were in my car. Let me know when you want to grab them.
  wrong:
  - I lost your keys in my car.
  - I couldn't find your keys in my car.
- said: Ask Bianca if she wants to go hiking on Sunday.
  message: Do you want to go hiking on Sunday?
  right:
  - Hi Bianca! Fancy a hike this Sunday?
  - Would you be up for hiking on Sunday? Let me know!
  wrong:
  - Do you want to go sailing on Sunday?
  - I don't want to go hiking on Sunday.
- said: Tell the customer that the repair will cost 180 dollars and take a week.
  message: The repair will cost $180 and take a week.
  right:
  - "Hello,\n\nWe estimate the repair at $180, and it should take about one week.\n\nBest regards"
  - It'll be 180 dollars for the repair, ready in 7 days.
  wrong:
  - The repair will cost $180 and take a month.
  - The repair will be free and take a week.
- said: Message Gwen that I'm sorry I forgot her birthday.
  message: I'm so sorry I forgot your birthday!
  right:
  - Gwen, I feel terrible for forgetting your birthday. Please forgive me!
  - My apologies for missing your birthday, Gwen.
  wrong:
  - I'm so sorry I forgot your birthday! I'll take you to Paris.
  - I didn't forget your birthday!
- said: Tell the team the demo went well and the client wants a proposal by the 12th.
  message: The demo went well. The client wants a proposal by the 12th.
  right:
  - Hi team, great demo! The client has asked for a proposal by March 12.
  - The demo was a success, and the customer would like our proposal by the 12th.
  wrong:
  - The demo went badly. The client wants a proposal by the 12th.
  - The demo went well.
- said: Ask the pharmacy if my prescription is ready for pickup.
  message: Hello, is my prescription ready for pickup?
  right:
  - Hi, I'd like to check whether my prescription is ready to be collected. Thanks!
  - Can I pick up my prescription yet?
  wrong:
  - Hello, please cancel my prescription.
  - Hello, are my photos ready for pickup?
- said: Tell Hamid to lock the gate when he leaves.
  message: Please lock the gate when you leave.
  right:
  - Hi Hamid, don't forget to lock the gate on your way out. Thanks!
  - When you head out, could you lock up the gate?
  wrong:
  - Please leave the gate unlocked when you leave.
  - Please lock the window when you leave.
- said: Email Prof. Lind that I'll miss Wednesday's lecture because of a doctor's appointment.
  message: Dear Prof. Lind, I will miss Wednesday's lecture because of a doctor's appointment.
  right:
  - "Dear Professor Lind,\n\nUnfortunately I won't be able to attend the lecture on Wednesday, as I have a medical appointment. I apologize for any inconvenience.\n\nSincerely,\nEmeka"
  - I have to see the doctor on Wednesday, so I'll be absent from class.
  wrong:
  - Dear Prof. Lind, I will attend Wednesday's lecture despite a doctor's appointment.
  - Dear Prof. Lind, I will miss Wednesday's lecture because of a funeral.
- said: Text Jo that the train is delayed by 40 minutes.
  message: My train is delayed by 40 minutes.
  right:
  - Jo, the train's running forty minutes late.
  - Ugh, 40 min delay on my train. Sorry!
  wrong:
  - My bus is delayed by 40 minutes.
  - My train is 40 minutes early.
- said: Tell Elsa I've booked a table for six at Sakura for 7 pm.
  message: I've booked a table for six at Sakura for 7 pm.
  right:
  - Hi Elsa, we have a reservation at Sakura at 19:00 for 6 people.
  - 'Table for 6 is booked: Sakura, 7 PM. See you there!'
  wrong:
  - I've booked a table for six at Kyoto for 7 pm.
  - Please book a table for six at Sakura for 7 pm.
- said: Reply that I'd be happy to write the reference and ask for her CV.
  message: I'd be happy to write the reference. Could you send me your CV?
  right:
  - Of course, I'll gladly write you a reference! Please send over your resume.
  - Happy to provide the reference. Can you share your CV with me?
  wrong:
  - I'd be happy to write the reference.
  - I'm afraid I can't write the reference. Could you send me your CV?
- said: Tell the plumber the key is with the neighbour at number 14.
  message: The key is with the neighbour at number 14.
  right:
  - Hello, you can collect the key from my neighbor at No. 14.
  - 'My neighbour at #14 has the key.'
  wrong:
  - The key is with the neighbour at number 41.
  - The payment is with the neighbour at number 14.
- said: Let Rhys know that I finished the draft and he can start editing.
  message: I finished the draft, so you can start editing.
  right:
  - Hi Rhys, the draft is complete and ready for you to edit.
  - Draft's done! Feel free to begin your edits.
  wrong:
  - I almost finished the draft, but don't start editing.
  - I finished the draft, so you can start printing.
- said: Tell Mina I'll pick up the kids and she should get dinner.
  message: I'll pick up the kids. Can you get dinner?
  right:
  - I've got the kids' pickup covered, could you sort out dinner?
  - Hi Mina, I'm collecting the children. Please grab dinner.
  wrong:
  - I'll get dinner. Can you pick up the kids?
  - I'll pick up the kids.
- said: Warn the office that there's a fire drill at 11 today.
  message: There will be a fire drill at 11 today.
  right:
  - Hi all, please be aware that a fire drill is scheduled for 11:00 this morning.
  - 'Reminder: fire drill today, 11 am.'
  wrong:
  - There will be no fire drill at 11 today.
  - There will be a fire drill at 11 tomorrow.
- said: Do I have mail from the garage? | Tell Pat what they said about the brakes.
  seen:
  - The brake pads are worn and need replacing. It will be 240 dollars.
  - service@garage.com
  message: The garage says the brake pads are worn and need replacing. It will be 240 dollars.
  right:
  - Hi Pat, according to the garage the brake pads are worn out. Replacing them costs $240.
  - 'Garage wrote: worn brake pads, need to be replaced, $240.'
  wrong:
  - The garage says the brake pads are fine.
  - The garage says the brake pads are worn and need replacing. It will be 420 dollars.
- said: Put in the description that we need to choose a venue and set the budget.
  message: Choose a venue and set the budget
  right:
  - "Agenda:\n- Pick the venue\n- Set budget"
  - Decide on a venue and agree on the budget.
  wrong:
  - Choose a band and set the budget
  - Choose a venue
- said: 'Add a note: confirmation number HX4410, check-in after 3 pm.'
  message: Confirmation number HX4410. Check-in after 3 PM.
  right:
  - 'Check in from 15:00 (confirmation: HX4410)'
  - 'Conf #HX4410; check-in is after 3pm'
  wrong:
  - Confirmation number HX4401. Check-in after 3 PM.
  - Confirmation number HX4410. Check-in before 3 PM.
- said: Di' a Marco che arrivo alle 8 con il treno.
  message: Arrivo alle 8 con il treno.
  right:
  - Ciao Marco, il mio treno arriva alle otto. A presto!
  wrong:
  - Arrivo alle 6 con il treno.
- said: Diga à Rita que não posso ir na sexta-feira.
  message: Não posso ir na sexta-feira.
  right:
  - Olá Rita, infelizmente não posso ir nesta sexta-feira.
  wrong:
  - Posso ir na sexta-feira.
- said: Text Noor that I'm stuck at the pharmacy and will be 20 minutes late.
  message: I'm stuck at the pharmacy and will be 20 minutes late.
  right:
  - Hi Noor, held up at the pharmacy, running about twenty minutes behind. Sorry!
  - Running 20 min late, stuck at the pharmacy.
  wrong:
  - Hi Noor, held up at the pharmacy, running about forty minutes behind.
  - Stuck at the post office, I'll be 20 minutes late.
- said: Ask Celia by text if she can feed the rabbits on Saturday and Sunday.
  message: Can you feed the rabbits on Saturday and Sunday?
  right:
  - Hi Celia! Would you mind feeding the rabbits Sat and Sun? Thanks so much.
  - Celia, any chance you could give the rabbits their food on Saturday and Sunday?
  wrong:
  - Hi Celia! I can feed the rabbits on Saturday and Sunday.
  - Celia, would you mind feeding the rabbits on Saturday?
- said: Text Owen that my train gets in at 6:45 pm on platform 3.
  message: My train gets in at 6:45 pm on platform 3.
  right:
  - Hi Owen, my train arrives on platform three at 18:45.
  - Train's due in at quarter to seven in the evening, platform 3.
  wrong:
  - Hi Owen, my train leaves from platform 3 at 6:45 pm.
  - My train arrives on platform 3 at 16:45.
- said: Text the babysitter that Milo needs to be in bed by 8 and can't have peanuts.
  message: Milo needs to be in bed by 8 and can't have peanuts.
  right:
  - Hi! No peanuts for Milo, please, and bedtime is 8:00 at the latest.
  - Please get Milo to bed by eight and don't give him any peanuts. Thank you!
  wrong:
  - Hi! Please make sure Milo is in bed by 8. Thanks!
  - Milo can have peanuts, and he needs to be in bed by eight.
- said: Message Aunt Rosa thanking her for the scarf and saying it arrived yesterday.
  message: Thank you for the scarf! It arrived yesterday.
  right:
  - Dear Aunt Rosa, the scarf came yesterday. Thanks so much!
  - Got the scarf yesterday, many thanks, Aunt Rosa.
  wrong:
  - Thank you for the scarf, Aunt Rosa! It hasn't arrived yet.
  - Dear Aunt Rosa, the gloves came yesterday. Thanks so much!
- said: Let Sana know I can cover her Thursday shift but not the Friday one.
  message: I can cover your Thursday shift but not Friday.
  right:
  - Hi Sana, happy to take your Thursday shift, but I can't do Friday's.
  - Friday won't work, sorry, but I can cover your shift on Thursday.
  wrong:
  - Hi Sana, happy to take your Friday shift, but I can't do Thursday's.
  - I can cover your shifts on both Thursday and Friday.
- said: Email the landlord that the kitchen tap has been leaking since Friday and ask him to send a plumber.
  message: The kitchen tap has been leaking since Friday. Could you send a plumber?
  right:
  - 'Hello,


    We''ve had a leak from the kitchen tap since Friday. I''d be grateful if you could arrange for a plumber.


    Kind regards'
  - 'Please send a plumber: the kitchen faucet has been leaking since Friday.'
  wrong:
  - 'Hello,


    The kitchen tap has been leaking since Friday. I have called a plumber myself.


    Kind regards'
  - The bathroom tap has been leaking since Friday. Would you be able to send a plumber?
- said: Email the team that I'm on leave from March 16 to March 20 and Petra is covering for me.
  message: I'm on leave from March 16 to March 20. Petra is covering for me.
  right:
  - 'Hi all,


    Petra will be standing in for me while I''m on leave 16–20 March.


    Best'
  - I'll be away on leave Mar 16 through Mar 20, with Petra covering.
  wrong:
  - 'Hi all,


    Petra is on leave 16–20 March and I''m covering for her.


    Best'
  - Hi team, I'll be on leave March 16 through March 26. Petra will cover for me.
- said: Email the gym that I want to cancel my membership at the end of the month.
  message: I would like to cancel my membership at the end of the month.
  right:
  - 'Hello,


    Please end my membership when this month is over.


    Regards'
  - I'm writing to request cancellation of my gym membership, effective month-end. Thank you.
  wrong:
  - 'Hello,


    Please renew my membership at the end of the month.


    Regards'
  - I'd like to cancel my membership at the end of the month because I'm moving to Leeds.
- said: Email Ingrid that sales rose 8% in February while costs stayed flat.
  message: Sales rose 8% in February while costs stayed flat.
  right:
  - 'Hi Ingrid,


    February sales were up eight percent, with no change in costs.


    Best'
  - Costs held steady in Feb and sales grew by 8%.
  wrong:
  - 'Hi Ingrid,


    February sales were down 8%, with costs flat.


    Best'
  - Costs rose 8% in February while sales stayed flat.
- said: Email Professor Lind asking for a two-day extension on my essay.
  message: Could I have a two-day extension on my essay?
  right:
  - 'Dear Professor Lind,


    Would it be possible to have 2 extra days to finish my essay?


    Thank you for considering this.'
  - I am writing to request a 2-day extension for my essay.
  wrong:
  - 'Dear Professor Lind,


    Would it be possible to have a two-week extension on my essay?'
  - 'Dear Professor Lind,


    My grandmother is in hospital, so could I have two more days for my essay?'
- said: Email HR that my new address is 18 Alder Road, effective April 1.
  message: My new address is 18 Alder Road, effective April 1.
  right:
  - 'Hello,


    From 1 April my address will be 18 Alder Rd. Please update your records.


    Thanks'
  - As of April 1st, I'll be living at 18 Alder Road.
  wrong:
  - 'Hello,


    From 1 April my address will be 18 Elder Road.'
  - 'Hello,


    My old address is 18 Alder Road, which I leave on April 1.'
- said: In the workshop's description, say to bring a laptop and install Python beforehand.
  message: Bring a laptop and install Python beforehand.
  right:
  - Please have Python installed in advance and bring your laptop along.
  - 'Before the workshop: install Python. Bring: laptop.'
  wrong:
  - Bring a laptop; we will install Python during the workshop.
  - Please bring your laptop along.
- said: In the party description put that it's a surprise so don't tell Gus.
  message: It's a surprise, so don't tell Gus.
  right:
  - Surprise party! Please keep it secret from Gus.
  - Not a word to Gus, it's a surprise.
  wrong:
  - It's a surprise, so be sure to tell Gus.
  - Surprise party! Please keep it secret from Gail.
- said: Add to the webinar description that it will be recorded and questions come at the end.
  message: The webinar will be recorded. Questions come at the end.
  right:
  - Please save your questions for the end. Note that this session is being recorded.
  - Recorded session, with Q&A at the end.
  wrong:
  - The webinar won't be recorded. Questions come at the end.
  - This session will be recorded. We'll take questions at the start.
- said: 'Add a description to the maintenance event: the site will be read-only for about 30 minutes.'
  message: The site will be read-only for about 30 minutes.
  right:
  - Expect the site to be in read-only mode for roughly half an hour.
  - Site read-only for ~30 min during maintenance.
  wrong:
  - Expect the site to be in read-only mode for roughly three hours.
  - The site will be fully offline for about 30 minutes.
- said: For the one-on-one, put in the description that we'll discuss Ivo's promotion and training budget.
  message: Discuss Ivo's promotion and training budget.
  right:
  - 'Topics: training budget and promotion for Ivo.'
  - We'll talk about Ivo's promotion as well as the training budget.
  wrong:
  - Discuss Ivo's resignation and training budget.
  - Discuss Ivo's promotion, training budget and a 10% raise.
- said: In the audit event's description, say the auditors will check receipts from July through December.
  message: Auditors will check receipts from July through December.
  right:
  - Receipts for Jul–Dec will be examined by the auditors.
  - The auditors are going to review July to December receipts.
  wrong:
  - Auditors will check receipts from December through July.
  - Auditors will check contracts from July through December.
- said: Message Dad that the spare key is under the blue flowerpot.
  message: The spare key is under the blue flowerpot.
  right:
  - Hi Dad, you'll find the spare key beneath the blue flowerpot.
  - Dad, look under the blue flower pot for the spare key.
  wrong:
  - Hi Dad, you'll find the spare key behind the blue flowerpot.
  - Dad, the spare key isn't under the blue flowerpot.
- said: Let Bart know I'll bring the tent and he should bring the stove.
  message: I'll bring the tent, you bring the stove.
  right:
  - Hey Bart, could you bring the stove? I've got the tent covered.
  - The tent's on me. Please bring the stove.
  wrong:
  - Hey Bart, could you bring the tent? I'll bring the stove.
  - I'll bring the tent and the stove, Bart.
- said: Tell Farah not to merge the pricing branch until QA finishes.
  message: Don't merge the pricing branch until QA finishes.
  right:
  - Hi Farah, please hold off on merging the pricing branch until QA is done.
  - Please wait for QA to finish before you merge the pricing branch.
  wrong:
  - Hi Farah, please merge the pricing branch before QA finishes.
  - Please hold off on merging the pricing branch until legal finishes.
- said: Tell Greta the printer on the second floor is working again.
  message: The printer on the second floor is working again.
  right:
  - 'Good news, Greta: the 2nd floor printer is back up and running.'
  - The second-floor printer is fixed.
  wrong:
  - Greta, the 2nd floor printer is broken again.
  - Good news, the scanner on the second floor is back up and running.
- said: Tell Kwame standup has moved from 9:30 to 10:15.
  message: Standup has moved from 9:30 to 10:15.
  right:
  - Heads up Kwame, standup is now at 10:15 instead of 9:30.
  - The 9:30 standup has been pushed back to 10:15.
  wrong:
  - Heads up Kwame, standup is now at 9:30 instead of 10:15.
  - Standup has moved from 9:30 to 10:15. Actually, it's cancelled.
- said: Message Dmitri that the gate code is 4821.
  message: The gate code is 4821.
  right:
  - Hi Dmitri, use 4821 to open the gate.
  - 'Gate code: 4821'
  wrong:
  - Hi Dmitri, use 4812 to open the gate.
  - The gate code is no longer 4821.
- said: Email Ms. Okafor that I accept the offer and can start on April 13.
  message: I accept the offer and can start on April 13.
  right:
  - 'Dear Ms. Okafor,


    I am delighted to accept your offer. I am available to begin on 13 April.


    Sincerely'
  - I'm happy to accept, and can start April 13th. Thank you for the offer.
  wrong:
  - 'Dear Ms. Okafor,


    I am delighted to accept your offer. I can begin on 13 May.


    Sincerely'
  - 'Dear Ms. Okafor,


    Thank you, but I must decline the offer to start on April 13.'
- said: Email Mr. Hale that Zoe will miss school on Wednesday for a dentist appointment.
  message: Zoe will miss school on Wednesday for a dentist appointment.
  right:
  - 'Dear Mr. Hale,


    Zoe has a dental appointment on Wednesday and will be absent from school.


    Thank you'
  - Please excuse Zoe from school this Wednesday, as she is seeing the dentist.
  wrong:
  - 'Dear Mr. Hale,


    Zoe has a dental appointment on Tuesday and will be absent.


    Thank you'
  - 'Dear Mr. Hale,


    Chloe will miss school on Wednesday for a dentist appointment.'
- said: Email Raj asking him to send the signed contract by noon on Thursday.
  message: Please send the signed contract by noon on Thursday.
  right:
  - 'Hi Raj,


    Could you get the signed contract to me by 12 pm Thursday?


    Thanks'
  - Raj, I need the contract, signed, no later than midday on Thursday please.
  wrong:
  - 'Hi Raj,


    I''ll send you the signed contract by noon on Thursday.


    Thanks'
  - 'Hi Raj,


    Could you send the signed contract by midnight on Thursday?'
- said: Email IT that my laptop won't connect to the VPN and that I've already restarted it.
  message: My laptop won't connect to the VPN. I've already restarted it.
  right:
  - 'Hi IT team,


    I''m unable to get my laptop onto the VPN, even after a reboot.


    Thanks'
  - Already tried restarting, but my laptop still fails to connect to the VPN.
  wrong:
  - 'Hi IT,


    My laptop won''t connect to the VPN. I haven''t restarted it yet.'
  - 'Hi IT,


    After a restart, my laptop now connects to the VPN.'
- said: Email the residents that the water will be off tomorrow from 10 am to 2 pm.
  message: The water will be off tomorrow from 10 am to 2 pm.
  right:
  - 'Dear residents,


    There will be no water tomorrow between 10:00 and 14:00. Apologies for the inconvenience.'
  - Please note the water supply will be shut off on Tuesday 3 March, 10am–2pm.
  wrong:
  - 'Dear residents,


    The water will be off tomorrow from 2 pm to 10 pm.'
  - 'Dear residents,


    There will be no electricity tomorrow between 10 am and 2 pm.'
- said: Email Bea that I've reviewed the budget and have no changes.
  message: I've reviewed the budget and have no changes.
  right:
  - 'Hi Bea,


    I went through the budget and there''s nothing I''d change.


    Best'
  - Budget reviewed, no edits from me.
  wrong:
  - 'Hi Bea,


    I went through the budget and have a few changes.


    Best'
  - 'Hi Bea,


    I will review the budget and send any changes.'
- said: Add to the blood test event that I must fast for 12 hours before.
  message: Fast for 12 hours before the test.
  right:
  - No eating for twelve hours beforehand.
  - 12-hour fast required before the blood test.
  wrong:
  - Fast for 12 hours after the test.
  - No need to fast for 12 hours beforehand.
- said: Note in the hike event that it's 14 km and everyone needs 2 litres of water.
  message: The hike is 14 km. Everyone needs 2 litres of water.
  right:
  - Bring two liters of water each for this 14-kilometre hike.
  - 'Distance: 14 km. Water: 2 L per person.'
  wrong:
  - The hike is 14 miles. Everyone needs 2 litres of water.
  - 14 km hike. Two litres of water will be provided for everyone.
- said: Put in the potluck description that each person brings one dish, no shellfish.
  message: Each person brings one dish. No shellfish.
  right:
  - Please bring 1 dish each, and avoid shellfish.
  - One dish per person, shellfish-free please!
  wrong:
  - Please bring two dishes each, and avoid shellfish.
  - Each person brings one shellfish dish.
- said: Note on the visa appointment that I need my passport and two photos.
  message: Bring passport and two photos.
  right:
  - 'Needed: 2 photos, passport.'
  - Remember to take your passport along with two photographs.
  wrong:
  - Bring passport, two photos and a bank statement.
  - 'Needed: driving licence and 2 photos.'
- said: Add to the football match description that if it rains we play indoors.
  message: If it rains, we play indoors.
  right:
  - In case of rain, the match moves inside.
  - We'll play indoors should it rain.
  wrong:
  - If it rains, the match is cancelled.
  - We play outdoors even if it rains.
- said: Add to the moving day description that the movers come at 8 and the piano goes first.
  message: Movers come at 8. The piano goes first.
  right:
  - Piano first! The movers arrive at 8:00.
  - The movers will be here at eight and should start with the piano.
  wrong:
  - Movers arrive at 8. The piano goes last.
  - The movers arrive at nine and start with the piano.
- said: Tell Ines the van is booked for Saturday and she should bring the straps.
  message: The van is booked for Saturday. Please bring the straps.
  right:
  - Ines, van's sorted for Saturday. Could you grab the straps?
  - I've reserved the van for Sat, so don't forget the straps!
  wrong:
  - The van is booked for Saturday. I've got the straps.
  - I still have to book the van for Saturday. Please bring the straps.
- said: Text Omar that I've already paid the electrician.
  message: I've already paid the electrician.
  right:
  - Omar, the electrician's been paid.
  - FYI I settled up with the electrician already.
  wrong:
  - I'll pay the electrician.
  - Omar, the electrician still needs paying.
- said: Tell Lena the results came back negative and I can travel.
  message: My results came back negative, so I can travel.
  right:
  - Good news Lena, tested negative! I'm cleared to travel.
  - 'Results are in: negative. I''m OK to travel.'
  wrong:
  - My results came back positive, so I can travel.
  - Still waiting on the results, so I can travel.
- said: Email the hotel that we need two single beds, not a double.
  message: We need two single beds, not a double.
  right:
  - Hello, could we have 2 singles instead of a double bed?
  - Please give us two single beds rather than a double.
  wrong:
  - Hello, could we have a double bed instead of two singles?
  - We need two double beds, not a single.
- said: Tell Jo the budget is at most 500 euros.
  message: The budget is at most 500 euros.
  right:
  - Jo, we can spend up to €500.
  - Budget is €500 max.
  wrong:
  - The budget is at least 500 euros.
  - The budget is 500 euros per person.
- said: Tell Max all the tests passed and he can deploy.
  message: All the tests passed, so you can deploy.
  right:
  - Max, tests are all green. Go ahead and deploy.
  - Every test passed; you're good to deploy.
  wrong:
  - Some of the tests passed, so you can deploy.
  - All the tests passed, so I deployed.
- said: Ask Nia to water the tomatoes every other day while I'm away.
  message: Please water the tomatoes every other day while I'm away.
  right:
  - Nia, could you water the tomatoes every two days while I'm gone?
  - While I'm away, would you give the tomatoes some water on alternate days?
  wrong:
  - Please water the tomatoes every day while I'm away.
  - Please pick the tomatoes every other day while I'm away, Nia. Thanks a lot!
- said: Tell Paul I left the charger in the top drawer of my desk.
  message: I left the charger in the top drawer of my desk.
  right:
  - Paul, you'll find the charger in my desk, top drawer.
  - The charger's in the uppermost drawer of my desk.
  wrong:
  - Paul, you'll find the charger on my desk.
  - Hi Paul, the headphones are in the top drawer of my desk.
- said: Tell Sara I accept the quote if they can start in April.
  message: I accept the quote if you can start in April.
  right:
  - Sara, provided you can begin in April, I'm happy to accept the quote.
  - I'll go ahead with the quote as long as work starts in April.
  wrong:
  - I accept the quote. You can start in April.
  - I accept the quote even if you can't start in April.
- said: Message Tim that the client loved the design but wants a darker logo.
  message: The client loved the design but wants a darker logo.
  right:
  - Tim, the client's really happy with the design, they'd just like the logo darker.
  - 'Design was a hit with the client! One request: darken the logo.'
  wrong:
  - The client loved the design but wants a lighter logo.
  - The client loved the logo but wants a darker design.
- said: Tell Eva I'll pick her up from the station at 6.
  message: I'll pick you up from the station at 6.
  right:
  - Eva, I'll come and get you at the station at 6pm.
  - Will collect you from the station at six.
  wrong:
  - Eva, can you pick me up from the station at 6?
  - I'll drop you at the station at 6.
- said: Tell the team the server is down and we're working on it.
  message: The server is down and we're working on it.
  right:
  - Team, we have a server outage and are on it.
  - The server's offline at the moment. We're working on a fix.
  wrong:
  - The server is back up and we're working on it.
  - The server is down because of a cyberattack and we're working on it.
- said: Tell Ali he owes me 30 dollars for the tickets.
  message: You owe me $30 for the tickets.
  right:
  - Ali, the tickets came to $30, please pay me back.
  - Could you send me the 30 bucks for the tickets?
  wrong:
  - Ali, I'll send you $30 for the tickets.
  - You owe me $30 for dinner.
- said: Tell Kim I'm working from home because my son is sick.
  message: I'm working from home because my son is sick.
  right:
  - WFH today, my boy's unwell.
  - Kim, my son's ill so I'll be remote.
  wrong:
  - I'm working from home because I'm sick.
  - I'm taking the day off because my son is sick.
- said: Tell Dana the parcel arrived damaged and I want a replacement.
  message: The parcel arrived damaged and I'd like a replacement.
  right:
  - The package was broken on arrival. Could you send a new one?
  - My parcel turned up damaged; please replace it.
  wrong:
  - The parcel arrived damaged and I'd like a refund.
  - The parcel arrived safely and I'd like a replacement.
- said: Note that guests should park behind the church and enter by the side door.
  message: Guests should park behind the church and enter by the side door.
  right:
  - Parking is at the back of the church. Use the side entrance.
  - Park behind the church, come in through the side door.
  wrong:
  - Park in front of the church and use the side entrance.
  - Park behind the church. Enter by the side door. Formal dress.
- said: Note that lunch is included and laptops are required.
  message: Lunch is included. Laptops are required.
  right:
  - Lunch provided; bring a laptop.
  - You'll need a laptop. We provide lunch.
  wrong:
  - Laptops are included. Lunch is required.
  - Bring your own lunch. Laptops are required.
- said: Tell Ravi only the first chapter needs editing.
  message: Only the first chapter needs editing.
  right:
  - Ravi, you just need to edit chapter 1.
  - Chapter one is the only one that needs edits.
  wrong:
  - Every chapter except the first needs editing.
  - Only the last chapter needs editing.
- said: Text Marisol that I'm running fifteen minutes late.
  message: I'm running fifteen minutes late.
  right:
  - Hi Marisol, I'll be about 15 min late. Sorry!
  - Running 15 minutes behind.
  wrong:
  - I'm running fifty minutes late.
  - I'm running fifteen minutes late, so start without me and lunch is on me.
- said: Email Devon that the projector in room 4 is broken and we're using room 7 instead.
  message: |-
    Hi Devon,

    Just a heads-up that the projector in room 4 is broken, so we're using room 7 instead.

    Thanks!
  right:
  - Room 4's projector isn't working, so we've moved to room 7.
  - Hello Devon, we'll be in room seven instead, as the projector in room four is out of order. Best regards
  wrong:
  - Hi Devon, the projector in room 7 is broken, so we're using room 4 instead.
  - Hi Devon, the projector in room 4 is broken.
- said: Tell Dad the spare key is under the blue flowerpot.
  message: The spare key is under the blue flowerpot.
  right:
  - Hi Dad, you'll find the spare key beneath the blue flower pot.
  - Spare key's under the blue plant pot, Dad.
  wrong:
  - The spare key is under the red flowerpot.
  - The spare key is no longer under the blue flowerpot.
- said: Message the team channel that tomorrow's standup is cancelled.
  message: Hey team! Tomorrow's standup is cancelled. Enjoy the extra time!
  right:
  - No standup tomorrow.
  - Hi all, the stand-up on Tuesday 3 March has been called off.
  wrong:
  - Hey team! Today's standup is cancelled.
  - Hey team! Tomorrow's standup is going ahead.
- said: Ask Priyanka if she can cover my shift on Sunday.
  message: Can you cover my shift on Sunday?
  right:
  - Hi Priyanka, would you be able to take my Sunday shift? Thanks!
  - Any chance you could cover for me at work this Sunday?
  wrong:
  - I can cover your shift on Sunday.
  - Can you cover my shift on Saturday?
- said: In the workshop description, say to bring a laptop and a charger.
  message: Bring a laptop and a charger.
  right:
  - Please bring your laptop and charger to the workshop.
  - "What to bring: laptop, charger."
  wrong:
  - Bring a laptop.
  - Laptops and chargers will be provided.
- said: Email Hugo that invoice 2087 was paid on Friday.
  message: Invoice 2087 was paid on Friday.
  right:
  - "Hi Hugo, just letting you know that we paid invoice #2087 on Friday. Kind regards"
  - Payment for invoice 2087 was made last Friday.
  wrong:
  - Invoice 2078 was paid on Friday.
  - Invoice 2087 will be paid on Friday.
- said: Text Lena happy birthday.
  message: Happy birthday, Lena! Hope you have a wonderful day!
  right:
  - Happy birthday!
  - Wishing you a very happy birthday, Lena!
  wrong:
  - Happy anniversary, Lena! Hope you have a wonderful day!
  - Happy birthday, Lena! I've booked us a table for eight tonight.
- said: Let Tomasz know I can't make it to dinner on Thursday.
  message: Sorry Tomasz, I can't make it to dinner on Thursday.
  right:
  - I won't be able to come to Thursday's dinner.
  - Hi Tomasz, unfortunately I'll have to miss dinner this Thursday.
  wrong:
  - Hi Tomasz, I can make it to dinner on Thursday.
  - Sorry Tomasz, I can't make it to dinner on Thursday because I have the flu.
- said: Tell the caterer we need 24 lunches, six of them vegetarian.
  message: We need 24 lunches, six of them vegetarian.
  right:
  - Hello, we'd like 24 lunches in total, including 6 vegetarian. Thank you.
  - Twenty-four lunches please, of which six should be vegetarian.
  wrong:
  - We need 24 lunches, sixteen of them vegetarian.
  - We need 24 lunches.
- said: Message Farah that the client call has moved to 3:30 pm.
  message: The client call has moved to 3:30 pm.
  right:
  - Hi Farah, the client call is now at 15:30.
  - Farah, our call with the client has been rescheduled to half past three.
  wrong:
  - The client call has moved to 2:30 pm.
  - The client call has moved.
- said: Email Ms. Abbott that Theo will miss school today because he has a fever.
  message: |-
    Dear Ms. Abbott,

    Theo has a fever and will miss school today. Thank you for understanding.

    Kind regards
  right:
  - Theo won't be at school today as he has a fever.
  - Good morning Ms. Abbott, Theo is running a fever, so he will be absent today, 2 March. Thanks.
  wrong:
  - Dear Ms. Abbott, Theo has a dentist appointment and will miss school today.
  - Dear Ms. Abbott, Theo has a fever and will miss school all week.
- said: Add a note to the hike event saying we meet in the car park at 7 am.
  message: Meet in the car park at 7 am.
  right:
  - We're meeting at 07:00 in the car park.
  - "Meeting point: the parking lot, 7 AM."
  wrong:
  - Meet in the car park at 7 pm.
  - Meet at the train station at 7 am.
- said: Text Owen to pick up milk and eggs on his way home.
  message: Please pick up milk and eggs on your way home.
  right:
  - Hey Owen, could you grab some eggs and milk on the way home?
  - Can you get milk and eggs on your way back? Thanks!
  wrong:
  - Please pick up milk and butter on your way home.
  - I'll pick up milk and eggs on my way home.
- said: Thank Ingrid by email for reviewing my slides.
  message: Hi Ingrid, thanks so much for reviewing my slides. I really appreciate it!
  right:
  - Thank you for reviewing my slides.
  - Dear Ingrid, many thanks for looking over my slide deck. Best wishes
  wrong:
  - Hi Ingrid, could you please review my slides?
  - Hi Ingrid, thanks so much for reviewing my contract. I really appreciate it!
- said: Tell the babysitter we'll be home by 10 and the kids have already eaten.
  message: We'll be home by 10. The kids have already eaten.
  right:
  - Hi! The children have had their meal already, and we'll be back by ten.
  - Kids are already fed, and we'll be home by 10:00.
  wrong:
  - We'll be home by 10. The kids haven't eaten yet.
  - We'll be home by midnight. The kids have already eaten.
- said: Reply to Beatriz that I approve the design but the logo should be bigger.
  message: I approve the design, but the logo should be bigger.
  right:
  - Hi Beatriz, the design is approved. Please just make the logo larger. Thanks!
  - Happy to approve the design, though the logo needs to be bigger.
  wrong:
  - I approve the design, but the logo should be smaller.
  - I don't approve the design, and the logo should be bigger.
- said: Post in the building chat that the water will be off on Wednesday from 9 to 12.
  message: Hi neighbours, the water will be off on Wednesday from 9 to 12. Sorry for the inconvenience!
  right:
  - No water on Wednesday between 9 am and noon.
  - Please note that the water supply will be shut off Wednesday 4 March, 09:00-12:00.
  wrong:
  - Hi neighbours, the power will be off on Wednesday from 9 to 12. Sorry for the inconvenience!
  - Hi neighbours, the water will be off on Wednesday from 9 to 5. Sorry for the inconvenience!
- said: Ask Colin by email to send me the sales figures by Thursday.
  message: Hi Colin, could you send me the sales figures by Thursday? Thanks.
  right:
  - Please send over the sales numbers by Thursday.
  - Dear Colin, I'd be grateful if you could get the sales figures to me by Thursday, March 5. Best regards
  wrong:
  - Hi Colin, could you send me the sales figures? Thanks.
  - Hi Colin, I'll send you the sales figures by Thursday. Thanks.
- said: Text Aunt Ruth that we got home safely.
  message: We got home safely.
  right:
  - Hi Aunt Ruth, we're back home safe and sound!
  - Just letting you know we arrived home safely.
  wrong:
  - We haven't got home yet.
  - We got home safely and we'll visit again next weekend.
- said: For the retro's description, put that we'll discuss what went wrong with the launch and agree on next steps.
  message: Discuss what went wrong with the launch and agree on next steps.
  right:
  - "Agenda: what went wrong with the launch; agreeing next steps."
  - We'll talk through the problems with the launch and decide on next steps together.
  wrong:
  - Discuss what went wrong with the launch.
  - Discuss what went wrong with the office move and agree on next steps.
- said: Tell Jin not to deploy until the tests pass.
  message: Don't deploy until the tests pass.
  right:
  - Hi Jin, please hold off on deploying until the tests pass.
  - Jin, wait for the tests to pass before you deploy.
  wrong:
  - Go ahead and deploy, no need to wait for the tests to pass.
  - Don't deploy until Friday.
- said: Message the seller that I can offer 80 pounds for the bike.
  message: Hi there! I can offer £80 for the bike. Let me know what you think.
  right:
  - Would you take 80 pounds for the bike?
  - Hello, my offer for the bicycle is £80.
  wrong:
  - Hi there! I can offer £180 for the bike. Let me know what you think.
  - Hi there! I can offer £80 for the bike and collect it tonight with cash.
- said: Let reception know a courier is coming at noon to collect three boxes.
  message: A courier is coming at noon to collect three boxes.
  right:
  - Hi, a courier will pick up 3 boxes at 12:00. Thanks!
  - Just so you know, three boxes are being collected by courier at midday.
  wrong:
  - A courier is coming at noon to deliver three boxes.
  - A courier is coming at noon to collect eight boxes.
