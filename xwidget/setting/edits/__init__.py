"""Every edit to a draft: the grid, clues, letters, texts, and pasted clue lists."""
