"""Who gets into a room, and what they can do there. Every room here listens on 127.0.0.1."""

import base64
import http.client
import json
import socket
import time
from contextlib import closing
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

import xwidget as xw
from tests.rooms.guest import open_socket
from tests.rooms.puzzles import ACCENTED, RING, part
from tests.widgets.paging import FakePage, wait_for
from xwidget.rooms import limits
from xwidget.rooms.address import Address, likeliest


@pytest.fixture
def room():
    return xw.host(RING)


def port_of(room):
    return room._room["port"]


def secret_of(room):
    return room.url.split("/")[-2]


def fetch(room, path, method="GET"):
    with closing(http.client.HTTPConnection("127.0.0.1", port_of(room), timeout=20)) as connection:
        connection.request(method, path)
        reply = connection.getresponse()
        return reply.status, reply.read(), reply.headers


def test_nothing_is_served_without_the_secret(room, caplog):
    secret = secret_of(room)
    assert len(base64.urlsafe_b64decode(f"{secret}==")) == 16
    wrong = ["/", "/socket", "/favicon.ico", f"/{secret[:-1]}/", f"/{secret}x/", f"/x/{secret}/", "/%ff", "*"]
    beside = [f"/{secret}/{name}" for name in ("x", "../", "static/guest.js", "x/socket")]
    for path in wrong + beside:
        assert fetch(room, path)[:2] == (404, b""), path
    for method in ("POST", "HEAD", "OPTIONS", "BREW"):
        assert fetch(room, f"/{secret}/", method)[:2] == (404, b"")
    with pytest.raises(InvalidStatus, match="404"):
        open_socket(room.url.replace(secret, "x" * len(secret)))
    assert not caplog.records

    status, page, headers = fetch(room, f"/{secret}")
    assert (status, headers["Referrer-Policy"]) == (200, "no-referrer")
    assert b"Mouser" not in page


def test_only_the_rooms_own_page_may_connect():
    room = xw.host(RING, public_url="https://hub.example/user/ada/proxy/{port}")
    local = f"http://127.0.0.1:{port_of(room)}"
    assert room.url == f"https://hub.example/user/ada/proxy/{port_of(room)}/{secret_of(room)}/"
    for path in (urlsplit(room.url).path, f"/{secret_of(room)}/"):
        assert fetch(room, path)[0] == 200
        for origin in (local, "https://hub.example"):
            open_socket(local + path, origin=origin).close()
    for origin in ("https://other.example", "http://hub.example", "http://127.0.0.1:1", "null", "http://[:x"):
        with pytest.raises(InvalidStatus, match=r"HTTP 40[34]"):
            open_socket(f"{local}/{secret_of(room)}/", origin=origin)


def test_a_room_listens_on_this_computer_unless_told_otherwise(room):
    assert [each.getsockname()[0] for each in room._handler.room._server._sockets] == ["127.0.0.1"]
    assert room._room["reach"] == "computer"
    assert Address(public_url="https://hub.example/").interface == "127.0.0.1"
    assert Address(network=True).interface == "0.0.0.0"
    assert Address(network=True).reach("http://192.168.1.7:20000/") == "network"
    assert Address(network=True).reach("http://127.0.0.1:20000/") == "noNetwork"


def test_the_link_has_the_address_that_a_phone_can_reach():
    interfaces = [("lo", "127.0.0.1"), ("eth1", "169.254.3.4")]
    assert likeliest(interfaces) == "127.0.0.1"
    for better in [("docker0", "172.17.0.1"), ("eth0", "10.1.2.3"), ("wlan0", "192.168.1.7")]:
        interfaces.append(better)
        assert likeliest(interfaces) == better[1]


def test_a_seat_is_its_browsers_whatever_name_is_typed(room, join):
    ada = join(room, "Ada  Işık")
    for name in ("ADA IŞıK", " ada işık", "Ada\u200b Işık\u200d", "Ａda Işık", "Host"):
        assert join(room, name).refused == "nameTaken", name
    # In a class, a hand-in under one of these would be counted in place of hers.
    for name in ("ADA IŞIK", "Işık, Ada"):
        assert join(room, name).refused == "nameTaken", name
    for name in ("", " \u202e\u200d", None, 7):
        assert join(room, name).refused == "nameNeeded"
    assert join(room, "Someone else", ada.token).you == ada.you
    assert room.players == ["Ada Işık"]


def test_names_stay_text(room, join):
    join(room, "=1+1\n\u202e<b>\ud800" + "x" * 99).write(part(0))
    (name,) = room.players
    assert name == "=1+1 <b> " + "x" * 30
    assert f"'{name}" in room.results().to_csv()
    assert f"'{name}" in room.moves().to_csv()
    assert "<b>" not in room.results()._repr_html_()


def test_a_guest_can_make_moves_and_nothing_else(room, join):
    other = xw.Crossword(ACCENTED)
    ada = join(room, "Ada")
    ada.write(part(0))
    names = {*other._page._requests, *room._page._requests} - {"moves", "ping"}
    assert {"restart", "publish", "configure", "link", "remove"} <= names
    for name in names:
        assert "cannot do that" in ada.ask(name)["error"]["message"]
    ada.send(ada.move("write", [0], ["X"]), solve=other._base["solve"])
    assert (other.moves().empty, ada.letters) == (True, part(0))


def test_a_guest_cannot_speak_for_another(room, join):
    ada, can = join(room, "Ada"), join(room, "Can")
    can.origin, can.seq = ada.origin, 100
    can.write(part(0))
    ada.write(part(1))
    assert room.moves()["player"].tolist() == ["Can", "Ada"]


def test_a_malformed_message_changes_nothing(room, join):
    ada = join(room, "Ada")
    for fields in ({"squares": [99]}, {"letters": ["X" * 99]}, {"at": float("nan")}, {"kind": "drop"}):
        assert "error" in ada.send(ada.move("write", [0], ["C"]) | fields)
    assert "error" in ada.ask("moves")
    for text in ("{", "[]", "[" * 100_000, b"\xff", '{"ask": "moves", "id": "", "args": {}}'):
        with open_socket(room.url) as stranger, pytest.raises(ConnectionClosed):
            stranger.send(text)
            assert "refused" in stranger.recv(20)
            stranger.recv(20)
    ada.write(part(0))
    assert len(room.moves()) == 1


def test_the_limits_hold(room, join, monkeypatch):
    for name, value in {"PLAYERS": 2, "PAGES_OF_A_PLAYER": 1, "MOVES_OF_A_PLAYER": 2}.items():
        monkeypatch.setattr(limits, name, value)
    first, can = join(room, "Ada"), join(room, "Can")
    assert join(room, "Eve").refused == "full"
    ada = join(room, "Ada", first.token)
    first.until_closed()
    ada.write(part(0, 1))
    with pytest.raises(ConnectionClosed):
        ada.write(part(2))
    assert (first.refused, ada.refused, len(room.moves())) == ("otherTab", "tooManyMoves", 2)
    with pytest.raises(ConnectionClosed):
        can.ask("ping", padding="x" * limits.MESSAGE_BYTES)


def test_messages_past_the_rate_wait_and_none_is_lost(room, join):
    ada, began = join(room, "Ada"), time.monotonic()
    for _ in range(limits.MESSAGES_A_SECOND * 3 // 2):
        ada.tell("moves", solve=ada.solve, origin=ada.origin, moves=[ada.move("select", cursor=0)])
    ada.until(lambda: ada.stored == ada.seq)
    assert time.monotonic() - began > 0.4
    assert len(room.moves()) == ada.seq


def test_a_socket_that_gives_no_name_is_told_nothing_and_cut_off(room, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_TO_JOIN", 0.3)
    with open_socket(room.url) as silent, pytest.raises(ConnectionClosed):
        silent.recv(20)


def test_a_removed_guest_stays_out_and_a_locked_room_lets_no_one_new_in(room, join):
    ada, can = join(room, "Ada"), join(room, "Can")
    with pytest.raises(ValueError, match="'Ada', 'Can'"):
        room.remove("Eve")
    room.remove("ada")
    room.lock()
    ada.until_closed()
    can.until(lambda: can.players.get("1") is None and "2" in can.players)
    room.close()
    room = xw.host(RING)
    guests = join(room, "Eve", ada.token), join(room, "Eve"), join(room, "", can.token)
    assert [guest.refused for guest in (ada, *guests)] == ["removed", "removed", "locked", None]
    room.lock(False)
    assert join(room, "Ada").you == 3


def test_closing_frees_the_port_and_tells_the_guests(room, join):
    ada = join(room, "Ada")
    room.close()
    room.close()
    ada.until_closed()
    assert ada.traits["_closed"]
    socket.create_server(("127.0.0.1", port_of(room))).close()


def test_hosting_again_is_harmless_and_a_label_gives_another_link(room, join):
    ada = join(room, "Ada")
    assert xw.host(xw.Crossword(RING)) is room
    ada.write(part(0))
    race, other = xw.host(RING, "race"), xw.host(RING, label="evening")
    assert len({secret_of(each) for each in (room, race, other)}) == 3
    ada.until_closed()
    assert join(other, "Ada").letters == part(0)


def test_a_room_names_the_others_that_are_open_and_can_close_them(room):
    race, other = xw.host(RING, "race"), xw.host(ACCENTED)
    assert room._room["others"] == [["Ring", "race"], ["Accents", "together"]]
    other.close()
    assert race._room["others"] == [["Ring", "together"]]
    FakePage(race).ask("close_others")
    assert (race._room["others"], race._room["closed"], room._room["closed"]) == ([], False, True)
    socket.create_server(("127.0.0.1", port_of(room))).close()


def test_a_port_that_is_taken_is_said(room, join):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(xw.CrosswordError, match="port="):
        xw.host(RING, port=taken.getsockname()[1])
    assert join(room, "Ada").you == 1
    room.close()
    with socket.create_server(("127.0.0.1", port_of(room))), pytest.warns(UserWarning, match="new link"):
        assert xw.host(RING).url != room.url
    assert xw.host(RING, port=port_of(room)).url == room.url


def test_the_link_is_in_no_state_that_a_notebook_saves(room, tmp_path):
    page = FakePage(room)
    shown = room._repr_mimebundle_()
    wait_for(lambda: page.received)
    assert page.received[0]["link"]["url"] == room.url
    saved = json.dumps([room.get_state(), shown, repr(room)])
    assert secret_of(room) not in saved
    assert page.received[0]["link"]["qr"] not in saved


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ({"mode": "duel"}, '"together" or "race"'),
        ({"network": "no"}, "True or False"),
        ({"port": 70_000}, "1 to 65535"),
        ({"public_url": "hub.example"}, "public_url"),
        ({"public_url": "javascript://x/%0Aalert(1)"}, "public_url"),
        ({"public_url": "https://hub.example/?token=1"}, "public_url"),
        ({"puzzle": "sunday.puz"}, "xw.read"),
    ],
)
def test_a_wrong_argument_opens_no_room(arguments, said):
    with pytest.raises(ValueError, match=said):
        xw.host(**{"puzzle": RING} | arguments)
    assert not xw.Room._open
