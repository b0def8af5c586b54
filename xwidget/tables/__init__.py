"""Rows as people keep them: a teacher's glossary, a setter's scored words, a class's roster.

All three are read in the same steps, and each row is either used or returned as a `LeftOut` with its reason.

1. `files` and `objects` give the `Table`s in a source, with their cells as they stand.
2. `reading` makes `Block`s of them, taking off the `markers` and the other `decoration`.
3. `glossary`, `scored_words` or `rosters` chooses among a block's `columns`, or refuses and shows them.
"""
