"""The files of a graded exercise: its markup, word lists, handouts and submissions."""
