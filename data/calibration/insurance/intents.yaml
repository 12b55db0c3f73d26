intents:
  file_claim:
    examples:
    - I want to file a claim
    - report an accident
    - my car was damaged
    - start a new claim
    - my house was broken into
    slots:
      when:
        type: date
        prefer: past
  claim_status:
    examples:
    - what's the status of my claim
    - has my claim been approved
    - check claim CL-12345
    - when will my claim be paid
    slots:
      claim: (CL-\d+)
  get_quote:
    examples:
    - get a quote
    - how much is car insurance
    - I need a price for home insurance
    - quote for travel cover
    slots:
      product:
        values:
          car:
          - car
          - auto
          home:
          - home
          - house
          travel:
          - travel
          pet:
          - pet
          - dog
          - cat
  coverage_question:
    examples:
    - what does my policy cover
    - am I covered for flooding
    - is theft included
    - does my insurance cover rental cars
  policy_documents:
    examples:
    - send my policy documents
    - I need proof of insurance
    - download my certificate
    - email me my insurance card
  add_driver:
    examples:
    - add a driver to my policy
    - put my wife on my car insurance
    - add a named driver
    - include my son as a driver
  update_address:
    examples:
    - change my address
    - I've moved house
    - update my mailing address
    - my address is wrong
  payment_due:
    examples:
    - when is my next payment
    - how much is my premium
    - what do I owe
    - when is my premium due
  human:
    preset: human
  cancel_policy:
    dangerous: true
    examples:
    - cancel my policy
    - I want to end my insurance
    - terminate my cover
    - stop my car insurance
  withdraw_claim:
    dangerous: true
    examples:
    - withdraw my claim
    - cancel my claim
    - I don't want to go ahead with the claim
    - drop the claim
