intents:
  book_ride:
    examples: [get me a taxi, I need a ride to the airport, book a cab now, send a car to my location, take me home]
    slots:
      car: {values: {standard: [standard], xl: [xl, van], premium: [premium, luxury]}}
  schedule_ride:
    examples: [schedule a ride for tomorrow at 7am, book a taxi for Friday evening, reserve a car in advance, pre-book a pickup for next week]
    slots:
      when: {type: datetime}
  cancel_ride:
    dangerous: true
    examples: [cancel my ride, cancel the taxi, call off my booking, I want to cancel this trip]
  driver_eta:
    examples: [where is my driver, how long until the car arrives, track my taxi, is my ride close]
  fare_estimate:
    examples: [how much is a ride to the station, estimate the fare, what would it cost to get downtown, price to the airport]
  change_destination:
    examples: [change my destination, I want to go somewhere else, update the drop-off address, drop me at the hotel instead]
  contact_driver:
    examples: [call my driver, message the driver, tell the driver I'm outside, I need to talk to my driver]
  lost_item:
    examples: [I left my phone in the car, report a lost item, I forgot my bag in the taxi, lost my keys on my last ride]
  get_receipt:
    examples: [send me the receipt, I need an invoice for my trip, email my last receipt, show the bill for yesterday's ride]
  tip_driver:
    dangerous: true
    examples: [tip my driver, add a $5 tip, leave a tip for the last ride, give the driver 3 dollars extra]
    slots:
      amount: {type: money}
  delete_account:
    dangerous: true
    examples: [delete my account, close my account permanently, remove my account and data, erase my rider profile]
  "yes": {preset: "yes"}
  "no": {preset: "no"}
