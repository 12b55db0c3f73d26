intents:
  search_catalogue:
    examples:
    - do you have this book
    - search for books by Toni Morrison
    - find a book about volcanoes
    - is Dune available
    - look up a title
  renew_loan:
    examples:
    - renew my books
    - extend my loan
    - can I keep this book longer
    - renew everything
  place_hold:
    examples:
    - reserve a book
    - place a hold
    - put me on the waiting list for this title
    - hold a copy for me
    slots:
      branch:
        values:
          central:
          - central
          - main
          east:
          - east
          - eastside
          west:
          - west
  my_loans:
    examples:
    - what books do I have out
    - when are my books due
    - show my loans
    - list my borrowed items
  opening_hours:
    examples:
    - when are you open
    - opening hours
    - what time do you close
    - are you open on Sunday
    slots:
      day:
        type: date
  check_fines:
    examples:
    - do I have any fines
    - how much do I owe
    - check my late fees
    - what are my overdue charges
  book_room:
    examples:
    - book a study room
    - reserve a meeting room
    - I need a quiet room tomorrow
    - is a group room free
    slots:
      when:
        type: datetime
  get_card:
    examples:
    - get a library card
    - how do I join
    - sign up for membership
    - register as a new member
  thanks:
    preset: thanks
  goodbye:
    preset: goodbye
  cancel_hold:
    dangerous: true
    examples:
    - cancel my hold
    - cancel my reservation for this book
    - take me off the waiting list
    - remove my hold
  close_membership:
    dangerous: true
    examples:
    - close my library account
    - cancel my membership
    - delete my account
    - I want to leave the library
out_of_scope:
- what's the weather
- order a pizza
- how are you today
