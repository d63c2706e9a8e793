"""The travel-patterns command."""
