"""What each site sends, read as a puzzle."""

import json

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st

import xwidget as xw
from tests.standin import fixture, next_page, sabah_player
from xwidget.catalog.days import read_day
from xwidget.library import Library
from xwidget.puzzle.references import references
from xwidget.solving.player import Player
from xwidget.sources import Client
from xwidget.sources.addresses import is_under
from xwidget.store import Store


def entry(answer, row, col, direction="across", clue="İpucu"):
    return {
        "clue": clue,
        "answer": answer,
        "position": 99,
        "orientation": direction,
        "startx": col,
        "starty": row,
    }


def haberturk(site, *entries, page="<script>var _id = 1; var _data = {}; var x = [1];</script>"):
    site.pages["/haberturk/bulmaca/gunluk/2024/03/01"] = page.replace("{}", json.dumps(entries))
    return xw.fetch("haberturk", "2024-03-01")


def cumhuriyet(site, rows, **more):
    body = {"solution": rows, "clues": {"across": {"1": "Bir", "77": "Yok"}, "down": {}}, **more}
    site.pages["/cumhuriyet/api/puzzle/2026-03-01"] = json.dumps(body)
    return xw.fetch("cumhuriyet", "2026-03-01")


def crosshare(site, **changes):
    site.pages["/crosshare/api/ipuz/abc"] = json.dumps(json.loads(fixture("crosshare.ipuz")) | changes)
    return Library.default().catalog.follow("https://crosshare.org/crosswords/abc/a-title")


def rows(puzzle):
    return ["".join(row) for row in puzzle.solution]


def test_haberturks_day(site):
    puzzle = xw.fetch("HABERTÜRK", "2024-03-01")
    assert site.paths == ["/haberturk/bulmaca/gunluk/2024/03/01"]
    assert (puzzle.key, puzzle.title, puzzle.author, puzzle.lang) == (
        "haberturk:2024-03-01",
        "Kare Bulmaca",
        "",
        "tr",
    )
    assert puzzle.url == "https://www.haberturk.com/bulmaca/gunluk/2024/03/01"
    assert (puzzle.rows, puzzle.cols, puzzle.word("1A").answer, str(puzzle.word("1A").clue)) == (
        8,
        8,
        "CİMRİ",
        "Pinti",
    )


@pytest.mark.parametrize("page", ["var _data={};go([1]);", "$('#p').play({id: 3, data: {}, more: []});"])
def test_haberturks_array_is_decoded_not_cut(site, page):
    clue = 'a]; "b" &amp; <i>c</i> <script>d</script>'
    puzzle = haberturk(site, entry("i-p ı", "1", "1", clue=clue), entry("iz", 1, 1, "down"), page=page)
    assert rows(puzzle) == ["İPI", "Z##"]
    assert [word.id for word in puzzle.words] == ["1A", "1D"]
    assert str(puzzle.word("1A").clue) == 'a]; "b" & c <script>d</script>'


def test_the_across_letter_stands_where_only_diacritics_differ(site):
    assert rows(haberturk(site, entry("CAM", 1, 1, "down"), entry("ÇAY", 1, 1))) == ["ÇAY", "A##", "M##"]


@pytest.mark.parametrize(
    ("other", "fault"),
    [
        (entry("KOL", 1, 1, "down"), "cross at row 1, column 1 disagree"),
        (entry("AY", 1, 2), "not a whole word"),
        (entry("EV", 1, 4), "not a whole word"),
        (entry("O", 3, 3), "not a whole word"),
        (entry("EV", 0, 1), "off the grid"),
        (entry("EV", 10**8, 1), "off the grid"),
    ],
)
def test_a_faulty_puzzle_is_refused_without_its_answers(site, other, fault):
    with pytest.raises(xw.PuzzleError, match=fault) as caught:
        haberturk(site, entry("ÇAY", 1, 1), other)
    assert "ÇAY" not in str(caught.value)


@pytest.mark.parametrize("entries", [[], [{"clue": "a", "word": "AT"}], [entry("AT", 1, 1, "diagonal")]])
def test_entries_of_another_shape_are_a_changed_page(site, entries):
    with pytest.raises(xw.SiteChanged, match="HaberTürk's page has changed"):
        haberturk(site, *entries)


@pytest.mark.parametrize(
    "reply", [fixture("haberturk-missing.html"), "<TITLE>\n Sayfa Bulunamad&#305; | HT</TITLE>", (404, "")]
)
def test_haberturks_day_without_a_puzzle(site, reply):
    site.pages["/haberturk/bulmaca/gunluk/2024/03/01"] = reply
    with pytest.raises(xw.NoPuzzle, match="HaberTürk has no puzzle for 2024-03-01"):
        xw.fetch("haberturk", "2024-03-01")


def test_a_page_in_the_old_turkish_encoding(site):
    page = f"var _data = {json.dumps([entry('şiş', 1, 1)], ensure_ascii=False)}".encode("cp1254")
    site.pages["/haberturk/bulmaca/gunluk/2024/03/01"] = (
        200,
        page,
        {"Content-Type": "text/html; charset=windows-1254"},
    )
    assert rows(xw.fetch("haberturk", "2024-03-01")) == ["ŞİŞ"]


def test_cumhuriyets_day(site):
    puzzle = xw.fetch("cumhuriyet", "2026-06-13")
    assert site.paths == ["/cumhuriyet/api/puzzle/2026-06-13"]
    assert (puzzle.cols, puzzle.rows, puzzle.title) == (17, 11, "Günün Kare Bulmacası")
    assert puzzle.url == "https://www.cumhuriyet.com.tr/oyun/gunluk-kare-bulmaca/13-06-2026"
    assert puzzle.headings == ("Soldan Sağa", "Yukarıdan Aşağıya")
    assert (puzzle.photo.row, puzzle.photo.col, puzzle.photo.rows, puzzle.photo.cols) == (0, 0, 5, 5)
    assert all(word.clue for word in puzzle.words)


def test_cumhuriyets_untidy_grid_can_be_finished(site):
    puzzle = cumhuriyet(site, ["iz#k", "", "ışık"], title="Özel")
    assert (rows(puzzle), puzzle.title) == (["İZ#K", "####", "IŞIK"], "Özel")
    assert puzzle.cells[0][3].given == "K"
    session = Library.default().open(puzzle)
    for word in puzzle.words:
        Player(session).write(word.id, word.answer)
    assert session.solve.status == "solved"


@pytest.mark.parametrize(
    "change", [{"src": "http://127.0.0.1:0/a.png"}, {"src": "data:text/html,x"}, {"row": 9}]
)
def test_a_photo_that_cannot_be_shown_is_left_out(site, change):
    photo = {"type": "image", "src": "data:image/png;base64,AA", "row": 1, "col": 3, "rows": 1, "cols": 1}
    assert cumhuriyet(site, ["at#"], media=[photo | change]).photo is None


def test_sabahs_three_steps(site):
    puzzle = xw.fetch("sabah")
    slider = site.requests[0]
    assert (slider.method, len(site.requests)) == ("POST", 3)
    assert slider.body == "categoryNameForUrl=bulmaca-coz&selectedDate=2025-04-15T00%3A00%3A00.000Z"
    assert (puzzle.key, puzzle.title, puzzle.word("1A").answer) == (
        "sabah:2025-04-28",
        "Günlük Kare Bulmaca",
        "AÇI",
    )
    assert puzzle.url == "https://www.sabah.com.tr/bulmaca-coz/kare/2025/04/28/28-gunluk-kare-bulmaca"


def test_sabahs_list_takes_each_days_lowest_number_of_the_right_year(site):
    paths = ["2025/04/28/a-10", "2025/04/28/a-2", "2025/04/27/a-2", "2025/04/27/a", "2024/04/26/a"]
    slider = "".join(f"<a class=x href='/bulmaca-coz/kare/{path}'>" for path in paths)
    slider += '<a href="/bulmaca-coz/sudoku/2025/04/25/a">'
    site.pages["/sabah/bulmaca-coz/getsliderarticles"] = json.dumps({"Html": slider})
    listed = Library.default().catalog.cache("sabah").month(read_day("2025-04-01"))
    assert [entry.url.partition("/kare/")[2] for entry in listed] == ["2025/04/28/a-2", "2025/04/27/a"]
    link = "https://www.sabah.com.tr/bulmaca-coz/kare/2025/04/28/a-{}".format
    assert [Library.default().catalog.follow(link(n)).ref for n in (2, 10)] == ["2025-04-28", "2025-04-28.10"]


@pytest.mark.parametrize(
    "frame",
    [
        "<IFRAME width=1 SRC='//isbh.tmgrup.com.tr/p?a=1&amp;b=2' class='wide kare-bulmaca'>",
        '<iframe src="https://isbh.tmgrup.com.tr/bulmaca/kare/p?a=1&b=2">',
    ],
)
def test_sabahs_player_is_found_among_other_frames(monkeypatch, frame):
    def answer(request):
        if request.url.host == "isbh.tmgrup.com.tr" and request.url.query == b"a=1&b=2":
            return httpx.Response(200, text=sabah_player(json.loads(fixture("sabah.json"))))
        decoys = '<iframe src="/advert"></iframe><!-- <iframe class="kare-bulmaca" src="/old"> -->'
        return httpx.Response(200, text=decoys + frame)

    monkeypatch.delenv("XWIDGET_SABAH_URL")
    library = Library(Store(None), client=Client(httpx.MockTransport(answer)))
    assert library.catalog.follow("https://www.sabah.com.tr/bulmaca-coz/kare/2025/04/28/a").rows == 9


@pytest.mark.parametrize(
    "url",
    [
        "http://a.test/p",
        "https://a.test.b.test/p",
        "https://a.test@b.test/p",
        "https://a.test:8/p",
        "https://[/",
    ],
)
def test_look_alike_addresses_are_not_under_a_base(url):
    assert is_under("https://A.test:443/p", "https://a.test")
    assert not is_under(url, "https://a.test")


def test_crosshares_daily(site):
    puzzle = xw.fetch("crosshare", "2024-03-01")
    assert site.paths == ["/crosshare/dailyminis/2024/3", "/crosshare/api/ipuz/d2024-03-01"]
    assert (puzzle.url, str(puzzle.date)) == ("https://crosshare.org/crosswords/d2024-03-01", "2024-03-01")
    assert puzzle.cells[2][2].circled and puzzle.cells[4][0].bar_right and puzzle.cells[0][4].bar_bottom
    assert puzzle.word("5A").clue.spans[1] == ("dying", "b")
    assert (str(puzzle.word("6D").clue), puzzle.word("6D").links) == ("Rip (*not* R.I.P.)", False)
    assert puzzle.word("9A").links


def test_crosshare_credits_the_guest(site):
    mini = {
        "id": "n1",
        "title": "T",
        "authorName": "Host",
        "guestConstructor": "Guest",
        "size": {"rows": 5, "cols": 5},
    }
    site.pages["/crosshare/dailyminis/2024/3"] = next_page({"puzzles": [[1, mini, None, False]]})
    assert xw.fetch("crosshare", "2024-03-01").author == "Guest"


def test_crosshares_text_is_never_html_and_its_squares_hold_anything(site):
    solution = [["Ñ", "/", "\\", "&", "TEN"], *(["1", "Å", "Ä", "Ö", "A"] for _ in range(4))]
    clues = json.loads(fixture("crosshare.ipuz"))["clues"]
    clues["Across"][0]["clue"] = "!@<b> &amp; *3D* films"
    puzzle = crosshare(site, solution=solution, clues=clues, title="<i> & I")
    word = puzzle.word("1A")
    assert (puzzle.solution, puzzle.title, puzzle.date) == (solution, "<i> & I", None)
    assert (word.answer, str(word.clue), word.links) == ("Ñ/\\&TEN", "<b> & 3D films", False)


@pytest.mark.parametrize(
    ("clue", "named"),
    [
        ("See 6-Across, 3D and 5a", ["6A", "3D", "5A"]),
        ("7-A or 4 D (2d/3d)", ["7A", "4D", "2D", "3D"]),
        ("1- and 2-Down", ["1D", "2D"]),
        ("**2, 3, and 4 downs**", ["2D", "3D", "4D"]),
        (":no-refs[3D] films, like 2-Down", ["2D"]),
        ("!@3D films", []),
        ('$5 across "3D" R2D2', []),
    ],
)
def test_crosshares_references_are_read_as_the_site_reads_them(site, clue, named):
    clues = json.loads(fixture("crosshare.ipuz"))["clues"]
    clues["Across"][0]["clue"] = clue
    ids = {f"{number}{side}" for number in range(1, 9) for side in "AD"}
    for _ in ("fetched", "cached"):
        assert references(crosshare(site, clues=clues).word("1A"), ids) == named


@pytest.mark.parametrize(
    ("notes", "shown"),
    [
        ("Created on crosshare.org", ""),
        ("Published by A - B on crosshare.org", ""),
        ("One - *two* - Created on crosshare.org", "One - two"),
        ("Hello - Published by A - B on crosshare.org", "Hello"),
        ("Unsigned", "Unsigned"),
    ],
)
def test_only_the_constructors_note_is_kept_and_only_for_the_finish(site, notes, shown):
    puzzle = crosshare(site, notes=notes)
    assert (str(puzzle.explanation), str(puzzle.notes)) == (shown, "")


JSON = st.recursive(
    st.none() | st.integers(-2, 4) | st.sampled_from(["", "at", "#", "across", "2", "\ud800"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["across", "1"]), inner),
    max_leaves=5,
)


@given(st.sampled_from(["solution", "clues", "media", "title"]), JSON)
def test_any_reply_gives_a_puzzle_or_one_of_our_errors(key, value):
    body = json.dumps(json.loads(fixture("cumhuriyet.json")) | {key: value})
    library = Library(
        Store(None), client=Client(httpx.MockTransport(lambda _: httpx.Response(200, text=body)))
    )
    try:
        assert library.catalog.find("cumhuriyet", "2026-03-01").puzzle.has_solution
    except (xw.SiteChanged, xw.PuzzleError) as error:
        assert "KEDİ" not in str(error)


@pytest.mark.parametrize("key", ["dimensions", "puzzle", "solution", "clues"])
def test_an_ipuz_that_lacks_a_part_is_a_changed_site(site, key):
    site.pages["/crosshare/api/ipuz/d2024-03-01"] = json.dumps(
        json.loads(fixture("crosshare.ipuz")) | {key: None}
    )
    with pytest.raises(xw.SiteChanged, match=key):
        xw.fetch("crosshare", "2024-03-01")
