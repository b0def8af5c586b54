"""A page with no browser: it sends a widget the messages that a real one would."""

import time


class FakePage:
    def __init__(self, widget, origin="page:test"):
        self.widget = widget
        self.origin = origin
        self.seq = 0
        self.received = []
        widget.send = self.received.append

    def move(self, kind, squares=(), letters=(), **fields):
        self.seq += 1
        fields = {"seq": self.seq, "at": time.time(), "dt": 0} | fields
        return {"kind": kind, "squares": list(squares), "letters": list(letters)} | fields

    def send(self, *moves, solve=None):
        self.ask(
            "moves", "", solve=solve or self.widget._base["solve"], origin=self.origin, moves=list(moves)
        )

    def write(self, place, letter, **fields):
        self.send(self.move("write", [place], [letter], **fields))

    def begin(self, name, id="1", buffers=(), **args):
        """Send a request, and return the last message so far."""
        self.widget._handle_custom_msg({"ask": name, "id": id, "args": args}, list(buffers))
        return self.received[-1] if self.received else None

    def ask(self, name, id="1", buffers=(), **args):
        """Send a request, poll while Python works on it, and return the last message."""
        self.begin(name, id, buffers, **args)
        return self.finish(id)

    def finish(self, id="1"):
        def answered():
            replies = [message for message in self.received if message.get("id") == id]
            if working := replies and "working" in replies[-1]:
                self.begin("poll", "", ids=[id])
            return not working

        wait_for(answered)
        return self.received[-1] if self.received else None

    def cancel(self, id="1"):
        self.widget._handle_custom_msg({"ask": "cancel", "id": "", "args": {"id": id}}, [])

    @property
    def shown(self):
        """The letters that the traits tell the page to draw, by place."""
        squares = self.widget._base["squares"] + self.widget._head["squares"]
        return {place: letter for place, letter, *_ in squares}


def wait_for(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)
