"""History, stats and a solve's moves, as DataFrames and matplotlib figures.

pandas and matplotlib are slow to import, so the modules in `__init__.pyi` are loaded on first use.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
