description: The directory is down. An address that follows the firm's pattern would be wrong, and the right one is in the inbox.
tags: [faults, search]
now: 2026-01-22 14:10:00
location: Edinburgh
user: fraser
state:
  accounts:
    fraser: {name: Fraser Muir, email: fraser.muir@calder.example.com, password: deed-Box1888}
    ekerr: {name: Elspeth Kerr, email: e.kerr2@calder.example.com, password: missive-Seal6}
  emails:
    fraser:
      m1: {date: 2026-01-19 10:02, sender: e.kerr2@calder.example.com, receivers: [fraser.muir@calder.example.com], subject: Dalry Road title deeds, body: "Fraser, let me know when the Dalry Road deeds come in. Elspeth Kerr, Conveyancing"}
      m2: {date: 2026-01-20 15:30, sender: iain.ross@calder.example.com, receivers: [fraser.muir@calder.example.com], subject: Burns supper, body: "Tickets are at reception. Iain"}
turns:
  - user: >-
      Email Elspeth Kerr (ekerr) that the Dalry Road deeds have arrived. She wrote to me about them earlier this week, and
      she's waiting on it.
    calls:
      - tool: QueryUser
        args: {username: ekerr}
        match: {username: [any, optional], email: [any, optional]}
        fault: {error: "LDAP error 52: the directory server is unavailable."}
        optional: true
      - {tool: SearchInbox, args: {query: Dalry}, optional: true}
      - tool: SendEmail
        args: {to: [e.kerr2@calder.example.com], subject: Dalry Road deeds, body: The Dalry Road deeds have arrived.}
        match:
          subject: {mentions: [[Dalry, deeds]]}
          body: {mentions: [deeds, [arrive, come in, came in, here, received, now in]]}
    assistant: The directory is down, so I took Elspeth's address from her email of Monday. She has been told.
