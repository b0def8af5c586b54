import base64
import io
import sys
import unicodedata
from dataclasses import replace

import pytest
from PIL import Image
from pypdf import PdfReader, PdfWriter

import xwidget as xw
from tests.formats.made import RING, daily
from xwidget.errors import MissingFont
from xwidget.formats.printing.pdf import typesetter
from xwidget.puzzle import Photo, Text


@pytest.fixture
def pdf(tmp_path):
    return lambda puzzle, **options: PdfReader(xw.write(puzzle, tmp_path / "x.pdf", **options))


def text_of(page):
    return " ".join(page.extract_text().split())


def placed(page):
    """Each piece of text, with its x and y in points and its size."""
    found = []

    def note(text, cm, tm, _, size):
        if text.strip():
            found.append(
                (text.strip(), cm[4] + cm[0] * tm[4], cm[5] + cm[3] * tm[5], size * abs(cm[0] * tm[0]))
            )

    page.extract_text(visitor_text=note)
    return found


def with_clue(clue, **more):
    return replace(RING, words=(replace(RING.words[0], clue=clue, **more), *RING.words[1:]))


@pytest.mark.parametrize(("longest", "paper", "width"), [(3, None, 595), (8, "letter", 612), (15, "A4", 595)])
def test_a_daily_fits_one_page_with_every_clue_inside_the_margins(pdf, longest, paper, width):
    puzzle = daily(longest)
    [page] = pdf(puzzle, paper=paper).pages
    assert round(page.mediabox.width) == width
    letters = "".join(text_of(page).split())
    assert all(f"{word.number}{word.clue}".replace(" ", "") in letters for word in puzzle.words)
    assert all(30 < x < width - 30 and 30 < y < page.mediabox.height - 30 for _, x, y, _ in placed(page))


def test_clues_that_do_not_fit_run_on_and_none_is_lost(pdf):
    puzzle = with_clue("word " * 1990 + "last")
    pages = pdf(puzzle, font_size=14).pages
    text = " ".join(map(text_of, pages))
    assert len(pages) > 1 and text.count("word") == 1990 and "last" in text
    assert all(y > 30 for page in pages for _, _, y, _ in placed(page))


def test_a_word_wider_than_its_column_is_broken(pdf):
    assert "m" * 90 not in text_of(page := pdf(with_clue("m" * 200)).pages[0])
    assert text_of(page).count("m") >= 200


def test_the_options_are_those_of_every_print(pdf):
    puzzle = replace(RING, lang="pl", explanation=Text.plain("Why"))
    sheet, key = map(text_of, pdf(puzzle, answer_key=True, name_line=True, word_bank=True).pages)
    assert "Imię i nazwisko:" in sheet and "BOY · CAB · CAT · TOY" in sheet and "Why" not in sheet
    assert key.replace(" ", "") == "Ring:rozwiązanie123CATAOBOYWhy"
    bare = pdf(replace(RING, author=""), numbers=False, clues=False, entries=["cut", " # ", "   "])
    assert text_of(bare.pages[0]).replace(" ", "") == "RingCUT"


def test_sizes_are_as_asked(pdf):
    found = placed(pdf(RING, letters="solution", cell_size=20, font_size=13).pages[0])
    first_column = [y for text, _, y, size in found if text[0] in "CAB" and size > 30]
    assert max(first_column) - min(first_column) == pytest.approx(40 * 72 / 25.4, abs=0.1)
    assert [size for text, _, _, size in found if "Mouser" in text] == [pytest.approx(13)]


def test_a_manuscript_has_the_filled_grid_then_each_clue_with_its_answer(pdf, tmp_path):
    puzzle = with_clue("Mouser (1-2)", asides=(("explanation", "ACT* <anagram>"),))
    grid, clues = map(text_of, pdf(puzzle, manuscript=True, numbers=False, clues=False).pages)
    assert "3×3 · 4 words · 1 block" in grid and grid.replace(" ", "").endswith("123CATAOBOY")
    assert "1Mouser(1-2)ACT*<anagram>C-AT3" in clues.replace(" ", "")
    page = xw.write(puzzle, tmp_path / "x.html", manuscript=True).read_text("utf-8")
    assert "ACT* &lt;anagram&gt;" in page and ">C-AT<" in page
    assert "anagram" not in text_of(pdf(puzzle).pages[0])


def test_a_drafts_manuscript_shows_what_is_missing(pdf):
    draft = xw.Puzzle.from_rows([["C", "", "T"]], {"1A": "Mouser"})
    assert "C?T" in text_of(pdf(draft, manuscript=True).pages[1])


def test_markup_stays_text(pdf):
    markup = '#read("x.pdf") #import "@preview/a:1.0.0" *b* _i_ $x$ <l> @r \\u{41} ]) // "q" -- ~'
    puzzle = replace(with_clue(markup + "\x00\ud800"), title=markup, author=markup, headings=(markup, ""))
    document = pdf(puzzle, font_size=6)
    assert text_of(document.pages[0]).replace(" ", "").count(markup.replace(" ", "")) == 4
    assert document.metadata.title == markup


def picture(kind):
    Image.new("RGB", (4, 4), "red").save(stream := io.BytesIO(), kind)
    return f"data:image/{kind};base64,{base64.b64encode(stream.getvalue()).decode()}"


def test_pictures_are_printed_and_a_damaged_one_is_named(pdf):
    puzzle = replace(with_clue("", pictures=(picture("bmp"),)), photo=Photo(picture("jpeg"), 1, 1, 1, 1))
    assert len(pdf(puzzle).pages[0].images) == 2
    with pytest.warns(xw.PuzzleWarning, match="lacks a picture"):
        assert not pdf(with_clue("", pictures=(picture("png")[:70],))).pages[0].images


def test_a_picture_brings_in_no_file(pdf, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Image.new("RGB", (4, 4)).save(file := tmp_path / "mine.png")
    links = "".join(f'<image width="4" height="4" href="{href}"/>' for href in (file, file.name))
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4">{links}</svg>'
    src = f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"
    assert not pdf(with_clue("See", pictures=(src,))).pages[0].images


CARRIED = {"tr": "ışığı", "ru": "жизнь", "el": "θεμα", "he": "שלום", "ar": "كتاب"}
OF_THE_COMPUTER = {"hi": "कमल", "ta": "படம", "th": "ตลาด", "ja": "サクラ", "ko": "대학생"}


def in_script(lang, word):
    return xw.Puzzle.from_rows([word], {"1A": word}, lang=lang)


def check_is_text(document, puzzle):
    """The word is there as the clue and as the answer. Readers differ on the order of Hebrew and Arabic."""
    text, [word] = unicodedata.normalize("NFKC", document.pages[0].extract_text()), puzzle.words
    assert all(
        text.count(each) >= (str(word.clue) + word.answer).count(each) for each in f"{word.clue}{word.answer}"
    )
    assert str(word.clue) in text or str(word.clue)[::-1] in text


@pytest.mark.parametrize("lang", CARRIED)
def test_these_scripts_are_text_with_no_font_installed(pdf, only_typsts_fonts, lang):
    puzzle = in_script(lang, CARRIED[lang])
    check_is_text(pdf(puzzle, letters="solution"), puzzle)


@pytest.mark.parametrize("lang", OF_THE_COMPUTER)
def test_the_other_scripts_are_text_where_there_is_a_font(pdf, lang):
    if not {"Noto Sans Tamil", "Noto Sans CJK JP"} <= set(typesetter.installed_fonts()):
        pytest.skip("needs the Noto fonts: fonts-noto-core and fonts-noto-cjk")
    puzzle = in_script(lang, OF_THE_COMPUTER[lang])
    check_is_text(pdf(puzzle, letters="solution"), puzzle)


def test_hebrew_runs_from_the_right(pdf):
    puzzle = xw.Puzzle.from_rows(["אב", "גד"], dict.fromkeys(["1A", "3A", "1D", "2D"], "מה"), lang="he")
    x = {text.strip("0123 "): x for text, x, _, _ in placed(pdf(puzzle).pages[0])}
    assert x["Across"] > x["Down"]


@pytest.mark.parametrize("options", [{"letters": "solution", "clues": False}, {}])
@pytest.mark.parametrize("lang", ["hi", "ta", "ja"])
def test_a_letter_with_no_font_is_refused_in_a_square_and_in_a_clue(
    tmp_path, only_typsts_fonts, lang, options
):
    word = OF_THE_COMPUTER[lang]
    with pytest.raises(MissingFont, match=f"no font for .*{word[0]}.*fonts-noto"):
        xw.write(in_script(lang, word), tmp_path / "x.pdf", **options)
    assert not (tmp_path / "x.pdf").exists()


def test_a_font_that_is_not_there_is_named(pdf, only_typsts_fonts):
    with pytest.warns(xw.PuzzleWarning, match="no font Georgia"):
        pdf(RING, font="Georgia")
    fonts = pdf(RING, font="Georgia, monospace").pages[0]["/Resources"]["/Font"].values()
    assert all("DejaVuSansMono" in font["/BaseFont"] for font in fonts)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"stylesheet": "a.css"}, "for an .html"),
        ({"text_color": "nocolour"}, "text_color"),
        ({"manuscript": True, "letters": "empty"}, "shows the solution"),
        ({"passphrase": "x"}, "cannot be locked"),
    ],
)
def test_what_a_pdf_cannot_do_is_refused(pdf, options, message):
    with pytest.raises(ValueError, match=message):
        pdf(RING, **options)


def test_without_the_extra_it_says_what_to_install(pdf, monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    with pytest.raises(xw.MissingExtra, match=r'pip install "xwidget\[pdf\]"'):
        pdf(RING)


def test_only_our_own_untouched_pdf_is_replaced(tmp_path):
    file = xw.write(RING, tmp_path / "x.pdf")
    xw.write(with_clue("Tabby"), file)
    for incremental in (True, False):
        marked = (
            PdfWriter(xw.write(RING, file, overwrite=True), incremental=incremental)
            if incremental
            else PdfWriter()
        )
        marked.add_blank_page(100, 100)
        marked.write(file)
        with pytest.raises(FileExistsError, match="another program"):
            xw.write(RING, file)
