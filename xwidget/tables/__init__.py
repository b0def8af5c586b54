"""Rows as people keep them, in files and Python objects.

`reading` gives the `Table` in any of them. `glossary` finds a teacher's terms and clues in one,
`scored_words` a setter's words and scores, and `rosters` the names of a class. What was guessed or passed
over is returned as data.
"""
