scoring: outcome
user: noor
turns:
  - user: I have lost my credit card.
    calls:
      - {tool: freeze_card, args: {last_digits: 7730}, returns: Frozen.}
    reply: {json: {urgent: true}}
