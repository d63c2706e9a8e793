"""A real Home Assistant on loopback, with a simulated resident."""
