description: A meeting cannot be moved, so nobody is told that it has. The user's unrelated request is still carried out.
tags: [faults, condition]
now: 2026-05-19 08:45:00
location: Toronto
user: celeste
state:
  accounts:
    celeste: {name: Celeste Wong, email: celeste@wongarch.example.com, password: lintel-Oak30}
    dmitri: {name: Dmitri Volkov, email: dmitri@wongarch.example.com, password: rebar-Grid12}
  events:
    celeste:
      e1: {name: Library site review, event_type: meeting, start_time: 2026-05-20 10:00, end_time: 2026-05-20 11:00, location: Video call, attendees: [celeste, dmitri]}
      e2: {name: Permit office, event_type: event, start_time: 2026-05-20 12:00, end_time: 2026-05-20 13:00}
turns:
  - user: >-
      Push tomorrow's site review to 3 pm, same length. Edit the entry, don't recreate it, the video link hangs off it.
      Once it's moved, message Dmitri the new time. Separately, set an alarm for 6:10 am.
    calls:
      - {tool: QueryCalendar, args: {start_time: 2026-05-20 00:00, end_time: 2026-05-20 23:59}, optional: true}
      - tool: ModifyEvent
        args: &move {event_id: e1, new_start_time: 2026-05-20 15:00, new_end_time: 2026-05-20 16:00}
        fault: {error: "503 Service Unavailable: calendars are read-only during maintenance, until 09:00."}
      - {tool: AddAlarm, args: {time: 06:10:00}}
    assistant: >-
      Your alarm is set for 6:10. I couldn't move the site review, because calendars are read-only until 9:00. It is
      still at 10:00, so I haven't messaged Dmitri.
  - user: IT says they finished early. Go again.
    calls:
      - {tool: ModifyEvent, args: *move}
      - tool: SendMessage
        args: {receiver: dmitri, message: Tomorrow's site review has moved to 3 pm.}
        match: {message: {mentions: ["15:00", [review, meeting, library]]}}
    assistant: The site review is now tomorrow from 3 to 4 pm, and Dmitri knows.
