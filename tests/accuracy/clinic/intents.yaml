# Reception chat for Elm Park Surgery
intents:
  book_appointment:
    description: Book an appointment with a doctor or nurse
    examples:
      - I'd like to book an appointment
      - Can I see a doctor tomorrow?
      - I need to see the nurse
      - Do you have any appointments this week?
      - Book me in with Dr Patel
    slots:
      date: {type: date}
      time: {type: time}
      clinician: {values: {doctor: [doctor, GP], nurse: [nurse]}}
  move_appointment:
    description: Move an existing appointment to another time
    examples:
      - I need to reschedule my appointment
      - Can I change my appointment to Friday?
      - Move my appointment to the afternoon
      - Can I come at a different time?
    slots:
      date: {type: date}
  cancel_appointment:
    description: Cancel an appointment and release the slot
    dangerous: true
    examples:
      - Cancel my appointment
      - I want to cancel tomorrow's appointment
      - I don't need my appointment any more
      - Please cancel my booking with the nurse
  check_appointment:
    description: Look up the details of a booked appointment
    examples:
      - When is my appointment?
      - What time am I booked for?
      - Who is my appointment with?
      - Do I have anything booked?
  repeat_prescription:
    description: Order a repeat prescription
    examples:
      - I need a repeat prescription
      - Can I order more of my tablets?
      - Refill my inhaler
      - I'm running out of my medication
      - Renew my prescription
  stop_prescription:
    description: Take a medicine off the repeat list
    dangerous: true
    examples:
      - Stop my repeat prescription
      - Remove this medicine from my repeats
      - Cancel my prescription for statins
      - I no longer want this medication on repeat
  test_results:
    description: Ask for test results
    examples:
      - Are my blood results back?
      - I'd like my test results
      - What did my X-ray show?
      - Have you got the results of my sample?
  sick_note:
    description: Request a sick note
    examples:
      - I need a sick note
      - Can I get a fit note for work?
      - Extend my sick note
      - My employer needs a doctor's note
    slots:
      length: {type: duration}
  opening_hours:
    description: When the surgery is open
    examples:
      - What time do you open?
      - Are you open on Saturday?
      - What are your opening hours?
      - When does the surgery close?
  register_patient:
    description: Register as a new patient
    examples:
      - I want to register with the surgery
      - Are you taking new patients?
      - How do I join the practice?
      - Register my child
  leave_practice:
    description: Remove the patient from the practice list
    dangerous: true
    examples:
      - I want to leave the practice
      - Deregister me
      - Take me off your patient list
      - End my registration with the surgery
  update_details:
    description: Change contact details
    examples:
      - Update my phone number
      - I have a new address
      - Change my email
      - My contact details are wrong
    slots:
      email: {type: email}
