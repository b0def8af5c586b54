"""A teacher's word list: terms and their clues."""
