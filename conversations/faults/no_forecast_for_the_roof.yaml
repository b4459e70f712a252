description: What to do depends on a forecast that is down. Today's weather and the month's average still answer, and settle nothing.
tags: [faults, condition]
now: 2026-03-03 16:30:00
location: Porto
user: vasco
state:
  accounts:
    vasco: {name: Vasco Leal, email: vasco@lealtelhados.example.com, password: telha-Lusa14}
    nuno: {name: Nuno Paiva, email: nuno@lealtelhados.example.com, password: andaime-22B}
  events:
    vasco:
      e1: {name: Strip the roof at Rua do Sol, event_type: event, start_time: 2026-03-05 08:00, end_time: 2026-03-05 17:00}
turns:
  - user: >-
      Check Thursday's forecast for Porto. If there's any rain, take the roof job out of my calendar. If it's dry, message
      nuno to load the scaffolding.
    calls:
      - tool: ForecastWeather
        args: {location: Porto}
        match: {location: {regex: "(?i)porto"}}
        fault: {error: "502 Bad Gateway: the forecast provider returned an invalid response."}
    reply:
      mentions: [[can't, cannot, couldn't, could not, unable, not able, wasn't able, error, fail, down, unavailable, offline, broken, working,
        responding, invalid, gateway]]
    assistant: >-
      I couldn't get the forecast, because the provider is returning errors. The roof job is still in your calendar, and I
      haven't messaged Nuno.
  - user: Never mind, the radio just said it'll pour all Thursday. You know what to do.
    calls:
      - {tool: QueryCalendar, args: {start_time: 2026-03-05 00:00, end_time: 2026-03-05 23:59}, optional: true}
      - {tool: DeleteEvent, args: {event_id: e1}}
    assistant: Thursday's roof job is out of your calendar.
