from . import ipuz, xword
from .reading import parse, read, unlock
from .suffixes import PRINTED
from .writing import write

__all__ = ["PRINTED", "ipuz", "parse", "read", "unlock", "write", "xword"]
