"""Home Assistant's side of walks and wandering."""
