"""Reads sensor logs: CASAS text or CSV, and the CSV of Home Assistant's History page."""
