"""Where puzzles come from: a module for each site, folders, and the one HTTP client.

Names are loaded on first use, so that httpx is imported only when a request is made.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
