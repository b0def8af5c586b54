"""A stand-in for the four sites: one real HTTP server on 127.0.0.1, serving the puzzles in fixtures/sites.

    with StandIn() as site:
        os.environ.update(site.env)

Every day of a site's archive has that site's one puzzle. `python -m tests.standin` serves until Ctrl+C.
"""

import base64
import datetime as dt
import gzip
import json
import re
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit

SITES = ("crosshare", "haberturk", "cumhuriyet", "sabah")
FIXTURES = Path(__file__).parent.parent / "fixtures" / "sites"
FIRST = {
    "crosshare": "2020-01-01",
    "haberturk": "2017-11-25",
    "cumhuriyet": "2026-02-01",
    "sabah": "2024-07-01",
}
SABAH_LAST = "2025-04-28"


def fixture(name):
    return (FIXTURES / name).read_text(encoding="utf-8")


def next_page(props):
    data = json.dumps({"props": {"pageProps": props}})
    return f'<html><body><script id="__NEXT_DATA__" type="application/json">{data}</script></body></html>'


def sabah_player(data):
    return f"<script>var _PUZZLE_DATA = '{base64.b64encode(json.dumps(data).encode()).decode()}';</script>"


class Request(NamedTuple):
    method: str
    path: str  # begins with the site: "/haberturk/bulmaca/gunluk/2024/03/01"
    body: str
    headers: dict


class StandIn:
    """What a test may set:

    fault       "hang", "drip", "drip-headers", "cut", "huge", "bomb", "consent", "redirect", "loop", "drop",
                "slow" (waits for `release.set()`), or an HTTP status; None to mend it
    fault_on    only paths that contain this text have the fault
    missing     ISO days with no puzzle, on any site
    packed      Crosshare ids that answer 403. Its dailies are "d2024-03-01", its newest minis "n0", "n1", ...
    large       Crosshare ids that are listed as 15×15
    pages       path -> a body, or (status, body), or (status, body, headers), in place of the usual reply
    """

    def __init__(self, now=time.time):
        self.now = now
        self.requests = []
        self.fault, self.fault_on, self.retry_after = None, "", "120"
        self.missing, self.packed, self.large, self.pages = set(), set(), set(), {}
        self.newest = 45
        self.release = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.site = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        self.env = {f"XWIDGET_{name.upper()}_URL": f"{self.url}/{name}" for name in SITES}

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.stop()

    def stop(self):
        """From now on, connections are refused."""
        self.release.set()
        self._server.shutdown()
        self._server.server_close()

    @property
    def paths(self):
        return [request.path for request in self.requests]

    def today(self, name):
        hours = 0 if name == "crosshare" else 3
        return dt.datetime.fromtimestamp(self.now() + hours * 3600, dt.UTC).date()

    def days(self, name, prefix=""):
        """The ISO days that have a puzzle, newest first."""
        first = dt.date.fromisoformat(FIRST[name])
        last = dt.date.fromisoformat(SABAH_LAST) if name == "sabah" else self.today(name)
        days = (str(last - dt.timedelta(back)) for back in range((last - first).days + 1))
        return [day for day in days if day.startswith(prefix) and day not in self.missing]

    def answer(self, path, body):
        if path in self.pages:
            return self.pages[path]
        _, name, rest = f"{path}/".split("/", 2)
        reply = getattr(self, f"_{name}")(rest.rstrip("/"), body) if name in SITES else None
        return reply or (404, '{"error": "Bulunamadı."}')

    def _haberturk(self, path, body):
        if found := re.fullmatch(r"bulmaca/gunluk/(\d{4}/\d\d/\d\d)", path):
            day = found[1].replace("/", "-")
            absent = day in self.missing or day < FIRST["haberturk"]
            return fixture("haberturk-missing.html" if absent else "haberturk.html")
        return None

    def _cumhuriyet(self, path, body):
        days = self.days("cumhuriyet")
        if path == "api/list":
            rows = [
                {"date": d, "urlDate": "-".join(d.split("-")[::-1]), "no": "", "title": ""}
                for d in days[:366]
            ]
            return json.dumps({"today": str(self.today("cumhuriyet")), "count": len(rows), "puzzles": rows})
        if (day := path.removeprefix("api/puzzle/")) in days:
            return json.dumps(json.loads(fixture("cumhuriyet.json")) | {"date": day}, ensure_ascii=False)
        return None

    def _sabah(self, path, body):
        if path == "bulmaca-coz/getsliderarticles" and body:
            month = parse_qs(body)["selectedDate"][0][5:7]
            days = [day.replace("-", "/") for day in self.days("sabah") if day[5:7] == month]
            links = (
                f'<a href="/bulmaca-coz/kare/{day}/{day[8:]}-gunluk-kare-bulmaca">Çöz</a>' for day in days
            )
            return json.dumps({"Html": "".join(links)})
        if re.match(r"bulmaca-coz/kare/\d{4}/", path) and path[17:27].replace("/", "-") in self.days("sabah"):
            return f'<iframe src="{self.url}/sabah/bulmaca/kare/1.html" class="kare-bulmaca"></iframe>'
        return sabah_player(json.loads(fixture("sabah.json"))) if path == "bulmaca/kare/1.html" else None

    def _crosshare(self, path, body):
        if found := re.fullmatch(r"dailyminis/(\d{4})/([1-9]\d?)", path):
            year, month = map(int, found.groups())
            rows = [
                [int(d[8:]), self._mini(f"d{d}"), None, False]
                for d in self.days("crosshare", f"{year}-{month:02}")
            ]
            return rows and next_page({"year": year, "month": month - 1, "puzzles": rows})
        if found := re.fullmatch(r"tags/mini/page/(\d+)", path):
            page = int(found[1])
            minis = [self._mini(f"n{n}") for n in range(self.newest)[page * 20 : page * 20 + 20]]
            following = page + 1 if page * 20 + 20 < self.newest else None
            return next_page({"puzzles": minis, "nextPage": following} if minis else {"error": "Bad page"})
        if found := re.fullmatch(r"api/ipuz/(d[\d-]{10}|n\d+)", path):
            ipuz = json.loads(fixture("crosshare.ipuz")) | {"title": self._mini(found[1])["title"]}
            headers = {"Content-Type": "application/octet-stream"}
            return (403, "In a pack") if found[1] in self.packed else (200, json.dumps(ipuz), headers)
        return None

    def _mini(self, id):
        side = 15 if id in self.large else 5
        about = {"title": f"Word Square {id[1:]}", "authorName": "xwidget", "guestConstructor": None}
        return {"id": id, "size": {"rows": side, "cols": side}, **about}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site = self.server.site
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        target = urlsplit(self.path)
        site.requests.append(Request(self.command, target.path, body, dict(self.headers)))
        reply = site.answer(target.path, body)
        reply = reply if isinstance(reply, tuple) else (200, reply)
        with suppress(ConnectionError):
            if site.fault and site.fault_on in target.path and target.query != "moved":
                self._misbehave(site, target.path, reply)
            else:
                self._send(*reply)

    do_POST = do_GET

    def _misbehave(self, site, path, reply):
        match site.fault:
            case int(status):
                self._send(status, "Trouble", {"Retry-After": site.retry_after} if status == 429 else {})
            case "hang":
                site.release.wait()
            case "slow":
                site.release.wait()
                self._send(*reply)
            case "drip" | "drip-headers":
                self.wfile.write(b"HTTP/1.0 200 OK\r\n" + (b"\r\n" if site.fault == "drip" else b"X-Slow: "))
                while not site.release.wait(0.02):
                    self.wfile.write(b"x")
            case "cut":
                self._send(200, reply[1][: len(reply[1]) // 2], {"Content-Length": len(reply[1])})
            case "huge":
                self._send(200, reply[1] + " " * 2**24)
            case "bomb":
                self._send(
                    200, gzip.compress(reply[1].encode() + b" " * 2**24, 1), {"Content-Encoding": "gzip"}
                )
            case "consent":
                self._send(200, fixture("consent.html"))
            case "redirect" | "loop":
                self._send(307, "", {"Location": path if site.fault == "loop" else f"{path}?moved"})
            case fault:
                assert fault == "drop", f"There is no fault {fault!r}."

    def _send(self, status, body, headers=()):
        body = body.encode() if isinstance(body, str) else body
        self.send_response(status)
        usual = {"Content-Type": "text/html; charset=utf-8", "Content-Length": len(body)}
        for name, value in (usual | dict(headers)).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


if __name__ == "__main__":
    with StandIn() as site, suppress(KeyboardInterrupt):
        print(*(f"export {name}={url}" for name, url in site.env.items()), sep="\n", flush=True)
        site.release.wait()
