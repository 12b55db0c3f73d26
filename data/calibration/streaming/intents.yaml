intents:
  cancel_subscription:
    dangerous: true
    examples: [cancel my subscription, I want to end my membership, stop my plan, unsubscribe me from the service, turn off auto renew]
  delete_profile:
    dangerous: true
    examples: [delete a profile, remove the kids profile, delete Sam's profile from my account, get rid of this profile]
  sign_out_everywhere:
    dangerous: true
    examples: [sign out of all devices, log me out everywhere, disconnect every device, end all sessions]
  change_plan:
    examples: [upgrade to premium, switch to the basic plan, change my plan, I want a cheaper plan, downgrade my subscription]
    slots:
      plan: {values: {basic: [basic], standard: [standard], premium: [premium, 4k]}}
  update_payment:
    examples: [update my credit card, change payment method, my card expired, pay with PayPal instead]
  billing_history:
    examples: [show my invoices, what was I charged last month, view billing history, I need a receipt]
  request_refund:
    examples: [I want a refund, I was charged twice, give me my money back, refund my last payment]
    slots:
      amount: {type: money}
  reset_password:
    examples: [I forgot my password, reset my password, send me a password reset link, my password doesn't work]
  playback_problem:
    examples: [the video keeps buffering, I get a black screen, my show won't play, the picture is blurry, error code 403 when I press play]
    slots:
      code: 'code (\w+)'
  find_title:
    examples: [do you have Breaking Bad, is Dune available, search for a movie, can I watch Friends here]
  parental_controls:
    examples: [set up parental controls, block adult content, restrict what my kids can watch, set an age limit]
  human: {preset: human}
out_of_scope: [what's the weather like, order me a pizza, how are you today]
