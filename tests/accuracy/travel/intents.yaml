intents:
  search_flights:
    description: Search for flights to book
    examples:
      - Find flights to Paris
      - I need a flight from London to Rome on 5 May
      - Show me cheap flights to New York
      - Book a flight for two adults
      - What flights are there tomorrow
    slots:
      date: {type: date}
      passengers: {type: number}
  change_flight:
    description: Move a booked flight to another date or time
    examples:
      - Change my flight
      - Can I fly a day later
      - Move my return to Sunday
      - Rebook me on an earlier flight
    slots:
      date: {type: date}
  cancel_flight:
    description: Cancel a flight booking
    dangerous: true
    examples:
      - Cancel my flight
      - I want to cancel my ticket
      - Cancel my flight to Madrid and refund me
      - I no longer need my flight
  flight_status:
    description: Live departure, arrival and gate information
    examples:
      - Is my flight on time
      - Status of flight 204
      - Which gate do I leave from
      - When does the flight from Dubai land
  check_in:
    description: Check in for a flight and get a boarding pass
    examples:
      - Check me in
      - Online check-in for my flight
      - Get my boarding pass
      - I want to check in for tomorrow's flight
  choose_seat:
    description: Pick or change a seat
    examples:
      - Choose my seat
      - I want a window seat
      - Change my seat
      - Can we sit together
    slots:
      position: {values: {window: [window], aisle: [aisle], exit: [exit row, extra legroom]}}
  add_baggage:
    description: Add checked baggage to a booking
    examples:
      - Add a bag
      - I need an extra suitcase
      - Buy more baggage allowance
      - Add 23kg of hold luggage
  lost_baggage:
    description: Report or trace a missing bag
    examples:
      - My bag is missing
      - My luggage did not arrive
      - Track my lost suitcase
      - Report lost baggage
  book_hotel:
    description: Find a hotel room to book
    examples:
      - Book a hotel in Lisbon
      - I need a room for three nights
      - Find hotels near the airport
      - Reserve a double room
    slots:
      arrival: {type: date}
      stay: {type: duration}
  cancel_hotel:
    description: Cancel a hotel reservation
    dangerous: true
    examples:
      - Cancel my hotel
      - Cancel my room reservation
      - I do not need the hotel any more
      - Please cancel my stay in Lisbon
  late_checkout:
    description: Ask to leave the hotel room later
    examples:
      - Can I have a late checkout
      - I want to check out at 2pm
      - Keep my room until the afternoon
      - Extend my checkout time
    slots:
      time: {type: time}
  miles_balance:
    description: Show the loyalty miles balance
    examples:
      - How many miles do I have
      - Check my points
      - Show my frequent flyer balance
      - What is my miles total
