"""Words for people, in each of the languages."""
