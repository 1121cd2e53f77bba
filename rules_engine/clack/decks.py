"""Reading a deck. This is the only I/O in the rules."""

import errno
import os
from functools import cache
from importlib.resources import files
from pathlib import Path

from rules_engine.clack.pieces import Deck, checked_deck
from rules_engine.clack.spreadsheets import LARGEST_FILE, sheets_in
from rules_engine.clack.typed_discs import discs_in, holds_discs
from rules_engine.inputs import shown
from rules_engine.locale import LANGUAGES, Words


def read_deck(path: str | os.PathLike[str], *, lang: str | None = None) -> Deck:
    """Read a CSV or xlsx file with one disc a row, such as `red star,yellow foot,blue puzzle`.

    `lang` is the language of a refusal: by default, the one that `ludolab` was started in.
    """
    if not isinstance(path, str | os.PathLike):
        raise ValueError(f"the deck's path must be text or a Path, not {shown(path)}")
    started_in = os.environ.get("LUDOLAB_LANG", "")
    say = Words(lang if lang is not None else started_in if started_in in LANGUAGES else "en")
    file = Path(path)
    try:
        return deck_in(_content_of(file, say), say)
    except ValueError as error:
        raise ValueError(
            say("cannot read the deck {name}: {cause}", name=shown(file.name), cause=error)
        ) from None


def given_deck(deck: object, say: Words) -> Deck:
    """The `deck` argument of a widget: a deck, or its file."""
    return read_deck(deck, lang=say.lang) if isinstance(deck, str | os.PathLike) else checked_deck(deck)


@cache
def reference_deck() -> Deck:
    """C1: our reconstruction of the 40 discs. Each colour and each symbol appears 24 times."""
    lines = files(__package__).joinpath("deck.csv").read_text(encoding="utf-8").splitlines()
    return checked_deck([[mark.split() for mark in line.split(",")] for line in lines])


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


def _content_of(file: Path, say: Words) -> bytes:
    try:
        if not file.is_file():
            raise ValueError(say("there is no such file"))
        with file.open("rb") as opened:
            return opened.read(LARGEST_FILE + 1)
    except OSError as error:
        locked = say("it is locked. Close it in the spreadsheet program, and check that you may read it")
        raise ValueError(locked if error.errno == errno.EACCES else error.strerror) from None
