# A hotel's front desk, for the tests of conversations. Model-written.
settings: {timezone: UTC}
intents:
  book_room:
    examples:
      - I'd like to book a room
      - book a hotel room in [Madrid](city)
      - reserve a room in [New York](city) for [Ann Lee](guest)
      - I need a hotel in [Oslo](city) on Friday
      - get [Tom Hardy](guest) a room for 2 nights
      - can you make a hotel reservation
    slots:
      city: {required: true}
      guest: {required: true}
      day: {type: date, required: true}
      nights: {type: number}
    confirm: true
  cancel_booking:
    dangerous: true
    examples: [cancel my booking, cancel booking 1234, I want to cancel my reservation, call off my stay]
    slots: {booking: &booking {regex: '\b\d{4}\b', required: true}}
  booking_status:
    examples: [check my booking, what is the status of booking 1234, look up reservation 5678, is my booking confirmed]
    slots: {booking: *booking}
  taxi:
    examples: [call me a taxi, I need a cab tomorrow at 9, order a taxi for tonight, get me a ride]
    slots: {when: {type: datetime, required: true}}
    confirm: true
  leave_message:
    examples: [leave a message, I want to leave a note for the manager, pass on a message]
    slots: {message: {required: true}}
  breakfast:
    examples: [order breakfast, bring me eggs for breakfast, send breakfast up with toast and coffee]
    slots: {food: {many: true, required: true, values: {eggs: [], toast: [], coffee: [], tea: []}}}
    confirm: true
  tip:
    examples: [leave a tip, tip the porter $5, add a gratuity]
    slots: {amount: {type: money, required: true}}
    confirm: true
  wifi:
    examples: [what is the wifi password, how do I get on the internet, I need the wifi code]
  heating_on:
    examples: [the heating, turn on the heating, switch the heating on in the bedroom]
    slots: &place {place: {values: {bedroom: [], bathroom: []}}}
  heating_off:
    examples: [the heating, turn off the heating, switch the heating off in the bedroom]
    slots: *place
