"""A spreadsheet of discs, from its path or its bytes."""

import errno
from pathlib import Path

from rules_engine.clack.pieces import Deck
from rules_engine.clack.spreadsheets import LARGEST_FILE, sheets_in
from rules_engine.clack.typed_discs import discs_in, holds_discs
from rules_engine.inputs import shown
from rules_engine.locale import Words


def deck_in(content: bytes, say: Words) -> Deck:
    """The content of a file tells its kind, whatever its name says."""
    sheets = sheets_in(content, say)
    if len(sheets) == 1:
        return discs_in(next(iter(sheets.values())), say)
    decks = {}
    for name in filter(lambda name: holds_discs(sheets[name]), sheets):
        try:
            decks[name] = discs_in(sheets[name], say)
        except ValueError as error:
            raise ValueError(say("sheet {name}, {cause}", name=shown(name), cause=error)) from None
    if len(set(decks.values())) > 1:
        names = say.listed(map(shown, list(decks)[:3]))
        raise ValueError(say("the sheets {names} hold different discs. Keep only one of them", names=names))
    return next(iter(decks.values())) if decks else discs_in([], say)


def content_of(file: Path, say: Words) -> bytes:
    try:
        if not file.is_file():
            raise ValueError(say("there is no such file"))
        with file.open("rb") as opened:
            return opened.read(LARGEST_FILE + 1)
    except OSError as error:
        locked = say("it is locked. Close it in the spreadsheet program, and check that you may read it")
        raise ValueError(locked if error.errno == errno.EACCES else error.strerror) from None
