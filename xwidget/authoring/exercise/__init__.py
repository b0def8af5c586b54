"""Making an exercise from a word list, and the example that a new one starts with."""
