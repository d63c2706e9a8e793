views:
  - title: Demo flat
    cards:
      - type: markdown
        title: Stand-in phone
        content: |
          {% for message in state_attr('notify.stand_in_phone', 'messages') or [] %}
          {% set title, text = message.split('\n', 1) %}
          **{{ title }}**
          {{ text }}
          {% else %}
          No message yet. The resident is about to start pacing, and an alert will show here within a few minutes.
          {% endfor %}
      - type: entities
        title: Wandering
        state_color: true
        show_header_toggle: false
        entities:
          - {entity: binary_sensor.demo_flat_wandering, name: Wandering}
          - {entity: sensor.demo_flat_alert_status, name: Alert}
          - {entity: button.demo_flat_acknowledge_alert, name: Acknowledge}
          - {entity: button.demo_flat_snooze_alert, name: Snooze}
          - {entity: button.demo_flat_send_test_alert, name: Send a test alert}
          - {entity: switch.demo_flat_visitors, name: Visitors}
          - {entity: sensor.demo_flat_wandering_today, name: Wandering today}
      - type: markdown
        title: Last walk
        content: |
          {% set last = 'sensor.demo_flat_last_pattern' %}
          {% if has_value(last) %}
          ## {{ state_translated(last) }}
          {{ state_attr(last, 'path') | join(' → ') }}
          {% else %}
          The first walk is under way.
          {% endif %}

          The resident is simulated, and wanders for ten minutes at a time.
      - type: entities
        title: Today
        entities:
          - {entity: sensor.demo_flat_current_room, name: Current room}
          - {entity: sensor.demo_flat_direct_walks_today, name: Direct}
          - {entity: sensor.demo_flat_pacing_walks_today, name: Pacing}
          - {entity: sensor.demo_flat_lapping_walks_today, name: Lapping}
          - {entity: sensor.demo_flat_random_walks_today, name: Random}
      - type: entities
        title: Motion sensors
        state_color: true
        entities:
          - binary_sensor.bedroom_motion
          - binary_sensor.hall_motion
          - binary_sensor.kitchen_motion
          - binary_sensor.living_room_motion
          - binary_sensor.bathroom_motion
      - type: logbook
        title: Walks and alerts
        hours_to_show: 1
        target:
          entity_id: [event.demo_flat_walk, event.demo_flat_alert]
