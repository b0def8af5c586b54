"""A full room against a bare broadcast on the same server, a large class, and a guest's own letter."""

import json
import multiprocessing
import random
import secrets
import selectors
import socket
import string
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

import psutil
from playwright.sync_api import sync_playwright
from tornado.netutil import bind_sockets
from websockets.client import ClientProtocol
from websockets.frames import Opcode
from websockets.uri import parse_uri

import xwidget as xw
from benchmarks.grids import synthetic
from benchmarks.page import LETTERS, letter_cost
from tests.browser.hosts import launch_chromium
from xwidget.library import Library
from xwidget.rooms.server import Server, Site
from xwidget.store import Store

PLAYERS, FEW, CLASSES = 100, 20, (30, 300)
LETTERS_A_SECOND, SECONDS, KEYS = 3, 4, 60
TIMED = 10  # players who parse what they hear. The rest only receive it, so that this process keeps up.
TERMS = """nucleus enzyme lysosome vacuole membrane ribosome cytoplasm mitosis protein glucose
    chlorophyll osmosis organelle tissue genome mutation bacteria antibody hormone neuron"""


class Broadcast:
    """In place of a room: passes each message to every page, unread, and stores nothing."""

    def __init__(self):
        self.sockets = set()

    def receive(self, socket, message):
        self.sockets.add(socket)
        for each in list(self.sockets):
            each.send(message.encode())

    def is_seated(self, socket):
        return True

    def leave(self, socket):
        self.sockets.discard(socket)

    def update(self):
        pass


def serve(kind, pipe):
    """A kernel's part, in a process of its own. It sends the link and, when asked, what the room has cost."""
    with tempfile.TemporaryDirectory() as folder:
        library, process = Library(Store(Path(folder))), psutil.Process()
        if kind == "class":
            clues = {term: f"A clue of everyday length, number {n}" for n, term in enumerate(TERMS.split())}
            widget = xw.Exercise.from_words(clues, "en", library=library)
        else:
            widget = xw.Crossword(synthetic(21), library=library)
        before = process.memory_info().rss
        if kind == "bare":
            sockets = bind_sockets(0, "127.0.0.1", backlog=1024)
            site = Site(f"http://127.0.0.1:{sockets[0].getsockname()[1]}/", secrets.token_urlsafe(16), "")
            room = Server(sockets, site, Broadcast())
            room.start()
            pipe.send(f"{site.base}{site.secret}/")
        else:
            room = xw.host(widget)
            pipe.send(room.url)
        pipe.recv()
        costs = {"MB": (process.memory_info().rss - before) / 1e6}
        if kind == "class":
            room.results()  # imports pandas
            start = time.process_time()
            room.results()
            costs["results"] = time.process_time() - start
        room.close()
        pipe.send(costs)


class Player:
    """A page's socket. `delays` are from the typing of a letter until it is heard of here, or is stored."""

    def __init__(self, url, number):
        uri = parse_uri(f"ws{url.removeprefix('http')}socket")
        self.socket = socket.create_connection((uri.host, uri.port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.protocol = ClientProtocol(uri)
        self.number, self.parses, self.solve, self.places = number, True, None, []
        self.typed, self.stored = [], 0
        self.delays = {"others": [], "own": [], "stored": []}
        self.protocol.send_request(self.protocol.connect())
        self.flush()
        while not self.protocol.events_received():
            self.protocol.receive_data(self.socket.recv(4096))

    def send(self, message):
        self.protocol.send_text(json.dumps(message).encode())
        self.flush()

    def flush(self):
        self.socket.sendall(b"".join(self.protocol.data_to_send()))

    def type(self, is_bare):
        seq, at = len(self.typed) + 1, time.time()
        place, letter = self.places[seq % len(self.places)], string.ascii_uppercase[seq % 26]
        self.typed.append(at)
        move = {"kind": "write", "squares": [place], "letters": [letter], "cursor": place}
        args = {"solve": self.solve, "origin": "page:1", "moves": [move | {"seq": seq, "at": at, "dt": 0.3}]}
        self.send(
            {"squares": [[place, letter, 0, at]]} if is_bare else {"ask": "moves", "id": "", "args": args}
        )

    def read(self):
        data, now = self.socket.recv(2**20), time.time()
        assert data, "the server closed a connection"
        if self.parses:
            self.protocol.receive_data(data)
            self.flush()  # a pong, if one is due
            for frame in self.protocol.events_received():
                if frame.opcode is Opcode.TEXT:
                    self.hear(json.loads(frame.data), now)

    def hear(self, message, now):
        if "solve" in message:
            cells = message.get("puzzle", {}).get("cells", [{}] * 3 * PLAYERS)
            playable = [place for place, cell in enumerate(cells) if "kind" not in cell]
            self.solve = message["solve"]
            self.places = playable[3 * self.number :][:3]
            if "handIn" in message.get("puzzle", ()):  # a student fills word after word
                self.places = [place for word in message["puzzle"]["words"] for place in word["squares"]]
        for place, _, _, at in message.get("squares", ()):
            self.delays["own" if place in self.places else "others"].append(now - at)
        if stored := message.get("stored"):
            self.delays["stored"] += [now - at for at in self.typed[self.stored : stored]]
            self.stored = stored


def play(url, count, is_bare):
    """Seats the players and has them type. Returns the timed ones, and the seconds until all had a grid."""
    selector, start = selectors.DefaultSelector(), time.monotonic()
    players = [Player(url, number) for number in range(count)]

    def listen(until):
        for key, _ in selector.select(max(0, until - time.monotonic())):
            key.data.read()

    for player in players:
        selector.register(player.socket, selectors.EVENT_READ, player)
        args = {"token": secrets.token_hex(20), "name": f"Player {player.number}"}
        player.send({"solve": "bare"} if is_bare else {"ask": "join", "id": "", "args": args})
    while not all(player.solve for player in players):
        listen(time.monotonic() + 1)
    seating, timed = time.monotonic() - start, players[:: count // TIMED]
    for player in players:
        player.parses = player in timed
    chance, start = random.Random(0), time.monotonic() + 0.5
    turns = range(SECONDS * LETTERS_A_SECOND)
    keys = [((turn + chance.random()) / LETTERS_A_SECOND, n) for turn in turns for n in range(count)]
    for moment, number in sorted(keys):
        listen(start + moment)
        while time.monotonic() < start + moment:
            listen(start + moment)
        players[number].type(is_bare)
    # Until every timed player's last letter is back, and all that was sent before it.
    while any(len(each.delays["own" if is_bare else "stored"]) < len(turns) for each in timed):
        listen(time.monotonic() + 1)
    return players, timed, seating


def run(kind, count):
    context = multiprocessing.get_context("fork")  # which spares each run the imports
    pipe, theirs = context.Pipe()
    kernel = context.Process(target=serve, args=(kind, theirs), daemon=True)
    kernel.start()
    theirs.close()
    players, timed, seating = play(pipe.recv(), count, kind == "bare")
    pipe.send("over")
    figures = pipe.recv() | {"seating": seating}
    kernel.join()
    for player in players:
        player.socket.close()
    return figures | {name: [d for each in timed for d in each.delays[name]] for name in timed[0].delays}


def p95(runs, name):
    return 1000 * quantiles([delay for figures in runs for delay in figures[name]], n=20)[-1]


@contextmanager
def solvers():
    """Yields a function that opens a 15×15 with an empty grid, as a published page or as a room's guest."""
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser, published = launch_chromium(playwright), Path(folder, "page.html")
        xw.publish(synthetic(15), published)

        @contextmanager
        def visit(name):
            room = xw.host(
                xw.Crossword(synthetic(15), library=Library(Store(Path(tempfile.mkdtemp(dir=folder)))))
            )
            with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
                page = context.new_page()
                page.goto(room.url if name == "guest" else published.as_uri())
                if name == "guest":
                    page.keyboard.type("Ada\n")
                yield page
            room.close()

        yield visit


def own_letter(visit, name):
    with visit(name) as page:
        cost = letter_cost(page, 15, ".xw-clue", KEYS)
        assert page.locator(LETTERS["ours"]).count() >= KEYS, "the letters did not land"
        return cost


def one_grid(count, rounds):
    runs = [run(kind, count) for _ in range(rounds) for kind in ("together", "bare")]
    ours, bare = p95(runs[::2], "others"), p95(runs[1::2], "others")
    heard = sum(len(each["others"]) for each in runs[::2]) / sum(len(each["others"]) for each in runs[1::2])
    print(f"{count} players, a letter to the others, p95: {ours:.1f} to {bare:.1f} ms", end=" ")
    print(f"= {ours / bare:.2f}× (at most 2 for {PLAYERS}), with {heard:.1%} as many letters heard")
    print(f"  until it is stored, p95: {p95(runs[::2], 'stored'):.0f} ms")
    print(f"  memory added: {max(each['MB'] for each in runs[::2]):.0f} MB (under 100)")


def classes():
    for count in CLASSES:
        figures = run("class", count)
        print(f"{count} students who join at once all have a layout after {figures['seating']:.1f} s")
        print(f"  a letter, p95: {p95([figures], 'own'):.1f} ms there and back", end=", ")
        print(f"{p95([figures], 'stored'):.0f} ms until it is stored")
        print(f"  results(): {figures['results'] * 1000:.0f} ms; memory added: {figures['MB']:.0f} MB")


def guests_letter():
    with solvers() as visit:
        rounds = [[own_letter(visit, name) for name in ("guest", "published")] for _ in range(3)]
    guest, published = map(median, zip(*rounds, strict=True))
    print(f"A guest's own letter to a published page's: {guest:.2f} to {published:.2f} ms", end=" ")
    print(f"= {guest / published:.2f}×")


def main():
    one_grid(PLAYERS, rounds=2)
    one_grid(FEW, rounds=1)  # with which the bare broadcast is sure to keep up
    classes()
    guests_letter()


if __name__ == "__main__":
    main()
