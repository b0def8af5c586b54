from .reading import read, unlock
from .suffixes import PRINTED
from .writing import write

__all__ = ["PRINTED", "read", "unlock", "write"]
