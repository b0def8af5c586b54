"""A setter's draft and every edit to it: the grid, its symmetry, clues, letters, and pasted text."""
