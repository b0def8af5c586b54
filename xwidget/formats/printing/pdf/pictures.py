"""A puzzle's pictures, in the forms that Typst takes."""

from __future__ import annotations

import base64
import io
from collections.abc import Iterable
from dataclasses import replace
from html import escape

from xwidget.puzzle import Photo, Puzzle


class Pictures:
    """Converts data: addresses. One that cannot be read is left out, and `is_one_lost` is then true."""

    def __init__(self) -> None:
        self.is_one_lost = False

    def in_grid(self, puzzle: Puzzle) -> Puzzle:
        """The puzzle with its photo and the pictures in its squares converted."""
        photo = next(iter(self._placed([puzzle.photo] if puzzle.photo else [])), None)
        return replace(puzzle, photo=photo, pictures=self._placed(puzzle.pictures))

    def in_clue(self, sources: Iterable[str]) -> list[str]:
        """Each picture in a frame of one size, as an SVG."""
        return [
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 3">'
            f'<image width="5" height="3" preserveAspectRatio="xMinYMid" href="{escape(src)}"/></svg>'
            for src in filter(None, map(self._converted, sources))
        ]

    def _placed(self, photos: Iterable[Photo]) -> tuple[Photo, ...]:
        return tuple(replace(photo, src=src) for photo in photos if (src := self._converted(photo.src)))

    def _converted(self, src: str) -> str:
        from PIL import Image  # which few puzzles need

        if src.startswith("data:image/svg+xml"):
            return src
        try:
            data = base64.b64decode(src.partition(",")[2] + "==")
            with Image.open(io.BytesIO(data)) as picture:
                picture.load()
                kind = "jpeg" if picture.format == "JPEG" and picture.mode in ("RGB", "L") else "png"
                if kind == "png":
                    picture.convert("RGBA").save(stream := io.BytesIO(), kind)
                    data = stream.getvalue()
        except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
            self.is_one_lost = True
            return ""
        return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
