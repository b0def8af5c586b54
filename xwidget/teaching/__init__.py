"""Graded exercises: what one is, its word list, layout and files, handouts, marking and practice."""
