"""Setting a puzzle: edits, a live draft and its file, word lists, fill, and capture from a picture."""
