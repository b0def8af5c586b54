"""A solve in progress: its log of moves, in memory and in the store."""
