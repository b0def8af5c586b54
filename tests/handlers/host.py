"""A page served by handlers, with no widget."""

from tests.widgets.paging import wait_for
from xwidget.handlers.page import Page


class Host:
    """`traits` holds what the handlers have set, and `messages` what they have sent."""

    def __init__(self):
        self.traits = {}
        self.messages = []
        self.page = Page(self.messages.append, self._publish)

    def tell(self, request, /, **args):
        self.page.receive({"ask": request, "id": "", "args": args})

    def begin(self, request, /, data=None, **args):
        self.page.receive({"ask": request, "id": "1", "args": args}, data)
        return self.messages[-1]

    def finish(self):
        wait_for(lambda: self.tell("poll", ids=["1"]) or "working" not in self.messages[-1])
        return self.messages[-1]

    def ask(self, request, /, data=None, **args):
        """The reply's value or, if it failed, its error."""
        self.begin(request, data, **args)
        reply = self.finish()
        return reply.get("error") or reply["value"]

    def _publish(self, traits, again):
        self.traits |= traits
        return lambda: None
