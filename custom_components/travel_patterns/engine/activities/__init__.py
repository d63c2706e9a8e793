"""The resident's activities, learned by flocking (Lapalu 2013)."""
