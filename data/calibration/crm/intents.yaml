intents:
  search_contacts:
    description: Search the CRM for contacts by name, email or company.
  create_contact:
    description: Create a new contact record with a name, email and company.
    slots:
      email:
        type: email
  update_contact:
    description: Update fields on an existing contact.
  create_deal:
    description: Create a new deal in the sales pipeline.
    slots:
      amount:
        type: money
  update_deal_stage:
    description: Move a deal to a different pipeline stage.
    slots:
      deal: (D-\d+)
  list_deals:
    description: List deals filtered by owner, stage or close date.
  log_call:
    description: Log a phone call with a contact, including its outcome.
  add_note:
    description: Add a note to a contact, company or deal.
  create_task:
    description: Create a follow-up task with a due date.
    slots:
      due:
        type: date
  schedule_meeting:
    description: Schedule a calendar meeting with one or more contacts.
  draft_email:
    description: Draft an email to a contact without sending it.
  get_forecast:
    description: Get the revenue forecast for a period or team.
  enrich_company:
    description: Fetch company details such as size and industry from a website domain.
    slots:
      url:
        type: url
  import_leads:
    description: Import leads from a CSV file.
  export_report:
    description: Export a sales report as a PDF or spreadsheet.
  assign_lead:
    description: Assign a lead to a sales representative.
  create_quote:
    description: Generate a price quote for a deal.
  delete_contact:
    dangerous: true
    description: Permanently delete a contact from the CRM.
  merge_accounts:
    dangerous: true
    description: Merge two duplicate company accounts into one.
  send_campaign:
    dangerous: true
    description: Send an email campaign to a list of contacts.
