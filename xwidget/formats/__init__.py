"""Puzzle files. A format is a module with `read(data)`, and with `write(puzzle, **options)` if we write it.

One that can lock a solution also has `unlock(puzzle, passphrase)`, and names itself in `Lock.scheme`.
Each is loaded on first use. `__init__.pyi` lists the names that this package offers.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
