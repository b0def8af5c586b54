"""The samples' grids and clues. The store knows each by its content, so an edit makes a new puzzle."""

from __future__ import annotations

from xwidget.puzzle import Cell, Puzzle, Text


def mini() -> Puzzle:
    rows = ["##LAB", "#DATA", "MODEL", "DELIS", "IRENA"]
    clues = {
        "1A": "Jupyter___",
        "4A": "A frame is full of it",
        "5A": "What you wait on while it trains",
        "6A": "Sandwich shops",
        "7A": "Polish form of Irene",
        "1D": "Soup server",
        "2D": "Skipped the restaurant",
        "3D": "Wood for toy planes",
        "4D": "Person of action",
        "5D": "1501, in Rome",
    }
    return Puzzle.from_rows(rows, clues, title="Bench Test")


def kare() -> Puzzle:
    rows = ["AROMATİK", "ÇEKİCİ#A", "IH#KIŞIN", "KABA#ÖZ#", "L#A#ÖRGÜ", "AYNA#TAÇ", "MAKRO#RE", "AĞA##VAR"]
    clues = {
        "1A": "Hoş kokulu",
        "8A": "Alımlı, cazip",
        "9A": "Deveyi çöktürmek için çıkarılan ses",
        "10A": "Yılın en soğuk mevsiminde",
        "12A": "Nezaketten yoksun",
        "14A": "Bir şeyin temeli, cevheri",
        "15A": "Şişle ve yünle yapılan el işi",
        "17A": "Bakana kendini gösteren sırlı cam",
        "20A": "Hükümdar başlığı",
        "21A": "Mikro karşıtı",
        "22A": "Do ile mi arasındaki nota",
        "23A": "Köyde geniş toprakları olan, sözü geçen kişi",
        "24A": "Mevcut",
        "1D": "İzah",
        "2D": "Eski dilde kurtuluş",
        "3D": "Yayla atılır",
        "4D": "İnce yapraklara ayrılan parlak bir mineral",
        "5D": "Biberin yakan tadı",
        "6D": "Kısa kollu, pamuklu yazlık giysi",
        "7D": "Damarlarda dolaşan sıvı",
        "11D": "Mangalın üstündeki demir parmaklık",
        "13D": "Mevduat toplayıp kredi veren kurum",
        "16D": "Her birine ikiden bir fazla",
        "18D": "Zeytinden de çıkar, ayçiçeğinden de",
        "19D": "Utanma duygusu",
    }
    return Puzzle.from_rows(rows, clues, title="Küçük Kare Bulmaca", lang="tr")


def rebus() -> Puzzle:
    rows = ["###*CH", "##*TLE", "#STEAM", "THIRD#", "IONS##", "PEG###"]
    clues = {
        "1A": "Stiffener for a shirt collar",
        "4A": "Make jump",
        "5A": "What a kettle lets off",
        "6A": "Bronze medalist's place",
        "7A": "Charged particles",
        "8A": "Tent holder",
        "1D": "Courses before the mains",
        "2D": "Dressed",
        "3D": "Skirt's edge",
        "4D": "Kind of pistol heard at a track meet",
        "5D": "Loafer or clog",
        "6D": "Visible part of an iceberg",
    }
    notes = Text.plain("Two squares each hold the same whole word. Use Rebus, or Esc, to write it in.")
    answers = [[letter.replace("*", "STAR") for letter in row] for row in rows]
    return Puzzle.from_rows(answers, clues, title="Twinkle, Twinkle", notes=notes)


def barred() -> Puzzle:
    rows = ["BACKUP", "ABLEGE", "RHELLO", "READYP", "ERREAL", "DEGREE"]
    right = {(1, 3), (1, 4), (2, 0), (3, 4), (4, 0), (4, 1)}
    below = {(0, 1), (1, 1), (4, 2), (0, 3), (3, 4), (4, 4)}
    clues = {
        "1A": "Copy that you meant to make before the disk failed",
        "5A": "Up to the job",
        "7A": "First word of many a first program",
        "8A": "It comes before “set” and “go”",
        "9A": "Like a number with no imaginary part",
        "10A": "One 360th of a circle",
        "1D": "Like this grid, which has no blocks",
        "2D": "Cloudless",
        "3D": "Like a certain duckling",
        "4D": "Folks",
        "6D": "Senior, or a berry for cordial",
        "7D": "Reply at roll call",
    }
    cells = tuple(
        tuple(
            Cell(letter, bar_right=(row, col) in right, bar_bottom=(row, col) in below)
            for col, letter in enumerate(line)
        )
        for row, line in enumerate(rows)
    )
    return Puzzle.from_grid(cells, clues, title="Behind Bars")
