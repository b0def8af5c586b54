import pytest

import xwidget as xw
from tests.rooms.guest import Guest


@pytest.fixture(autouse=True)
def closing_rooms(isolated):
    yield
    for room in list(xw.Room._open.values()):
        room.close()


@pytest.fixture
def join():
    """`join(room, "Ada")` gives a guest, whose socket is closed after the test."""
    guests = []

    def join_as(room, name, token=None):
        guests.append(Guest(room.url, name, token))
        return guests[-1]

    yield join_as
    for guest in guests:
        guest.socket.close()
