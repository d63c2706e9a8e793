blueprint:
  name: Travel Patterns night lights
  description: >-
    Lights the way softly when the resident gets up in the night. The lights stay on until the
    resident is asleep again, or until the morning. A light that was on already, or that someone
    turns up, is left alone.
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
    lights:
      name: Lights
      description: Those on the way to the bathroom. Pick single lights, not a group.
      selector:
        entity:
          multiple: true
          filter:
            domain: light
    bedside:
      name: Sensors beside the bed
      description: >-
        Optional. Without one, the lights come on with the first movement outside the bedroom.
        Pick only a sensor that sees the floor and not the bed, or turning over lights them too.
      default: []
      selector:
        entity:
          multiple: true
          filter:
            domain: binary_sensor
    brightness:
      name: Brightness
      default: 15
      selector:
        number:
          min: 1
          max: 100
          unit_of_measurement: "%"
    morning:
      name: Morning
      description: The lights go off at this time, and don't come on for the next ten hours.
      default: "08:00:00"
      selector:
        time:

mode: single
max_exceeded: silent
variables:
  status: !input status
  lights: !input lights
  bedside: !input bedside
  brightness: !input brightness
  morning: !input morning
  dark: "{{ lights | select('is_state', 'off') | list }}"
  until: >-
    {% set today = today_at(morning) %}
    {{ (today if now() < today else today + timedelta(days=1)) | as_timestamp }}
triggers: &gets_up
  - trigger: state
    entity_id: !input status
    from: asleep
    to: [active, visitors, out]
  - trigger: state
    entity_id: !input bedside
    from: "off"
    to: "on"
conditions:
  - "{{ trigger.entity_id == status or is_state(status, 'asleep') }}"
  - "{{ dark | count > 0 and until - now().timestamp() < 14 * 3600 }}"
actions:
  - action: light.turn_on
    continue_on_error: true
    target:
      entity_id: "{{ dark }}"
    data:
      brightness_pct: !input brightness
      color_temp_kelvin: 2200
  # No timer: it would leave someone who sits still in the bathroom, or has fallen, in the dark.
  - repeat:
      sequence:
        - alias: Wait until the resident is back in bed
          wait_template: >-
            {{ is_state(status, ['asleep', 'away'])
               and bedside | select('is_state', 'on') | list | count == 0 }}
          timeout: "{{ [0, until - now().timestamp()] | max }}"
        - alias: Wait for a quiet minute
          wait_for_trigger: *gets_up
          timeout: 60
      until: "{{ not wait.completed or now().timestamp() >= until }}"
  - alias: Turn off those that nobody has turned up
    action: light.turn_off
    target:
      entity_id: >-
        {% set soft = namespace(lights=[]) %}
        {% for light in dark if (state_attr(light, 'brightness') or 0) / 2.55 <= brightness + 5 %}
          {% set soft.lights = soft.lights + [light] %}
        {% endfor %}
        {{ soft.lights }}
