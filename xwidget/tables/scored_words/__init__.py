"""A setter's word list: `WORD;SCORE` lines, bare words, or a table with a column of each."""
