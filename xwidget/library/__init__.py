"""Sites and store together: the cache, which puzzle comes next, and the solves that are open."""

from xwidget.library.library import Library

__all__ = ["Library"]
