"""`Crossword`, in layers: opening a puzzle, Next and Skip, Browse, Stats, and solutions held back."""
