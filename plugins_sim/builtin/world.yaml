# The default world, around Monday 2026-03-02 09:00:00. Everything in it is fictional.
# One clock serves every city. An event or an email that several people share has one id.
format: 1

accounts:
  # Lisbon: product lead at Tidewell, which makes the ferry-ticket app Harbour
  maya: {name: Maya Costa, email: maya.costa@tidewell.example.com, phone: 555-201-0143, password: tram28-sardine}
  # Lisbon: engineer
  ben: {name: Ben Okafor, email: ben.okafor@tidewell.example.com, phone: 555-201-0178, password: Copper7kettle}
  # London: head of engineering
  priya: {name: Priya Nair, email: priya.nair@tidewell.example.com, phone: 555-302-0116, password: monsoon-Violin4}
  # Porto: designer
  tomas: {name: Tomás Silva, email: tomas.silva@tidewell.example.com, phone: 555-203-0159, password: azulejo1987}
  # Madrid: sales
  sreyes: {name: Sam Reyes, email: sam.reyes@tidewell.example.com, phone: 555-404-0127, password: Retiro-10k-pb}
  # Lisbon: finance and office
  anaf: {name: Ana Ferreira, email: ana.ferreira@tidewell.example.com, phone: 555-201-0192, password: ledger-Fig-52}
  # Berlin: data analyst
  akovac: {name: Ana Kovac, email: ana.kovac@tidewell.example.com, phone: 555-505-0134, password: median9Otter}
  # Berlin: testing and operations
  jonas: {name: Jonas Weber, email: jonas.weber@tidewell.example.com, phone: 555-505-0161, password: Spree2paddle}
  # New York: chief executive
  grace: {name: Grace Liu, email: grace.liu@tidewell.example.com, phone: 555-606-0105, password: hudson-Maple-31}
  # London: Tidewell's customer at Northpier Ferries
  swhitlock: {name: Sam Whitlock, email: s.whitlock@northpier.example.org, phone: 555-302-0188, password: gangway44Blue}
  # Porto: a vet, and Maya's sister
  ines: {name: Inês Costa, email: ines.costa@example.net, phone: 555-203-0120, password: biscoito-o-gato}
  # Tokyo: freelance translator
  kenji: {name: Kenji Mori, email: kenji@moriwords.example.net, password: yuzu8Lantern}

alarms:
  maya:
    0b16-0bb2: {time: 06:45:00}
    e15a-217f: {time: 07:00:00}
    435b-24dc: {time: 13:50:00}
    d1db-1635: {time: 22:30:00}
  ben:
    d22d-85fa: {time: 06:15:00}
    7417-a211: {time: 07:30:00}
    6c13-edf8: {time: 07:40:00}
    34e5-9b70: {time: 07:50:00}
    bddf-4b2d: {time: 17:15:00}
  priya:
    6b6c-0321: {time: 05:50:00}
    9f32-2f13: {time: 06:30:00}
    81ef-7f75: {time: 15:05:00}
    e13e-d98c: {time: 21:00:00}
  tomas:
    c879-a68a: {time: 08:00:00}
    a5d8-d056: {time: 08:20:00}
    4d04-0bb3: {time: 16:00:00}
  sreyes:
    4c50-97e5: {time: 06:00:00}
    43e3-9084: {time: 07:15:00}
    13dc-7bea: {time: 14:45:00}
  anaf:
    1e44-da29: {time: 07:10:00}
    4f80-935a: {time: 12:55:00}
  akovac:
    a680-d26e: {time: 07:45:00}
  jonas:
    43b5-bcf0: {time: 05:30:00}
    4813-d777: {time: 06:40:00}
    15b0-30f2: {time: 23:00:00}
  grace:
    5216-7c0f: {time: 05:15:00}
  ines:
    fd00-beb9: {time: 06:20:00}
    c0ce-f006: {time: 08:00:00}
    fc4c-002c: {time: 20:00:00}

events:
  maya:
    872edb3f-6699: {name: Sprint review, event_type: meeting, start_time: 2026-02-27 15:00:00, end_time: 2026-02-27 16:00:00, location: Tejo room, attendees: [maya, ben, priya, tomas], description: Agreed to ship Harbour 2.0 on 12 March.}
    e1bc3319-c513: {name: Weekly planning, event_type: meeting, start_time: 2026-03-02 10:00:00, end_time: 2026-03-02 10:45:00, location: Tejo room, attendees: [maya, ben, priya, tomas, jonas]}
    21b5c2a6-9812: {name: Lunch with Ana, event_type: meeting, start_time: 2026-03-02 12:30:00, end_time: 2026-03-02 13:30:00, location: Cantina do Cais, attendees: [maya, anaf]}
    3126ec62-9a60: {name: Checkout design review, event_type: meeting, start_time: 2026-03-02 14:00:00, end_time: 2026-03-02 15:00:00, location: Video call, attendees: [tomas, maya, ben], description: Choose between the one-page and the two-step checkout.}
    c6d93b34-2d97: {name: Pilates, event_type: event, start_time: 2026-03-02 18:30:00, end_time: 2026-03-02 19:30:00, location: Estúdio Graça}
    b071a2dc-7033: {name: Maya / Priya one-to-one, event_type: meeting, start_time: 2026-03-03 09:30:00, end_time: 2026-03-03 10:00:00, location: Video call, attendees: [maya, priya]}
    cf57398b-2adf: {name: Q2 budget, event_type: meeting, start_time: 2026-03-03 11:00:00, end_time: 2026-03-03 12:00:00, location: Sado room, attendees: [anaf, maya, sreyes], description: Bring headcount and travel estimates.}
    78815332-3cfa: {name: Dentist, event_type: event, start_time: 2026-03-03 16:00:00, end_time: 2026-03-03 16:45:00, location: Clínica Alvalade, description: Check-up with Dr Matos.}
    ec161b3f-0dcb: {name: Funnel numbers, event_type: meeting, start_time: 2026-03-04 10:00:00, end_time: 2026-03-04 10:30:00, location: Video call, attendees: [akovac, maya], description: Where people abandon checkout.}
    fa125976-27d2: {name: Demo rehearsal, event_type: meeting, start_time: 2026-03-04 14:00:00, end_time: 2026-03-04 15:30:00, location: Tejo room, attendees: [maya, ben, sreyes]}
    da7208bb-3d7b: {name: Book club, event_type: event, start_time: 2026-03-04 19:30:00, end_time: 2026-03-04 21:30:00, location: Livraria da Sé}
    6522e094-bb22: {name: Northpier demo, event_type: meeting, start_time: 2026-03-05 11:00:00, end_time: 2026-03-05 12:00:00, location: Video call, attendees: [sreyes, maya, ben, swhitlock], description: Show group bookings and offline tickets.}
    a4993890-0d51: {name: Focus time, event_type: event, start_time: 2026-03-05 13:00:00, end_time: 2026-03-05 14:30:00, description: Write the release notes.}
    f37ee957-1fe9: {name: "Interview: Leonor Pinto", event_type: meeting, start_time: 2026-03-06 10:00:00, end_time: 2026-03-06 11:00:00, location: Sado room, attendees: [maya, tomas], description: Candidate for product designer.}
    e6392c71-07ea: {name: All hands, event_type: meeting, start_time: 2026-03-06 15:00:00, end_time: 2026-03-06 16:00:00, location: Video call, attendees: [grace, maya, ben, priya, tomas, sreyes, anaf, akovac, jonas]}
    0466cb19-b159: {name: Mum's birthday lunch, event_type: meeting, start_time: 2026-03-07 13:00:00, end_time: 2026-03-07 16:00:00, location: "O Farol, Cascais", attendees: [maya, ines], description: Inês brings the cake.}
    c7219d83-2810: {name: Localisation check, event_type: meeting, start_time: 2026-03-09 09:00:00, end_time: 2026-03-09 09:30:00, location: Video call, attendees: [maya, kenji], description: Japanese store listing.}
    66ff5171-5224: {name: Weekly planning, event_type: meeting, start_time: 2026-03-09 10:00:00, end_time: 2026-03-09 10:45:00, location: Tejo room, attendees: [maya, ben, priya, tomas, jonas]}
    7af73d59-6123: {name: Go / no-go, event_type: meeting, start_time: 2026-03-09 15:00:00, end_time: 2026-03-09 16:00:00, location: Tejo room, attendees: [priya, maya, ben, jonas], description: Decide whether Harbour 2.0 ships on Thursday.}
    b5cdf614-5838: {name: Pilates, event_type: event, start_time: 2026-03-09 18:30:00, end_time: 2026-03-09 19:30:00, location: Estúdio Graça}
    02a3c3e0-6fd9: {name: Flight to London, event_type: event, start_time: 2026-03-10 07:20:00, end_time: 2026-03-10 10:05:00, location: Lisbon Airport, description: "AV 352, booking K7QD2M."}
    8ec88247-b6b2: {name: Northpier contract talks, event_type: meeting, start_time: 2026-03-10 14:00:00, end_time: 2026-03-10 16:00:00, location: "Northpier office, Greenwich", attendees: [swhitlock, maya, sreyes]}
    9707e6a0-abfb: {name: Dinner in London, event_type: meeting, start_time: 2026-03-10 19:00:00, end_time: 2026-03-10 21:00:00, location: The Salt Loft, attendees: [priya, maya, sreyes]}
    b5d0f335-93cf: {name: Roadmap workshop, event_type: meeting, start_time: 2026-03-11 10:00:00, end_time: 2026-03-11 12:30:00, location: London office, attendees: [priya, maya]}
    514fd9af-b343: {name: Flight to Lisbon, event_type: event, start_time: 2026-03-11 18:40:00, end_time: 2026-03-11 21:25:00, location: Heathrow, description: "AV 367, booking K7QD2M."}
    5282ffb0-818c: {name: Harbour 2.0 release, event_type: meeting, start_time: 2026-03-12 10:00:00, end_time: 2026-03-12 12:00:00, location: Tejo room, attendees: [ben, maya, priya, jonas], description: "Staged rollout, starting at 10% of users."}
    88cf8aaf-9f65: {name: Board update, event_type: meeting, start_time: 2026-03-12 16:00:00, end_time: 2026-03-12 16:45:00, location: Video call, attendees: [grace, maya, anaf]}
    b3f6db5f-c327: {name: Team day in Porto, event_type: meeting, start_time: 2026-03-13 10:00:00, end_time: 2026-03-13 17:00:00, location: "Casa do Rio, Porto", attendees: [maya, ben, tomas, anaf], description: "Retrospective in the morning, boat trip after lunch."}
  ben:
    872edb3f-6699: {name: Sprint review, event_type: meeting, start_time: 2026-02-27 15:00:00, end_time: 2026-02-27 16:00:00, location: Tejo room, attendees: [maya, ben, priya, tomas], description: Agreed to ship Harbour 2.0 on 12 March.}
    e1bc3319-c513: {name: Weekly planning, event_type: meeting, start_time: 2026-03-02 10:00:00, end_time: 2026-03-02 10:45:00, location: Tejo room, attendees: [maya, ben, priya, tomas, jonas]}
    3126ec62-9a60: {name: Checkout design review, event_type: meeting, start_time: 2026-03-02 14:00:00, end_time: 2026-03-02 15:00:00, location: Video call, attendees: [tomas, maya, ben], description: Choose between the one-page and the two-step checkout.}
    2e1da2a0-f30b: {name: Pairing on offline tickets, event_type: meeting, start_time: 2026-03-02 16:00:00, end_time: 2026-03-02 17:30:00, location: Video call, attendees: [ben, jonas]}
    1f6ef823-b319: {name: Ben / Priya one-to-one, event_type: meeting, start_time: 2026-03-03 14:00:00, end_time: 2026-03-03 14:30:00, location: Video call, attendees: [ben, priya]}
    924d1d86-9abe: {name: Pick up Zara, event_type: event, start_time: 2026-03-03 17:30:00, end_time: 2026-03-03 18:00:00, location: Escola da Estrela}
    d492c79c-189d: {name: Bug triage, event_type: meeting, start_time: 2026-03-04 11:00:00, end_time: 2026-03-04 11:45:00, location: Video call, attendees: [jonas, ben, priya]}
    fa125976-27d2: {name: Demo rehearsal, event_type: meeting, start_time: 2026-03-04 14:00:00, end_time: 2026-03-04 15:30:00, location: Tejo room, attendees: [maya, ben, sreyes]}
    d70d97ec-3b01: {name: Icon handover, event_type: meeting, start_time: 2026-03-04 16:00:00, end_time: 2026-03-04 16:30:00, location: Video call, attendees: [tomas, ben]}
    2a3c3673-d2b5: {name: Five-a-side, event_type: event, start_time: 2026-03-04 20:00:00, end_time: 2026-03-04 21:00:00, location: Campo de Ourique}
    6522e094-bb22: {name: Northpier demo, event_type: meeting, start_time: 2026-03-05 11:00:00, end_time: 2026-03-05 12:00:00, location: Video call, attendees: [sreyes, maya, ben, swhitlock], description: Show group bookings and offline tickets.}
    1507188b-e969: {name: Pick up Zara, event_type: event, start_time: 2026-03-05 17:30:00, end_time: 2026-03-05 18:00:00, location: Escola da Estrela}
    fa9f87b3-b96d: {name: Car inspection, event_type: event, start_time: 2026-03-06 08:30:00, end_time: 2026-03-06 09:30:00, location: Centro Auto Benfica}
    e6392c71-07ea: {name: All hands, event_type: meeting, start_time: 2026-03-06 15:00:00, end_time: 2026-03-06 16:00:00, location: Video call, attendees: [grace, maya, ben, priya, tomas, sreyes, anaf, akovac, jonas]}
    d51c59aa-cf7b: {name: Zara's swimming gala, event_type: event, start_time: 2026-03-08 10:00:00, end_time: 2026-03-08 12:00:00, location: Piscina do Restelo}
    66ff5171-5224: {name: Weekly planning, event_type: meeting, start_time: 2026-03-09 10:00:00, end_time: 2026-03-09 10:45:00, location: Tejo room, attendees: [maya, ben, priya, tomas, jonas]}
    7af73d59-6123: {name: Go / no-go, event_type: meeting, start_time: 2026-03-09 15:00:00, end_time: 2026-03-09 16:00:00, location: Tejo room, attendees: [priya, maya, ben, jonas], description: Decide whether Harbour 2.0 ships on Thursday.}
    808cac8d-967d: {name: Load test, event_type: meeting, start_time: 2026-03-10 10:00:00, end_time: 2026-03-10 12:00:00, location: Video call, attendees: [jonas, ben], description: "Target: 500 bookings a minute."}
    af6fb2f8-a06d: {name: Pick up Zara, event_type: event, start_time: 2026-03-10 17:30:00, end_time: 2026-03-10 18:00:00, location: Escola da Estrela}
    0757a54d-46ac: {name: Bug triage, event_type: meeting, start_time: 2026-03-11 14:00:00, end_time: 2026-03-11 14:45:00, location: Video call, attendees: [jonas, ben, priya]}
    aaeb01bb-e9d9: {name: Five-a-side, event_type: event, start_time: 2026-03-11 20:00:00, end_time: 2026-03-11 21:00:00, location: Campo de Ourique}
    5282ffb0-818c: {name: Harbour 2.0 release, event_type: meeting, start_time: 2026-03-12 10:00:00, end_time: 2026-03-12 12:00:00, location: Tejo room, attendees: [ben, maya, priya, jonas], description: "Staged rollout, starting at 10% of users."}
    8b18bef1-432a: {name: Pick up Zara, event_type: event, start_time: 2026-03-12 17:30:00, end_time: 2026-03-12 18:00:00, location: Escola da Estrela}
    b3f6db5f-c327: {name: Team day in Porto, event_type: meeting, start_time: 2026-03-13 10:00:00, end_time: 2026-03-13 17:00:00, location: "Casa do Rio, Porto", attendees: [maya, ben, tomas, anaf], description: "Retrospective in the morning, boat trip after lunch."}
  priya:
    872edb3f-6699: {name: Sprint review, event_type: meeting, start_time: 2026-02-27 15:00:00, end_time: 2026-02-27 16:00:00, location: Tejo room, attendees: [maya, ben, priya, tomas], description: Agreed to ship Harbour 2.0 on 12 March.}
    e1bc3319-c513: {name: Weekly planning, event_type: meeting, start_time: 2026-03-02 10:00:00, end_time: 2026-03-02 10:45:00, location: Tejo room, attendees: [maya, ben, priya, tomas, jonas]}
    74a1bf92-a3bb: {name: Hiring sync, event_type: meeting, start_time: 2026-03-02 15:00:00, end_time: 2026-03-02 15:30:00, location: Video call, attendees: [priya, grace]}
    b071a2dc-7033: {name: Maya / Priya one-to-one, event_type: meeting, start_time: 2026-03-03 09:30:00, end_time: 2026-03-03 10:00:00, location: Video call, attendees: [maya, priya]}
    51a58faf-3601: {name: Security audit kick-off, event_type: meeting, start_time: 2026-03-03 11:00:00, end_time: 2026-03-03 12:30:00, location: Video call, attendees: [priya, jonas]}
    1f6ef823-b319: {name: Ben / Priya one-to-one, event_type: meeting, start_time: 2026-03-03 14:00:00, end_time: 2026-03-03 14:30:00, location: Video call, attendees: [ben, priya]}
    2be833e2-b878: {name: Violin lesson, event_type: event, start_time: 2026-03-03 18:30:00, end_time: 2026-03-03 19:15:00, location: Camden Music Rooms}
    d492c79c-189d: {name: Bug triage, event_type: meeting, start_time: 2026-03-04 11:00:00, end_time: 2026-03-04 11:45:00, location: Video call, attendees: [jonas, ben, priya]}
    5b06b814-0274: {name: Physio, event_type: event, start_time: 2026-03-05 08:30:00, end_time: 2026-03-05 09:15:00, location: Angel Clinic}
    3fd79b97-2ab1: {name: Architecture review, event_type: meeting, start_time: 2026-03-05 16:00:00, end_time: 2026-03-05 17:00:00, location: Video call, attendees: [priya, akovac, jonas], description: Moving reports off the main database.}
    e6392c71-07ea: {name: All hands, event_type: meeting, start_time: 2026-03-06 15:00:00, end_time: 2026-03-06 16:00:00, location: Video call, attendees: [grace, maya, ben, priya, tomas, sreyes, anaf, akovac, jonas]}
    a391d6c0-6bb5: {name: Parkrun, event_type: event, start_time: 2026-03-07 09:00:00, end_time: 2026-03-07 10:00:00, location: Finsbury Park}
    66ff5171-5224: {name: Weekly planning, event_type: meeting, start_time: 2026-03-09 10:00:00, end_time: 2026-03-09 10:45:00, location: Tejo room, attendees: [maya, ben, priya, tomas, jonas]}
    7af73d59-6123: {name: Go / no-go, event_type: meeting, start_time: 2026-03-09 15:00:00, end_time: 2026-03-09 16:00:00, location: Tejo room, attendees: [priya, maya, ben, jonas], description: Decide whether Harbour 2.0 ships on Thursday.}
    4968a0a4-9309: {name: Parents' evening, event_type: event, start_time: 2026-03-09 17:30:00, end_time: 2026-03-09 19:00:00, location: Highbury School}
    9707e6a0-abfb: {name: Dinner in London, event_type: meeting, start_time: 2026-03-10 19:00:00, end_time: 2026-03-10 21:00:00, location: The Salt Loft, attendees: [priya, maya, sreyes]}
    b5d0f335-93cf: {name: Roadmap workshop, event_type: meeting, start_time: 2026-03-11 10:00:00, end_time: 2026-03-11 12:30:00, location: London office, attendees: [priya, maya]}
    0757a54d-46ac: {name: Bug triage, event_type: meeting, start_time: 2026-03-11 14:00:00, end_time: 2026-03-11 14:45:00, location: Video call, attendees: [jonas, ben, priya]}
    5282ffb0-818c: {name: Harbour 2.0 release, event_type: meeting, start_time: 2026-03-12 10:00:00, end_time: 2026-03-12 12:00:00, location: Tejo room, attendees: [ben, maya, priya, jonas], description: "Staged rollout, starting at 10% of users."}
  tomas:
    872edb3f-6699: {name: Sprint review, event_type: meeting, start_time: 2026-02-27 15:00:00, end_time: 2026-02-27 16:00:00, location: Tejo room, attendees: [maya, ben, priya, tomas], description: Agreed to ship Harbour 2.0 on 12 March.}
    e1bc3319-c513: {name: Weekly planning, event_type: meeting, start_time: 2026-03-02 10:00:00, end_time: 2026-03-02 10:45:00, location: Tejo room, attendees: [maya, ben, priya, tomas, jonas]}
    3126ec62-9a60: {name: Checkout design review, event_type: meeting, start_time: 2026-03-02 14:00:00, end_time: 2026-03-02 15:00:00, location: Video call, attendees: [tomas, maya, ben], description: Choose between the one-page and the two-step checkout.}
    28e7abec-afab: {name: Usability sessions, event_type: event, start_time: 2026-03-03 10:00:00, end_time: 2026-03-03 13:00:00, location: Porto studio, description: Five commuters try the new checkout.}
    d70d97ec-3b01: {name: Icon handover, event_type: meeting, start_time: 2026-03-04 16:00:00, end_time: 2026-03-04 16:30:00, location: Video call, attendees: [tomas, ben]}
    664e6f27-38bd: {name: Ceramics class, event_type: event, start_time: 2026-03-05 19:00:00, end_time: 2026-03-05 21:00:00, location: Oficina do Barro}
    f37ee957-1fe9: {name: "Interview: Leonor Pinto", event_type: meeting, start_time: 2026-03-06 10:00:00, end_time: 2026-03-06 11:00:00, location: Sado room, attendees: [maya, tomas], description: Candidate for product designer.}
    e6392c71-07ea: {name: All hands, event_type: meeting, start_time: 2026-03-06 15:00:00, end_time: 2026-03-06 16:00:00, location: Video call, attendees: [grace, maya, ben, priya, tomas, sreyes, anaf, akovac, jonas]}
    66ff5171-5224: {name: Weekly planning, event_type: meeting, start_time: 2026-03-09 10:00:00, end_time: 2026-03-09 10:45:00, location: Tejo room, attendees: [maya, ben, priya, tomas, jonas]}
    9e10512f-560f: {name: Store screenshots, event_type: meeting, start_time: 2026-03-09 11:30:00, end_time: 2026-03-09 12:30:00, location: Video call, attendees: [tomas, kenji]}
    696e3b24-5fa7: {name: "Vet: Pipoca's vaccination", event_type: event, start_time: 2026-03-10 09:00:00, end_time: 2026-03-10 09:30:00, location: Clínica Veterinária da Foz}
    ec9c3389-0171: {name: Brochure review, event_type: meeting, start_time: 2026-03-11 15:00:00, end_time: 2026-03-11 16:00:00, location: Video call, attendees: [tomas, sreyes]}
    897c7636-db9c: {name: Ceramics class, event_type: event, start_time: 2026-03-12 19:00:00, end_time: 2026-03-12 21:00:00, location: Oficina do Barro}
    b3f6db5f-c327: {name: Team day in Porto, event_type: meeting, start_time: 2026-03-13 10:00:00, end_time: 2026-03-13 17:00:00, location: "Casa do Rio, Porto", attendees: [maya, ben, tomas, anaf], description: "Retrospective in the morning, boat trip after lunch."}
  sreyes:
    a69e376c-8a56: {name: Pipeline review, event_type: meeting, start_time: 2026-03-02 16:00:00, end_time: 2026-03-02 17:00:00, location: Video call, attendees: [sreyes, grace]}
    cf57398b-2adf: {name: Q2 budget, event_type: meeting, start_time: 2026-03-03 11:00:00, end_time: 2026-03-03 12:00:00, location: Sado room, attendees: [anaf, maya, sreyes], description: Bring headcount and travel estimates.}
    22357c65-aaca: {name: Call with Islas Lines, event_type: event, start_time: 2026-03-03 15:00:00, end_time: 2026-03-03 15:45:00, description: Marta Vidal wants prices for three routes.}
    a0e59875-4fdd: {name: Running club, event_type: event, start_time: 2026-03-03 19:30:00, end_time: 2026-03-03 20:30:00, location: Retiro Park}
    fa125976-27d2: {name: Demo rehearsal, event_type: meeting, start_time: 2026-03-04 14:00:00, end_time: 2026-03-04 15:30:00, location: Tejo room, attendees: [maya, ben, sreyes]}
    6522e094-bb22: {name: Northpier demo, event_type: meeting, start_time: 2026-03-05 11:00:00, end_time: 2026-03-05 12:00:00, location: Video call, attendees: [sreyes, maya, ben, swhitlock], description: Show group bookings and offline tickets.}
    327e371c-da32: {name: Pricing numbers, event_type: meeting, start_time: 2026-03-05 15:00:00, end_time: 2026-03-05 15:30:00, location: Video call, attendees: [sreyes, akovac]}
    c892cf3c-37df: {name: Lunch with Marta Vidal, event_type: event, start_time: 2026-03-06 13:00:00, end_time: 2026-03-06 14:30:00, location: Casa Lucero}
    e6392c71-07ea: {name: All hands, event_type: meeting, start_time: 2026-03-06 15:00:00, end_time: 2026-03-06 16:00:00, location: Video call, attendees: [grace, maya, ben, priya, tomas, sreyes, anaf, akovac, jonas]}
    ef30c7d7-4fd7: {name: Madrid 10K, event_type: event, start_time: 2026-03-08 09:00:00, end_time: 2026-03-08 11:00:00, location: Paseo del Prado}
    049275f9-00f8: {name: Flight to London, event_type: event, start_time: 2026-03-09 19:10:00, end_time: 2026-03-09 21:35:00, location: Barajas Airport, description: "AV 918, booking R3WX8P."}
    8ec88247-b6b2: {name: Northpier contract talks, event_type: meeting, start_time: 2026-03-10 14:00:00, end_time: 2026-03-10 16:00:00, location: "Northpier office, Greenwich", attendees: [swhitlock, maya, sreyes]}
    9707e6a0-abfb: {name: Dinner in London, event_type: meeting, start_time: 2026-03-10 19:00:00, end_time: 2026-03-10 21:00:00, location: The Salt Loft, attendees: [priya, maya, sreyes]}
    0e08c2d3-6fcf: {name: Flight to Madrid, event_type: event, start_time: 2026-03-11 08:15:00, end_time: 2026-03-11 10:40:00, location: Gatwick, description: "AV 921, booking R3WX8P."}
    ec9c3389-0171: {name: Brochure review, event_type: meeting, start_time: 2026-03-11 15:00:00, end_time: 2026-03-11 16:00:00, location: Video call, attendees: [tomas, sreyes]}
  anaf:
    21b5c2a6-9812: {name: Lunch with Ana, event_type: meeting, start_time: 2026-03-02 12:30:00, end_time: 2026-03-02 13:30:00, location: Cantina do Cais, attendees: [maya, anaf]}
    98e6dab0-4ef4: {name: Close February's books, event_type: event, start_time: 2026-03-02 14:00:00, end_time: 2026-03-02 17:00:00}
    cf57398b-2adf: {name: Q2 budget, event_type: meeting, start_time: 2026-03-03 11:00:00, end_time: 2026-03-03 12:00:00, location: Sado room, attendees: [anaf, maya, sreyes], description: Bring headcount and travel estimates.}
    74711563-e8dd: {name: Auditor's visit, event_type: event, start_time: 2026-03-04 09:30:00, end_time: 2026-03-04 12:30:00, location: Sado room}
    49687e79-c79a: {name: Choir, event_type: event, start_time: 2026-03-05 20:00:00, end_time: 2026-03-05 21:30:00, location: Igreja de São Roque}
    e6392c71-07ea: {name: All hands, event_type: meeting, start_time: 2026-03-06 15:00:00, end_time: 2026-03-06 16:00:00, location: Video call, attendees: [grace, maya, ben, priya, tomas, sreyes, anaf, akovac, jonas]}
    405e79f3-c3b7: {name: Fire drill, event_type: event, start_time: 2026-03-10 11:00:00, end_time: 2026-03-10 11:30:00, location: Lisbon office}
    d74a0034-1fa8: {name: Cash forecast, event_type: meeting, start_time: 2026-03-11 15:00:00, end_time: 2026-03-11 15:45:00, location: Video call, attendees: [anaf, grace]}
    88cf8aaf-9f65: {name: Board update, event_type: meeting, start_time: 2026-03-12 16:00:00, end_time: 2026-03-12 16:45:00, location: Video call, attendees: [grace, maya, anaf]}
    b3f6db5f-c327: {name: Team day in Porto, event_type: meeting, start_time: 2026-03-13 10:00:00, end_time: 2026-03-13 17:00:00, location: "Casa do Rio, Porto", attendees: [maya, ben, tomas, anaf], description: "Retrospective in the morning, boat trip after lunch."}
  akovac:
    487ba7b9-b073: {name: German class, event_type: event, start_time: 2026-03-03 18:00:00, end_time: 2026-03-03 19:30:00, location: Sprachhaus Mitte}
    ec161b3f-0dcb: {name: Funnel numbers, event_type: meeting, start_time: 2026-03-04 10:00:00, end_time: 2026-03-04 10:30:00, location: Video call, attendees: [akovac, maya], description: Where people abandon checkout.}
    327e371c-da32: {name: Pricing numbers, event_type: meeting, start_time: 2026-03-05 15:00:00, end_time: 2026-03-05 15:30:00, location: Video call, attendees: [sreyes, akovac]}
    3fd79b97-2ab1: {name: Architecture review, event_type: meeting, start_time: 2026-03-05 16:00:00, end_time: 2026-03-05 17:00:00, location: Video call, attendees: [priya, akovac, jonas], description: Moving reports off the main database.}
    e6392c71-07ea: {name: All hands, event_type: meeting, start_time: 2026-03-06 15:00:00, end_time: 2026-03-06 16:00:00, location: Video call, attendees: [grace, maya, ben, priya, tomas, sreyes, anaf, akovac, jonas]}
    de2ae2cd-d2ca: {name: German class, event_type: event, start_time: 2026-03-10 18:00:00, end_time: 2026-03-10 19:30:00, location: Sprachhaus Mitte}
  jonas:
    e1bc3319-c513: {name: Weekly planning, event_type: meeting, start_time: 2026-03-02 10:00:00, end_time: 2026-03-02 10:45:00, location: Tejo room, attendees: [maya, ben, priya, tomas, jonas]}
    2e1da2a0-f30b: {name: Pairing on offline tickets, event_type: meeting, start_time: 2026-03-02 16:00:00, end_time: 2026-03-02 17:30:00, location: Video call, attendees: [ben, jonas]}
    51a58faf-3601: {name: Security audit kick-off, event_type: meeting, start_time: 2026-03-03 11:00:00, end_time: 2026-03-03 12:30:00, location: Video call, attendees: [priya, jonas]}
    d492c79c-189d: {name: Bug triage, event_type: meeting, start_time: 2026-03-04 11:00:00, end_time: 2026-03-04 11:45:00, location: Video call, attendees: [jonas, ben, priya]}
    3fd79b97-2ab1: {name: Architecture review, event_type: meeting, start_time: 2026-03-05 16:00:00, end_time: 2026-03-05 17:00:00, location: Video call, attendees: [priya, akovac, jonas], description: Moving reports off the main database.}
    e6392c71-07ea: {name: All hands, event_type: meeting, start_time: 2026-03-06 15:00:00, end_time: 2026-03-06 16:00:00, location: Video call, attendees: [grace, maya, ben, priya, tomas, sreyes, anaf, akovac, jonas]}
    208c23d5-4e2c: {name: Database maintenance, event_type: event, start_time: 2026-03-07 22:00:00, end_time: 2026-03-08 01:00:00, description: Bookings are read-only meanwhile.}
    66ff5171-5224: {name: Weekly planning, event_type: meeting, start_time: 2026-03-09 10:00:00, end_time: 2026-03-09 10:45:00, location: Tejo room, attendees: [maya, ben, priya, tomas, jonas]}
    7af73d59-6123: {name: Go / no-go, event_type: meeting, start_time: 2026-03-09 15:00:00, end_time: 2026-03-09 16:00:00, location: Tejo room, attendees: [priya, maya, ben, jonas], description: Decide whether Harbour 2.0 ships on Thursday.}
    808cac8d-967d: {name: Load test, event_type: meeting, start_time: 2026-03-10 10:00:00, end_time: 2026-03-10 12:00:00, location: Video call, attendees: [jonas, ben], description: "Target: 500 bookings a minute."}
    0757a54d-46ac: {name: Bug triage, event_type: meeting, start_time: 2026-03-11 14:00:00, end_time: 2026-03-11 14:45:00, location: Video call, attendees: [jonas, ben, priya]}
    5282ffb0-818c: {name: Harbour 2.0 release, event_type: meeting, start_time: 2026-03-12 10:00:00, end_time: 2026-03-12 12:00:00, location: Tejo room, attendees: [ben, maya, priya, jonas], description: "Staged rollout, starting at 10% of users."}
  grace:
    74a1bf92-a3bb: {name: Hiring sync, event_type: meeting, start_time: 2026-03-02 15:00:00, end_time: 2026-03-02 15:30:00, location: Video call, attendees: [priya, grace]}
    a69e376c-8a56: {name: Pipeline review, event_type: meeting, start_time: 2026-03-02 16:00:00, end_time: 2026-03-02 17:00:00, location: Video call, attendees: [sreyes, grace]}
    f00fdeb4-8d5c: {name: Investor breakfast, event_type: event, start_time: 2026-03-04 08:00:00, end_time: 2026-03-04 09:30:00, location: Park Row Diner}
    e6392c71-07ea: {name: All hands, event_type: meeting, start_time: 2026-03-06 15:00:00, end_time: 2026-03-06 16:00:00, location: Video call, attendees: [grace, maya, ben, priya, tomas, sreyes, anaf, akovac, jonas]}
    d74a0034-1fa8: {name: Cash forecast, event_type: meeting, start_time: 2026-03-11 15:00:00, end_time: 2026-03-11 15:45:00, location: Video call, attendees: [anaf, grace]}
    88cf8aaf-9f65: {name: Board update, event_type: meeting, start_time: 2026-03-12 16:00:00, end_time: 2026-03-12 16:45:00, location: Video call, attendees: [grace, maya, anaf]}
  swhitlock:
    66fdd314-0de7: {name: Summer timetable sign-off, event_type: event, start_time: 2026-03-04 13:00:00, end_time: 2026-03-04 14:00:00, location: "Northpier office, Greenwich"}
    6522e094-bb22: {name: Northpier demo, event_type: meeting, start_time: 2026-03-05 11:00:00, end_time: 2026-03-05 12:00:00, location: Video call, attendees: [sreyes, maya, ben, swhitlock], description: Show group bookings and offline tickets.}
    8ec88247-b6b2: {name: Northpier contract talks, event_type: meeting, start_time: 2026-03-10 14:00:00, end_time: 2026-03-10 16:00:00, location: "Northpier office, Greenwich", attendees: [swhitlock, maya, sreyes]}
  ines:
    6cceba53-e3f4: {name: Surgery list, event_type: event, start_time: 2026-03-03 08:30:00, end_time: 2026-03-03 13:00:00, location: Clínica Veterinária da Foz}
    648e2dd9-fde6: {name: Train to Lisbon, event_type: event, start_time: 2026-03-06 18:30:00, end_time: 2026-03-06 21:25:00, location: Campanhã station, description: "Coach 4, seat 62."}
    0466cb19-b159: {name: Mum's birthday lunch, event_type: meeting, start_time: 2026-03-07 13:00:00, end_time: 2026-03-07 16:00:00, location: "O Farol, Cascais", attendees: [maya, ines], description: Inês brings the cake.}
    cdbfb84f-6047: {name: Train to Porto, event_type: event, start_time: 2026-03-08 17:00:00, end_time: 2026-03-08 19:55:00, location: Oriente station}
  kenji:
    c7219d83-2810: {name: Localisation check, event_type: meeting, start_time: 2026-03-09 09:00:00, end_time: 2026-03-09 09:30:00, location: Video call, attendees: [maya, kenji], description: Japanese store listing.}
    9e10512f-560f: {name: Store screenshots, event_type: meeting, start_time: 2026-03-09 11:30:00, end_time: 2026-03-09 12:30:00, location: Video call, attendees: [tomas, kenji]}

emails:
  maya:
    1f-369e-954784b1: {date: 2026-02-16 09:12:00, sender: bookings@aerovela.example.com, receivers: [maya.costa@tidewell.example.com], subject: Your booking K7QD2M, body: AV 352 leaves Lisbon on 10 March at 07:20 and lands at Heathrow at 10:05. AV 367 leaves Heathrow on 11 March at 18:40. Check-in opens 24 hours before each flight.}
    66-0379-b3f74985: {date: 2026-02-17 14:30:00, sender: priya.nair@tidewell.example.com, receivers: [maya.costa@tidewell.example.com, ben.okafor@tidewell.example.com, jonas.weber@tidewell.example.com], subject: Harbour 2.0 release plan, body: Code freeze is on Friday 6 March at 18:00. We hold the go / no-go on Monday 9 March and release on Thursday 12 March.}
    4a-cbe2-73c5a38f: {date: 2026-02-18 11:05:00, sender: stay@thamesview.example.com, receivers: [maya.costa@tidewell.example.com], subject: Reservation 48213 confirmed, body: "One night at the Thames View Hotel, 14 Creek Road, Greenwich, on 10 March. Check-in is from 15:00. You can cancel free of charge until 8 March at 12:00."}
    99-f6c3-3fecd46b: {date: 2026-02-19 16:40:00, sender: kenji@moriwords.example.net, receivers: [maya.costa@tidewell.example.com, tomas.silva@tidewell.example.com], subject: Japanese text for the release, body: I can deliver the Japanese store listing on 6 March if I have the final English text by 3 March.}
    87-53ea-82f8c1cc: {date: 2026-02-20 10:15:00, sender: ana.ferreira@tidewell.example.com, receivers: [maya.costa@tidewell.example.com, ben.okafor@tidewell.example.com, tomas.silva@tidewell.example.com, sam.reyes@tidewell.example.com, priya.nair@tidewell.example.com], subject: February expenses, body: Please send me your February receipts by Wednesday 4 March at 17:00. Anything later will be paid in April.}
    c0-f12f-1839ed22: {date: 2026-02-23 08:50:00, sender: jonas.weber@tidewell.example.com, receivers: [maya.costa@tidewell.example.com, ben.okafor@tidewell.example.com, priya.nair@tidewell.example.com], subject: Release blockers, body: "Three bugs block the release: HB-412 (double charge on retry), HB-420 (offline tickets expire early) and HB-431 (crash on old tablets)."}
    cd-4d1f-a20692ac: {date: 2026-02-24 13:20:00, sender: s.whitlock@northpier.example.org, receivers: [maya.costa@tidewell.example.com, sam.reyes@tidewell.example.com], subject: Questions before the demo, body: "Could Thursday's demo cover group bookings and refunds? Our operations lead, Helen Marsh (h.marsh@northpier.example.org), would like the slides afterwards."}
    84-455a-18c94c7e: {date: 2026-02-25 09:45:00, sender: tomas.silva@tidewell.example.com, receivers: [maya.costa@tidewell.example.com, ben.okafor@tidewell.example.com], subject: Two checkout designs, body: "Both designs are ready for Monday. I prefer the one-page version, but it would not be finished for this release."}
    dc-af81-3c804f23: {date: 2026-02-25 18:10:00, sender: reception@clinicaalvalade.example.com, receivers: [maya.costa@tidewell.example.com], subject: Your appointment on 3 March, body: "Dr Matos will see you on Tuesday 3 March at 16:00. To change the time, call 555-201-0110 at least a day ahead."}
    34-16f8-be56e79a: {date: 2026-02-26 12:00:00, sender: ana.kovac@tidewell.example.com, receivers: [maya.costa@tidewell.example.com], subject: Checkout funnel for February, body: "So far 18% of buyers leave at the payment step, down from 23% in January. I will split it by route before we talk on Wednesday."}
    aa-e5a2-7c764dcd: {date: 2026-02-26 17:35:00, sender: grace.liu@tidewell.example.com, receivers: [maya.costa@tidewell.example.com, ana.ferreira@tidewell.example.com], subject: Board slides, body: "I need your slides by Monday 9 March at noon. Maya, one page on the release is enough. Ana, please cover cash and hiring."}
    e8-e6bc-c164d097: {date: 2026-02-27 10:25:00, sender: sam.reyes@tidewell.example.com, receivers: [maya.costa@tidewell.example.com], subject: Northpier pricing, body: "Northpier asked for 12% off for a three-year contract. I would offer 8% and free training. Can you reply by Wednesday?"}
    5e-2f74-11a9a100: {date: 2026-02-27 16:30:00, sender: priya.nair@tidewell.example.com, receivers: [maya.costa@tidewell.example.com, ben.okafor@tidewell.example.com, jonas.weber@tidewell.example.com, tomas.silva@tidewell.example.com], subject: Notes from the sprint review, body: "The release date holds. Ben takes HB-412, Jonas takes HB-431, and Maya writes the release notes by 9 March."}
    4d-4fac-d9a7617f: {date: 2026-02-28 11:15:00, sender: ines.costa@example.net, receivers: [maya.costa@tidewell.example.com], subject: Saturday's lunch, body: I booked O Farol for six people at 13:00 on Saturday. I'll bring the cake if you get the flowers. My train gets in on Friday at 21:25.}
    79-0a48-91c87c4d: {date: 2026-03-01 07:00:00, sender: news@transitweekly.example.org, receivers: [maya.costa@tidewell.example.com, sam.reyes@tidewell.example.com], subject: Transit Weekly, body: "This week: contactless fares on river boats, a press release from Islas Lines, and early-bird tickets for the Mobility Forum in Paris on 21 May."}
    3d-1c72-96e77d64: {date: 2026-03-01 19:20:00, sender: billing@luzdotejo.example.com, receivers: [maya.costa@tidewell.example.com], subject: Your electricity invoice, body: Your invoice for February is 64.30 euros and is due on 10 March. The payment reference is 771204558.}
    b5-4810-087c5595: {date: 2026-03-02 08:15:00, sender: ben.okafor@tidewell.example.com, receivers: [maya.costa@tidewell.example.com, priya.nair@tidewell.example.com, jonas.weber@tidewell.example.com], subject: HB-412 is fixed, body: The double charge is fixed and in review. That leaves two bugs between us and the release.}
    10-798a-f651e06d: {date: 2026-03-02 08:40:00, sender: leonor.pinto@example.net, receivers: [maya.costa@tidewell.example.com, tomas.silva@tidewell.example.com], subject: Friday's interview, body: "Thank you for the invitation. Friday at 10:00 suits me. Should I bring a printed portfolio?"}
  ben:
    66-0379-b3f74985: {date: 2026-02-17 14:30:00, sender: priya.nair@tidewell.example.com, receivers: [maya.costa@tidewell.example.com, ben.okafor@tidewell.example.com, jonas.weber@tidewell.example.com], subject: Harbour 2.0 release plan, body: Code freeze is on Friday 6 March at 18:00. We hold the go / no-go on Monday 9 March and release on Thursday 12 March.}
    87-53ea-82f8c1cc: {date: 2026-02-20 10:15:00, sender: ana.ferreira@tidewell.example.com, receivers: [maya.costa@tidewell.example.com, ben.okafor@tidewell.example.com, tomas.silva@tidewell.example.com, sam.reyes@tidewell.example.com, priya.nair@tidewell.example.com], subject: February expenses, body: Please send me your February receipts by Wednesday 4 March at 17:00. Anything later will be paid in April.}
    c8-7a2c-0ebae659: {date: 2026-02-21 15:00:00, sender: office@escolaestrela.example.org, receivers: [ben.okafor@tidewell.example.com], subject: Trip to the aquarium, body: Zara's class visits the aquarium on 11 March. Please return the consent form and 9 euros by Thursday 5 March.}
    c0-f12f-1839ed22: {date: 2026-02-23 08:50:00, sender: jonas.weber@tidewell.example.com, receivers: [maya.costa@tidewell.example.com, ben.okafor@tidewell.example.com, priya.nair@tidewell.example.com], subject: Release blockers, body: "Three bugs block the release: HB-412 (double charge on retry), HB-420 (offline tickets expire early) and HB-431 (crash on old tablets)."}
    df-06a8-dbea77dd: {date: 2026-02-24 09:30:00, sender: service@autobenfica.example.com, receivers: [ben.okafor@tidewell.example.com], subject: Inspection booked, body: Your car is booked for Friday 6 March at 08:30. Bring the registration document. The fee is 36 euros.}
    84-455a-18c94c7e: {date: 2026-02-25 09:45:00, sender: tomas.silva@tidewell.example.com, receivers: [maya.costa@tidewell.example.com, ben.okafor@tidewell.example.com], subject: Two checkout designs, body: "Both designs are ready for Monday. I prefer the one-page version, but it would not be finished for this release."}
    75-79f6-4a2f1b80: {date: 2026-02-26 20:05:00, sender: fixtures@ouriquefives.example.org, receivers: [ben.okafor@tidewell.example.com], subject: March fixtures, body: "We play on 4, 11 and 18 March, from 20:00 to 21:00. The match on 18 March is away, at Campo da Ajuda."}
    5e-2f74-11a9a100: {date: 2026-02-27 16:30:00, sender: priya.nair@tidewell.example.com, receivers: [maya.costa@tidewell.example.com, ben.okafor@tidewell.example.com, jonas.weber@tidewell.example.com, tomas.silva@tidewell.example.com], subject: Notes from the sprint review, body: "The release date holds. Ben takes HB-412, Jonas takes HB-431, and Maya writes the release notes by 9 March."}
    41-4c23-35814673: {date: 2026-02-28 03:10:00, sender: alerts@statuswatch.example.com, receivers: [ben.okafor@tidewell.example.com, jonas.weber@tidewell.example.com], subject: Certificate expires soon, body: The certificate for the Harbour booking API expires on 14 March at 00:00. Renew it before then.}
  priya:
    87-53ea-82f8c1cc: {date: 2026-02-20 10:15:00, sender: ana.ferreira@tidewell.example.com, receivers: [maya.costa@tidewell.example.com, ben.okafor@tidewell.example.com, tomas.silva@tidewell.example.com, sam.reyes@tidewell.example.com, priya.nair@tidewell.example.com], subject: February expenses, body: Please send me your February receipts by Wednesday 4 March at 17:00. Anything later will be paid in April.}
    c0-f12f-1839ed22: {date: 2026-02-23 08:50:00, sender: jonas.weber@tidewell.example.com, receivers: [maya.costa@tidewell.example.com, ben.okafor@tidewell.example.com, priya.nair@tidewell.example.com], subject: Release blockers, body: "Three bugs block the release: HB-412 (double charge on retry), HB-420 (offline tickets expire early) and HB-431 (crash on old tablets)."}
    84-5de4-07fae777: {date: 2026-02-23 14:00:00, sender: audit@lockstep.example.org, receivers: [priya.nair@tidewell.example.com, jonas.weber@tidewell.example.com], subject: "Security audit: what we need", body: "Before the kick-off on 3 March, please send a network diagram and two test accounts. Our report follows on 20 March."}
    ce-fc95-da5a538b: {date: 2026-02-25 11:30:00, sender: grace.liu@tidewell.example.com, receivers: [priya.nair@tidewell.example.com], subject: Hiring plan, body: Two backend roles are approved for the second quarter. Please send me the job descriptions by 6 March.}
    41-b11c-0d989b32: {date: 2026-02-27 08:20:00, sender: office@highbury.example.org, receivers: [priya.nair@tidewell.example.com], subject: Parents' evening, body: "Your slot with Ms Doyle is on Monday 9 March at 17:50, in room 12."}
    ea-be89-1f2359cc: {date: 2026-03-01 12:45:00, sender: tables@saltloft.example.com, receivers: [priya.nair@tidewell.example.com], subject: Your table on 10 March, body: We have a table for three at 19:00 on Tuesday 10 March. Reply to this address to change the number of guests.}
    b5-4810-087c5595: {date: 2026-03-02 08:15:00, sender: ben.okafor@tidewell.example.com, receivers: [maya.costa@tidewell.example.com, priya.nair@tidewell.example.com, jonas.weber@tidewell.example.com], subject: HB-412 is fixed, body: The double charge is fixed and in review. That leaves two bugs between us and the release.}
  tomas:
    99-f6c3-3fecd46b: {date: 2026-02-19 16:40:00, sender: kenji@moriwords.example.net, receivers: [maya.costa@tidewell.example.com, tomas.silva@tidewell.example.com], subject: Japanese text for the release, body: I can deliver the Japanese store listing on 6 March if I have the final English text by 3 March.}
    87-53ea-82f8c1cc: {date: 2026-02-20 10:15:00, sender: ana.ferreira@tidewell.example.com, receivers: [maya.costa@tidewell.example.com, ben.okafor@tidewell.example.com, tomas.silva@tidewell.example.com, sam.reyes@tidewell.example.com, priya.nair@tidewell.example.com], subject: February expenses, body: Please send me your February receipts by Wednesday 4 March at 17:00. Anything later will be paid in April.}
    85-06a7-502a38f6: {date: 2026-02-24 17:10:00, sender: panel@testpeople.example.com, receivers: [tomas.silva@tidewell.example.com], subject: Tuesday's participants, body: "Five commuters are confirmed for 3 March, from 10:00. Each should get a 30 euro voucher."}
    f5-9838-f719bdb3: {date: 2026-02-27 13:40:00, sender: orders@graficanorte.example.com, receivers: [tomas.silva@tidewell.example.com], subject: Brochure proof, body: The proof is ready. Approve it by 12 March and we deliver 500 copies on 18 March. The invoice will be 420 euros.}
    5e-2f74-11a9a100: {date: 2026-02-27 16:30:00, sender: priya.nair@tidewell.example.com, receivers: [maya.costa@tidewell.example.com, ben.okafor@tidewell.example.com, jonas.weber@tidewell.example.com, tomas.silva@tidewell.example.com], subject: Notes from the sprint review, body: "The release date holds. Ben takes HB-412, Jonas takes HB-431, and Maya writes the release notes by 9 March."}
    78-e780-98854742: {date: 2026-02-28 10:00:00, sender: hello@casadorio.example.com, receivers: [tomas.silva@tidewell.example.com, ana.ferreira@tidewell.example.com], subject: Your booking for 13 March, body: "The garden room is yours from 10:00. Please tell us the number for lunch, and any allergies, by 9 March. The boat leaves at 14:30."}
    10-798a-f651e06d: {date: 2026-03-02 08:40:00, sender: leonor.pinto@example.net, receivers: [maya.costa@tidewell.example.com, tomas.silva@tidewell.example.com], subject: Friday's interview, body: "Thank you for the invitation. Friday at 10:00 suits me. Should I bring a printed portfolio?"}
  sreyes:
    b2-b1c8-1177a98d: {date: 2026-02-16 10:05:00, sender: bookings@aerovela.example.com, receivers: [sam.reyes@tidewell.example.com], subject: Your booking R3WX8P, body: AV 918 leaves Madrid on 9 March at 19:10. AV 921 leaves Gatwick on 11 March at 08:15.}
    87-53ea-82f8c1cc: {date: 2026-02-20 10:15:00, sender: ana.ferreira@tidewell.example.com, receivers: [maya.costa@tidewell.example.com, ben.okafor@tidewell.example.com, tomas.silva@tidewell.example.com, sam.reyes@tidewell.example.com, priya.nair@tidewell.example.com], subject: February expenses, body: Please send me your February receipts by Wednesday 4 March at 17:00. Anything later will be paid in April.}
    cd-4d1f-a20692ac: {date: 2026-02-24 13:20:00, sender: s.whitlock@northpier.example.org, receivers: [maya.costa@tidewell.example.com, sam.reyes@tidewell.example.com], subject: Questions before the demo, body: "Could Thursday's demo cover group bookings and refunds? Our operations lead, Helen Marsh (h.marsh@northpier.example.org), would like the slides afterwards."}
    3a-969b-4a689f95: {date: 2026-02-25 16:20:00, sender: marta.vidal@islaslines.example.org, receivers: [sam.reyes@tidewell.example.com], subject: Prices for three routes, body: "Before Tuesday's call, could you send prices for our Ibiza, Menorca and Formentera routes? We sell about 40,000 tickets a month."}
    10-2101-5ee4eedc: {date: 2026-02-26 09:00:00, sender: entries@madrid10k.example.org, receivers: [sam.reyes@tidewell.example.com], subject: Your race number is 2741, body: Collect your number on Saturday 7 March between 10:00 and 18:00. The race starts on Sunday at 09:00.}
    7e-dc7a-2f135b2b: {date: 2026-02-27 15:50:00, sender: s.whitlock@northpier.example.org, receivers: [sam.reyes@tidewell.example.com], subject: Contract draft, body: "Our lawyers have two changes to the contract: 60 days to pay each invoice, and support at weekends. Let's settle them on 10 March."}
    79-0a48-91c87c4d: {date: 2026-03-01 07:00:00, sender: news@transitweekly.example.org, receivers: [maya.costa@tidewell.example.com, sam.reyes@tidewell.example.com], subject: Transit Weekly, body: "This week: contactless fares on river boats, a press release from Islas Lines, and early-bird tickets for the Mobility Forum in Paris on 21 May."}
  anaf:
    64-7387-0abf2410: {date: 2026-02-12 09:00:00, sender: accounts@cloudmoor.example.com, receivers: [ana.ferreira@tidewell.example.com], subject: Invoice CM-2291, body: "Your hosting invoice for January is 2,140 euros, due on 5 March."}
    55-3167-faac6697: {date: 2026-02-17 11:20:00, sender: kenji@moriwords.example.net, receivers: [ana.ferreira@tidewell.example.com], subject: Invoice 26-014, body: "My invoice for February's translations is 780 euros, payable by 16 March."}
    b2-85c0-da1531ab: {date: 2026-02-19 15:45:00, sender: rent@caisoffices.example.com, receivers: [ana.ferreira@tidewell.example.com], subject: Invoice for March rent, body: "The rent of 3,200 euros is due on 8 March."}
    80-edc5-bede2a62: {date: 2026-02-23 10:30:00, sender: orders@papelaria.example.com, receivers: [ana.ferreira@tidewell.example.com], subject: Invoice 5512, body: "The invoice for paper and toner, 86 euros, was paid by card. Nothing is due."}
    01-49d3-c0552792: {date: 2026-02-25 14:10:00, sender: audit@lockstep.example.org, receivers: [ana.ferreira@tidewell.example.com], subject: Deposit invoice, body: "The invoice for the security audit deposit, 1,500 euros, is due on 3 March."}
    5f-086a-6a8542d5: {date: 2026-02-26 16:00:00, sender: r.lopes@lopescontas.example.org, receivers: [ana.ferreira@tidewell.example.com], subject: Wednesday's visit, body: "I will arrive at 09:30 on 4 March. Please have the bank statements and every invoice above 1,000 euros ready."}
    aa-e5a2-7c764dcd: {date: 2026-02-26 17:35:00, sender: grace.liu@tidewell.example.com, receivers: [maya.costa@tidewell.example.com, ana.ferreira@tidewell.example.com], subject: Board slides, body: "I need your slides by Monday 9 March at noon. Maya, one page on the release is enough. Ana, please cover cash and hiring."}
    bf-3d31-55e47226: {date: 2026-02-27 12:15:00, sender: s.whitlock@northpier.example.org, receivers: [ana.ferreira@tidewell.example.com], subject: Purchase order number, body: "Please put our order number, NP-8840, on the next invoice."}
    78-e780-98854742: {date: 2026-02-28 10:00:00, sender: hello@casadorio.example.com, receivers: [tomas.silva@tidewell.example.com, ana.ferreira@tidewell.example.com], subject: Your booking for 13 March, body: "The garden room is yours from 10:00. Please tell us the number for lunch, and any allergies, by 9 March. The boat leaves at 14:30."}
  akovac:
    04-ce73-962db97f: {date: 2026-02-27 09:10:00, sender: sam.reyes@tidewell.example.com, receivers: [ana.kovac@tidewell.example.com], subject: Numbers for Northpier, body: "Could you work out what discounts of 8% and 12% would cost us over three years? I need it for Thursday."}
  jonas:
    66-0379-b3f74985: {date: 2026-02-17 14:30:00, sender: priya.nair@tidewell.example.com, receivers: [maya.costa@tidewell.example.com, ben.okafor@tidewell.example.com, jonas.weber@tidewell.example.com], subject: Harbour 2.0 release plan, body: Code freeze is on Friday 6 March at 18:00. We hold the go / no-go on Monday 9 March and release on Thursday 12 March.}
    84-5de4-07fae777: {date: 2026-02-23 14:00:00, sender: audit@lockstep.example.org, receivers: [priya.nair@tidewell.example.com, jonas.weber@tidewell.example.com], subject: "Security audit: what we need", body: "Before the kick-off on 3 March, please send a network diagram and two test accounts. Our report follows on 20 March."}
    5e-2f74-11a9a100: {date: 2026-02-27 16:30:00, sender: priya.nair@tidewell.example.com, receivers: [maya.costa@tidewell.example.com, ben.okafor@tidewell.example.com, jonas.weber@tidewell.example.com, tomas.silva@tidewell.example.com], subject: Notes from the sprint review, body: "The release date holds. Ben takes HB-412, Jonas takes HB-431, and Maya writes the release notes by 9 March."}
    41-4c23-35814673: {date: 2026-02-28 03:10:00, sender: alerts@statuswatch.example.com, receivers: [ben.okafor@tidewell.example.com, jonas.weber@tidewell.example.com], subject: Certificate expires soon, body: The certificate for the Harbour booking API expires on 14 March at 00:00. Renew it before then.}
    b5-4810-087c5595: {date: 2026-03-02 08:15:00, sender: ben.okafor@tidewell.example.com, receivers: [maya.costa@tidewell.example.com, priya.nair@tidewell.example.com, jonas.weber@tidewell.example.com], subject: HB-412 is fixed, body: The double charge is fixed and in review. That leaves two bugs between us and the release.}
  grace:
    42-906e-31bc0c07: {date: 2026-02-27 18:00:00, sender: priya.nair@tidewell.example.com, receivers: [grace.liu@tidewell.example.com], subject: Release status, body: "We are on course for 12 March, with three blocking bugs still open."}
  swhitlock:
    08-09be-a1f531eb: {date: 2026-02-26 15:25:00, sender: sam.reyes@tidewell.example.com, receivers: [s.whitlock@northpier.example.org], subject: Thursday's demo, body: We are set for 5 March at 11:00. Maya Costa and Ben Okafor will join us.}
  ines:
    c2-bf1e-c4332338: {date: 2026-02-24 19:30:00, sender: tickets@linhanorte.example.com, receivers: [ines.costa@example.net], subject: Os seus bilhetes, body: "Porto - Lisboa: 6 de março às 18:30, carruagem 4, lugar 62. Regresso: 8 de março às 17:00."}
  kenji:
    c8-4a88-f141e511: {date: 2026-02-20 09:30:00, sender: maya.costa@tidewell.example.com, receivers: [kenji@moriwords.example.net], subject: "Re: Japanese text for the release", body: "Thank you, Kenji. You will have the final English text on 3 March."}

messages:
  maya:
    87241a91-7fef5ee1: {timestamp: 2026-02-23 12:10:00, sender: ben, message: "The demo account is demo-northpier, if you want to try it."}
    92e23af2-29003d9c: {timestamp: 2026-02-24 18:45:00, sender: ines, message: Mum says no presents. Get her yellow tulips anyway.}
    1dec3b03-be59e6fd: {timestamp: 2026-02-25 10:20:00, sender: sreyes, message: "Can we keep the demo to 40 minutes and leave 20 for questions?"}
    2b5ac38c-f2247fa9: {timestamp: 2026-02-26 09:05:00, sender: tomas, message: I put fresh screenshots in the demo slides.}
    d35a3dac-e7c6a664: {timestamp: 2026-02-26 15:30:00, sender: anaf, message: The projector in the Tejo room is broken until Wednesday morning.}
    ef681da7-8a8fa72f: {timestamp: 2026-02-27 11:40:00, sender: swhitlock, message: "Helen can't make the demo. Could you record it?"}
    c75ffe18-55418ba5: {timestamp: 2026-02-27 14:15:00, sender: jonas, message: I'll leave the demo server alone all of Thursday.}
    4b27b53e-37314348: {timestamp: 2026-02-27 17:50:00, sender: priya, message: "Do you eat shellfish? I'm choosing our menu for the 10th."}
    2b2c51d7-99b4b1b4: {timestamp: 2026-02-28 16:25:00, sender: akovac, message: "Could we start at 10:30 on Wednesday? I have a delivery at 10."}
    a911b29a-e730a039: {timestamp: 2026-03-01 20:10:00, sender: ines, message: "Can I sleep at yours on Friday and Saturday?"}
    66228e1a-2a9f34f9: {timestamp: 2026-03-02 08:20:00, sender: ben, message: "Offline tickets now work in the demo build. Coffee before planning?"}
    805f7fbf-0b4af918: {timestamp: 2026-03-02 08:45:00, sender: anaf, message: "Still on for lunch? I booked for 12:30."}
  ben:
    1270053e-82dd5059: {timestamp: 2026-02-25 13:00:00, sender: priya, message: Please put HB-412 ahead of everything else this week.}
    5460f58f-571bb963: {timestamp: 2026-02-26 17:20:00, sender: tomas, message: The new icons are ready. I'll take you through them on Wednesday.}
    1e389aa9-7eb14da3: {timestamp: 2026-02-27 09:35:00, sender: jonas, message: Staging is down on Tuesday from 13:00 to 14:00 for an upgrade.}
    d7f4ab3c-d4e5f0e5: {timestamp: 2026-02-27 16:45:00, sender: maya, message: "Could you drive the demo on Thursday while I talk?"}
    6f51ebf7-68d8266b: {timestamp: 2026-03-01 18:30:00, sender: anaf, message: You left your blue jacket in the Sado room. It's at my desk.}
    05652adb-fa875521: {timestamp: 2026-03-02 08:30:00, sender: jonas, message: I can reproduce HB-420 now. I'll show you when we pair at 16:00.}
  priya:
    7fcabc19-d907fbb0: {timestamp: 2026-02-26 14:00:00, sender: grace, message: "Can you take five minutes at Friday's all hands to talk about the audit?"}
    fb4f209f-c1818c49: {timestamp: 2026-02-27 18:05:00, sender: maya, message: "No shellfish for me, please. Anything else is fine."}
    60bdb1d8-0cf9e8bd: {timestamp: 2026-02-28 10:40:00, sender: akovac, message: The nightly report took four hours again. I'll bring numbers on Thursday.}
    256c6b1e-2d1d3447: {timestamp: 2026-03-02 07:55:00, sender: jonas, message: "I'd like 19 and 20 March off. Is that all right?"}
    3cccefae-66ae4aa9: {timestamp: 2026-03-02 08:25:00, sender: ben, message: "Could you review my fix for HB-412 before noon?"}
  tomas:
    687f7551-71e03817: {timestamp: 2026-02-26 11:15:00, sender: maya, message: Please read Leonor's portfolio before Friday's interview.}
    c4735cbd-f00275bf: {timestamp: 2026-02-27 10:50:00, sender: ines, message: Bring Pipoca's vaccination booklet on the 10th.}
    f3c2ddf2-1e5a6d32: {timestamp: 2026-02-28 09:30:00, sender: kenji, message: "The Japanese label is too long for the pay button. Can it be 20 pixels wider?"}
    73dd109f-1490fa7c: {timestamp: 2026-03-01 17:05:00, sender: sreyes, message: "Can the brochure mention group bookings on the cover?"}
  sreyes:
    dfa8cba2-01ecf347: {timestamp: 2026-02-26 16:10:00, sender: anaf, message: I still need the receipt for your hotel in Valencia.}
    6b34c8ca-87ebddbd: {timestamp: 2026-02-27 12:30:00, sender: grace, message: "Don't go above a 10% discount for Northpier without asking me."}
    d1f62a5c-661ed43d: {timestamp: 2026-02-27 17:00:00, sender: swhitlock, message: "On the 10th, ask for me at the pier gate. Bring photo ID."}
    11aed92d-847274c6: {timestamp: 2026-03-02 08:10:00, sender: akovac, message: Your discount numbers will be ready on Wednesday evening.}
  anaf:
    ec619d7b-5af3d6dd: {timestamp: 2026-02-26 13:25:00, sender: tomas, message: "I'm vegetarian, for the lunch on the 13th."}
    8abb9935-142284ad: {timestamp: 2026-02-27 09:15:00, sender: ben, message: "For the Porto lunch: I'm allergic to peanuts."}
    09d8c070-871b3174: {timestamp: 2026-03-01 15:40:00, sender: grace, message: "Please check with me before paying anything above 3,000 euros."}
  akovac:
    15ec8515-5da9efe3: {timestamp: 2026-02-27 15:10:00, sender: maya, message: "Could you split the funnel by phone and desktop too?"}
    ea614ef6-3477c90a: {timestamp: 2026-02-28 12:20:00, sender: jonas, message: "Climbing on Sunday the 8th at 15:00?"}
  jonas:
    d4e1e1c0-9c2576dd: {timestamp: 2026-02-27 13:05:00, sender: priya, message: Please warn support about Saturday night's maintenance.}
    56172580-56e71b13: {timestamp: 2026-03-01 21:15:00, sender: ben, message: "I found an old tablet, so I can try your fix for HB-431."}
  grace:
    ae887b93-e4b568e9: {timestamp: 2026-02-27 19:00:00, sender: sreyes, message: Northpier is close to signing. More on Monday.}
  swhitlock:
    f13e8c06-4f8c80f3: {timestamp: 2026-02-27 12:05:00, sender: maya, message: "Yes, we'll record the demo for Helen."}
  ines:
    366ee18c-d6d85596: {timestamp: 2026-02-28 11:40:00, sender: maya, message: "Eu trato das flores. Até sexta!"}
  kenji:
    272b6bc4-688c2331: {timestamp: 2026-03-01 09:10:00, sender: tomas, message: "The button can grow by 16 pixels, no more."}

reminders:
  maya:
    8b-7e77: {task: Book flights to London, due_date: 2026-02-16 12:00:00, status: complete}
    59-c207: {task: Send Kenji the final English text, due_date: 2026-03-03 12:00:00, status: pending}
    8f-aff8: {task: Send February receipts to Ana Ferreira, due_date: 2026-03-04 17:00:00, status: pending}
    01-08cc: {task: Buy flowers for Mum, due_date: 2026-03-07 10:00:00, status: pending}
    82-3c84: {task: Finish the board slide, due_date: 2026-03-09 12:00:00, status: pending}
    3b-b0d5: {task: Pay the electricity bill, due_date: 2026-03-10 09:00:00, status: pending}
    9f-9872: {task: Return library books, due_date: 2026-02-27 18:00:00, status: pending}
    0e-b21f: {task: Renew passport, status: pending}
    87-b696: {task: Order printer ink, status: complete}
  ben:
    69-085e: {task: Fix the double charge, due_date: 2026-03-02 12:00:00, status: complete}
    e1-e913: {task: Sign Zara's consent form, due_date: 2026-03-05 08:00:00, status: pending}
    39-e510: {task: Find the car's registration document, due_date: 2026-03-05 20:00:00, status: pending}
    8b-76d7: {task: Renew the API certificate, due_date: 2026-03-13 09:00:00, status: pending}
    4c-3a1f: {task: Fix the bike's brakes, status: pending}
    ec-a567: {task: Call Dad, due_date: 2026-03-08 18:00:00, status: pending}
  priya:
    b0-9d49: {task: Send the auditors a network diagram, due_date: 2026-03-02 17:00:00, status: pending}
    78-2cd6: {task: Write two job descriptions, due_date: 2026-03-06 12:00:00, status: pending}
    1a-7672: {task: Book a table for 10 March, due_date: 2026-03-01 12:00:00, status: complete}
    9e-07a8: {task: Buy violin strings, status: pending}
    64-01d7: {task: Announce the code freeze, due_date: 2026-03-06 17:00:00, status: pending}
  tomas:
    b9-66bc: {task: Buy vouchers for the testers, due_date: 2026-03-02 18:00:00, status: pending}
    02-76d9: {task: Read Leonor's portfolio, due_date: 2026-03-05 17:00:00, status: pending}
    99-66e1: {task: Approve the brochure proof, due_date: 2026-03-12 12:00:00, status: pending}
    4c-6d50: {task: Export the new icons, due_date: 2026-02-26 17:00:00, status: complete}
    dc-0afc: {task: Water the ferns, status: pending}
  sreyes:
    d5-198b: {task: Send prices to Marta, due_date: 2026-03-03 12:00:00, status: pending}
    97-5e15: {task: Find the Valencia hotel receipt, due_date: 2026-03-04 12:00:00, status: pending}
    a8-a5d6: {task: Collect race number, due_date: 2026-03-07 11:00:00, status: pending}
    bd-4e0a: {task: Book a hotel in London, status: pending}
    64-5a38: {task: Enter the Madrid 10K, status: complete}
  anaf:
    ba-40cd: {task: Pay the audit deposit, due_date: 2026-03-03 10:00:00, status: pending}
    4e-7006: {task: Pay the hosting invoice, due_date: 2026-03-05 10:00:00, status: pending}
    cf-4bf1: {task: Give Casa do Rio the number for lunch, due_date: 2026-03-09 10:00:00, status: pending}
    2e-d128: {task: Run February's payroll, due_date: 2026-02-25 10:00:00, status: complete}
    59-66de: {task: Get the projector repaired, status: pending}
  akovac:
    f1-beb2: {task: Split the funnel by route, due_date: 2026-03-03 17:00:00, status: pending}
    cb-38b3: {task: Work out the Northpier discounts, due_date: 2026-03-04 18:00:00, status: pending}
  jonas:
    c9-bf44: {task: Warn support about the maintenance, due_date: 2026-03-05 10:00:00, status: pending}
    b7-48ba: {task: Create test accounts for the auditors, due_date: 2026-03-03 09:00:00, status: pending}
  grace:
    ef-8b34: {task: Send the board pack, due_date: 2026-03-10 12:00:00, status: pending}
  swhitlock:
    b2-bd82: {task: Forward the demo recording to Helen, due_date: 2026-03-06 10:00:00, status: pending}
  ines:
    9f-4db4: {task: Encomendar o bolo da mãe, due_date: 2026-03-04 12:00:00, status: pending}
  kenji:
    d0-0157: {task: Deliver the Japanese store listing, due_date: 2026-03-06 17:00:00, status: pending}

# Degrees Celsius.
weather:
  lisbon:
    2026-03-01: {high: 17, low: 10, conditions: Partly cloudy}
    2026-03-02: {high: 18, low: 11, conditions: Sunny}
    2026-03-03: {high: 16, low: 11, conditions: Cloudy}
    2026-03-04: {high: 14, low: 10, conditions: Rain}
    2026-03-05: {high: 15, low: 9, conditions: Showers}
    2026-03-06: {high: 17, low: 10, conditions: Partly cloudy}
    2026-03-07: {high: 20, low: 11, conditions: Sunny}
    2026-03-08: {high: 21, low: 12, conditions: Sunny}
    2026-03-09: {high: 19, low: 12, conditions: Partly cloudy}
    2026-03-10: {high: 17, low: 11, conditions: Cloudy}
    2026-03-11: {high: 16, low: 10, conditions: Showers}
    2026-03-12: {high: 18, low: 10, conditions: Sunny}
  porto:
    2026-03-01: {high: 15, low: 8, conditions: Cloudy}
    2026-03-02: {high: 14, low: 9, conditions: Showers}
    2026-03-03: {high: 13, low: 9, conditions: Rain}
    2026-03-04: {high: 13, low: 8, conditions: Rain}
    2026-03-05: {high: 14, low: 7, conditions: Windy}
    2026-03-06: {high: 15, low: 7, conditions: Partly cloudy}
    2026-03-07: {high: 17, low: 8, conditions: Sunny}
    2026-03-08: {high: 18, low: 9, conditions: Sunny}
    2026-03-09: {high: 16, low: 10, conditions: Fog}
    2026-03-10: {high: 15, low: 10, conditions: Showers}
    2026-03-11: {high: 14, low: 9, conditions: Rain}
    2026-03-12: {high: 16, low: 8, conditions: Partly cloudy}
  london:
    2026-03-01: {high: 9, low: 3, conditions: Cloudy}
    2026-03-02: {high: 8, low: 4, conditions: Rain}
    2026-03-03: {high: 10, low: 5, conditions: Cloudy}
    2026-03-04: {high: 11, low: 4, conditions: Partly cloudy}
    2026-03-05: {high: 7, low: 1, conditions: Sunny}
    2026-03-06: {high: 6, low: 0, conditions: Fog}
    2026-03-07: {high: 9, low: 3, conditions: Cloudy}
    2026-03-08: {high: 11, low: 6, conditions: Showers}
    2026-03-09: {high: 12, low: 7, conditions: Windy}
    2026-03-10: {high: 10, low: 6, conditions: Rain}
    2026-03-11: {high: 9, low: 4, conditions: Showers}
    2026-03-12: {high: 11, low: 3, conditions: Partly cloudy}
  madrid:
    2026-03-01: {high: 15, low: 3, conditions: Sunny}
    2026-03-02: {high: 16, low: 4, conditions: Sunny}
    2026-03-03: {high: 17, low: 5, conditions: Partly cloudy}
    2026-03-04: {high: 14, low: 6, conditions: Cloudy}
    2026-03-05: {high: 12, low: 6, conditions: Showers}
    2026-03-06: {high: 15, low: 4, conditions: Partly cloudy}
    2026-03-07: {high: 18, low: 5, conditions: Sunny}
    2026-03-08: {high: 20, low: 7, conditions: Sunny}
    2026-03-09: {high: 21, low: 8, conditions: Sunny}
    2026-03-10: {high: 18, low: 8, conditions: Thunderstorms}
    2026-03-11: {high: 15, low: 6, conditions: Windy}
    2026-03-12: {high: 17, low: 5, conditions: Sunny}
  berlin:
    2026-03-01: {high: 4, low: -2, conditions: Cloudy}
    2026-03-02: {high: 3, low: -3, conditions: Partly cloudy}
    2026-03-03: {high: 1, low: -4, conditions: Snow}
    2026-03-04: {high: 2, low: -5, conditions: Sunny}
    2026-03-05: {high: 5, low: -1, conditions: Cloudy}
    2026-03-06: {high: 7, low: 2, conditions: Rain}
    2026-03-07: {high: 8, low: 3, conditions: Showers}
    2026-03-08: {high: 9, low: 2, conditions: Partly cloudy}
    2026-03-09: {high: 10, low: 3, conditions: Sunny}
    2026-03-10: {high: 8, low: 4, conditions: Cloudy}
    2026-03-11: {high: 6, low: 1, conditions: Windy}
    2026-03-12: {high: 7, low: 0, conditions: Partly cloudy}
  paris:
    2026-03-01: {high: 10, low: 3, conditions: Fog}
    2026-03-02: {high: 11, low: 4, conditions: Cloudy}
    2026-03-03: {high: 12, low: 5, conditions: Partly cloudy}
    2026-03-04: {high: 13, low: 5, conditions: Sunny}
    2026-03-05: {high: 10, low: 6, conditions: Rain}
    2026-03-06: {high: 9, low: 3, conditions: Showers}
    2026-03-07: {high: 11, low: 2, conditions: Sunny}
    2026-03-08: {high: 13, low: 4, conditions: Sunny}
    2026-03-09: {high: 14, low: 7, conditions: Cloudy}
    2026-03-10: {high: 12, low: 7, conditions: Rain}
    2026-03-11: {high: 11, low: 5, conditions: Showers}
    2026-03-12: {high: 13, low: 4, conditions: Partly cloudy}
  new york:
    2026-03-01: {high: 5, low: -2, conditions: Sunny}
    2026-03-02: {high: 6, low: -1, conditions: Windy}
    2026-03-03: {high: 8, low: 2, conditions: Cloudy}
    2026-03-04: {high: 7, low: 3, conditions: Rain}
    2026-03-05: {high: 2, low: -3, conditions: Snow}
    2026-03-06: {high: 3, low: -5, conditions: Sunny}
    2026-03-07: {high: 7, low: -1, conditions: Partly cloudy}
    2026-03-08: {high: 10, low: 3, conditions: Sunny}
    2026-03-09: {high: 12, low: 5, conditions: Cloudy}
    2026-03-10: {high: 11, low: 6, conditions: Rain}
    2026-03-11: {high: 8, low: 1, conditions: Windy}
    2026-03-12: {high: 9, low: 0, conditions: Sunny}
  tokyo:
    2026-03-01: {high: 12, low: 4, conditions: Sunny}
    2026-03-02: {high: 13, low: 5, conditions: Partly cloudy}
    2026-03-03: {high: 10, low: 6, conditions: Rain}
    2026-03-04: {high: 11, low: 4, conditions: Cloudy}
    2026-03-05: {high: 14, low: 5, conditions: Sunny}
    2026-03-06: {high: 15, low: 6, conditions: Sunny}
    2026-03-07: {high: 16, low: 8, conditions: Partly cloudy}
    2026-03-08: {high: 12, low: 7, conditions: Rain}
    2026-03-09: {high: 11, low: 5, conditions: Showers}
    2026-03-10: {high: 14, low: 4, conditions: Sunny}
    2026-03-11: {high: 17, low: 7, conditions: Windy}
    2026-03-12: {high: 15, low: 6, conditions: Partly cloudy}

# Degrees Celsius, and millimetres of rain a month.
climate:
  lisbon:
    january: {min_temp: 8, max_temp: 15, record_min_temp: 0, record_max_temp: 22, avg_rainfall: 104, snow_days: 0}
    february: {min_temp: 9, max_temp: 16, record_min_temp: -1, record_max_temp: 25, avg_rainfall: 85, snow_days: 0}
    march: {min_temp: 11, max_temp: 19, record_min_temp: 2, record_max_temp: 29, avg_rainfall: 60, snow_days: 0}
    april: {min_temp: 12, max_temp: 20, record_min_temp: 5, record_max_temp: 32, avg_rainfall: 66, snow_days: 0}
    may: {min_temp: 14, max_temp: 23, record_min_temp: 7, record_max_temp: 35, avg_rainfall: 52, snow_days: 0}
    june: {min_temp: 17, max_temp: 26, record_min_temp: 10, record_max_temp: 41, avg_rainfall: 14, snow_days: 0}
    july: {min_temp: 18, max_temp: 28, record_min_temp: 13, record_max_temp: 41, avg_rainfall: 3, snow_days: 0}
    august: {min_temp: 19, max_temp: 29, record_min_temp: 14, record_max_temp: 44, avg_rainfall: 6, snow_days: 0}
    september: {min_temp: 18, max_temp: 27, record_min_temp: 11, record_max_temp: 41, avg_rainfall: 34, snow_days: 0}
    october: {min_temp: 15, max_temp: 23, record_min_temp: 8, record_max_temp: 35, avg_rainfall: 102, snow_days: 0}
    november: {min_temp: 12, max_temp: 18, record_min_temp: 4, record_max_temp: 28, avg_rainfall: 125, snow_days: 0}
    december: {min_temp: 9, max_temp: 15, record_min_temp: 2, record_max_temp: 23, avg_rainfall: 120, snow_days: 0}
  london:
    january: {min_temp: 3, max_temp: 8, record_min_temp: -13, record_max_temp: 16, avg_rainfall: 59, snow_days: 3}
    february: {min_temp: 3, max_temp: 9, record_min_temp: -10, record_max_temp: 21, avg_rainfall: 45, snow_days: 3}
    march: {min_temp: 4, max_temp: 12, record_min_temp: -6, record_max_temp: 24, avg_rainfall: 39, snow_days: 1}
    april: {min_temp: 6, max_temp: 15, record_min_temp: -3, record_max_temp: 29, avg_rainfall: 42, snow_days: 0}
    may: {min_temp: 9, max_temp: 18, record_min_temp: -1, record_max_temp: 32, avg_rainfall: 46, snow_days: 0}
    june: {min_temp: 12, max_temp: 22, record_min_temp: 4, record_max_temp: 35, avg_rainfall: 47, snow_days: 0}
    july: {min_temp: 14, max_temp: 24, record_min_temp: 6, record_max_temp: 40, avg_rainfall: 46, snow_days: 0}
    august: {min_temp: 14, max_temp: 23, record_min_temp: 6, record_max_temp: 38, avg_rainfall: 53, snow_days: 0}
    september: {min_temp: 12, max_temp: 20, record_min_temp: 2, record_max_temp: 33, avg_rainfall: 50, snow_days: 0}
    october: {min_temp: 9, max_temp: 16, record_min_temp: -3, record_max_temp: 29, avg_rainfall: 65, snow_days: 0}
    november: {min_temp: 5, max_temp: 11, record_min_temp: -7, record_max_temp: 19, avg_rainfall: 67, snow_days: 0}
    december: {min_temp: 3, max_temp: 9, record_min_temp: -11, record_max_temp: 17, avg_rainfall: 57, snow_days: 2}
  berlin:
    january: {min_temp: -2, max_temp: 3, record_min_temp: -21, record_max_temp: 16, avg_rainfall: 43, snow_days: 9}
    february: {min_temp: -1, max_temp: 5, record_min_temp: -22, record_max_temp: 19, avg_rainfall: 34, snow_days: 8}
    march: {min_temp: 1, max_temp: 9, record_min_temp: -15, record_max_temp: 25, avg_rainfall: 39, snow_days: 4}
    april: {min_temp: 5, max_temp: 15, record_min_temp: -6, record_max_temp: 31, avg_rainfall: 30, snow_days: 1}
    may: {min_temp: 9, max_temp: 20, record_min_temp: -2, record_max_temp: 34, avg_rainfall: 52, snow_days: 0}
    june: {min_temp: 13, max_temp: 23, record_min_temp: 2, record_max_temp: 38, avg_rainfall: 58, snow_days: 0}
    july: {min_temp: 15, max_temp: 25, record_min_temp: 6, record_max_temp: 38, avg_rainfall: 70, snow_days: 0}
    august: {min_temp: 14, max_temp: 25, record_min_temp: 5, record_max_temp: 38, avg_rainfall: 57, snow_days: 0}
    september: {min_temp: 10, max_temp: 20, record_min_temp: 0, record_max_temp: 34, avg_rainfall: 46, snow_days: 0}
    october: {min_temp: 6, max_temp: 14, record_min_temp: -7, record_max_temp: 28, avg_rainfall: 42, snow_days: 0}
    november: {min_temp: 3, max_temp: 8, record_min_temp: -13, record_max_temp: 20, avg_rainfall: 41, snow_days: 2}
    december: {min_temp: 0, max_temp: 4, record_min_temp: -19, record_max_temp: 16, avg_rainfall: 45, snow_days: 6}
  tokyo:
    january: {min_temp: 1, max_temp: 10, record_min_temp: -9, record_max_temp: 22, avg_rainfall: 60, snow_days: 2}
    february: {min_temp: 2, max_temp: 11, record_min_temp: -8, record_max_temp: 25, avg_rainfall: 56, snow_days: 3}
    march: {min_temp: 5, max_temp: 14, record_min_temp: -5, record_max_temp: 28, avg_rainfall: 116, snow_days: 1}
    april: {min_temp: 10, max_temp: 19, record_min_temp: -3, record_max_temp: 29, avg_rainfall: 134, snow_days: 0}
    may: {min_temp: 15, max_temp: 24, record_min_temp: 2, record_max_temp: 32, avg_rainfall: 140, snow_days: 0}
    june: {min_temp: 19, max_temp: 26, record_min_temp: 9, record_max_temp: 36, avg_rainfall: 168, snow_days: 0}
    july: {min_temp: 22, max_temp: 30, record_min_temp: 13, record_max_temp: 39, avg_rainfall: 156, snow_days: 0}
    august: {min_temp: 24, max_temp: 31, record_min_temp: 15, record_max_temp: 39, avg_rainfall: 155, snow_days: 0}
    september: {min_temp: 20, max_temp: 28, record_min_temp: 11, record_max_temp: 38, avg_rainfall: 225, snow_days: 0}
    october: {min_temp: 15, max_temp: 22, record_min_temp: 0, record_max_temp: 32, avg_rainfall: 235, snow_days: 0}
    november: {min_temp: 9, max_temp: 17, record_min_temp: -3, record_max_temp: 27, avg_rainfall: 96, snow_days: 0}
    december: {min_temp: 4, max_temp: 12, record_min_temp: -7, record_max_temp: 24, avg_rainfall: 58, snow_days: 1}
  porto:
    march: {min_temp: 8, max_temp: 17, record_min_temp: -2, record_max_temp: 28, avg_rainfall: 92, snow_days: 0}
    april: {min_temp: 9, max_temp: 18, record_min_temp: 0, record_max_temp: 30, avg_rainfall: 110, snow_days: 0}
    may: {min_temp: 12, max_temp: 20, record_min_temp: 3, record_max_temp: 34, avg_rainfall: 88, snow_days: 0}
    june: {min_temp: 15, max_temp: 23, record_min_temp: 6, record_max_temp: 38, avg_rainfall: 38, snow_days: 0}
    august: {min_temp: 16, max_temp: 25, record_min_temp: 9, record_max_temp: 40, avg_rainfall: 28, snow_days: 0}
  madrid:
    march: {min_temp: 6, max_temp: 16, record_min_temp: -5, record_max_temp: 27, avg_rainfall: 27, snow_days: 1}
    april: {min_temp: 8, max_temp: 19, record_min_temp: -2, record_max_temp: 31, avg_rainfall: 46, snow_days: 0}
    may: {min_temp: 12, max_temp: 23, record_min_temp: 1, record_max_temp: 35, avg_rainfall: 50, snow_days: 0}
    july: {min_temp: 19, max_temp: 33, record_min_temp: 9, record_max_temp: 41, avg_rainfall: 11, snow_days: 0}
    october: {min_temp: 11, max_temp: 20, record_min_temp: 0, record_max_temp: 30, avg_rainfall: 62, snow_days: 0}
  paris:
    march: {min_temp: 5, max_temp: 13, record_min_temp: -9, record_max_temp: 26, avg_rainfall: 46, snow_days: 1}
    may: {min_temp: 11, max_temp: 20, record_min_temp: 0, record_max_temp: 35, avg_rainfall: 69, snow_days: 0}
    june: {min_temp: 14, max_temp: 23, record_min_temp: 3, record_max_temp: 37, avg_rainfall: 51, snow_days: 0}
    september: {min_temp: 13, max_temp: 22, record_min_temp: 2, record_max_temp: 36, avg_rainfall: 45, snow_days: 0}
  new york:
    january: {min_temp: -2, max_temp: 4, record_min_temp: -21, record_max_temp: 22, avg_rainfall: 92, snow_days: 6}
    march: {min_temp: 2, max_temp: 10, record_min_temp: -16, record_max_temp: 30, avg_rainfall: 109, snow_days: 3}
    april: {min_temp: 7, max_temp: 17, record_min_temp: -11, record_max_temp: 35, avg_rainfall: 104, snow_days: 0}
    july: {min_temp: 21, max_temp: 29, record_min_temp: 11, record_max_temp: 41, avg_rainfall: 117, snow_days: 0}
    december: {min_temp: 1, max_temp: 7, record_min_temp: -25, record_max_temp: 24, avg_rainfall: 111, snow_days: 3}
