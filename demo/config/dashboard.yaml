views:
  - title: Demo flat
    cards:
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

          The resident is simulated, and walks much more than a real one.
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
        title: Walks
        hours_to_show: 1
        target:
          entity_id: event.demo_flat_walk
