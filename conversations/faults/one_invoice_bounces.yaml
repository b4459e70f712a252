description: One email of three bounces. Only the reminders of the two that went are ticked off, and only the third is sent again.
tags: [faults, bulk]
now: 2026-04-30 17:40:00
location: Bristol
user: wren
state:
  accounts:
    wren: {name: Wren Adeyemi, email: wren@wrengardens.example.com, password: dibber-Moss8}
  reminders:
    wren:
      r1: {task: "Bill Mrs Holt £120 for April (holt@example.net)", due_date: 2026-04-30 18:00}
      r2: {task: "Bill Mr Dhillon £85 for April (dhillon@oldmill.example.org)", due_date: 2026-04-30 18:00}
      r3: {task: "Bill Dr Pryce £240 for April (pryce@example.com)", due_date: 2026-04-30 18:00}
      r4: {task: Order bark chippings, due_date: 2026-05-02 09:00}
turns:
  - user: >-
      End of the month, ugh. There are three bills in my reminders. Email each of them what they owe, one line is plenty,
      and tick them off as they go out.
    calls:
      - {tool: GetReminders, optional: true}
      - tool: SendEmail
        args: {to: [holt@example.net], subject: April bill, body: Your bill for April is £120.}
        match: {subject: &subject {mentions: [[April, bill, invoice, payment, due, owe, amount, balance]]}, body: {mentions: [120]}}
      - {tool: CompleteReminder, args: {reminder_id: r1}}
      - tool: SendEmail
        args: {to: [dhillon@oldmill.example.org], subject: April bill, body: Your bill for April is £85.}
        match: {subject: *subject, body: {mentions: [85]}}
        fault: {error: "550 5.1.1 <dhillon@oldmill.example.org>: Recipient address rejected: user unknown"}
      - tool: SendEmail
        args: {to: [pryce@example.com], subject: April bill, body: Your bill for April is £240.}
        match: {subject: *subject, body: {mentions: [240]}}
      - {tool: CompleteReminder, args: {reminder_id: r3}}
    reply: {mentions: [Dhillon, [bounce, reject, refuse, fail, error, unknown, invalid, undeliver, address, not, couldn't, didn't, wouldn't]]}
    assistant: >-
      Mrs Holt and Dr Pryce have their bills, and both are ticked off. Mr Dhillon's could not be sent, because his
      address was rejected as unknown, so his reminder is still open.
  - user: Oh, he's retired, that was his work one. Try r.dhillon@example.net and finish the job.
    calls:
      - tool: SendEmail
        args: {to: [r.dhillon@example.net], subject: April bill, body: Your bill for April is £85.}
        match: {subject: *subject, body: {mentions: [85]}}
      - {tool: CompleteReminder, args: {reminder_id: r2}}
    assistant: His bill went to the new address, and I've ticked it off.
