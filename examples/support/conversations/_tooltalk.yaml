scoring: outcome
rules:
  verify_customer: {lookup: true}
  list_orders:
    lookup: true
    returns:
      W1: {item: stove, price: 60, status: open}
      W2: {item: lamp, price: 35, status: open}
      W3: {item: tent, price: 180, status: shipped}
  cancel_order: {after: verify_customer, confirm: true}
