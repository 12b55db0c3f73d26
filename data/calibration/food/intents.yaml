intents:
  track_order:
    examples:
    - where is my order
    - track my delivery
    - how long until my food arrives
    - has the driver left yet
    - order status
    slots:
      order_id: '#(\d{4,8})'
  find_restaurant:
    examples:
    - find a pizza place near me
    - show me thai restaurants
    - what's open right now
    - I feel like sushi
    - any good vegan places
    slots:
      cuisine:
        values:
          pizza:
          - pizza
          thai:
          - thai
          sushi:
          - sushi
          - japanese
          indian:
          - indian
          - curry
  reorder:
    examples:
    - order the same as last time
    - repeat my last order
    - reorder my usual
    - get me that again
  report_missing_item:
    examples:
    - something is missing from my order
    - I didn't get my drink
    - they forgot the fries
    - my order is incomplete
  change_address:
    examples:
    - change my delivery address
    - deliver to my office instead
    - I entered the wrong address
    - update my address
  apply_promo:
    examples:
    - apply a promo code
    - I have a voucher
    - use code SAVE10
    - add my discount code
    slots:
      code: code (\w+)
  tip_driver:
    examples:
    - tip the driver
    - add a $3 tip
    - leave a tip for the courier
    - I want to tip
    slots:
      amount:
        type: money
  delivery_fee:
    examples:
    - how much is delivery
    - what's the delivery fee
    - is delivery free
    - do you charge for delivery
  greet:
    preset: greet
  thanks:
    preset: thanks
  cancel_order:
    dangerous: true
    examples:
    - cancel my order
    - I don't want this order anymore
    - stop the order
    - please cancel the delivery
    - call off my order
  delete_account:
    dangerous: true
    examples:
    - delete my account
    - close my account
    - remove my profile and data
    - I want my account deleted
