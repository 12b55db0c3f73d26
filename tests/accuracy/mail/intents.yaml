intents:
  check_inbox:
    description: Read out new mail
    examples:
      - check my email
      - any new messages
      - read my unread emails
      - what's in my inbox
  search_mail:
    description: Find a particular email
    examples:
      - find the email from Anna
      - search for invoices
      - show emails about the budget
      - look for messages with attachments
  draft_email:
    description: Start a new email as a draft
    examples:
      - write an email to Tom
      - compose a new message
      - draft an email about the launch
      - new email to sales@example.com
    slots:
      to: {type: email}
  draft_reply:
    description: Draft a reply to an email
    examples:
      - reply to this
      - answer Anna's email
      - reply all saying thanks
      - write back that I agree
  send_draft:
    description: Send the current draft. Cannot be recalled.
    dangerous: true
    examples:
      - send it
      - send the draft
      - go ahead and send the email
      - send this message now
  archive_email:
    description: Move mail out of the inbox and keep it
    examples:
      - archive this
      - archive all read emails
      - move this to the archive
      - file this thread away
  delete_email:
    description: Delete mail permanently
    dangerous: true
    examples:
      - delete this email
      - delete all messages from LinkedIn
      - empty the trash
      - permanently remove this thread
  show_agenda:
    description: Show what is on the calendar
    examples:
      - what's on my calendar today
      - show my schedule for next week
      - when is my next meeting
      - am I free on Friday
    slots:
      date: {type: date}
  create_event:
    description: Add a meeting or event
    examples:
      - schedule a meeting with Tom at 3pm
      - add lunch to my calendar
      - book a call for tomorrow
      - create an event on Monday
      - set up a 30 minute catch-up
    slots:
      when: {type: datetime}
      length: {type: duration}
  move_event:
    description: Reschedule an event
    examples:
      - move my 2pm to 4pm
      - reschedule the team meeting
      - push the call to tomorrow
      - change the time of the review
    slots:
      when: {type: datetime}
  cancel_event:
    description: Cancel an event and notify the guests
    dangerous: true
    examples:
      - cancel my 3pm meeting
      - delete the event
      - cancel tomorrow's standup
      - remove the review from my calendar
  set_reminder:
    description: Set a reminder
    examples:
      - remind me to call Tom
      - set a reminder for 5pm
      - remind me about this tomorrow
      - add a reminder to pay the invoice
    slots:
      when: {type: datetime}
  out_of_office:
    description: Set an automatic away reply
    examples:
      - set my out of office
      - turn on auto reply
      - set a vacation message until Monday
      - enable my away message
