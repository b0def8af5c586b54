"""A print as a PDF, set by Typst. `sheets.typ` lays it out, and is given every text as data."""

from xwidget.formats.printing.pdf.document import pdf

__all__ = ["pdf"]
