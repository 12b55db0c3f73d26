intents:
  submit_reading:
    examples:
    - submit a meter reading
    - my meter says 45210
    - I want to give my gas reading
    - here is my electricity reading
    slots:
      reading:
        type: number
      fuel:
        values:
          gas:
          - gas
          electricity:
          - electricity
          - electric
  check_balance:
    examples:
    - what's my balance
    - how much do I owe
    - show my latest bill
    - am I in credit
  report_outage:
    examples:
    - my power is out
    - report a power cut
    - we have no electricity
    - there's a blackout on my street
  gas_leak:
    examples:
    - I smell gas
    - report a gas leak
    - there's gas leaking
    - gas emergency
  compare_tariffs:
    examples:
    - what tariffs do you have
    - is there a cheaper plan
    - show me fixed rate deals
    - compare energy plans
  moving_home:
    examples:
    - I'm moving house
    - move my supply to a new address
    - I'm moving out next month
    - tell you about a move
    slots:
      date:
        type: date
  book_smart_meter:
    examples:
    - book a smart meter installation
    - I want a smart meter
    - get a smart meter fitted
    - upgrade my meter
  view_usage:
    examples:
    - how much energy did I use
    - show my usage
    - my electricity consumption last month
    - usage history
  pay_bill:
    dangerous: true
    examples:
    - pay my bill
    - make a payment
    - pay £50 now
    - I want to pay my balance
    slots:
      amount:
        type: money
  cancel_direct_debit:
    dangerous: true
    examples:
    - cancel my direct debit
    - stop my automatic payments
    - turn off autopay
    - end the direct debit
  close_account:
    dangerous: true
    examples:
    - close my account
    - I want to end my contract
    - terminate my supply
    - cancel my energy account
out_of_scope:
- tell me a joke
- what's the weather like
- I need a new phone contract
