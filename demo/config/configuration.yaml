# No default_config: it would scan the network.
homeassistant:
  name: Travel Patterns demo
  country: GB
  time_zone: !include time_zone.yaml
  auth_providers:
    - type: trusted_networks
      trusted_networks: [127.0.0.1]
      allow_bypass_login: true

automation: !include automations.yaml
history:
logbook:
simulated_flat:

lovelace:
  dashboards:
    travel-demo:
      mode: yaml
      filename: dashboard.yaml
      title: Travel Patterns
      icon: mdi:walk
    behind-the-scenes:
      mode: yaml
      filename: behind_the_scenes.yaml
      title: Behind the scenes
      icon: mdi:flask-outline
