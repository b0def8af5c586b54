import os

import pytest


def needs_posix(what):
    """Skip a test on Windows, and say what it lacks there."""
    return pytest.mark.skipif(os.name == "nt", reason=f"not on Windows: it needs {what}")
