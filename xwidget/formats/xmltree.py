"""XML that is safe to read from anyone: no entity is expanded, nothing is fetched, and size is bounded."""

from __future__ import annotations

import re
from html.entities import html5
from xml.etree.ElementTree import Element, TreeBuilder
from xml.sax import ContentHandler, SAXParseException
from xml.sax.xmlreader import AttributesImpl

from defusedxml import DefusedXmlException
from defusedxml.expatreader import create_parser

from xwidget.errors import PuzzleError
from xwidget.formats.limits import MAX_NODES, check_count, check_depth
from xwidget.language.encoding import decode
from xwidget.language.guess import stated_language

_AMPERSAND = re.compile(r"<!\[CDATA\[.*?(?:\]\]>|\Z)|&(?!#|(?:amp|lt|gt|quot|apos);)(\w{1,32};)?", re.DOTALL)
_DECLARATION = re.compile(rb"""\s*+<\?xml[^>]{0,80}?encoding\s*=\s*["']([\w.:-]{1,40})["']""")
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_DECLARES = "The file declares XML entities or defaults in its DOCTYPE, which are never expanded."


def parse_xml(data: bytes) -> Element:
    """The root element. Tags and attributes have their local names: `xw:grid` is `grid`."""
    text, tree = _AMPERSAND.sub(_character, xml_safe(_text(data)).strip()), _Tree()
    if "<!ATTLIST" in text:  # a default is repeated for every element, as an entity is
        raise PuzzleError(_DECLARES)
    parser = create_parser(forbid_external=False)  # a DOCTYPE may name a DTD, which is never fetched
    parser.setContentHandler(tree)
    try:
        parser.feed(text)
        parser.close()
    except DefusedXmlException:
        raise PuzzleError(_DECLARES) from None
    except SAXParseException as error:
        if error.getMessage().startswith(("no element", "unclosed", "partial")):
            raise PuzzleError("The file is cut off: its XML ends too soon.") from None
        raise PuzzleError(f"The file's XML is damaged: {error.getException()}.") from None
    return tree.builder.close()


class _Tree(ContentHandler):
    """Builds the elements within the limits. Namespaces are ignored, since files get them wrong."""

    def __init__(self) -> None:
        super().__init__()
        self.builder = TreeBuilder()
        self._depth = self._count = 0

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        self._depth, self._count = self._depth + 1, self._count + 1
        check_depth(self._depth)
        check_count(self._count, MAX_NODES, "XML elements")
        self.builder.start(_local(name), {_local(key): value for key, value in attrs.items()})

    def endElement(self, name: str) -> None:
        self._depth -= 1
        self.builder.end(_local(name))

    def characters(self, content: str) -> None:
        self.builder.data(content)


def xml_safe(text: str) -> str:
    """`text` without the control characters that XML cannot hold."""
    return _FORBIDDEN.sub("", text)


def _text(data: bytes) -> str:
    declared = _DECLARATION.match(data) if not data.isascii() else None
    name = declared[1].decode() if declared else None
    try:
        return decode(data, stated_language(data), name)
    except LookupError:
        raise PuzzleError(f"The file declares an unknown encoding, {name!r}.") from None


def _local(name: str) -> str:
    return name if name.startswith("xmlns:") else name.rpartition(":")[2]


def _character(match: re.Match[str]) -> str:
    """What an ampersand begins. Files made by string-pasting hold bare ones, and HTML's names."""
    if match[0].startswith("<"):
        return match[0]
    if characters := html5.get(match[1]):
        return "".join(f"&#{ord(character)};" for character in characters)
    return f"&#38;{match[1] or ''}"
