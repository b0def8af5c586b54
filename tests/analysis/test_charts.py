import io
import re

import matplotlib
import pytest
from matplotlib import pyplot
from matplotlib.colors import to_hex
from matplotlib.figure import Figure

import xwidget as xw
from tests.records.solving import KITAP, RING, Page, daily, moment, solve
from xwidget.analysis import canvas
from xwidget.analysis.heatmap import heatmap_of
from xwidget.analysis.pace import pace_of
from xwidget.library import Library
from xwidget.store import standings

CHARTS = {
    "plot": lambda ax=None: xw.stats("haberturk").plot(ax),
    "calendar": lambda ax=None: xw.stats("haberturk").calendar(ax),
    "trend": lambda ax=None: xw.stats("haberturk").trend(ax),
    "weekdays": lambda ax=None: xw.stats("haberturk").weekdays(ax),
    "trends": lambda ax=None: xw.stats().trend(ax, per_square=True),
    "pace": lambda ax=None: pace_of(Library.default().open(daily("2024-03-01", puzzle=KITAP)), ax),
    "comparison": lambda ax=None: xw.stats().plot(ax),
    "heatmap": lambda ax=None: heatmap_of(Library.default().open(daily("2024-03-01", puzzle=KITAP)), ax),
}


def texts(artists):
    return [artist.get_text() for artist in artists]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("chart", CHARTS.values(), ids=CHARTS)
def test_a_chart_draws_in_turkish_empty_or_not_and_leaves_matplotlib_alone(chart):
    xw.configure(locale="tr")
    before = dict(matplotlib.rcParams.copy()), pyplot.get_fignums()
    chart().figure.savefig(io.BytesIO(), format="raw", dpi=30)
    solve(daily("2024-03-01", puzzle=KITAP))
    ax = Figure().add_subplot()
    assert chart(ax) is ax
    assert re.search("HaberTürk|Tüm|Işıl", ax.get_title("left"))
    ax.figure.savefig(io.BytesIO(), format="raw", dpi=30)
    assert (dict(matplotlib.rcParams.copy()), pyplot.get_fignums()) == before


def test_the_plot_has_the_last_24_clean_times_and_the_average_of_all():
    for day in range(1, 28):
        solve(daily(f"2024-03-{day:02}"), f"2024-03-{day:02}T09:00", 300 - day * 10, reveal=day == 27)
    ax = xw.stats("haberturk").plot()
    assert [bar.get_height() for bar in ax.patches] == list(range(270, 30, -10))
    assert to_hex(ax.patches[-1].get_facecolor()) == canvas.GOLD
    assert texts(ax.get_legend().texts) == ["average 2:45", "best 0:40"]
    assert "average 2:45" in repr(xw.stats("haberturk"))
    assert texts(xw.stats().plot().texts) == ["average 2:45"]
    assert texts(ax.get_xticklabels()) == ["3 Mar", "26 Mar"]
    assert {"0:00", "4:00"} < set(texts(ax.get_yticklabels()))


def test_the_calendar_marks_days_and_finds_an_old_archive():
    library = Library.default()
    library.now = lambda: moment("2026-01-01")
    solve(daily("2024-03-04")), solve(daily("2024-03-05"), reveal=True)
    Page(daily("2024-03-06")).type("1A", "CA")
    standings.skip(library.store, library.open(daily("2024-03-07")).puzzle.key, 0)

    def colours(**year):
        (shapes,) = xw.stats("haberturk").calendar(**year).collections
        return [to_hex(colour) for colour in shapes.get_facecolor() if colour[3]]

    assert colours() == colours(year=2024) == [canvas.GOLD, canvas.GREY, "#ffffff", canvas.BLUE, canvas.GREY]
    assert colours(year=2025) == []


def test_the_calendar_marks_a_filled_grid():
    page = Page(daily("2024-03-06", puzzle=xw.Puzzle.from_rows(["AT"]).without_solution()))
    page.type("1A", "NO")
    (shapes,) = xw.stats("haberturk").calendar(year=2024).collections
    assert [to_hex(colour) for colour in shapes.get_facecolor() if colour[3]] == [canvas.BLUE]


def test_the_heatmap_shares_a_words_time_among_its_squares_and_shows_only_what_was_typed():
    ax = heatmap_of(Page(RING).type("1A", "X", 30).type("2D", "", 60).session)
    assert ax.images[0].get_array().tolist() == [[10, 10, 30], [0, None, 20], [0, 0, 20]]
    assert [text for text in texts(ax.texts) if text.isalpha()] == ["X"]


def test_stats_show_themselves():
    solve(daily("2024-03-01"), seconds=144), solve(daily("2024-03-01", "<b>"), seconds=16)
    card = " ".join(re.sub("<[^>]+>", " ", xw.stats("haberturk")._repr_html_()).split())
    assert card == "HaberTürk 1 solved 2:24 best 2:24 average – last ten 0 day streak 1 best streak"
    everything = xw.stats()
    assert (everything.solved, everything.average, everything["HaberTürk"].best) == (2, 80, 144)
    assert everything.table["solved"].tolist() == [0, 1, 0, 0, 1]
    assert "&lt;b&gt;" in everything._repr_html_()
    assert "Sabah: solved 0" in repr(everything)


def test_a_calendars_year_may_be_text_and_a_mistaken_one_is_named():
    stats = xw.stats("sabah")
    assert stats.calendar(year="2024").get_xticklabels()[0].get_text() == "Jan\n2024"
    with pytest.raises(ValueError, match="year=2025"):
        stats.calendar(2024)
    with pytest.raises(ValueError, match="not 24"):
        stats.calendar(year=24)


def solve_days(times, source="haberturk"):
    for day, seconds in enumerate(times, 4):  # 4 March 2024 was a Monday
        solve(daily(f"2024-03-{day:02}", source), f"2024-03-{day:02}T09:00", seconds)


def test_the_trend_has_each_time_and_a_rolling_median_that_a_forgotten_clock_does_not_flatten():
    solve_days([100, 80, 9000, 60, 70, 40, 50])
    solve(daily("2024-03-20"), "2024-03-20T09:00", reveal=True)
    ax = xw.stats("haberturk").trend()
    dots, off_the_scale = ax.collections
    assert dots.get_offsets()[:, 1].tolist() == [100, 80, 60, 70, 40, 50]
    assert len(off_the_scale.get_offsets()) == 1
    assert ax.get_ylim()[1] < 400
    assert list(ax.lines[0].get_ydata()) == [100, 90, 100, 90, 80, 70, 60]
    assert xw.stats("haberturk").trend(per_square=True).lines[0].get_ydata()[0] == 100 / 8


def test_weekdays_go_by_the_puzzles_own_date():
    solve_days([60, 30, 30, 30, 30, 200, 30, 80])
    solve(daily("2024-02-26"), "2024-03-16T09:00", 90)
    ax = xw.stats("haberturk").weekdays()
    assert [bar.get_height() for bar in ax.patches] == [80, 30, 30, 30, 30, 200, 30]
    assert texts(ax.get_xticklabels())[5] == "Sat\n3:20"


def test_sources_never_played_stay_out_of_the_charts():
    solve_days([60, 70]), solve_days([30], "sabah")
    stats = xw.stats()
    assert texts(stats.trend().get_legend().texts) == ["HaberTürk", "Sabah"]
    assert texts(stats.weekdays().get_legend().texts) == ["HaberTürk", "Sabah"]
    assert texts(stats.plot().get_yticklabels()) == ["HaberTürk", "Sabah"]


def test_the_pace_names_the_stall_and_scales_the_usual_solve_to_this_grid():
    solve_days([40, 80, 400])
    page = Page(daily("2024-04-01", puzzle=KITAP)).type("1A", "XXXXX", 5).type("3A", "Ş", 70)
    ax = pace_of(page.session)
    assert texts(ax.get_legend().texts) == ["this solve 1:15", "your usual 2:00", "longest stall 1:10 (3A)"]
    assert ax.lines[0].get_xydata()[-1].tolist() == [75, 0.5]
