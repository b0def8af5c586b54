"""Which puzzles exist, the cache of them, and which one comes next."""
