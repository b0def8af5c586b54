"""A guest with no browser: it sends a room the messages that a page would, and keeps what it is told."""

import json
import secrets
import time
from contextlib import suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 20


def open_socket(url, **options):
    return connect(f"ws{url.removeprefix('http')}socket", proxy=None, max_queue=None, **options).__enter__()


class Guest:
    """Joins at once. With an earlier guest's `token`, it is that browser again."""

    def __init__(self, url, name, token=None):
        self.token = token or secrets.token_hex(20)
        self.origin = f"page:{secrets.token_hex(5)}"
        self.seq = self.stored = 0
        self.heard = []
        self.you = self.refused = self.puzzle = self.solve = None
        self.squares, self.head, self.cursors, self.players, self.traits = {}, {}, {}, {}, {}
        self.socket = open_socket(url)
        with suppress(ConnectionClosed):
            self.ask("join", token=self.token, name=name)

    @property
    def letters(self):
        return {place: letter for place, (letter, *_) in self.squares.items() if letter}

    def tell(self, request, id="", /, **args):
        self.socket.send(json.dumps({"ask": request, "id": id, "args": args}))

    def ask(self, request, /, **args):
        """The reply, by when all that the room sent before it has been read."""
        id = secrets.token_hex(4)
        self.tell(request, id, **args)
        self.until(lambda: self.heard and self.heard[-1].get("id") == id)
        return self.heard[-1]

    def move(self, kind, squares=(), letters=(), **fields):
        self.seq += 1
        fields = {"seq": self.seq, "at": time.time(), "dt": 0} | fields
        return {"kind": kind, "squares": list(squares), "letters": list(letters)} | fields

    def send(self, *moves, **args):
        return self.ask("moves", **{"solve": self.solve, "origin": self.origin, "moves": moves} | args)

    def play(self, *moves):
        """Send moves, and wait until they are stored."""
        assert "error" not in self.send(*moves)
        self.until(lambda: self.stored >= moves[-1]["seq"])

    def write(self, letters, **fields):
        """Type `letters`, a dict by place."""
        self.until(lambda: self.solve)
        self.play(
            *(self.move("write", [at], [letter], cursor=at, **fields) for at, letter in letters.items())
        )

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            self._take(json.loads(self.socket.recv(max(0, deadline - time.monotonic()))))

    def until_closed(self):
        with suppress(ConnectionClosed):
            self.until(lambda: False)

    def _take(self, message):
        self.heard.append(message)
        if "solve" in message:
            self.squares, self.cursors = {}, {}
        for name in ("you", "refused", "puzzle", "solve", "stored"):
            setattr(self, name, message.get(name, getattr(self, name)))
        for name in ("head", "cursors", "players", "traits"):
            getattr(self, name).update(message.get(name, {}))
        self.squares |= {place: rest for place, *rest in message.get("squares", ())}
