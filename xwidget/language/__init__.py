"""Encodings, alphabets, what a square holds, and which language a text is in."""
