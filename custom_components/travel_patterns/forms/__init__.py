"""The pages of set-up, the options and the contacts."""
