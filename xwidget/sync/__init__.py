"""How changes from pages and from Python are ordered, applied once, stored and acknowledged."""
