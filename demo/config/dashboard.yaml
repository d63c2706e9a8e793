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
        title: Is she all right?
        entities:
          - {entity: sensor.demo_flat_status, name: Status}
          - {entity: sensor.demo_flat_last_seen, name: Last seen}
          - {entity: sensor.demo_flat_last_seen_in, name: Last seen in}
          - {entity: sensor.demo_flat_current_activity, name: Activity}
          - {entity: sensor.demo_flat_got_up, name: Got up}
          - {entity: sensor.demo_flat_went_to_bed, name: Went to bed}
          - {entity: sensor.demo_flat_night_trips, name: Night trips}
          - {entity: sensor.demo_flat_left_home, name: Left home}
          - {entity: sensor.demo_flat_came_home, name: Came home}
          - {entity: sensor.demo_flat_time_out_today, name: Time out today}
          - {entity: sensor.demo_flat_sensor_problems, name: Sensor problems}
      - type: entities
        title: Alerts
        state_color: true
        show_header_toggle: false
        entities:
          - {entity: binary_sensor.demo_flat_wandering, name: Wandering}
          - {entity: sensor.demo_flat_alert_status, name: Alert}
          - {entity: button.demo_flat_acknowledge_alert, name: Acknowledge}
          - {entity: button.demo_flat_snooze_alert, name: Snooze}
          - {entity: button.demo_flat_send_test_alert, name: Send a test alert}
          - {entity: switch.demo_flat_visitors, name: Visitors}
          - {entity: switch.demo_flat_away, name: Away}
          - {entity: date.demo_flat_away_until, name: Away until}
      - type: markdown
        title: Last walk
        content: |
          {% set last = 'sensor.demo_flat_last_pattern' %}
          {% if has_value(last) %}
          ## {{ state_translated(last) }}
          {{ state_attr(last, 'path') | join(' → ') | truncate(120) }}
          {% else %}
          The first walk is under way.
          {% endif %}

          The resident is simulated: ten minutes of wandering, a short outing, and too long in the bathroom, in turn.
      - type: entities
        title: Today
        entities:
          - {entity: sensor.demo_flat_current_room, name: Current room}
          - {entity: sensor.demo_flat_direct_walks_today, name: Direct}
          - {entity: sensor.demo_flat_pacing_walks_today, name: Pacing}
          - {entity: sensor.demo_flat_lapping_walks_today, name: Lapping}
          - {entity: sensor.demo_flat_random_walks_today, name: Random}
          - {entity: sensor.demo_flat_wandering_today, name: Wandering}
      - type: entities
        title: Sensors
        state_color: true
        entities:
          - binary_sensor.bedroom_motion
          - binary_sensor.hall_motion
          - binary_sensor.kitchen_motion
          - binary_sensor.living_room_motion
          - binary_sensor.bathroom_motion
          - binary_sensor.front_door
      - type: logbook
        title: What happened
        hours_to_show: 1
        target:
          entity_id: [event.demo_flat_walk, event.demo_flat_alert, event.demo_flat_daily_life]
