"""What a setter's draft is: its pattern, symmetry, clues, letters and settings. Immutable."""
