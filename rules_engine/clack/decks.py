"""Reading a deck. This is the only I/O in the rules."""

import csv
import io
import os
from functools import cache
from importlib.resources import files
from pathlib import Path

from rules_engine.clack.pieces import LARGEST_DECK, Deck, checked_deck, checked_disc
from rules_engine.inputs import shown

_LARGEST_FILE = 256 * 1024


def read_deck(path: str | os.PathLike[str]) -> Deck:
    """Read a UTF-8 CSV file with one disc a line, such as `red star,yellow foot,blue puzzle`."""
    if not isinstance(path, str | os.PathLike):
        raise ValueError(f"the deck's path must be text or a Path, not {shown(path)}")
    file = Path(path)
    try:
        return _parse(_text_of(file))
    except OSError as error:
        raise ValueError(f"cannot read the deck {shown(file.name)}: {error.strerror}") from error
    except (ValueError, csv.Error) as error:
        raise ValueError(f"cannot read the deck {shown(file.name)}: {error}") from None


@cache
def reference_deck() -> Deck:
    """C1: our reconstruction of the 40 discs. Each colour and each symbol appears 24 times."""
    return _parse(files(__package__).joinpath("deck.csv").read_text(encoding="utf-8"))


def _text_of(file: Path) -> str:
    if not file.is_file():
        raise ValueError("there is no such file")
    if file.stat().st_size > _LARGEST_FILE:
        raise ValueError(f"the file is too large: over {_LARGEST_FILE // 1024} kB")
    try:
        text = file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        text = None
    if text is None or "\0" in text:
        raise ValueError("it is not UTF-8 text. Save it as 'CSV UTF-8'")
    return text


def _parse(text: str) -> Deck:
    discs = []
    rows = csv.reader(io.StringIO(text), skipinitialspace=True)
    for row in rows:
        marks = [cell.lower().split() for cell in row if cell.strip()]
        if not marks:
            continue
        try:
            discs.append(checked_disc(marks))
        except ValueError as error:
            hint = " (put commas between the marks)" if len(marks) == 1 else ""
            raise ValueError(f"line {rows.line_num}: {error}{hint}") from None
        if len(discs) > LARGEST_DECK:
            raise ValueError(f"a deck has at most {LARGEST_DECK} discs")
    return checked_deck(discs)
