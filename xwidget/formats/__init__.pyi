from . import ipuz, xword
from .reading import read, unlock
from .suffixes import PRINTED
from .writing import write

__all__ = ["PRINTED", "ipuz", "read", "unlock", "write", "xword"]
