intents:
  check_balance:
    description: Show the balance of an account
    examples:
      - what is my balance
      - how much money do I have
      - check my savings balance
      - show the balance on my current account
      - what are my available funds
    slots:
      account: {values: {current: [current, checking], savings: [savings, saver]}}
  recent_transactions:
    description: List recent payments in and out
    examples:
      - show my recent transactions
      - what did I spend yesterday
      - list my last five payments
      - has my salary come in
      - show account activity
    slots:
      date: {type: date}
  send_money:
    description: Send money to another person or business
    dangerous: true
    examples:
      - send £50 to John
      - transfer money to my landlord
      - make a payment
      - pay Sarah 20 pounds
      - I want to make a bank transfer
    slots:
      amount: {type: money}
  freeze_card:
    description: Temporarily freeze a card
    examples:
      - freeze my card
      - lock my debit card
      - I lost my card
      - put a temporary block on my card
  replace_card:
    description: Order a replacement card
    examples:
      - I need a new card
      - order a replacement card
      - my card is damaged
      - send me another debit card
  pin_reminder:
    description: Get a reminder of the card PIN
    examples:
      - I forgot my PIN
      - show my PIN
      - send me a PIN reminder
      - what is the PIN for my card
  dispute_charge:
    description: Report a wrong or unrecognised charge
    examples:
      - I don't recognise this payment
      - dispute a transaction
      - I was charged twice
      - there is a fraudulent charge on my account
      - I want a chargeback
    slots:
      amount: {type: money}
  get_statement:
    description: Get a bank statement
    examples:
      - download my statement
      - I need a statement for March
      - email me my bank statement
      - get last month's statement as a PDF
  cancel_direct_debit:
    description: Cancel a direct debit
    dangerous: true
    examples:
      - cancel a direct debit
      - stop my gym direct debit
      - remove the direct debit to Vodafone
      - I want to end a direct debit
  close_account:
    description: Close an account permanently
    dangerous: true
    examples:
      - close my account
      - I want to close my savings account
      - shut down my current account
      - terminate my bank account
  update_address:
    description: Change the postal address on the account
    examples:
      - change my address
      - I have moved house
      - update my home address
      - my postcode is wrong
  find_branch:
    description: Find a branch or cash machine and its opening hours
    examples:
      - where is the nearest branch
      - find an ATM
      - what time does the branch open
      - is there a branch in Leeds
