"""Finds bouts of wandering, against the resident's own norm."""
