"""Graded exercises as their authors write them: placed words, their issues, and word lists."""
