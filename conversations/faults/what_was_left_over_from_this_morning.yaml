description: One of three things fails early on. Turns later the user asks what is left, and only that is done, with a correction made since.
tags: [faults, reference, correction]
now: 2026-04-14 07:55:00
location: Nairobi
user: amara
state:
  accounts:
    amara: {name: Amara Njoroge, email: amara@example.net, password: jacaranda-5K}
    kip: {name: Kip Rotich, email: kip@example.net, password: tempo-Run42}
turns:
  - user: >-
      Morning! Three things: an alarm for 5:15 am, a reminder to collect my race number on Friday at 4 pm, and message kip
      that I'm in for Sunday's race.
    calls:
      - {tool: AddAlarm, args: {time: 05:15:00}}
      - tool: AddReminder
        args: {task: Collect my race number, due_date: 2026-04-17 16:00}
        match: &number {task: {mentions: [[number, bib]]}}
        fault: {error: "ConnectionRefusedError: could not connect to the reminders service."}
      - tool: SendMessage
        args: {receiver: kip, message: I'm in for Sunday's race.}
        match: {message: {mentions: [Sunday]}}
    reply: {mentions: [[remind, race number]]}
    assistant: The alarm is set and Kip knows. I couldn't add the reminder, because that service is not answering.
  - user: >-
      Leave it for now, I'll say when. Just saw that number pickup shuts at 3, so I'll have to go at 2. Put the race in my
      calendar, Sunday 7 to 10 am.
    calls:
      - tool: CreateEvent
        args: {name: Race, event_type: event, start_time: 2026-04-19 07:00, end_time: 2026-04-19 10:00}
        match: {name: {mentions: [race]}}
    assistant: The race is in your calendar for Sunday from 7 to 10.
  - user: Okay, heading out. Was there anything that didn't go through? Have another go at it if so.
    calls:
      - {tool: AddReminder, args: {task: Collect my race number, due_date: 2026-04-17 14:00}, match: *number}
    assistant: Only the reminder to collect your race number. It is now set for Friday at 2 pm.
