"""Who made a source's puzzles, with one spelling for each person."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from xwidget.language.search import plain
from xwidget.store.folders import IndexedFile

_LONGEST = 300  # characters; a longer text is no list of names
_LABEL = re.compile(r"(?i)^(?:(?:set |created |constructed )?by:? |(?:author|autor|hazırlayan) ?: ?)")
_REMARK = re.compile(r" ?\([^()]*\d[^()]*\)| ?©.*|, [^,/&]*['’]\d\d$")  # "(1919-2004)", or ", Yale '13"
_EDITED = re.compile(r"(?i) ?[/;,|(] ?eds?[.:] ?|(?: ?[/;,|(·—–-])? ?\b(?:edited by|edit[oö]r ?:) ?")
_AND = re.compile(r",? (?:and|And|AND|[&+]|(?:ve|und|et|i|oraz)(?= \S+ \S)) ")  # not in "Puig i Serra"
_COMMA = re.compile(r", (?!(?:Jr|Sr|I{2,3}|IV)\b)", re.IGNORECASE)
_GENERATIONS = ("JR", "SR", "II", "III", "IV")
# Listed, since a name that merely begins another may be a relative's: Paul and Paula.
_SHORT_FORMS = """
    Alex:Alexander Alex:Alexandra Andy:Andrew Ben:Benjamin Bill:William Bob:Robert Chris:Christine
    Chris:Christopher Dan:Daniel Dave:David Deb:Deborah Don:Donald Doug:Douglas Ed:Edward Fred:Frederick
    Greg:Gregory Jeff:Jeffrey Jim:James Joe:Joseph Jon:Jonathan Ken:Kenneth Liz:Elizabeth Lou:Louis
    Matt:Matthew Mike:Michael Nick:Nicholas Pam:Pamela Pete:Peter Phil:Philip Ray:Raymond Rich:Richard
    Rob:Robert Ron:Ronald Sam:Samuel Stan:Stanley Steve:Stephen Steve:Steven Sue:Susan Tim:Timothy Tom:Thomas
    Tony:Anthony Will:William
"""
_SHORT_AND_FULL = {tuple(pair.split(":")) for pair in _SHORT_FORMS.upper().split()}
_EDITS = 3  # Whoever follows a slash after so many different authors is their editor.
_MISPRINTS = 0.01  # Rival names with no more than this share of the puzzles are taken for misprints.


class Byline(NamedTuple):
    author: str
    editor: str = ""

    @classmethod
    def of(cls, file: IndexedFile) -> Byline:
        return cls(file.author, file.editor or "")


class _Name(NamedTuple):
    """A name without its capitals, accents and stops."""

    given: tuple[str, ...]
    family: str  # with any "Jr."

    @classmethod
    def of(cls, spelling: str) -> _Name:
        words = re.findall(r"[^\s.,]+", plain(spelling))
        last = -2 if words[1:] and words[-1] in _GENERATIONS else -1
        return cls(tuple(words[:last]), " ".join(words[last:]))

    def is_short_for(self, other: _Name) -> bool:
        """Whether it is that name with initials, short forms or no middle names. A bare surname is not."""
        if self.family != other.family or not 0 < len(self.given) <= len(other.given):
            return False
        return all(
            own in (full, full[0]) or (own, full) in _SHORT_AND_FULL
            for own, full in zip(self.given, other.given, strict=False)
        )


def unify(bylines: Iterable[Byline]) -> dict[Byline, Byline]:
    """For each byline of a source, the same with each person spelt in one way, and the editor apart."""
    counts = Counter(bylines)
    parted = _with_editors_apart(counts)
    texts = Counter[str]()
    for byline, count in counts.items():
        for text in parted[byline]:
            texts[text] += count
    spelt = _spellings(texts)
    return {byline: Byline(*map(spelt.__getitem__, parted[byline])) for byline in counts}


def authors(files: Iterable[IndexedFile]) -> dict[str, str]:
    """How `unify` spells each of a source's authors that it changes."""
    return {
        old.author: new.author
        for old, new in unify(map(Byline.of, files)).items()
        if old.author != new.author
    }


def _with_editors_apart(bylines: Iterable[Byline]) -> dict[Byline, Byline]:
    """Take each editor out of the author's text: "A / Ed. B" and, where B is known to edit, "A / B"."""
    parted = {}
    for byline in bylines:
        author, editor = map(_tidy, byline)
        author, *named = _EDITED.split(author, maxsplit=1) if len(author) <= _LONGEST else [author]
        editor = _EDITED.split(editor, maxsplit=1)[-1] if len(editor) <= _LONGEST else editor
        parted[byline] = Byline(author, editor or "".join(named).removesuffix(")"))
    slashed = {byline: author.rpartition(" / ") for byline, (author, _) in parted.items() if " / " in author}
    follows = Counter(last for _, last in {(first, _Name.of(last)) for first, _, last in slashed.values()})
    editors = {_Name.of(editor) for _, editor in parted.values()}
    for byline, (first, _, last) in slashed.items():
        name, stated = _Name.of(last), parted[byline].editor
        if name == _Name.of(stated) if stated else name in editors or follows[name] >= _EDITS:
            parted[byline] = Byline(first, last)
    return parted


def _tidy(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) > _LONGEST else _REMARK.sub("", _LABEL.sub("", text))


def _spellings(texts: Counter[str]) -> dict[str, str]:
    """One spelling for each text of names. The same people come in the order that they most often have."""
    listed = {text: _people(text) for text, _ in texts.most_common()}
    alone = {_Name.of(person) for people in listed.values() for person in people}
    written = Counter[str]()
    for text, people in listed.items():
        # In "Ann and Lee Moss", Ann is a Moss only if the source has an Ann Moss.
        whole = (f"{person} {people[-1].rpartition(' ')[2]}" for person in people[:-1])
        people[:-1] = [
            full if " " not in person and any(map(_Name.of(full).is_short_for, alone)) else person
            for person, full in zip(people, whole, strict=False)
        ]
        written.update(dict.fromkeys(people, texts[text]))
    best, teams = _best_spellings(written), dict[frozenset[str], str]()
    named = {text: [best[person] for person in people] for text, people in listed.items()}
    return {text: teams.setdefault(frozenset(team), " and ".join(team)) for text, team in named.items()}


def _people(text: str) -> list[str]:
    """The names in "A, B and C". With no "and", a comma may as well be that of "Moss, Ann"."""
    parts = _AND.split(text) if len(text) <= _LONGEST else [text]
    return [name for part in parts for name in _COMMA.split(part)] if parts[1:] else parts


def _in_full(name: _Name, family: Counter[_Name]) -> _Name:
    """The fullest form of a name. One that fits two people, as "A. Moss" may, stays as it is."""
    fuller = Counter({other: family[other] for other in family if other != name and name.is_short_for(other)})
    if not fuller:
        return name
    fullest = [one for one in fuller if not any(one != other and one.is_short_for(other) for other in fuller)]
    if len(fullest) == 1:
        return _in_full(fullest[0], family)
    [(usual, count)] = fuller.most_common(1)
    return _in_full(usual, family) if count >= (1 - _MISPRINTS) * fuller.total() else name


def _best_spellings(written: Mapping[str, int]) -> dict[str, str]:
    """For each spelling, the best of those of the same person."""
    names = {spelling: _Name.of(spelling) for spelling in written}
    families = defaultdict[str, Counter[_Name]](Counter)
    for spelling, name in names.items():
        families[name.family][name] += written[spelling]
    people = defaultdict[_Name, list[str]](list)
    for spelling, name in names.items():
        people[_in_full(name, families[name.family])].append(spelling)

    def merit(spelling: str) -> tuple[object, ...]:
        has_first_name = len("".join(names[spelling].given[:1])) > 1
        has_both_cases = not (spelling.isupper() or spelling.islower())
        return (
            has_first_name,
            has_both_cases,
            written[spelling],
            not spelling.isascii(),
            len(spelling),
            spelling,
        )

    return {spelling: max(spellings, key=merit) for spellings in people.values() for spelling in spellings}
