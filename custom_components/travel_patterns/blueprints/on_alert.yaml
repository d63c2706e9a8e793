blueprint:
  name: Travel Patterns action on an alert
  description: >-
    Runs actions of your own when an alert is raised, and others when it has ended. Their templates
    can use `alert` (its type), `reason` (a sentence), `rooms` (a list of names) and `home`.
  domain: automation
  input:
    home:
      name: Home
      selector:
        device:
          filter:
            integration: travel_patterns
    alerts:
      name: Alerts
      default:
        - wandering_started
        - inactivity
        - night_exit
        - long_bathroom_stay
        - long_outing
        - cannot_see
      selector:
        select:
          multiple: true
          mode: list
          options:
            - {value: wandering_started, label: Wandering}
            - {value: inactivity, label: No movement}
            - {value: night_exit, label: Door opened at night}
            - {value: long_bathroom_stay, label: Long stay in the bathroom}
            - {value: long_outing, label: Long outing}
            - {value: cannot_see, label: Can't see}
    when_raised:
      name: When it is raised
      selector:
        action:
    when_ended:
      name: When it has ended
      description: >-
        Optional. An ending doesn't say that the resident is well. `how` is `over`, `away` or
        `unseen`.
      default: []
      selector:
        action:

# One alert's slow actions must not hold up another's.
mode: parallel
max: 20
variables:
  device: !input home
  alerts: !input alerts
  # Empty when it is tried with "Run actions".
  record: "{{ trigger.to_state.attributes if trigger.to_state is defined else {} }}"
  alert: "{{ record.get('alert') or record.get('event_type') or alerts | first }}"
  reason: "{{ record.get('reason', '') }}"
  how: "{{ record.get('how') }}"
  home: "{{ device_name(device) }}"
  rooms: >-
    {% set found = namespace(names=[]) %}
    {% for room in record.get('rooms') or [record.get('room')] if room %}
      {% set name = state_attr(room, 'friendly_name') if '.' in room else area_name(room) %}
      {% set found.names = found.names + [name or room] %}
    {% endfor %}
    {{ found.names }}
triggers:
  - trigger: event.received
    target:
      device_id: !input home
    options:
      event_type: !input alerts
  - trigger: event.received
    target:
      device_id: !input home
    options:
      event_type: [alert_cleared]
conditions:
  - "{{ alert in alerts }}"
actions:
  - if: "{{ record.get('event_type') == 'alert_cleared' }}"
    then: !input when_ended
    else: !input when_raised
