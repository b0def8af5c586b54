"""Paths as users type them."""

from __future__ import annotations

import os
from pathlib import Path


def user_path(path: str | os.PathLike[str]) -> Path:
    """`path` with a leading `~` or `~user/` replaced by that home folder.

    Any other name that starts with `~`, such as `~draft.ipuz`, is an ordinary name and stays as it is.
    """
    path = Path(path)
    first = path.parts[0] if path.parts else ""
    if first == "~" or (first.startswith("~") and len(path.parts) > 1 and not Path(first).is_dir()):
        return Path(os.path.expanduser(path))  # noqa: PTH111  Path.expanduser raises for an unknown user
    return path
