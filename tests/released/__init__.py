"""What was released, pinned. `python -m tests.released COMMIT` writes `fixtures/released/COMMIT/`."""
