"""Making puzzles: drafts, symmetry, clue checks, layout from a word list, capture from a picture."""
