"""What a source makes its requests with, and what each HTTP status means."""

from __future__ import annotations

import json
import math
import os
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from email.utils import mktime_tz, parsedate_tz
from typing import TYPE_CHECKING, Any

from xwidget import sources
from xwidget.errors import NoPuzzle, Offline
from xwidget.language.encoding import decode
from xwidget.sources.addresses import base_address
from xwidget.sources.replies import UnexpectedReply

if TYPE_CHECKING:
    import httpx

_SHORT_WAIT = 3.0  # A Retry-After of up to this many seconds is waited out.
_LONGEST_WAIT = 24 * 3600.0


@dataclass(frozen=True)
class Reply:
    """A site's answer. `url` is the address after any redirects."""

    url: str
    content: bytes = field(repr=False)
    charset: str | None = None

    @property
    def text(self) -> str:
        """The content in the encoding that the server names, or else in the one that chardet finds."""
        if self.charset == "utf-8":
            return self.content.decode("utf-8-sig", "replace")
        with suppress(LookupError):
            return decode(self.content, declared=self.charset)
        return decode(self.content)

    def json(self) -> Any:
        """The content as JSON. Anything else counts as a changed site."""
        try:
            return json.loads(self.text)
        except ValueError:
            raise UnexpectedReply("the reply is not JSON") from None


@dataclass
class Client:
    """What all requests share. Those of one `Web` may take `patience` seconds in all."""

    transport: httpx.BaseTransport | None = None
    now: Callable[[], float] = time.time
    patience: float = 12.0
    not_before: dict[str, float] = field(default_factory=dict)  # by site, from Retry-After
    max_bytes: int = 8 * 2**20  # of one reply

    def web(self, site: str) -> Web:
        return Web(self, site)


class Web:
    """Makes the requests of one task to a site, which share a deadline. A 404 raises `NoPuzzle`."""

    def __init__(self, client: Client, site: str) -> None:
        self.status: int | None = None  # of the latest request, if it was answered
        self._client = client
        self._site = site
        self._deadline = 0.0
        self._environ = dict(os.environ)

    def base(self, name: str, real: str) -> str:
        """A site's base address, by the environment as it was when this object was made."""
        return base_address(name, real, self._environ)

    def begin(self) -> None:
        """Start counting towards the deadline, unless that has begun."""
        self._deadline = self._deadline or time.monotonic() + self._client.patience

    def get(self, url: str, only_under: Sequence[str] = ()) -> Reply:
        """Fetch `url`. With `only_under`, neither it nor a redirect may lead outside those addresses."""
        return self._request(url, None, only_under)

    def post(self, url: str, form: Mapping[str, str]) -> Reply:
        """Send `form` to `url`, form-encoded."""
        return self._request(url, form or {}, ())

    def _request(self, url: str, form: Mapping[str, str] | None, under: Sequence[str]) -> Reply:
        site, client = self._site, self._client
        self.status = None
        self.begin()
        if (wait := client.not_before.get(site, 0) - client.now()) > _SHORT_WAIT:
            raise Offline(f"{site} is busy, and asked for {math.ceil(wait)} more seconds.", "busy")
        time.sleep(max(wait, 0))
        response, body = sources.request.send(
            site, url, form, under, self._deadline, client.transport, client.max_bytes
        )
        self.status = status = response.status_code
        if status in (404, 410):
            raise NoPuzzle(f"{site} has no such puzzle.")
        if status in (408, 429) or status >= 500:
            client.not_before[site] = _retry_time(response.headers.get("Retry-After", ""), client.now())
            raise Offline(f"{site} is busy or out of order (HTTP {status}). Try again later.", "busy")
        if status in (401, 402, 403, 406, 407, 451):
            raise Offline(f"{site} refused the request (HTTP {status}).", "refused")
        if not response.is_success:
            raise UnexpectedReply(f"it answered with HTTP {status}")
        return Reply(str(response.url), body, response.charset_encoding)


def _retry_time(retry_after: str, now: float) -> float:
    """When the site may be asked again. Retry-After holds either seconds or a date."""
    if retry_after.strip().isdecimal():
        return now + min(float(retry_after), _LONGEST_WAIT)
    with suppress(ValueError, OverflowError):
        if date := parsedate_tz(retry_after):
            return min(mktime_tz(date), now + _LONGEST_WAIT)
    return now
