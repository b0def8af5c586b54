"""What a release's manual showed: its examples, and the names that it spoke of."""

import re

import xwidget as xw

_OWNERS = {"cw": "Crossword", "ed": "Editor", "ex": "Exercise"}
_MEMBER = r"\b(xw|cw|ed|ex|Crossword|Editor|Exercise|Explorer|Puzzle|Source|WordList)\.([A-Za-z]\w*)"


def examples(page):
    """A page's examples, as one script."""
    return "\n".join(re.findall(r"^```python\n(.*?)^```", page, re.MULTILINE | re.DOTALL))


def names(pages):
    """The members of `xw` and its classes, and the page's classes and variables."""
    members = {f"{_OWNERS.get(a, a)}.{b}" for a, b in re.findall(_MEMBER, "\n".join(pages.values()))}
    styling = pages["playing"] + pages["teaching"]
    return {
        "members": sorted(filter(exists, members)),
        "classes": sorted(set(re.findall(r"`\.?(xw-[a-z]+)`", styling))),
        "variables": sorted(set(re.findall(r"--xw-[a-z]+", styling))),
    }


def exists(member):
    owner, name = member.split(".")
    return hasattr(xw if owner == "xw" else getattr(xw, owner), name)
