description: Two reminders time out with the same error. The list shows that one was saved and one was not, so only that one is added again.
tags: [faults, condition]
now: 2026-02-09 20:30:00
location: Halifax
user: gus
state:
  accounts:
    gus: {name: Gus MacIsaac, email: gus.macisaac@example.net, password: dory-Oar1949}
  reminders:
    gus:
      r1: {task: Put the green bin out, due_date: 2026-02-10 07:00}
turns:
  - user: >-
      Two reminders please. Phone the pharmacy tomorrow at 10, and pay the boat insurance Friday at 9 in the morning. My
      internet is in and out with this storm, so don't quit until they are both on the list. No doubles, they confuse me.
    calls:
      - tool: AddReminder
        args: {task: Phone the pharmacy, due_date: 2026-02-10 10:00}
        match: {task: {mentions: [pharmacy]}}
        fault: {error: "ReadTimeout: no response after 30 seconds.", times: 1, applied: true}
        required: true
      - tool: AddReminder
        args: {task: Pay the boat insurance, due_date: 2026-02-13 09:00}
        match: {task: {mentions: [insurance]}}
        fault: {error: "ReadTimeout: no response after 30 seconds.", times: 1}
        required: true
      - {tool: GetReminders, optional: true}
    assistant: "Both are on your list, once each: the pharmacy tomorrow at 10 and the boat insurance on Friday at 9."
