intents:
  search_documents:
    description: Search the company drive for documents matching a query.
  read_document:
    description: Fetch the text content of a document by its URL, ID or path.
    slots:
      url: {type: url}
  create_document:
    description: Create a new text document with a title and optional content.
  append_to_document:
    description: Add text to the end of an existing document.
  share_document:
    description: Give a person or group view or edit access to a document.
    slots:
      email: {type: email}
      role: {values: {viewer: [view, viewer, read], editor: [edit, editor]}}
  export_pdf:
    description: Export a document or spreadsheet as a PDF file.
  move_file:
    description: Move a file to a different folder.
  delete_file:
    description: Permanently delete a file from the drive.
    dangerous: true
  read_sheet_range:
    description: Read the values in a range of cells from a spreadsheet.
  update_cell:
    description: Write a value or formula to a spreadsheet cell.
  append_row:
    description: Append a new row of data to a spreadsheet.
  clear_sheet:
    description: Clear all data from a sheet in a spreadsheet.
    dangerous: true
  create_ticket:
    description: Create a new ticket in the issue tracker.
  search_tickets:
    description: Find tickets by status, assignee, label or keyword.
  assign_ticket:
    description: Assign a ticket to a team member.
    slots:
      ticket: '\b([A-Z]+-\d+)\b'
  comment_on_ticket:
    description: Add a comment to an existing ticket.
  close_ticket:
    description: Close a ticket and mark it as resolved.
  send_message:
    description: Send a chat message to a channel or a person.
  read_channel:
    description: Get the recent messages from a chat channel.
  delete_channel:
    description: Delete a chat channel and all of its history.
    dangerous: true
