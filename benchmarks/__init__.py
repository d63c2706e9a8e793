"""Measurements of accuracy and speed. See docs/model.md."""
