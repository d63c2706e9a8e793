"""Turns sensor readings into records, with Python and NumPy alone."""
