"""The one HTTP client, and its manners. httpx is imported only when a request is made."""

from __future__ import annotations

import json
import math
import os
import queue
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any

from xwidget.errors import NoPuzzle, Offline
from xwidget.sources.addresses import base_address, is_under
from xwidget.sources.shapes import Drift

if TYPE_CHECKING:
    import ssl

    import httpx

MAX_BYTES = 8 * 2**20
_MAX_REDIRECTS = 8
_SHORT_WAIT = 3.0
_LONGEST_WAIT = 24 * 3600.0


@dataclass(frozen=True)
class Reply:
    url: str  # after any redirects
    content: bytes = field(repr=False)
    charset: str | None = None

    @property
    def text(self) -> str:
        """UTF-8 is tried first: it seldom fits by chance, and servers often misname it."""
        for encoding in ("utf-8-sig", self.charset or "utf-8"):
            with suppress(UnicodeError, LookupError):
                return self.content.decode(encoding)
        return self.content.decode("utf-8-sig", "replace")

    def json(self) -> Any:
        try:
            return json.loads(self.text)
        except ValueError:
            raise Drift("the reply is not JSON") from None


@dataclass
class Client:
    """What lasts from one visit to the next. A visit may take `patience` seconds in all."""

    transport: httpx.BaseTransport | None = None
    now: Callable[[], float] = time.time
    patience: float = 12.0
    not_before: dict[str, float] = field(default_factory=dict)  # by site, from Retry-After

    def visit(self, site: str) -> Web:
        return Web(self, site)


class Web:
    """One visit to a site: all its requests share a deadline. A 404 raises `NoPuzzle`."""

    def __init__(self, client: Client, site: str) -> None:
        self.status: int | None = None  # of the latest request, if it was answered
        self._client = client
        self._site = site
        self._deadline = 0.0
        self._environ = dict(os.environ)

    def base(self, name: str, real: str) -> str:
        """A site's base address as it was when the visit was planned, which a prefetch is well ahead."""
        return base_address(name, real, self._environ)

    def begin(self) -> None:
        """Start the visit's time, unless it is running."""
        self._deadline = self._deadline or time.monotonic() + self._client.patience

    def get(self, url: str, only_under: Sequence[str] = ()) -> Reply:
        """With `only_under`, neither `url` nor a redirect may lead outside those addresses."""
        return self._request("GET", url, None, only_under)

    def post(self, url: str, form: Mapping[str, str]) -> Reply:
        return self._request("POST", url, form, ())

    def _request(self, method: str, url: str, form: Mapping[str, str] | None, under: Sequence[str]) -> Reply:
        import httpx

        self.status = None
        self.begin()
        self._wait_our_turn()
        try:
            with self._connect() as http:
                request = http.build_request(method, url, data=form)
                return self._in_time(lambda: self._follow(http, request, under))
        except (httpx.TimeoutException, TimeoutError):
            raise Offline(f"{self._site} did not answer in time.", "timeout") from None
        except (httpx.HTTPError, httpx.InvalidURL, OSError) as error:
            raise Offline(f"{self._site} cannot be reached: {str(error).rstrip('.')}.") from error

    def _connect(self) -> httpx.Client:
        import httpx

        try:
            return httpx.Client(
                headers={"User-Agent": _user_agent(), "Accept-Encoding": "gzip"},
                timeout=self._time_left(),
                verify=_certificates(),
                transport=self._client.transport,
            )
        except (ImportError, ValueError) as error:
            raise Offline(f"{self._site} cannot be reached through this machine's proxy: {error}") from error

    def _in_time(self, work: Callable[[], Reply]) -> Reply:
        """httpx times each read alone, so a slow name server or dripping headers could outlast any limit."""
        outcomes: queue.SimpleQueue[Reply | Exception] = queue.SimpleQueue()

        def run() -> None:
            try:
                outcomes.put(work())
            except Exception as error:
                outcomes.put(error)

        threading.Thread(target=run, name="xwidget-request", daemon=True).start()
        try:
            outcome = outcomes.get(timeout=self._time_left())
        except queue.Empty:
            raise TimeoutError from None
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def _follow(self, http: httpx.Client, request: httpx.Request, under: Sequence[str]) -> Reply:
        for _ in range(_MAX_REDIRECTS + 1):
            if under and not any(is_under(str(request.url), base) for base in under):
                raise Drift(f"it leads to another place, on {request.url.host or request.url.scheme}")
            with closing(http.send(request, stream=True)) as response:
                if response.next_request is None:
                    self._judge(response)
                    return Reply(str(request.url), self._body(response), response.charset_encoding)
                request = response.next_request
        raise Drift("it redirects without end")

    def _judge(self, response: httpx.Response) -> None:
        site = self._site
        self.status = status = response.status_code
        if status in (404, 410):
            raise NoPuzzle(f"{site} has no such puzzle.")
        if status in (408, 429) or status >= 500:
            now = self._client.now()
            self._client.not_before[site] = now + _delay(response.headers.get("Retry-After", ""), now)
            raise Offline(f"{site} is busy or out of order (HTTP {status}). Try again later.", "busy")
        if status in (401, 402, 403, 406, 407, 451):
            raise Offline(f"{site} refused the request (HTTP {status}).", "refused")
        if not response.is_success:
            raise Drift(f"it answered with HTTP {status}")

    def _body(self, response: httpx.Response) -> bytes:
        body = bytearray()
        for chunk in response.iter_bytes():
            body += chunk
            if len(body) > MAX_BYTES:
                raise Drift(f"the reply is larger than {MAX_BYTES // 2**20} MB")
            self._time_left()
        return bytes(body)

    def _wait_our_turn(self) -> None:
        wait = self._client.not_before.get(self._site, 0) - self._client.now()
        if wait > _SHORT_WAIT:
            raise Offline(f"{self._site} is busy, and asked for {math.ceil(wait)} more seconds.", "busy")
        time.sleep(max(wait, 0))

    def _time_left(self) -> float:
        if (left := self._deadline - time.monotonic()) <= 0:
            raise TimeoutError
        return left


def _delay(retry_after: str, now: float) -> float:
    """Retry-After holds either seconds or a date."""
    from email.utils import mktime_tz, parsedate_tz

    if retry_after.strip().isdecimal():
        return min(float(retry_after), _LONGEST_WAIT)
    with suppress(ValueError, OverflowError):
        if date := parsedate_tz(retry_after):
            return min(mktime_tz(date) - now, _LONGEST_WAIT)
    return 0.0


@cache
def _certificates() -> ssl.SSLContext:
    import httpx

    return httpx.create_ssl_context()


@cache
def _user_agent() -> str:
    from importlib.metadata import PackageNotFoundError, version

    try:
        name = f"xwidget/{version('xwidget')}"
    except PackageNotFoundError:
        name = "xwidget"
    return f"{name} (crosswords in Jupyter; fetches only what its user opens)"
