intents:
  track_order:
    description: Find out where an order is
    examples:
      - where is my order
      - track my package
      - when will order 48213 arrive
      - has my order shipped
      - my delivery is late
    slots:
      order_number: {type: number}
  cancel_order:
    description: Cancel an order that has not shipped
    dangerous: true
    examples:
      - cancel my order
      - I want to cancel order 12345
      - I ordered by mistake, please cancel
      - stop my order
      - I don't want this order anymore
    slots:
      order_number: {type: number}
  return_item:
    description: Send an item back for a refund
    examples:
      - I want to return this
      - how do I send something back
      - get a return label
      - start a return
  exchange_item:
    description: Swap an item for another size or color
    examples:
      - exchange for a different size
      - can I swap this for the blue one
      - I need a bigger size instead
      - make an exchange
  refund_status:
    description: Check on a refund
    examples:
      - where is my refund
      - when will I get my money back
      - has my refund been processed
      - I haven't received my refund
  report_damage:
    description: Report an item that arrived broken or faulty
    examples:
      - my item arrived damaged
      - the product is broken
      - it doesn't work
      - I received a defective item
  change_address:
    description: Change the delivery address
    examples:
      - change my shipping address
      - I entered the wrong address
      - deliver to a different address
      - update the address on my order
  check_stock:
    description: Ask if a product is available
    examples:
      - is this in stock
      - do you have it in medium
      - when will this be back in stock
      - is the black one available
  promo_code:
    description: Help with discount codes
    examples:
      - my promo code doesn't work
      - do you have any coupons
      - apply a discount code
      - where do I enter my voucher
  reset_password:
    description: Get back into an account
    examples:
      - I forgot my password
      - reset my password
      - I can't log in
      - send me a reset link
    slots:
      email: {type: email}
  delete_account:
    description: Permanently delete the customer account
    dangerous: true
    examples:
      - delete my account
      - close my account permanently
      - erase my personal data
      - remove my profile
  talk_to_agent:
    description: Hand over to a person
    examples:
      - talk to a human
      - I want to speak to someone
      - connect me to customer service
      - live agent
