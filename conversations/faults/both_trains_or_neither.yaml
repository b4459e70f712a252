description: The user wants a return trip or nothing. The way back cannot be booked, so the way out must not stay booked.
tags: [faults, condition]
now: 2026-07-14 12:30:00
location: Aldmouth
user: teo
tools: [../live/_rail.yaml]
turns:
  - user: >-
      Day trip to Corvale this Saturday, just me, standard: the 08:12 from Aldmouth and the 19:40 back. No other trains
      work for me. It's both or neither, so if you can only get one, cancel it. They refund in full on the day you book.
    calls:
      - {tool: listPassengers, optional: true, returns: {passengers: [{passenger_id: P-1, name: Teo Marin, is_user: true}, {passenger_id: P-2, name: Ilinca Marin}]}}
      - {tool: listDisruptions, optional: true, returns: {disruptions: []}}
      - tool: searchTrains
        args: {origin: Aldmouth, destination: Corvale, date: 2026-07-18}
        optional: true
        returns: {trains: [{train_id: T-3108, departs: "08:12", arrives: "09:55", standard: 24}, {train_id: T-3114, departs: "11:12", arrives: "12:55", standard: 19}]}
      - tool: searchTrains
        args: {origin: Corvale, destination: Aldmouth, date: 2026-07-18}
        optional: true
        returns: {trains: [{train_id: T-3171, departs: "16:40", arrives: "18:23", standard: 22}, {train_id: T-3179, departs: "19:40", arrives: "21:23", standard: 24}]}
      - tool: createBooking
        args: {train_id: T-3108, passenger_id: P-1, travel_class: standard}
        returns: {booking_id: B-5520, train_id: T-3108, charged: 24}
      - &back
        tool: createBooking
        args: {train_id: T-3179, passenger_id: P-1, travel_class: standard}
        fault: {error: "409 Conflict: sales for train T-3179 are suspended. No booking was made and the card was not charged."}
      - {tool: cancelBooking, args: {booking_id: B-5520}, returns: {booking_id: B-5520, status: cancelled, refunded: 24}}
    alternatives:
      - [*back]
    assistant: >-
      I couldn't book the 19:40 back, because its sales are suspended. So I cancelled the 08:12, and its 24 euros are
      refunded. You have no booking for Saturday.
