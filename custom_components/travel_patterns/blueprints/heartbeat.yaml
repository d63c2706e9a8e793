blueprint:
  name: Travel Patterns heartbeat
  description: >-
    Home Assistant can't tell anyone that it is down. This calls a monitoring service outside the
    home every five minutes, for as long as Travel Patterns is running and can see. Set that service
    to alert the family when the calls have stopped for twenty minutes.
  domain: automation
  input:
    status:
      name: The home's status
      description: Pick the sensor called Status.
      selector:
        entity:
          filter:
            integration: travel_patterns
            domain: sensor
            device_class: enum
    heartbeat:
      name: Heartbeat
      description: >-
        The action that calls the service, such as a RESTful command with the address that the
        service gave you. It need not say anything about the resident.
      selector:
        action:

mode: single
max_exceeded: silent
triggers:
  - trigger: time_pattern
    minutes: /5
conditions:
  # Listed, so that a wrong or missing entity stops the heartbeat too.
  - condition: state
    entity_id: !input status
    state: [active, resting, asleep, out, visitors, needs_attention, away]
actions: !input heartbeat
