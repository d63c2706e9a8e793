acknowledge:
  target: &home
    entity:
      integration: travel_patterns
      domain: event

snooze:
  target: *home
  fields:
    minutes:
      default: 15
      selector:
        number:
          min: 1
          max: 240
          mode: box
          unit_of_measurement: min
