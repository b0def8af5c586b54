"""A header or clear evidence picks the columns. Where neither does, the caller is asked."""

import warnings

import pytest

from tests.tables.containers import xlsx_of
from xwidget import Exercise, PuzzleError, PuzzleWarning, WordList
from xwidget.tables.glossary.reading import read_glossary

pytestmark = pytest.mark.filterwarnings("error::xwidget.PuzzleWarning")


def first(text):
    term = read_glossary(text.encode()).terms[0]
    return term.answer, term.clue


@pytest.mark.parametrize(
    ("text", "pair"),
    [
        ("kot,cat\npies,dog", ("kot", "cat")),
        ("sea lion,Seal\ncat,Feline", ("sea lion", "Seal")),
        ("Which pet purrs?;CAT\nWhich pet barks?;DOG", ("CAT", "Which pet purrs?")),
        ("one,1\ntwo,2\nthree,3", ("one", "1")),
        ("1789,Revolution\n1914,War", ("Revolution", "1789")),
        ("noun,Names a thing\nverb,Names an action", ("noun", "Names a thing")),
        ("cat,Animal\ndog,Animal\nowl,Animal", ("cat", "Animal")),
        ("learning,öyrənmə\nnetwork,şəbəkə", ("learning", "öyrənmə")),
        ("cat /kæt/ - It purrs\ndog /dɒg/ - It barks", ("cat /kæt/", "It purrs")),
        ("Biology - Key Terms\ncell - a unit of life\ngene - a bit of DNA", ("cell", "a unit of life")),
        ("Country,Capital\nFrance,Paris\nSpain,Madrid", ("France", "Paris")),
        ("Organelle,Function\nNucleus,Holds DNA\nVacuole,Stores water", ("Nucleus", "Holds DNA")),
        ("Vocabulary,دایره لغات\nwater,آب\nbread,نان", ("water", "آب")),
        ("give up - quit\nlook after - mind\nput off - delay", ("give up", "quit")),
        ("get dressed,giyinmek\nhave lunch,öğlenlemek", ("get dressed", "giyinmek")),
        ("airport - havalimani\nbus/train station - durak\nticket - bilet", ("airport", "havalimani")),
        ("To Run - koşmak\nTo Eat - yemek", ("Run", "koşmak (To …)")),
        ("El Perro - dog\nLa Casa - house\nEl Gato - cat", ("Perro", "dog (El …)")),
        ("go,went,gone - gitmek\nsee,saw,seen - görmek", ("go,went,gone", "gitmek")),
        ("Teacher: Jo Lee\nDate: 12 May\n\ncell: a unit\ngene: some DNA\nion: an atom", ("cell", "a unit")),
        (
            "ACROSS\n1. Holds DNA - nucleus\n3. A fast protein - enzyme\nDOWN\n2. A nerve cell - neuron",
            ("nucleus", "Holds DNA"),
        ),
    ],
)
def test_two_plain_columns_always_work(text, pair):
    assert first(text) == pair


@pytest.mark.parametrize(
    ("text", "pair"),
    [
        (
            "1\tdie Tasse, -n\tˈtasə\tdie\tcup\tDie Tasse steht im Schrank.\tThe cup is in the cupboard.\n"
            "2\tlaufen, läuft, lief\tˈlaʊfn̩\tverb\tto run\tWir laufen zum Bus.\tWe run to the bus.",
            ("Tasse, -n", "cup (die …)"),
        ),
        ("老师,lǎo shī,teacher\n老人,lǎo rén,old person", ("老师", "teacher")),
        (
            'bias,Unit 1 - Fit,"Error, on average"\nmode,Unit 1 - Fit,The commonest',
            ("bias", "Error, on average"),
        ),
        ("B1.001,brisk,quick,page 5\nB1.002,meek,quiet,page 6", ("brisk", "quick")),
        ("es,de,unit\nhola,hallo,1\ngato,Katze,2", ("hola", "hallo")),
        ("Word,Definiton,Example\nbrisk,quick,A walk\nmeek,quiet,A lamb", ("brisk", "quick")),
        ("go,went,to move from here\nsee,saw,to use the eyes", ("go", "to move from here")),
        ("word,meaning,description\ncat,kedi,\ndog,köpek,\nowl,baykuş,A bird", ("cat", "kedi")),
        ("word,meaning,example\nsu,water,Su iç. — Drink it.\nev,house,Eve git. — Go home.", ("su", "water")),
        ("English,Turkish,cat,kedi\nEnglish,Turkish,dog,köpek\nEnglish,Turkish,owl,baykuş", ("cat", "kedi")),
        ("cat,kedi,pisi\ndog,köpek,\nowl,baykuş,\nhen,tavuk,", ("cat", "kedi")),
    ],
)
def test_evidence_tells_the_other_columns(text, pair):
    assert first(text) == pair


@pytest.mark.parametrize(
    "text",
    [
        "unit,turkce,ingilizce_v1,ingilizce_v2\n1,İçmek,Drink milk,drank milk\n1,Atmak,Throw it,threw it",
        "猫\tねこ\tcat\t（　）が います。\n狐\tきつね\tfox\t森で（　）を 見ました。\n"
        "肉\tにく\tmeat\t（　）を 食べます。",
        "German,French,English\nKatze,chat,cat\nHund,chien,dog",
        "Hangul,Português,English\n가수,Cantor,Singer\n고양이,Gato,Cat",
        "go,went,gitmek\nsee,saw,görmek",
        "cat\t/kæt/\nrat\t/ɹæt/",
    ],
)
def test_columns_in_doubt_are_shown_with_a_call_that_works(text, tmp_path):
    (path := tmp_path / "list.txt").write_text(text, encoding="utf-8")
    with pytest.raises(PuzzleError) as caught:
        Exercise.from_words(path)
    message = str(caught.value)
    cells = text.split("\n")[-1].replace("\t", ",").split(",")
    assert all(f"column {column}" in message and cell[-3:] in message for column, cell in enumerate(cells))
    with warnings.catch_warnings(action="ignore"):
        assert eval(message[message.index("Exercise.from_words(") :]).puzzle.words


@pytest.mark.parametrize(
    "header",
    [
        "Fruit,Meyve",
        "col1,col2",
        "esp,eng",
        "łacina,polski",
        "engelska,svenska",
        "日本語,英語",
        "Welsh,English",
    ],
)
def test_an_unusual_header_is_no_word(header):
    assert first(f"{header}\napple,elma\npear,armut") == ("apple", "elma")


@pytest.mark.parametrize("text", ["Brazil,Portuguese\nEgypt,Arabic", "English,angielski\ncat,kot"])
def test_a_language_may_be_a_word_or_a_clue(text):
    assert len(read_glossary(text.encode()).terms) == 2


def test_a_setter_is_told_of_a_guessed_code_page():
    with pytest.warns(PuzzleWarning, match="not in UTF-8"):
        WordList.load("żaba;50\nstół;40".encode("cp1250"))


def test_words_and_clues_by_turns_are_refused_with_a_call_that_works():
    words = b"cat\nkot\nbe on the fence\nwahac sie\ndog\npies"
    with pytest.raises(PuzzleError, match=r"from_words\(words, sep='\\n'\)"):
        read_glossary(words)
    assert [term.clue for term in read_glossary(words, sep="\n").terms] == ["kot", "wahac sie", "pies"]


def test_names_in_another_script_than_their_columns_are_a_header():
    assert first("meyve,renk\nяблоко,красное\nгруша,жёлтая\nслива,синяя\nлайм,зелёный")[0] == "яблоко"


def test_the_refusal_reads_well():
    with pytest.raises(PuzzleError) as caught:
        Exercise.from_words(b"DE;ES;EN\nHaus;casa;house\nHund;perro;dog", lang="de")
    assert str(caught.value) == (
        "It is not clear which columns hold the answers and the clues.\n"
        "  column 0 'DE': Haus | Hund\n"
        "  column 1 'ES': casa | perro\n"
        "  column 2 'EN': house | dog\n"
        "Name them, as in Exercise.from_words(words, answer='DE', clue='ES', lang='de')"
    )


@pytest.mark.parametrize(
    ("text", "lang"),
    [
        ("Kelime;Anlamı\nkitap;Okunur\nçiçek;Gül", "tr"),
        ("Kelime;Anlamı\nkitap;Okunur\nbilim;Fen", "tr"),
        ("Kelime;Anlamı\nwindow;pencere\nmilk;süt", None),
        ("Kelime;Türkçe anlamı\nmilk;süt\nlion;aslan", None),
        ("Hasło;Opis\nkot;Mruczy\npies;Szczeka", "pl"),
        ("Wort;Bedeutung\nniño;Kind\ncasa;Haus", None),
        ("Слово;Значение\ncat;кот\ndog;пёс", None),
        ("Spanish;English\ncasa;house\nperro;dog", "es"),
    ],
)
def test_a_header_gives_the_language_unless_the_answers_deny_it(text, lang):
    assert read_glossary(text.encode()).lang == lang


@pytest.mark.parametrize(
    ("text", "scores"),
    [
        (
            "cat, dog, bird, fish\nhorse, mouse",
            dict.fromkeys(["CAT", "DOG", "BIRD", "FISH", "HORSE", "MOUSE"], 50),
        ),
        ("cat,dog,bird", {"CAT": 50, "DOG": 50, "BIRD": 50}),
        ("2\ncat/SM\nbird", {"CAT": 50, "BIRD": 50}),
        ("AC/DC;50\nTOTAL;40", {"ACDC": 50, "TOTAL": 40}),
        ("Word,Length,Mine\ncat,3,60\nhorse,5,40", {"CAT": 60, "HORSE": 40}),
        ("cat,3,60\nhorse,5,40", {"CAT": 60, "HORSE": 40}),
        ("cat 3 60\nhorse 5 40", {"CAT": 60, "HORSE": 40}),
        ("60 cat\n40 horse", {"CAT": 60, "HORSE": 40}),
        ("cat (3)\nice cream (3,5)", {"CAT": 50, "ICECREAM": 50}),
        ("cat, a bird in hand", {"CAT": 50, "ABIRDINHAND": 50}),
        ("cat,3\nhorse,5", {"CAT": 50, "HORSE": 50}),
        ("cat;60;pet\ndog;40;hound", {"CAT": 60, "DOG": 40}),
    ],
)
def test_a_setters_columns(text, scores):
    assert WordList.load(text.encode()).scores() == scores


def test_a_setter_is_asked_for_columns_in_doubt():
    with pytest.raises(PuzzleError, match=r"column 2: 60 \| 40\n.*WordList.load\(words, score=1\)"):
        WordList.load(b"cat,10,60\nhorse,50,40")
    assert WordList.load(b"cat,10,60\nhorse,50,40", score=2).scores() == {"CAT": 60, "HORSE": 40}
    assert WordList.load(b"cat,10,60\nhorse,50,40", score=False).scores() == {"CAT": 50, "HORSE": 50}
    with pytest.raises(PuzzleError, match=r"WordList.load\(words, word=\[0, 1, 2\]\)"):
        WordList.load(b"cat;dog;owl\nhen;fox;elk")
    assert len(WordList.load(b"cat;dog;owl\nhen;fox;elk", word=[0, 1, 2])) == 6


def test_columns_of_whole_lines_are_read_one_after_the_other():
    terms = read_glossary(b"cat - kedi\tdog - kopek\nhen - tavuk\tcow - inek").terms
    assert [term[1:] for term in terms] == [
        ("cat", "kedi"),
        ("hen", "tavuk"),
        ("dog", "kopek"),
        ("cow", "inek"),
    ]


def test_a_wrapped_clue_is_whole_but_a_term_with_no_clue_stays_a_term():
    found = read_glossary(b"cell - it holds DNA and\nmuch else\ngene - a bit of DNA\nosmosis\nion - an atom")
    assert [term.clue for term in found.terms] == [
        "it holds DNA and much else",
        "a bit of DNA",
        "",
        "an atom",
    ]
    assert [(each.row, each.reason) for each in found.left_out] == [(2, "detail")]


def test_a_refusal_suggests_the_column_that_is_named_for_clues():
    with pytest.raises(PuzzleError, match="answer='Infinitive', clue='Translation'"):
        read_glossary(b"Infinitive,Past,Translation\ngo,went,gitmek\nsee,saw,bakmak")


def test_a_sheet_of_empty_cells_is_no_word_list():
    with pytest.raises(PuzzleError, match="no words"):
        read_glossary(b",,\n,,\n")


@pytest.mark.parametrize(
    "text",
    [
        b"ant bee cat dog eel fox gnu hen\nibis jay koi lark mole newt owl pig",
        b"Short:\nant\nbee\ncat\ndog\neel\nfox\ngnu\nhen\njay\nkoi\nowl\npig\nLong:\nibis\nlark\nmole\nnewt",
    ],
)
def test_a_setter_may_run_words_on_or_group_them(text):
    with warnings.catch_warnings(action="ignore"):
        assert len(WordList.load(text)) == 16


def test_a_label_under_each_term_is_no_term_in_any_language():
    text = "".join(f"## {term}\n\nUna cosa.\n\n**Ejemplo:** otra\n\n" for term in ("Red", "Nube", "Dato"))
    found = read_glossary(f"# Glosario de redes\n\nPara el examen.\n\n{text}".encode())
    assert [term.answer for term in found.terms] == ["Red", "Nube", "Dato"]
    assert [each.reason for each in found.left_out] == ["heading", "prose", *["detail"] * 3]


def test_a_sheet_that_counts_words_is_not_the_list():
    book = xlsx_of(
        [["Words", "Meaning"], [600, "Basic"], [1250, "Fair"]],
        [["cat", "kedi"], ["dog", "it"], ["owl", "puhu"]],
    )
    assert [term.answer for term in read_glossary(book).terms] == ["cat", "dog", "owl"]


def test_a_total_comes_off_wherever_its_label_stands():
    with pytest.warns(PuzzleWarning, match="taken for a total"):
        assert len(WordList.load(b"Score,Word\n60,cat\n40,horse\n100,Total")) == 2


def test_a_clue_that_is_only_its_answer_does_not_become_a_bare_gap():
    text = b"cat,The cat is asleep\ndog,My dog is barking\nowl,An owl is hooting\nhen,hen"
    assert [term.clue for term in read_glossary(text).terms[2:]] == ["An ____ is hooting", ""]
