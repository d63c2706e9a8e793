blueprint:
  name: Travel Patterns calm prompt
  description: >-
    Says a few quiet words to the resident when wandering begins, and again after five minutes if
    it goes on. Then it is silent for a while. The contacts are alerted as ever. A voice from
    nowhere can frighten, so try it while you are there.
  domain: automation
  input:
    wandering:
      name: The home's wandering sensor
      selector:
        entity:
          filter:
            integration: travel_patterns
            domain: binary_sensor
    speaker:
      name: Speaker
      description: One whose volume Home Assistant can set. Otherwise nothing is said.
      selector:
        entity:
          filter:
            domain: media_player
            supported_features:
              - media_player.MediaPlayerEntityFeature.VOLUME_SET
    voice:
      name: Voice
      description: A text-to-speech entity for the resident's language.
      selector:
        entity:
          filter:
            domain: tts
    message:
      name: What to say
      description: >-
        A sentence or two in the resident's language, such as “You are at home, Mum. Come and sit
        down for a moment.”
      selector:
        text:
          multiline: true
    volume:
      name: Volume
      description: The speaker gets its own volume back a minute later.
      default: 25
      selector:
        number:
          min: 1
          max: 100
          unit_of_measurement: "%"
    times:
      name: Times to say it, at most
      default: 2
      selector:
        number:
          min: 1
          max: 3
    silence:
      name: Silence
      description: New wandering gets no prompt for this long after the first words.
      default: 60
      selector:
        number:
          min: 20
          max: 720
          step: 10
          unit_of_measurement: min
    only_if:
      name: Only if
      description: Optional, such as a time of day that suits the words.
      default: []
      selector:
        condition:

mode: single
max_exceeded: silent
variables:
  wandering: !input wandering
  speaker: !input speaker
  volume: !input volume
  times: !input times
  silence: !input silence
triggers:
  # Not from unavailable, which would speak again after each restart.
  - trigger: state
    entity_id: !input wandering
    from: "off"
    to: "on"
conditions:
  - alias: It has been silent for long enough
    condition: template
    value_template: >-
      {% set last = as_timestamp(this.attributes.last_triggered, 0) %}
      {{ (now().timestamp() - last) | abs >= 60 * silence }}
  - and: !input only_if
actions:
  - repeat:
      sequence:
        - variables:
            own_volume: "{{ state_attr(speaker, 'volume_level') }}"
        - action: media_player.volume_set
          target:
            entity_id: !input speaker
          data:
            volume_level: "{{ volume / 100 }}"
        - action: tts.speak
          continue_on_error: true
          target:
            entity_id: !input voice
          data:
            media_player_entity_id: !input speaker
            message: !input message
        - delay: 60
        - if: "{{ own_volume is number }}"
          then:
            - action: media_player.volume_set
              continue_on_error: true
              target:
                entity_id: !input speaker
              data:
                volume_level: "{{ own_volume }}"
        - wait_template: "{{ not is_state(wandering, 'on') }}"
          timeout: 240
      until: "{{ wait.completed or repeat.index >= times }}"
