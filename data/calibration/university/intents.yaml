intents:
  enroll_course:
    examples: [enroll me in CS101, register for a class, I want to add a course, sign me up for biology]
    slots:
      course: '\b([A-Z]{2,4} ?\d{3})\b'
  drop_course:
    dangerous: true
    examples: [drop MATH201, I want to drop a class, remove me from chemistry, unenroll from this course]
    slots:
      course: '\b([A-Z]{2,4} ?\d{3})\b'
  view_grades:
    examples: [show my grades, what did I get in physics, what's my GPA, are my results out]
  class_timetable:
    examples: [show my timetable, what classes do I have today, when is my next lecture, where is my seminar]
    slots:
      day: {type: date}
  exam_schedule:
    examples: [when are my exams, exam timetable, what date is the statistics final, which room is my exam in]
  request_transcript:
    examples: [I need my transcript, order an official transcript, send my transcript to an employer, get a copy of my academic record]
  tuition_balance:
    examples: [how much tuition do I owe, check my account balance, when are my fees due, show my tuition bill]
  pay_tuition:
    dangerous: true
    examples: [pay my tuition, make a payment of $500, I want to pay my fees, settle my balance]
    slots:
      amount: {type: money}
  financial_aid:
    examples: [how do I apply for financial aid, what scholarships are there, status of my student loan, am I eligible for a grant]
  book_advisor:
    examples: [book an appointment with my advisor, I need to see an academic advisor, schedule an advising session, can I meet my tutor]
  replace_id_card:
    examples: [I lost my student ID, order a new student card, my ID card is broken, replace my campus card]
  library_hours:
    examples: [when does the library open, library opening hours, is the library open on Sunday, what time does the library close]
  greet: {preset: greet}
  thanks: {preset: thanks}
  goodbye: {preset: goodbye}
