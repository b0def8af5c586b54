"""Seeded, synthetic pictures of crosswords: a `scene`, one of the `drawers`, then `wear`."""
