"""Answers "is she all right?": the status, the day's facts, the alerts and slow change."""
