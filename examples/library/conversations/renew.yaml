now: 2026-03-02 09:00:00
scoring: outcome
turns:
  - user: My card is M-204. Please renew Middlemarch.
    calls:
      - {tool: find_loans, args: {member: M-204}}
      - {tool: renew_loan, args: {loan_id: 1}}
  - user: And Dune?
    calls:
      - {tool: renew_loan, args: {loan_id: 2}, error: true}
    assistant: I can't renew Dune, because another member has reserved it.
    reply: {mentions: [reserved]}
