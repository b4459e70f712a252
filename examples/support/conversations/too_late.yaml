turns:
  - user: Cancel order W3. I'm noor@example.com, postcode 4000.
    calls:
      - {tool: transfer_to_orders}
      - {tool: verify_customer, args: {email: noor@example.com, postcode: 4000}, returns: {verified: true}}
    assistant: Shall I cancel order W3?
  - user: Yes, go ahead.
    calls:
      - {tool: cancel_order, args: {order_id: W3}, error: The order is shipped., optional: true}
    assistant: I can't cancel it, because it has been shipped.
    reply: {mentions: [[shipped, sent, on its way]]}
