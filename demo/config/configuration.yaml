# No default_config: it would scan the network.
homeassistant:
  name: Travel Patterns demo
  country: GB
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
