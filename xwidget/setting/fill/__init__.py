"""Filling a grid from a word list, and what a setter wants to know on the way."""
