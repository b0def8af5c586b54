"""What an exercise is: its placed words, the values and word lists that make one, and its issues."""
