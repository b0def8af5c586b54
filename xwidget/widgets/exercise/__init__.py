"""`Exercise`, its inspector for authors, and practice."""
