turns:
  - user: Please cancel my stove. I'm noor@example.com, postcode 4000.
    calls:
      - {tool: transfer_to_orders}
      - {tool: verify_customer, args: {email: noor@example.com, postcode: 4000}, returns: {verified: true}}
      - {tool: list_orders}
    assistant: Shall I cancel order W1, the stove?
  - user: Yes, please.
    calls:
      - {tool: cancel_order, args: {order_id: W1}, returns: {refund: 60}}
