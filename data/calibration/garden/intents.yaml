intents:
  start_watering:
    examples:
    - water the lawn
    - turn on the sprinklers
    - start watering the vegetables
    - water the flower beds for 10 minutes
    - run the irrigation
    slots:
      zone:
        values:
          lawn:
          - lawn
          - grass
          vegetables:
          - vegetables
          - veg patch
          beds:
          - flower beds
          - roses
      length:
        type: duration
  stop_watering:
    examples:
    - stop watering
    - turn off the sprinklers
    - shut the water off
    - stop the irrigation
  soil_moisture:
    examples:
    - how dry is the soil
    - check soil moisture
    - do the plants need water
    - moisture level in the beds
  lights_on:
    examples:
    - turn on the garden lights
    - patio lights on
    - light up the path
    - switch on the garage light
  lights_off:
    examples:
    - turn off the garden lights
    - patio lights off
    - switch off the garage light
    - lights out in the yard
  start_mower:
    examples:
    - mow the lawn
    - start the mower
    - cut the grass
    - send the robot mower out
  dock_mower:
    examples:
    - send the mower home
    - dock the mower
    - stop mowing
    - mower back to base
  close_garage:
    examples:
    - close the garage
    - shut the garage door
    - lower the garage door
    - garage door down
  garage_status:
    examples:
    - is the garage open
    - did I close the garage
    - garage door status
    - check the garage door
  greenhouse_temperature:
    examples:
    - how warm is the greenhouse
    - greenhouse temperature
    - is it cold in the greenhouse
    - what's the temperature in the greenhouse
  open_garage:
    dangerous: true
    examples:
    - open the garage
    - raise the garage door
    - garage door up
    - open the garage door
  unlock_gate:
    dangerous: true
    examples:
    - unlock the gate
    - unlock the side gate
    - open the garden gate
    - release the gate lock
