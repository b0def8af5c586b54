"""Word lists for setters, the dictionaries behind the default ones, and puzzles generated from those."""
