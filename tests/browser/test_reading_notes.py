"""What a reader guessed or dropped is said on the page, for as long as its puzzle is open."""

from playwright.sync_api import expect

from tests.browser.test_capture import hand_over
from tests.formats.made import RING
from xwidget.formats import puz


def test_a_dropped_file_with_a_wrong_checksum_says_so(lab):
    root = lab.run("import xwidget as xw\nxw.Crossword.sample()")
    whole = puz.write(RING)
    hand_over(root, "drop", whole.replace(b"Mouser", b"Mauser"))
    expect(root).to_contain_text("wrong checksum")
    hand_over(root, "drop", whole)
    expect(root).not_to_contain_text("wrong checksum")
