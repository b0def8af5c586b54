import datetime as dt

import pytest
from hypothesis import given
from hypothesis import strategies as st

import xwidget as xw
from tests.records.solving import RING, Page, daily, moment, solve
from xwidget.library import Library
from xwidget.records.record import News, clock, figures, news
from xwidget.solving.player import Player
from xwidget.store import Store
from xwidget.store.record import FinishedSolve


def stats_at(now, source="haberturk"):
    Library.default().now = lambda: moment(now)
    return xw.stats(source)


def solve_on(day, **how):
    return solve(daily(f"2024-03-{day:02}"), f"2024-03-{day:02}T09:00", **how)


def news_of(page):
    return news(Library.default(), page.session.log.attempt.id)


def test_an_empty_record_has_no_times():
    stats = xw.stats("sabah")
    assert (stats.solved, stats.best, stats.average, stats.last_ten) == (0, None, None, None)
    assert (stats.streak, stats.best_streak) == (0, 0)


def test_the_last_ten_are_averaged_from_three_solves_on():
    seen = []
    for day in range(1, 13):
        solve_on(day, seconds=day * 10)
        seen.append(xw.stats("HaberTürk").last_ten)
    assert seen[:3] == [None, None, 20]
    stats = xw.stats("haberturk")
    assert (stats.solved, stats.best, stats.average, stats.last_ten) == (12, 10, 65, 75)


def test_a_reveal_is_solved_but_counts_for_no_time_and_no_streak():
    solve_on(1, reveal=True)
    stats = stats_at("2024-03-01T12:00")
    assert (stats.solved, stats.best, stats.streak) == (1, None, 0)


def test_starting_over_does_not_wash_out_a_reveal():
    Page(daily("2024-03-01")).send("reveal", [0]).session.restart()
    solve_on(1)
    stats = stats_at("2024-03-01T12:00")
    assert (stats.solved, stats.best, stats.streak) == (1, None, 0)


def test_letters_from_python_are_untimed_and_still_count_for_the_streak():
    Library.default().now = lambda: moment("2024-03-01T08:00")
    page = Page(daily("2024-03-01"))
    Player(page.session).write("1A", "cat")
    page.finish(30)
    stats = stats_at("2024-03-01T12:00")
    assert (stats.solved, stats.best, stats.streak) == (1, None, 1)
    assert news_of(page) == News("", 1)


def test_a_check_is_only_noted():
    Page(daily("2024-03-01")).type("1A", "DOG").send("check", [0]).finish(30)
    stats = stats_at("2024-03-01T12:00")
    assert (stats.best, stats.streak, xw.history()["checks"][0]) == (30, 1, 1)


def test_a_replay_changes_no_figure():
    solve_on(1, reveal=True).session.restart()
    before = stats_at("2024-03-01T12:00")
    replay = solve(daily("2024-03-01"), "2024-03-01T11:00", seconds=5)
    assert xw.stats("haberturk") == before
    assert list(xw.history()["replay"]) == [False, True]
    assert news_of(replay) == News()


@pytest.mark.parametrize(
    ("source", "finished", "streak"),
    [
        ("haberturk", "2024-03-01T23:59:59+03:00", 1),
        ("haberturk", "2024-03-02T00:00:01+03:00", 0),
        ("haberturk", "2024-02-29T21:30Z", 1),
        ("crosshare", "2024-03-01T23:59Z", 1),
        ("crosshare", "2024-03-02T00:01Z", 0),
        ("crosshare", "2024-02-29T21:30Z", 0),
        ("file", "2024-03-01T12:00Z", 0),
    ],
)
def test_the_streak_goes_by_the_last_letter_in_the_sources_zone(source, finished, streak):
    Library.default().now = lambda: moment("2024-03-02T09:00")  # when the kernel hears of it
    solve(daily("2024-03-01", source), finished)
    assert xw.stats(source).streak == streak


@pytest.mark.parametrize(
    ("now", "streak"), [("2024-03-06T12:00", 2), ("2024-03-07T20:59", 2), ("2024-03-07T21:01", 0)]
)
def test_the_streak_reads_from_yesterday_until_todays_is_solved(now, streak):
    for day in (1, 2, 3, 5, 6):
        solve_on(day)
    stats = stats_at(now)
    assert (stats.streak, stats.best_streak) == (streak, 3)


def test_the_finish_tells_of_a_best_and_of_the_streak():
    pages = [solve_on(day, seconds=seconds) for day, seconds in ((1, 60), (2, 60), (3, 59))]
    pages.append(solve(daily("2020-01-01"), "2024-03-03T12:00", seconds=100))
    assert list(map(news_of, pages)) == [News("first", 1), News("", 2), News("new", 3), News("", 0)]


def test_exercises_and_grids_with_no_solution_stay_out():
    solve(daily("2024-03-01", "exercise"))
    page = Page(RING.without_solution())
    for word in RING.words:
        page.type(word.id, word.answer)
    assert page.session.solve.status == "filled"
    assert (xw.stats().solved, len(xw.history()), len(xw.moves()), len(xw.clues())) == (0, 0, 0, 0)


def test_an_unknown_source_is_refused_with_the_choices():
    for call in (xw.stats, xw.history, xw.moves):
        with pytest.raises(ValueError, match=r"'nyt'.*haberturk.*sample, file"):
            call("nyt")


@given(st.lists(st.booleans(), min_size=2, max_size=30))
def test_streaks_are_the_runs_of_solved_days(solved):
    days = [dt.date(2024, 2, 20) + dt.timedelta(n) for n in range(len(solved))]
    blank = FinishedSolve("", "crosshare", None, "", 0, 60, "solved", 0, 0, False, False, True, 8, "")
    results = [
        blank._replace(date=str(day), finished=moment(f"{day}T10:00"))
        for day, done in zip(days, solved, strict=True)
        if done
    ]
    runs = "".join("x" if done else " " for done in solved)
    found = figures(Library(Store(None), lambda: moment(f"{days[-1]}T12:00")), results)
    assert found.best_streak == max(map(len, runs.split(" ")))
    assert found.streak == len(runs.removesuffix(" ").split(" ")[-1])


def test_times_are_written_as_a_clock_shows_them():
    assert [clock(s) for s in (0, 59.9, 61, 3599, 3661)] == ["0:00", "0:59", "1:01", "59:59", "1:01:01"]


@pytest.mark.parametrize("source", ["crosshare", "cumhuriyet"])
@pytest.mark.parametrize(
    ("missing", "listed_on", "streaks"),
    [
        ({"05-31", "06-01", "06-03"}, "06-04", (3, 3)),
        ({"05-31", "06-01"}, "06-04", (0, 3)),
        ({"05-31", "06-03"}, "06-04", (1, 2)),
        ({"05-31", "06-01", "06-03"}, "06-03", (0, 3)),
    ],
)
def test_a_day_known_to_have_had_no_puzzle_does_not_end_a_streak(site, source, missing, listed_on, streaks):
    site.missing = {f"2026-{day}" for day in missing}
    site.now = Library.default().now = lambda: moment(f"2026-{listed_on}T09:00")
    xw.archive(source, "2026-05", "2026-06")
    pages = [solve(daily(f"2026-{day}", source), f"2026-{day}T09:00") for day in ("05-29", "05-30", "06-02")]
    stats = stats_at("2026-06-04T09:00", source)
    assert (stats.streak, stats.best_streak) == streaks
    assert news_of(pages[-1]).streak == (3 if "06-01" in missing else 1)


def test_since_keeps_the_solves_finished_from_that_day_on():
    for day, seconds in enumerate((800, 16, 40, 400), 1):
        solve_on(day, seconds=seconds)
    stats = xw.stats("haberturk", since="2024-03-02")
    assert (stats.solved, stats.median, stats.per_square) == (3, 40, 5)
    assert repr(stats).startswith("HaberTürk since 2 Mar 2024: solved 3")
    assert xw.stats(since=dt.date(2024, 3, 4))["haberturk"].median == 400
    assert xw.stats("haberturk", since="2030-01-01").per_square is None
    with pytest.raises(ValueError, match="last week"):
        xw.stats(since="last week")
