"""Word lists as tables: finding the header, the answers and the clues in one."""
