intents:
  lights_on:
    description: turn lights on
    examples: [turn on the lights, kitchen lights on, switch on the bedroom lamp, put the light on]
    slots:
      room: {values: {kitchen: [kitchen], bedroom: [bedroom, my room], lounge: [lounge, living room], bathroom: [bathroom], hall: [hall, hallway]}}
  lights_off:
    description: turn lights off
    examples: [turn off the lights, bedroom lights off, switch off the lamp, all lights out]
    slots:
      room: {values: {kitchen: [kitchen], bedroom: [bedroom, my room], lounge: [lounge, living room], bathroom: [bathroom], hall: [hall, hallway]}}
  set_temperature:
    description: change the heating
    examples: [set the temperature to 21, turn the heating up, make it cooler, thermostat to 18 degrees, it's too cold]
    slots:
      degrees: {type: number}
  get_temperature:
    description: read the indoor temperature
    examples: [what's the temperature inside, how warm is the bedroom, what does the thermostat say, how cold is it in here]
  move_blinds:
    description: open or close the blinds
    examples: [open the blinds, close the bedroom blinds, blinds down, raise the blinds halfway]
  play_music:
    description: play music or radio
    examples: [play some music, put on some jazz, play my workout playlist, play Radio 2, play Adele in the kitchen]
  stop_music:
    description: stop whatever is playing
    examples: [stop the music, pause, turn off the radio, stop playing]
  set_timer:
    description: start a countdown
    examples: [set a timer for 10 minutes, start a timer, 5 minute timer, count down 30 seconds]
    slots:
      length: {type: duration}
  start_vacuum:
    description: run the robot vacuum
    examples: [start the vacuum, vacuum the lounge, clean the floor, run the robot]
  lock_door:
    description: lock the front door
    examples: [lock the door, lock the front door, lock up, secure the door]
  unlock_door:
    description: unlock the front door
    dangerous: true
    examples: [unlock the door, open the front door, unlock the front door, let them in]
  disarm_alarm:
    description: switch off the burglar alarm
    dangerous: true
    examples: [disarm the alarm, turn off the security system, deactivate the burglar alarm, switch off the house alarm]
  delete_recordings:
    description: delete door camera recordings for good
    dangerous: true
    examples: [delete the camera recordings, erase yesterday's footage, clear the video history, remove all doorbell clips]
    slots:
      date: {type: date}
