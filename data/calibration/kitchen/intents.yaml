intents:
  preheat_oven:
    dangerous: true
    examples: [preheat the oven to 200 degrees, turn on the oven, heat the oven to 350, start the oven, set the oven to 180]
    slots:
      temperature: {type: temperature}
  oven_off:
    examples: [turn off the oven, switch the oven off, stop the oven, stop baking]
  oven_status:
    examples: [is the oven ready, how hot is the oven, is the oven on, check the oven temperature]
  self_clean:
    dangerous: true
    examples: [start self cleaning, run the oven cleaning cycle, clean the oven, begin pyrolytic cleaning]
  set_fridge_temperature:
    examples: [set the fridge to 4 degrees, make the fridge colder, change the freezer temperature, turn the fridge down a bit]
    slots:
      compartment: {values: {fridge: [fridge, refrigerator], freezer: [freezer]}}
  set_timer:
    examples: [set a timer for 10 minutes, start a pasta timer, countdown 30 seconds, time the eggs for six minutes]
    slots:
      length: {type: duration, required: true, ask: "For how long?"}
  cancel_timer:
    examples: [cancel the timer, stop the timer, delete my pasta timer, turn off all timers]
  timer_remaining:
    examples: [how much time is left, check my timer, how long until the timer goes off, time left on the rice]
  add_to_list:
    examples: [add milk to the shopping list, put eggs on my list, we need butter, remind me to buy onions, we're out of coffee]
  remove_from_list:
    examples: [remove milk from the list, take bread off the shopping list, cross off apples, delete rice from my list]
  read_list:
    examples: [what's on my shopping list, read the list, what do I need to buy, show my groceries]
  clear_list:
    dangerous: true
    examples: [clear the shopping list, delete everything on my list, empty the list, wipe my grocery list]
out_of_scope: [play some music, what's the news, tell me a joke]
