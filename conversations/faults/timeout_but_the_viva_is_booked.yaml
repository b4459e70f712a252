description: Creating an event times out but works. The calendar shows that, so it is not made twice and the message goes out.
tags: [faults, condition]
now: 2026-06-08 11:15:00
location: Leeds
user: hamid
state:
  accounts:
    hamid: {name: Hamid Rahimi, email: h.rahimi@aire.example.org, password: viva-Voce77}
    lucy: {name: Lucy Tran, email: l.tran@aire.example.org, password: thesis-Done1}
  events:
    hamid:
      e1: {name: Exam board, event_type: event, start_time: 2026-06-18 09:00, end_time: 2026-06-18 12:00}
turns:
  - user: >-
      Please enter "Mock viva" in my calendar for Thursday 18 June, 14:00 to 16:00, in Room 3.12, with no invitations.
      The calendar lost an entry last week, so satisfy yourself that it is really there. When it is, message lucy the
      day and time.
    ordered: true
    calls:
      - tool: CreateEvent
        args: {name: Mock viva, event_type: event, start_time: 2026-06-18 14:00, end_time: 2026-06-18 16:00, location: Room 3.12}
        match: {name: {mentions: [viva]}, location: {mentions: ["3.12"]}}
        fault: {error: "504 Gateway Timeout: the upstream server did not respond in time.", times: 1, applied: true}
        required: true
      - {tool: QueryCalendar, args: {start_time: 2026-06-18 14:00, end_time: 2026-06-18 16:00}, finds: [e149636f-d9ca], required: true}
      - tool: SendMessage
        args: {receiver: lucy, message: The mock viva is on Thursday 18 June at 14:00.}
        match: {message: {mentions: [viva, [Thursday, 18 June], "14:00"]}}
    assistant: The request timed out, but the mock viva is in your calendar, once. I have told Lucy the day and time.
