"""What a page may ask of Python: one small object for each screen. A widget holds a list of them."""
