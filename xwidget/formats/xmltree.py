"""XML that is safe to read from anyone: no entity is expanded, nothing is fetched, and size is bounded."""

from __future__ import annotations

import re
from html.entities import html5
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from xwidget.encoding import decode
from xwidget.errors import PuzzleError
from xwidget.formats.limits import MAX_NODES, check_count, check_depth

_AMPERSAND = re.compile(r"<!\[CDATA\[.*?(?:\]\]>|\Z)|&(?!#|(?:amp|lt|gt|quot|apos);)(\w{1,32};)?", re.DOTALL)
_DECLARATION = re.compile(rb"""\s*+<\?xml[^>]{0,80}?encoding\s*=\s*["']([\w.:-]{1,40})["']""")
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_CUT_OFF = {
    expat.errors.codes[message]
    for message in (
        expat.errors.XML_ERROR_NO_ELEMENTS,
        expat.errors.XML_ERROR_UNCLOSED_TOKEN,
        expat.errors.XML_ERROR_PARTIAL_CHAR,
        expat.errors.XML_ERROR_UNCLOSED_CDATA_SECTION,
    )
}


def parse_xml(data: bytes) -> Element:
    """The root element. Tags and attributes have their local names: `xw:grid` is `grid`."""
    builder, parser = TreeBuilder(), expat.ParserCreate()
    depth = count = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth, count
        depth, count = depth + 1, count + 1
        check_depth(depth)
        check_count(count, MAX_NODES, "XML elements")
        builder.start(_local(tag), {_local(name): value for name, value in attributes.items()})

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(_local(tag))

    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = parser.AttlistDeclHandler = _refuse_declaration
    try:
        parser.Parse(_AMPERSAND.sub(_character, xml_safe(_text(data)).strip()), True)
    except expat.ExpatError as error:
        if error.code in _CUT_OFF:
            raise PuzzleError("The file is cut off: its XML ends too soon.") from None
        raise PuzzleError(f"The file's XML is damaged: {error}.") from None
    return builder.close()


def xml_safe(text: str) -> str:
    """`text` without the control characters that XML cannot hold."""
    return _FORBIDDEN.sub("", text)


def _text(data: bytes) -> str:
    declared = _DECLARATION.match(data) if not data.isascii() else None
    name = declared[1].decode() if declared else None
    try:
        return decode(data, declared=name)
    except LookupError:
        raise PuzzleError(f"The file declares an unknown encoding, {name!r}.") from None


def _local(name: str) -> str:
    return name if name.startswith("xmlns:") else name.rpartition(":")[2]


def _character(match: re.Match[str]) -> str:
    """Files made by string-pasting hold bare ampersands, and HTML's names for characters."""
    if match[0].startswith("<"):
        return match[0]
    if characters := html5.get(match[1]):
        return "".join(f"&#{ord(character)};" for character in characters)
    return f"&#38;{match[1] or ''}"


def _refuse_declaration(*_: object) -> None:
    raise PuzzleError("The file declares XML entities or defaults in its DOCTYPE, which are never expanded.")
