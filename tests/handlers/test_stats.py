import xwidget as xw
from tests.handlers.host import Host
from tests.records.solving import RING, Page, daily, solve
from xwidget.handlers.solve import SolveHandler
from xwidget.handlers.stats import StatsHandler
from xwidget.library import Library


def rows_of(source):
    page, library = Host().page, Library.default()
    return StatsHandler(page, library, SolveHandler(page, library)).stats("en", source)["rows"]


def test_the_history_says_every_kind_of_help_even_of_the_best_solve():
    Page(daily("2024-03-01")).send("hint", [0, 1, 2]).finish(30)
    Page(daily("2024-03-02"), "2024-03-02").send("hint", [0, 1, 2]).send("reveal", [0]).finish(20)
    assert [row["note"] for row in rows_of("haberturk")] == ["with help, 1 hint", "best, 1 hint"]


def test_the_history_names_a_sites_puzzle_by_its_day_and_a_folders_by_its_title_too(tmp_path):
    (folder := tmp_path / "mine").mkdir()
    xw.write(RING, folder / "2024-03-01.ipuz")
    xw.add_folder(folder, "mine")
    solve(xw.fetch("mine", "2024-03-01")), solve(daily("2024-03-01"))
    named = [(row["date"], row["title"]) for source in ("mine", "haberturk") for row in rows_of(source)]
    assert named == [("2024-03-01", "Ring"), ("2024-03-01", "")]
