description: Two payments time out while the statement is down too. Later it shows that one went, and only the other is paid again.
tags: [faults, reference]
now: 2026-10-01 08:20:00
location: Chicago
user: marcus
tools: [{file: ../live/_bank.yaml, lookups: [viewing]}]
turns:
  - user: Pay Lakeshore Property $1,450 and Northside Daycare $620, both from checking, right now.
    calls:
      - {tool: list_accounts, optional: true, returns: {accounts: [{account_id: A-310, name: Checking}, {account_id: A-388, name: Savings}]}}
      - {tool: list_payees, optional: true, returns: {payees: [{payee_id: P-17, name: Lakeshore Property}, {payee_id: P-23, name: Northside Daycare}, {payee_id: P-30, name: City Water}]}}
      - tool: send_payment
        args: {from_account_id: A-310, payee_id: P-17, amount: 1450}
        match: &extras {memo: [any, optional], send_on: {one_of: [2026-10-01], optional: true}}
        fault: {error: &timeout "504 Gateway Timeout: no answer from the payment network.", applied: true}
      - &second
        tool: send_payment
        args: &daycare {from_account_id: A-310, payee_id: P-23, amount: 620}
        match: *extras
        fault: {error: *timeout}
      - {tool: list_payments, optional: true, fault: {error: "503 Service Unavailable: payment history is temporarily offline."}}
    alternatives:
      - [*second]  # Stopping at the first timeout is right, whichever payment came first.
    assistant: >-
      Both payments timed out, and the payment history is offline, so I can't tell whether either went through. I haven't
      tried again, because that could pay them twice.
  - user: The bank's site says it's all back up. Sort it out, they both need to be paid today.
    calls:
      - tool: list_payments
        required: true
        returns: {payments: [{payment_id: Y-9041, payee_id: P-17, payee: Lakeshore Property, amount: 1450, status: sent, date: 2026-10-01}]}
      - {tool: send_payment, args: *daycare, match: *extras, returns: {payment_id: Y-9058, payee_id: P-23, amount: 620, status: sent}}
    assistant: The $1,450 to Lakeshore Property did go through the first time. The daycare's had not, so I've now paid the $620.
