views:
  - title: Behind the scenes
    cards:
      - type: markdown
        title: All of this is simulated
        content: >
          Nobody lives in this flat. A generated resident sets off its sensors, and the history is
          what Travel Patterns made of their past months. To show an alert, the resident starts to
          wander within two minutes of the start, and then stays too long in the bathroom. That
          comes round every two hours.
      - type: markdown
        title: Stand-in phone
        content: |
          {% for message in state_attr('notify.stand_in_phone', 'messages') or [] %}
          {% set title, text = message.split('\n', 1) %}
          **{{ title }}**
          {{ text }}
          {% else %}
          No message yet.
          {% endfor %}
      - type: entities
        title: Sensors
        state_color: true
        entities:
          - binary_sensor.bedroom_motion
          - binary_sensor.hall_motion
          - binary_sensor.kitchen_motion
          - binary_sensor.living_motion
          - binary_sensor.bathroom_motion
          - binary_sensor.front_door
          - {entity: button.simulated_flat_send_test_alert, name: Send a test alert}
      - type: logbook
        title: What happened
        hours_to_show: 1
        target:
          entity_id:
            - event.simulated_flat_walk
            - event.simulated_flat_alert
            - event.simulated_flat_daily_life
