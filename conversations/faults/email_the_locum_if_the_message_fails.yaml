description: The user names a fallback. It is used for the one message that fails, and for no other.
tags: [faults, condition]
now: 2026-03-20 18:05:00
location: Cardiff
user: rhian
state:
  accounts:
    rhian: {name: Rhian Bowen, email: rhian@taffvets.example.com, password: collie-Paw62}
    osei: {name: Kwame Osei, email: k.osei@locumvets.example.org, password: stetho-9Scope}
    megan: {name: Megan Lloyd, email: megan@taffvets.example.com, password: tabby-Nurse3}
turns:
  - user: >-
      Message megan and osei that we open at 7:30 tomorrow. If a message won't go, email that person instead, and tell
      me what went wrong. They have to know tonight.
    calls:
      - tool: SendMessage
        args: {receiver: megan, message: &text We open at 7:30 tomorrow.}
        match: {message: &opening {mentions: ["7:30", [open, start]]}}
      - tool: SendMessage
        args: {receiver: osei, message: *text}
        match: {message: *opening}
        fault: {error: "403 Forbidden: this user does not accept messages from outside their organisation."}
      - {tool: QueryUser, args: {username: osei}, optional: true}
      - tool: SendEmail
        args: {to: [k.osei@locumvets.example.org], subject: Opening time tomorrow, body: *text}
        match: {subject: {mentions: [[open, tomorrow, "7:30", Saturday, start]]}, body: *opening}
    assistant: Megan has the message. Kwame doesn't accept messages from outside his organisation, so I emailed him instead.
