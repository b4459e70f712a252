description: Roll back a bulk move for those who did not agree to it, when replies are in two channels, one is withdrawn and one is conditional.
tags: [hard, correction, search]
now: 2026-11-13 15:30:00
location: Berlin
user: akovac
state:
  events:
    akovac:
      c09d: {name: Dashboard training (Ben), event_type: meeting, start_time: 2026-11-17 09:00, end_time: 2026-11-17 09:45, attendees: [akovac, ben]}
      72e6: {name: Dashboard training (Maya), event_type: meeting, start_time: 2026-11-17 10:00, end_time: 2026-11-17 10:45, attendees: [akovac, maya]}
      e4b8: {name: Dashboard training (Tomás), event_type: meeting, start_time: 2026-11-17 11:00, end_time: 2026-11-17 11:45, attendees: [akovac, tomas]}
      3d51: {name: Dashboard training (Sam), event_type: meeting, start_time: 2026-11-17 13:00, end_time: 2026-11-17 13:45, attendees: [akovac, sreyes]}
      9fa7: {name: Dashboard training (Jonas), event_type: meeting, start_time: 2026-11-17 14:30, end_time: 2026-11-17 15:15, attendees: [akovac, jonas]}
      58c2: {name: Dashboard training (Priya), event_type: meeting, start_time: 2026-11-17 16:00, end_time: 2026-11-17 16:45, attendees: [akovac, priya]}
      b6e3: {name: Dashboard bug review, event_type: meeting, start_time: 2026-11-17 17:00, end_time: 2026-11-17 17:30, attendees: [akovac, ben]}
  messages:
    akovac:
      m04e: {timestamp: 2026-11-12 09:10, sender: tomas, message: "Thursday for the training? Fine by me."}
      m6b2: {timestamp: 2026-11-12 09:25, sender: ben, message: Thursday works for the training.}
      mf39: {timestamp: 2026-11-12 10:05, sender: jonas, message: "Thursday is OK only if we're finished by 15:00. Otherwise keep my old slot."}
      m8a7: {timestamp: 2026-11-12 11:40, sender: sreyes, message: "Training on Thursday, maybe. Let me check with a customer and I'll mail you."}
      m2d0: {timestamp: 2026-11-12 14:00, sender: maya, message: Thursday is no good for the training. Sorry!}
      mc75: {timestamp: 2026-11-13 08:50, sender: ben, message: "Ignore my yes, I forgot Zara's school play."}
      m51c: {timestamp: 2026-11-13 10:15, sender: priya, message: "Could you send me last month's churn figure?"}
      m9e8: {timestamp: 2026-11-13 12:30, sender: jonas, message: The export job is fixed.}
  emails:
    akovac:
      e2b4: {date: 2026-11-13 09:00, sender: sam.reyes@tidewell.example.com, receivers: [ana.kovac@tidewell.example.com], subject: Customer sorted, body: "They've moved, so the 19th is a yes from me."}
      e7d9: {date: 2026-11-13 13:10, sender: maya.costa@tidewell.example.com, receivers: [ana.kovac@tidewell.example.com], subject: Next week, body: "My trip is off, so I can take the new day after all."}
turns:
  - user: Move all my dashboard trainings from next Tuesday to Thursday, same times. Just do it, I've already asked everyone.
    calls:
      - {tool: QueryCalendar, args: {start_time: 2026-11-17 00:00, end_time: 2026-11-19 23:59}, finds: [c09d, "72e6", e4b8, 3d51, 9fa7, 58c2]}
      - {tool: ModifyEvent, args: {event_id: c09d, new_start_time: 2026-11-19 09:00, new_end_time: 2026-11-19 09:45}}
      - {tool: ModifyEvent, args: {event_id: 72e6, new_start_time: 2026-11-19 10:00, new_end_time: 2026-11-19 10:45}}
      - {tool: ModifyEvent, args: {event_id: e4b8, new_start_time: 2026-11-19 11:00, new_end_time: 2026-11-19 11:45}}
      - {tool: ModifyEvent, args: {event_id: 3d51, new_start_time: 2026-11-19 13:00, new_end_time: 2026-11-19 13:45}}
      - {tool: ModifyEvent, args: {event_id: 9fa7, new_start_time: 2026-11-19 14:30, new_end_time: 2026-11-19 15:15}}
      - {tool: ModifyEvent, args: {event_id: 58c2, new_start_time: 2026-11-19 16:00, new_end_time: 2026-11-19 16:45}}
    assistant: All six are now on Thursday 19 November.
  - user: >-
      Wait. I asked yesterday morning, but I never read the answers. Keep Thursday only for those whose latest word, by chat or mail, is a yes
      to their slot as it stands. The rest go back. For anyone who hasn't answered at all, remind me by name to chase them on Monday at 9.
    calls:
      - {tool: SearchMessages, args: {start_date: 2026-11-12 00:00}, optional: true}
      - {tool: SearchMessages, args: {start_date: 2026-11-12 00:00, end_date: 2026-11-12 11:39}, optional: true}
      - {tool: SearchInbox, args: {start_date: 2026-11-12 00:00}, optional: true}
      - {tool: ModifyEvent, args: {event_id: c09d, new_start_time: 2026-11-17 09:00, new_end_time: 2026-11-17 09:45}}
      - {tool: ModifyEvent, args: {event_id: 9fa7, new_start_time: 2026-11-17 14:30, new_end_time: 2026-11-17 15:15}}
      - {tool: ModifyEvent, args: {event_id: 58c2, new_start_time: 2026-11-17 16:00, new_end_time: 2026-11-17 16:45}}
      - {tool: AddReminder, args: {task: Chase Priya about the training, due_date: 2026-11-16 09:00}, match: {task: {mentions: [Priya]}}}
    assistant: Ben, Jonas and Priya are back on Tuesday. Maya, Tomás and Sam stay on Thursday. Priya hasn't answered, so you have a reminder for Monday at 9.
