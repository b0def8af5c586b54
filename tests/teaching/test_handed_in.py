"""Untidy and oversized things among what a class hands in."""

import io
import json
import random
import zipfile

import pytest

from tests.teaching.test_class import code_of, rows
from tests.teaching.zoo import fill, zoo


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.fixture
def grade(tmp_path):
    def grade(data, name="in.zip", **options):
        (tmp_path / name).write_bytes(data)
        return zoo().grade(tmp_path / name, **options)

    return grade


def work(name):
    return json.dumps(fill(zoo()).answers(name))


def test_a_damaged_member_costs_only_its_own_student(grade):
    names = ["Ada", "Bo", "Can"]
    data = zipped({f"{name}.json": work(name) for name in names}, zipfile.ZIP_STORED)
    marks = grade(data.replace(b'"Bo"', b'"Xx"'), roster=names)
    assert rows(marks, "name", "points", "flag", "file") == [
        ["Ada", 4, "", "Ada.json"],
        ["Bo", -1, "missing", ""],
        ["Can", 4, "", "Can.json"],
        ["", -1, "broken", "Bo.json"],
    ]


def test_a_repeated_name_keeps_its_points_and_is_charted_once():
    first = fill(zoo(), {"1A": "CAT"}).answers("Ada")
    marks = zoo().grade([first, fill(zoo()).answers("Ada") | {"submitted": "2100-01-01"}])
    assert rows(marks, "points", "max_points", "2D", "flag") == [[1, 4, 0, "repeated"], [4, 4, 1, ""]]
    assert not any(bar.get_width() for bar in zoo().plot_missed(marks).patches)


def test_a_picture_beside_the_code_does_no_harm(grade):
    code, picture = code_of(fill(zoo()).answers("Ada")), random.Random(0).randbytes(2_500_000)
    document = zipped({"word/document.xml": f"<w:t>{code}</w:t>", "word/media/image1.png": picture})
    page = f'<img src="data:{picture.hex()}"><p>{code}</p>'.encode()
    for marks in (
        grade(document, "Ada.docx"),
        grade(zipped({"Ada.docx": document})),
        grade(zipped({"Ada.zip": zipped({"Ada.docx": document})})),
        grade(page, "Ada.html"),
    ):
        assert rows(marks, "name", "points", "flag") == [["Ada", 4, ""]]


@pytest.mark.parametrize("plus", ["&#43;", "&#x2B;", "&plus;", "&amp;#43;"])
def test_a_code_is_read_however_html_writes_it(plus):
    answers = fill(zoo()).answers()
    codes = (code_of(answers | {"name": f"Ada {7**n}"}) for n in range(99))
    code = next(code for code in codes if "+" in code)
    escaped = code.replace("+", plus).replace("/", "&#47;").replace(":", "&#58;")
    assert rows(zoo().grade(f"<p>{escaped[:9]}&nbsp;{escaped[9:]}</p>"), "points", "flag") == [[4, ""]]


@pytest.mark.parametrize("empty", ["", "<!DOCTYPE html><html><body><p>&nbsp;<br></p></body></html>\n"])
def test_an_empty_online_text_is_no_row(grade, empty):
    marks = grade(zipped({"Ada_1_file/a.json": work("Ada"), "Ada_1_onlinetext/onlinetext.html": empty}))
    assert rows(marks, "name", "flag") == [["Ada", ""]]


@pytest.mark.parametrize(
    ("name", "content", "limit"),
    [
        ("a.txt", "XW1:" * 500_000, "100 times"),
        ("a.txt", "".join(f"XW1:{n}" for n in range(5001)), "5,000"),
        ("a.docx", zipped({"word/document.xml": "XW1:" * 500_000}), "100 times"),
        ("a.zip", zipped({f"{n}.txt": "".join(f"XW1:{m}" for m in range(2000)) for n in range(3)}), "5,000"),
    ],
    ids=["packed", "codes", "document", "own zip"],
)
def test_a_file_past_a_limit_is_one_broken_row_that_names_it(grade, name, content, limit):
    marks = grade(zipped({name: content, "b.json": work("Bo")}))
    assert rows(marks, "file", "points", "flag") == [[name, -1, "broken"], ["b.json", 4, ""]]
    assert limit in marks["note"][0]


def test_a_zip_holds_only_so_many_submissions(grade):
    marks = grade(zipped({f"{n}.txt": "XW1:" * 2000 for n in range(11)}))
    assert list(marks["flag"]) == ["broken"] and "20,000" in marks["note"][0]
