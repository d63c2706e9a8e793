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

export:
  fields: &one_home
    config_entry_id:
      required: true
      selector:
        config_entry:
          integration: travel_patterns

erase:
  fields: *one_home

erase_removed:

rename_activity:
  target:
    entity:
      integration: travel_patterns
      domain: sensor
  fields:
    activity:
      required: true
      example: Kitchen, early morning
      selector:
        text:
    name:
      example: Breakfast
      selector:
        text:
