"""Other players: their results, the codes and records that bring them, and how they compare."""
