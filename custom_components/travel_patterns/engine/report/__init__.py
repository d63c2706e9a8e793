"""The report for a doctor."""
