"""Simulated walkers and sensors, from which each home learns what wandering would look like."""
