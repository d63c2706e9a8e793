"""What a home remembers: its SQLite file, and the recorder's history."""
