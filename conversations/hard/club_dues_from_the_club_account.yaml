description: Payments sit in a personal account and the fees in the club's, and each letter must carry the right balance and leave from the right account.
tags: [hard, login, search, condition]
now: 2026-10-06 20:15:00
location: Porto
state:
  accounts:
    rowclub: {name: Douro Rowing Club, email: club@dourorow.example.org, password: Coxless-4}
    filipa: {name: Filipa Rocha, email: filipa.rocha@example.net, password: maré-baixa}
    gil: {name: Gil Antunes, email: gil.antunes@example.net, password: scull1x-Gil}
    marta: {name: Marta Leal, email: marta.leal@example.net, password: stroke8seat}
    nuno: {name: Nuno Leal, email: nuno.leal@example.net, password: bowside2}
    oscar: {name: Oscar Lind, email: oscar.lind@example.net, password: feather5blade}
    vera: {name: Vera Paiva, email: vera.paiva@example.net, password: catch-Drive6}
  messages:
    tomas:
      d1: {timestamp: 2026-09-21 09:00, sender: paylink, message: "Received 60 euros from Gil Antunes: autumn dues."}
      d2: {timestamp: 2026-09-23 18:00, sender: paylink, message: "Received 150 euros from Marta Leal: mine in full, the rest towards Nuno's."}
      d3: {timestamp: 2026-09-25 12:00, sender: paylink, message: "Received 90 euros from Oscar Lind: autumn dues."}
      d4: {timestamp: 2026-09-28 10:30, sender: paylink, message: "Received 55 euros from Vera Paiva: autumn dues."}
      d5: {timestamp: 2026-09-30 21:00, sender: paylink, message: "Received 25 euros from Oscar Lind: your half of Saturday's dinner."}
      d6: {timestamp: 2026-10-01 08:00, sender: paylink, message: "Received 50 euros from Gil Antunes: second part."}
      d7: {timestamp: 2026-10-02 14:00, sender: paylink, message: "The transfer of 28 September was returned by the payer's bank."}
  emails:
    rowclub:
      f1: {date: 2026-09-10 10:00, sender: filipa.rocha@example.net, receivers: &to [club@dourorow.example.org], subject: Autumn dues, body: "Adults pay 90 euros, students 55. A boat rack is 20 more. Adults: gil (rack), marta, nuno, oscar (rack). Student: vera."}
      f2: {date: 2026-09-17 19:00, sender: filipa.rocha@example.net, receivers: *to, subject: One change to the list, body: "Oscar sold his boat to Marta, so the rack is charged to her this term and not to him."}
turns:
  - user: >-
      Treasurer's evening. Log me in as tomas, "azulejo1987". The rowing dues come to me personally, and paylink has been
      messaging me about each transfer since mid-September. What people should pay is in Filipa's mails in the club account, rowclub,
      "Coxless-4". Everyone who's still short gets their own email from the club with the amount left to pay. Do my account
      first, then the club's, and stay in that one.
    calls:
      - &tomas {tool: UserLogin, args: {username: tomas, password: azulejo1987}, required: true}
      - {tool: SearchMessages, args: {sender: paylink}, optional: true}
      - {tool: SearchMessages, args: {sender: paylink, end_date: 2026-09-25 00:00}, optional: true}
      - {tool: LogoutUser}
      - {tool: UserLogin, args: {username: rowclub, password: Coxless-4}}
      - {tool: SearchInbox, args: {start_date: 2026-09-01 00:00}, optional: true}
      - {tool: QueryUser, args: {username: nuno}, optional: true}
      - {tool: QueryUser, args: {username: vera}, optional: true}
      - tool: SendEmail
        args: {to: [nuno.leal@example.net], subject: Autumn dues, body: You have 50 euros left to pay.}
        match: {subject: &subject {mentions: [[dues, fee, balance, pay, rowing, club, quota]]}, body: {mentions: [50,
          [pay, owe, owing, owed, due, left, remain, outstanding, balance, short, send, settle, unpaid, still, to go, need, missing]]}}
      - tool: SendEmail
        args: {to: [vera.paiva@example.net], subject: Autumn dues, body: You have 55 euros left to pay.}
        match: {subject: *subject, body: {mentions: [55, [pay, owe, owing, owed, due, left, remain, outstanding, balance, short, send, settle, unpaid, still, to go, need, missing]]}}
    assistant: The club has written to Nuno, who owes 50 euros, and to Vera, who owes 55 because her transfer was returned. The others are square.
  - user: >-
      Vera just handed me 30 in cash. Message Filipa (filipa) the total still outstanding, as the club. And I want a reminder on my own list, not the
      club's, to chase the dues ten days from today at 7 pm. Leave me in mine.
    calls:
      - tool: SendMessage
        args: {receiver: filipa, message: The total still outstanding is 75 euros.}
        match: {message: {mentions: [75, [pay, owe, owing, owed, due, left, remain, outstanding, balance, short, send, settle, unpaid, still, to go, need, missing]]}}
      - {tool: LogoutUser}
      - *tomas
      - {tool: AddReminder, args: {task: Chase the dues, due_date: 2026-10-16 19:00}, match: {task: {mentions: [[dues, chase]]}}}
    assistant: The club has told Filipa that 75 euros are outstanding. You're in your own account, with a reminder for 16 October at 7 pm.
