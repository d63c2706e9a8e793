"""The report for a doctor, as a page and as a table. It describes movement, and never diagnoses."""
