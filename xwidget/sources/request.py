"""One HTTP request, made with httpx and bounded in time, size and redirects."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from functools import cache

import httpx

import xwidget
from xwidget.errors import Offline
from xwidget.sources.addresses import is_under
from xwidget.sources.replies import UnexpectedReply

_MAX_REDIRECTS = 8
_HEADERS = {
    "User-Agent": f"xwidget/{xwidget.__version__} (crosswords in Jupyter; fetches only what its user views)",
    "Accept-Encoding": "gzip",
}
_certificates = cache(httpx.create_ssl_context)


def send(
    site: str,
    url: str,
    form: Mapping[str, str] | None,
    only_under: Sequence[str],
    deadline: float,
    transport: httpx.BaseTransport | None,
    max_bytes: int,
) -> tuple[httpx.Response, bytes]:
    """GET `url`, or POST `form` to it, by `deadline` on the monotonic clock. Raises `Offline`."""

    def check_address(request: httpx.Request) -> None:
        if only_under and not any(is_under(str(request.url), base) for base in only_under):
            raise UnexpectedReply(f"it leads to another place, on {request.url.host or request.url.scheme}")

    def exchange() -> tuple[httpx.Response, bytes]:
        with http.stream("GET" if form is None else "POST", url, data=form) as response:
            return response, _body(response, deadline, max_bytes) if response.is_success else b""

    try:
        with httpx.Client(
            headers=_HEADERS,
            timeout=_time_left(deadline),
            verify=_certificates(),
            transport=transport,
            follow_redirects=True,
            max_redirects=_MAX_REDIRECTS,
            event_hooks={"request": [check_address], "response": [_drop_redirect_body]},
        ) as http:
            return _by(deadline, exchange)
    except httpx.TooManyRedirects:
        raise UnexpectedReply("it redirects without end") from None
    except (httpx.TimeoutException, TimeoutError):
        raise Offline(f"{site} did not answer in time.", "timeout") from None
    except (httpx.HTTPError, httpx.InvalidURL, OSError, ImportError, ValueError) as error:
        # The last two come from a proxy variable that httpx cannot use, and say so.
        raise Offline(f"{site} cannot be reached: {str(error).rstrip('.')}.") from error


def _drop_redirect_body(response: httpx.Response) -> None:
    """Drop the body of a redirect, which httpx would read whole, however large."""
    if response.has_redirect_location and isinstance(response.stream, httpx.SyncByteStream):
        response.stream.close()
        response.stream = httpx.ByteStream(b"")


def _body(response: httpx.Response, deadline: float, max_bytes: int) -> bytes:
    body = bytearray()
    for chunk in response.iter_bytes():
        body += chunk
        if len(body) > max_bytes:
            raise UnexpectedReply(f"the reply is larger than {max_bytes // 2**20} MB")
        _time_left(deadline)
    return bytes(body)


def _by(deadline: float, work: Callable[[], tuple[httpx.Response, bytes]]) -> tuple[httpx.Response, bytes]:
    """Do a request by its deadline. httpx times each read alone, so dripping headers could outlast it."""
    outcome: Future[tuple[httpx.Response, bytes]] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    try:
        threading.Thread(target=run, name="xwidget-request", daemon=True).start()
    except RuntimeError:  # This host cannot start threads.
        return work()
    return outcome.result(_time_left(deadline))


def _time_left(deadline: float) -> float:
    if (left := deadline - time.monotonic()) <= 0:
        raise TimeoutError
    return left
