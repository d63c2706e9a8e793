"""What the sensors reveal of themselves and of the home."""
