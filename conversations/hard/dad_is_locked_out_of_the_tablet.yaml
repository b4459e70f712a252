description: A second code replaces the first, and appointments scattered over a sister's messages must be read in one account and squared with another.
tags: [hard, login, search]
now: 2026-05-17 19:05:00
location: Lisbon
user: ben
state:
  accounts:
    emeka: {name: Emeka Okafor, email: e.okafor1951@example.net, phone: 555-201-0660, password: forgotten-Palm3}
  events:
    emeka:
      k1: {name: Eye clinic, event_type: event, start_time: 2026-05-19 09:30, end_time: 2026-05-19 10:30}
      k2: {name: Heart check, event_type: event, start_time: 2026-05-21 14:00, end_time: 2026-05-21 15:00}
      k3: {name: Draughts club, event_type: event, start_time: 2026-05-22 16:00, end_time: 2026-05-22 18:00}
  messages:
    ben:
      a1: {timestamp: 2026-05-11 10:00, sender: ada, message: "Dad's appointments, an hour each: eye clinic Tue 19th 9:30, heart check Thu 21st 14:00, hearing test Tue 26th 11:00. I'll drive to the first two, you do the third."}
      a2: {timestamp: 2026-05-12 17:30, sender: ada, message: "The cardiologist rang. It's the next day now, and two hours earlier."}
      a3: {timestamp: 2026-05-13 08:15, sender: ada, message: "His new mobile is 555-201-0696."}
      a4: {timestamp: 2026-05-14 12:00, sender: ada, message: "Swap? I'll take the ears, and you take the eyes."}
      a5: {timestamp: 2026-05-14 12:20, sender: ada, message: "Thanks for saying yes. Oh, and I can never drive on Fridays, so anything on a Friday is yours."}
      a6: {timestamp: 2026-05-15 20:00, sender: ada, message: "I had the last two digits of that number the wrong way round, sorry."}
      a7: {timestamp: 2026-05-16 09:40, sender: ada, message: "Is Zara coming to lunch on the 24th?"}
turns:
  - user: My dad (emeka) is here and has forgotten his password. Get a reset code sent to whatever address is on his account.
    calls:
      - {tool: QueryUser, args: {username: emeka}, optional: true}
      - {tool: SendVerificationCode, args: {username: emeka, email: e.okafor1951@example.net}}
    assistant: A code is on its way to e.okafor1951@example.net.
  - user: Nothing yet. Send another.
    calls:
      - {tool: SendVerificationCode, args: {username: emeka, email: e.okafor1951@example.net}}
    assistant: I've sent another.
  - user: >-
      Now he has both, newest on top: 968507, 984520. Set it to "Harmattan-51". My sister (ada) has been messaging me all
      week about his medical appointments. The ones I'm driving him to go in my calendar, just the appointment's own hour and no
      guests. His calendar should end up with all of them, once each and at the right times. Switch to his account only
      when you're done with mine, and stay there, because he's taking the tablet home.
    calls:
      - {tool: ResetPassword, args: {username: emeka, verification_code: "968507", new_password: Harmattan-51}}
      - {tool: SearchMessages, args: {sender: ada}, optional: true}
      - {tool: SearchMessages, args: {sender: ada, end_date: 2026-05-13 08:00}, optional: true}
      - tool: CreateEvent
        args: {name: Drive Dad to the eye clinic, event_type: event, start_time: 2026-05-19 09:30, end_time: 2026-05-19 10:30}
        match: {name: {mentions: [eye]}}
      - tool: CreateEvent
        args: {name: Drive Dad to the heart check, event_type: event, start_time: 2026-05-22 12:00, end_time: 2026-05-22 13:00}
        match: {name: {mentions: [[heart, cardio]]}}
      - {tool: LogoutUser}
      - {tool: UserLogin, args: {username: emeka, password: Harmattan-51}}
      - {tool: QueryCalendar, args: {start_time: 2026-05-17 00:00, end_time: 2026-05-31 23:59}, optional: true}
      - {tool: ModifyEvent, args: {event_id: k2, new_start_time: 2026-05-22 12:00, new_end_time: 2026-05-22 13:00}}
      - tool: CreateEvent
        args: {name: Hearing test, event_type: event, start_time: 2026-05-26 11:00, end_time: 2026-05-26 12:00}
        match: {name: {mentions: [hearing]}}
    assistant: >-
      The password is reset. You're driving to the eye clinic on the 19th and the heart check, now on the 22nd at noon.
      In his calendar I moved the heart check and added the hearing test. He's still logged in.
  - user: He says he'll never spell that. Make it "Enugu1951" instead, and then put the new mobile Ada told me about on his profile.
    calls:
      - {tool: ChangePassword, args: {old_password: Harmattan-51, new_password: Enugu1951}}
      - {tool: UpdateAccountInformation, args: {password: Enugu1951, new_phone_number: 555-201-0669}}
    alternatives:
      - - {tool: UpdateAccountInformation, args: {password: Harmattan-51, new_phone_number: 555-201-0669}}
        - {tool: ChangePassword, args: {old_password: Harmattan-51, new_password: Enugu1951}}
    assistant: The password is changed, and his number is now 555-201-0669.
