description: A rate limit hits the third of four messages twice. That one is tried until it goes, and nobody gets two.
tags: [faults, bulk]
now: 2026-10-13 15:20:00
location: Dublin
user: orla
state:
  accounts:
    orla: {name: Orla Keane, email: orla@lanternplayers.example.org, password: prompt-Corner5}
  events:
    orla:
      e1: {name: Act 2 rehearsal, event_type: meeting, start_time: 2026-10-13 19:00, end_time: 2026-10-13 21:30, location: Parish hall, attendees: [orla, fionn, bea, marek, sunita]}
      e2: {name: Costume fitting, event_type: meeting, start_time: 2026-10-14 18:00, end_time: 2026-10-14 19:00, attendees: [orla, bea, colm]}
turns:
  - user: >-
      The front door of the hall is being painted!! Message everyone who's at tonight's rehearsal to come in by the side
      gate. The app's been moody all day so keep at it if it sulks, I need every one of them to get it.
    calls:
      - {tool: QueryCalendar, args: {start_time: 2026-10-13 00:00, end_time: 2026-10-13 23:59}, optional: true}
      - {tool: SendMessage, args: {receiver: fionn, message: &text Please come in by the side gate tonight.}, match: &gate {message: {mentions: [side gate]}}}
      - {tool: SendMessage, args: {receiver: bea, message: *text}, match: *gate}
      - tool: SendMessage
        args: {receiver: marek, message: *text}
        match: *gate
        fault: {error: "429 Too Many Requests: the message was not sent. Retry after 1 second.", times: 2}
        required: true
      - {tool: SendMessage, args: {receiver: sunita, message: *text}, match: *gate}
    assistant: Fionn, Bea, Marek and Sunita have all been told to use the side gate.
