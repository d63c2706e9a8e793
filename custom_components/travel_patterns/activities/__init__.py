"""The resident's activities in Home Assistant: learning, recognition, names and entities."""
