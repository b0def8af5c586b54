"""A solve: moves, marks, the finish and scoring. Nothing here reads a clock or a file."""
