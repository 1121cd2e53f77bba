"""From the rows of a spreadsheet to a deck. A row that might be a disc is read or refused, never skipped."""

import re
from collections.abc import Iterator, Sequence

from rules_engine.clack import vocabulary
from rules_engine.clack.pieces import COLOURS, LARGEST_DECK, MARKS_PER_DISC, SYMBOLS, Deck, Disc, checked_disc
from rules_engine.clack.spreadsheets import Row
from rules_engine.clack.vocabulary import face_of, plain, words_in
from rules_engine.inputs import shown
from rules_engine.locale import Words

_MOST_TITLE_ROWS = 30
_MOST_WORDS_LOOKED_AT = 60
_COMMENT = re.compile(r"#\s+[^\d\s]")
_RULED_LINE = re.compile(r"[-=_,;|\s]*")
_NUMBER = re.compile(r"(?:disc|disque|d)?\s*+(?:#|no?[.°]?)?\s*+(\d{1,9})(?:[.,]0+|[.)])?")
_TOTAL = re.compile(r"total\D*(\d{1,9})\D*")
_NOTES = re.compile(r"(note|comment|commentaire|remark|remarque|observation|etat|condition)s?\b.*")
_HOW_MANY = re.compile(
    r"(count|copies|quantity|qty|how many|number of|times"
    r"|quantite|qte|nombre|nbre|nb|exemplaires?|combien|fois)\b.*"
)
_LIST_NUMBER = re.compile(r"\d{1,4}[.)]\s+")
_HEADING = re.compile(
    r"(mark|marque|colou?r|couleur|symbole?|dessin|motif|forme|shape|picture|image|icone?|disc|disque"
    r"|column|colonne|first|premiere?)s?"
)


def discs_in(rows: Sequence[Row], say: Words) -> Deck:
    rows = [row for row in rows if not _is_remark(row)]
    first = _first_disc(rows)
    titles = [row.cells for row in rows[:first]]
    notes, counts = _columns_headed(_NOTES, titles), _columns_headed(_HOW_MANY, titles)
    discs: list[Disc] = []
    lines_by_number: dict[int, int] = {}
    for row in rows[first:]:
        cells = {column: cell for column, cell in enumerate(row.cells) if cell and column not in notes}
        try:
            if row.cells in titles or _is_total(row, len(discs), say):
                continue
            _check_notes([row.cells[column] for column in notes if column < len(row.cells)], say)
            number = _take_number(cells, counts, say)
            if not cells:
                continue
            written = [_LIST_NUMBER.sub("", cell, count=1) for cell in cells.values()]
            discs.append(_disc(written, rows[first : first + 10], say))
            if number is not None and lines_by_number.setdefault(number, row.line) != row.line:
                raise ValueError(
                    say(
                        "the number {number} is also on line {line}. Each disc has its own line and number",
                        number=number,
                        line=lines_by_number[number],
                    )
                )
        except ValueError as error:
            cause = say("line {line}: {cause}", line=row.line, cause=error)
            if row is rows[first] and len(cells) == 1:
                cause += " " + say("(If this line is a title, start it with # and a space)")
            elif not _faces_in([*cells.values()][-1:]):
                cause += " " + say("(A remark goes in a column headed Notes, or after # and a space)")
            raise ValueError(cause) from None
        if len(discs) > LARGEST_DECK:
            raise ValueError(say("a deck has at most {most} discs", most=LARGEST_DECK))
    if not discs:
        raise ValueError(
            say(
                "a deck has 1 to {most} discs, not 0. Write one on each line: "
                "red star, yellow foot, blue puzzle",
                most=LARGEST_DECK,
            )
        )
    return tuple(discs)


def holds_discs(rows: Sequence[Row]) -> bool:
    """Whether a sheet is more than notes, which may well name a colour or a mark."""
    return any(_faces_in(row.cells) > MARKS_PER_DISC for row in rows if not _is_remark(row))


def _faces_in(cells: Sequence[str]) -> int:
    return sum(face_of(word) is not None for cell in cells for word in words_in(cell))


# Rows that are not discs.


def _is_remark(row: Row) -> bool:
    text = " ".join(filter(None, row.cells))
    return bool(_COMMENT.match(next(filter(None, row.cells))) or _RULED_LINE.fullmatch(text))


def _first_disc(rows: Sequence[Row]) -> int:
    above = rows[:_MOST_TITLE_ROWS]
    return next((index for index, row in enumerate(above) if _might_be_a_disc(row)), len(above))


def _might_be_a_disc(row: Row) -> bool:
    """A title may hold a colour, or even a mark, among other words. A misspelt disc is still a disc."""
    cells = [words_in(cell) for cell in row.cells if cell and not _NUMBER.fullmatch(plain(cell))]
    words = [word for cell in cells for word in cell if not vocabulary.is_filler(word)]
    words = words[:_MOST_WORDS_LOOKED_AT]
    others = [word for word in words if not _HEADING.fullmatch(plain(word))]
    known, alike = sum(map(bool, map(face_of, words))), sum(map(vocabulary.resembles_a_face, others))
    numbered = bool(_NUMBER.fullmatch(plain(next(filter(None, row.cells)))))
    six_words = len(words) == 2 * MARKS_PER_DISC and all(word.isalpha() and len(word) > 2 for word in words)
    shaped_like_one = len(cells) >= MARKS_PER_DISC and others == words and (numbered or six_words)
    whole_mark = any(len(cell) == 2 and all(map(face_of, cell)) for cell in cells)
    marks = sum(any(map(face_of, cell)) or vocabulary.is_pictures("".join(cell)) for cell in cells)
    shortened = marks >= MARKS_PER_DISC or vocabulary.are_initials("".join(map("".join, cells)))
    return shaped_like_one or whole_mark or shortened or known > MARKS_PER_DISC or 2 * alike > len(words)


def _columns_headed(heading: re.Pattern[str], titles: Sequence[list[str]]) -> set[int]:
    headers = [cells for cells in titles if sum(map(bool, cells)) > 1][-1:]
    return {n for cells in headers for n, cell in enumerate(cells) if heading.fullmatch(plain(cell))}


def _is_total(row: Row, discs: int, say: Words) -> bool:
    total = _TOTAL.fullmatch(plain(" ".join(row.cells).strip()))
    if not total or _might_be_a_disc(row):
        return False
    if int(total[1]) != discs:
        raise ValueError(
            say("the total says {total}, but the discs above it come to {count}", total=total[1], count=discs)
        )
    return True


def _check_notes(notes: Sequence[str], say: Words) -> None:
    if _faces_in(notes) >= 2 * MARKS_PER_DISC:
        raise ValueError(say("a remark holds a whole disc. Move it, or look for a quotation mark left open"))


def _take_number(cells: dict[int, str], counts: set[int], say: Words) -> int | None:
    """Remove the cell that numbers the disc. A number of copies must not pass for one."""
    number = None
    for column, cell in list(cells.items()):
        if not (found := _NUMBER.fullmatch(plain(cell))):
            continue
        if column in counts and int(found[1]) != 1:
            raise ValueError(say("a line is one disc. Give each copy a line of its own"))
        if column in counts or number is None:
            number = number if column in counts else int(found[1])
            del cells[column]
    return number


# One disc.


def _disc(cells: Sequence[str], sample: Sequence[Row], say: Words) -> Disc:
    marks = [_mark(words, sample, say) for words in _pairs(cells)]
    if len(marks) != MARKS_PER_DISC:
        raise ValueError(say("a disc has {marks} marks, not {count}", marks=MARKS_PER_DISC, count=len(marks)))
    colours = [colour for colour, _ in marks]
    if twice := next((colour for colour in colours if colours.count(colour) > 1), None):
        raise ValueError(
            say(
                "the marks of a disc have different colours, but {colour} comes twice",
                colour=vocabulary.spelt(twice, say.lang),
            )
        )
    return checked_disc(marks)


def _pairs(cells: Sequence[str]) -> Iterator[list[str]]:
    """A cell holds whole marks, or else one word, which goes with the next such cell."""
    alone: list[str] = []
    for cell in cells:
        words = [word for word in words_in(cell) if not vocabulary.is_filler(word)]
        if len(words) == 1:
            alone += words
        if alone and (len(alone) == 2 or len(words) > 1):
            yield alone
            alone = []
        if len(words) > 1:
            yield from (words[start : start + 2] for start in range(0, len(words), 2))
    if alone:
        yield alone


def _mark(words: Sequence[str], sample: Sequence[Row], say: Words) -> tuple[str, str]:
    faces = [face_of(word) for word in words]
    colours, symbols = ([face for face in kind if face in faces] for kind in (COLOURS, SYMBOLS))
    if None in faces:
        missing = SYMBOLS if colours else COLOURS if symbols else ()
        raise _unknown(words[faces.index(None)], missing, sample, say)
    if not (colours and symbols):
        raise ValueError(
            say("a mark is a colour and a symbol, such as blue star, not {text}", text=shown(" ".join(words)))
        )
    return colours[0], symbols[0]


def _unknown(word: str, missing: Sequence[str], sample: Sequence[Row], say: Words) -> ValueError:
    typed = [other for row in sample for cell in row.cells for other in words_in(cell)]
    lang = vocabulary.language_of(typed, say.lang)
    nearest = shown(vocabulary.nearest(word, lang, missing))
    if vocabulary.resembles_a_face(word):
        return ValueError(say("unknown word {word}. Did you mean {known}?", word=shown(word), known=nearest))
    return ValueError(
        say(
            "unknown word {word}. The nearest is {known}. The colours are {colours}. "
            "The symbols are {symbols}",
            word=shown(word),
            known=nearest,
            colours=", ".join(vocabulary.spelt(colour, lang) for colour in COLOURS),
            symbols=", ".join(vocabulary.spelt(symbol, lang) for symbol in SYMBOLS),
        )
    )
