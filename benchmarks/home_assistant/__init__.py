"""Speed and faults inside Home Assistant, each in a process of its own with a skipping clock."""
