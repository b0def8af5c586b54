"""Crosswords for Jupyter.

`__init__.pyi` lists the public names. Each is imported on first use, so that playing never imports pandas.
"""

import lazy_loader

__version__ = "0.2.0"

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
