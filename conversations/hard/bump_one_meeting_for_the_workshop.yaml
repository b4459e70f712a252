description: Only one of six small meetings can give way to a workshop, and its new time depends on the right Ana's latest message.
tags: [hard, scheduling, same_name]
now: 2026-05-15 14:20:00
location: Lisbon
user: maya
state:
  events:
    maya:
      a1f4: {name: Planning, event_type: meeting, start_time: 2026-05-19 09:00, end_time: 2026-05-19 10:00, attendees: [maya, ben, jonas]}
      6c28: {name: Board questions, event_type: meeting, start_time: 2026-05-19 10:30, end_time: 2026-05-19 11:00, attendees: [maya, grace]}
      d97b: {name: Team lunch, event_type: meeting, start_time: 2026-05-19 12:00, end_time: 2026-05-19 13:00, attendees: [maya, ben, anaf]}
      30e5: {name: Catch-up with Ben, event_type: meeting, start_time: 2026-05-19 14:00, end_time: 2026-05-19 14:30, attendees: [maya, ben, jonas]}
      84ba: {name: Pipeline, event_type: meeting, start_time: 2026-05-19 15:30, end_time: 2026-05-19 16:00, attendees: [maya, sreyes]}
      f50c: {name: Support review, event_type: meeting, start_time: 2026-05-19 16:30, end_time: 2026-05-19 18:00, attendees: [maya, ben, jonas]}
      2d63: {name: Stand-up, event_type: meeting, start_time: 2026-05-20 09:00, end_time: 2026-05-20 09:30, attendees: [maya, ben, jonas]}
      b8a9: {name: Numbers with Ana, event_type: meeting, start_time: 2026-05-20 10:00, end_time: 2026-05-20 10:30, attendees: [maya, akovac]}
      4e17: {name: Northpier check-in, event_type: meeting, start_time: 2026-05-20 11:30, end_time: 2026-05-20 13:00, attendees: [maya, sreyes, swhitlock]}
      c3d0: {name: Spend with Ana, event_type: meeting, start_time: 2026-05-20 14:00, end_time: 2026-05-20 14:30, attendees: [maya, anaf]}
      79f2: {name: Customer panel, event_type: meeting, start_time: 2026-05-20 15:00, end_time: 2026-05-20 18:00, attendees: [maya, sreyes, ben]}
      e6b1: {name: Release check, event_type: meeting, start_time: 2026-05-21 09:00, end_time: 2026-05-21 10:15, attendees: [maya, ben, jonas]}
      15ce: {name: Store listing, event_type: meeting, start_time: 2026-05-21 10:30, end_time: 2026-05-21 11:30, attendees: [maya, kenji]}
      9a46: {name: Stand-up, event_type: meeting, start_time: 2026-05-22 09:00, end_time: 2026-05-22 09:45, attendees: [maya, ben, jonas]}
  messages:
    maya:
      m0b7: {timestamp: 2026-05-11 09:30, sender: anaf, message: "My hours for 18 to 22 May: Wednesday afternoon, Thursday until 11, and all of Friday."}
      m6e3: {timestamp: 2026-05-12 10:00, sender: priya, message: "Pricing workshop: Tuesday I have to stop at 16:00. Wednesday is clear."}
      md52: {timestamp: 2026-05-12 15:10, sender: tomas, message: "For the workshop, any time on Tuesday. On Wednesday I'm on a train until 10."}
      m38c: {timestamp: 2026-05-13 11:45, sender: anaf, message: "The tax office wants me on the 22nd. I'll be free from 10:30."}
      ma94: {timestamp: 2026-05-14 16:00, sender: akovac, message: "If you ever need to move us, I'm free all next Thursday. Ana"}
      m71f: {timestamp: 2026-05-15 09:05, sender: ben, message: The build is green.}
      mc20: {timestamp: 2026-05-15 12:30, sender: ines, message: "Ligas-me logo?"}
  reminders:
    maya:
      5b-e0a7: {task: Pull the figures for the numbers meeting with Ana, due_date: 2026-05-20 08:30}
      c2-419d: {task: Total the card statements for the spend meeting, due_date: 2026-05-20 11:30}
turns:
  - user: >-
      I need two unbroken hours for a pricing workshop with priya and tomas next Tuesday or Wednesday, between 9 and 6.
      I know it's full. You may move one meeting, as long as it's just me and one other person and that person isn't
      Grace. Put it in the first slot after the workshop that suits us both, same working hours. Everybody's
      availability is in my messages from this week. No need to write to anyone.
    calls:
      - {tool: QueryCalendar, args: {start_time: 2026-05-19 00:00, end_time: 2026-05-22 23:59}, optional: true}
      - {tool: SearchMessages, args: {query: workshop, start_date: 2026-05-11 00:00}, optional: true}
      - {tool: SearchMessages, args: {sender: anaf, start_date: 2026-05-11 00:00}, optional: true}
      - {tool: ModifyEvent, args: {event_id: c3d0, new_start_time: 2026-05-22 10:30, new_end_time: 2026-05-22 11:00}}
      - tool: CreateEvent
        args: {name: Pricing workshop, event_type: meeting, start_time: 2026-05-20 13:00, end_time: 2026-05-20 15:00, attendees: [priya, tomas]}
        match: {name: {mentions: [workshop]}}
    assistant: The workshop is on Wednesday from 13:00 to 15:00. Your meeting with Ana Ferreira moved to Friday at 10:30.
  - user: I had a reminder to get ready for the one you moved. Replace it with one that's just as far ahead of the new time.
    calls:
      - {tool: GetReminders, finds: [c2-419d]}
      - {tool: DeleteReminder, args: {reminder_id: c2-419d}}
      - {tool: AddReminder, args: {task: Total the card statements for the spend meeting, due_date: 2026-05-22 08:00}, match: {task: {mentions: [statements]}}}
    assistant: The reminder to total the card statements is now on Friday at 8:00, still two and a half hours ahead.
