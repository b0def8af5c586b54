"""A draft being edited, and its file."""
