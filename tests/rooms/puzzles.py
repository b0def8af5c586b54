import xwidget as xw

RING = xw.Puzzle.from_rows(["CAT", "A#O", "BOY"], {"1A": "Mouser"}, title="Ring")
SOLUTION = {0: "C", 1: "A", 2: "T", 3: "A", 5: "O", 6: "B", 7: "O", 8: "Y"}
ACCENTED = xw.Puzzle.from_rows(["ÉTÉ", "M#L", "UNU"], title="Accents", lang="fr")


def part(*places):
    return {place: SOLUTION[place] for place in places}
