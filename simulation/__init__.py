"""Generated homes and residents, and bouts laid into their days."""
