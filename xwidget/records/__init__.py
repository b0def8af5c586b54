"""The record of solves: its figures and streaks, its export and its import."""
