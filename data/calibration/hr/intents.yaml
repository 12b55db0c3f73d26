intents:
  request_leave:
    examples: [I want to book a day off, request vacation for next week, put in annual leave for Friday, can I take Monday off, apply for PTO]
    slots:
      start: {type: date}
  leave_balance:
    examples: [how many vacation days do I have left, check my PTO balance, show my remaining leave, how much holiday have I used]
  cancel_leave:
    dangerous: true
    examples: [cancel my leave request, withdraw my vacation, delete the day off I booked, cancel my PTO for Friday]
  report_sick:
    examples: [I'm sick today, log a sick day, I'm unwell and can't come in, call in sick]
  get_payslip:
    examples: [show my latest payslip, download my pay stub, I need my payslip for March, where can I see my salary statement]
  next_payday:
    examples: [when is payday, when do we get paid, what is the next pay date, what day does my salary arrive]
  change_bank_account:
    dangerous: true
    examples: [change my bank account, update my direct deposit details, pay my salary into a different account, I want to update my bank details]
  update_address:
    examples: [change my home address, I moved house, update my mailing address, my address is wrong]
  submit_expense:
    examples: [submit an expense, I need to be reimbursed for a taxi, claim $40 for lunch, file an expense report]
    slots:
      amount: {type: money}
  employment_letter:
    examples: [I need an employment verification letter, get proof of employment, send me a letter confirming my job, request a work certificate]
  benefits_info:
    examples: [what does my health plan cover, tell me about our benefits, do we have dental insurance, how does the pension match work]
  greet: {preset: greet}
  thanks: {preset: thanks}
