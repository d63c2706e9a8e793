"""Takes an alert to a person, and follows it until it is over."""
