"""Keeping a notebook's games and progress on disk, so that they outlive the kernel. See docs/formats.md."""

import hashlib
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from rules_engine.saving import disk
from rules_engine.saving.kept import Kept
from rules_engine.tables import documents
from rules_engine.tables.documents import Unreadable
from widgets import cells

VERSION = 1
_FOLDER = Path(".ludolab", "kept")
# A cell that makes more boards than this is a simulation.
_MOST_IN_A_CELL = 20
_MOST_FILES = 500

# For each file: the page that last ran its cell in this kernel, and the one keeper that may write it.
_owners: dict[Path, tuple[str, object]] = {}


@dataclass(frozen=True, slots=True)
class _Record:
    """`scripted`: code has played on this board. `clicked`: a person has, in this very game."""

    notebook: str
    scripted: bool = False
    clicked: bool = False
    saved: str = ""


def keeper_for(kept: Kept, arguments: object) -> "Keeper | None":
    """None, unless a person is running a notebook's cell."""
    run = cells.current_run()
    if not run or (rank := run.next_rank()) > _MOST_IN_A_CELL:
        return None
    return Keeper(kept, run.notebook, _digest(run.cell, rank, run.code, arguments), run.page)


def _digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:20]


class Keeper:
    def __init__(self, kept: Kept, notebook: Path, board: str, page: str) -> None:
        self._kept = kept
        self._file = notebook.parent / _FOLDER / f"{board}-{_digest(notebook.name)}.json"
        self._unread = self._begun = False
        self._follow_a_renaming(board, notebook)
        self._stored = self._found(notebook.name)
        self._scripted = self._stored.scripted
        # Running a cell again from the same page has always meant "start again".
        again = self._file in _owners and _owners[self._file][0] == page
        _owners[self._file] = page, (token := object())
        self._token = token
        if not self._stored.saved:
            return
        if not (again or self._scripted):
            self._begun = kept.resume(self._stored.saved)
            self._unread = not self._begun
        elif self._stored.clicked or not again:
            # The cells will play their moves again, and need the board as it first was.
            kept.offer(self._stored.saved)

    def _found(self, notebook: str) -> _Record:
        try:
            return replace(_read(self._file), notebook=notebook)
        except Unreadable as refusal:
            self._unread = True
            self._kept.cannot_resume(refusal)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError:
            self._unread = True
        return _Record(notebook)

    def _follow_a_renaming(self, board: str, notebook: Path) -> None:
        """A copy of a notebook starts with nothing. One that was renamed takes its games along."""
        with suppress(OSError, ValueError):
            for other in () if self._file.exists() else self._file.parent.glob(f"{board}-*.json"):
                if not notebook.with_name((record := _read(other)).notebook).exists():
                    self._write(replace(record, notebook=notebook.name))
                    other.unlink()
                    return

    def note_script(self) -> None:
        self._scripted = True

    def keep(self) -> bool:
        """Store whatever has changed. False if that failed, which the card then says."""
        kept, stored = self._kept, self._stored
        if _owners[self._file][1] is not self._token or not (kept.touched or self._scripted):
            return True
        record = self._record()
        if record == stored:
            return True
        try:
            self._write(record)
        except OSError as error:
            kept.cannot_keep(disk.is_full(error))
            return False
        self._stored = record
        kept.can_keep()
        return True

    def _record(self) -> _Record:
        """A game that is on offer gives way only to one that a person has begun."""
        kept, stored = self._kept, replace(self._stored, scripted=self._scripted)
        text = kept.text()
        self._begun |= text != kept.beginning
        if not self._begun or (stored.clicked and kept.offered and not kept.touched):
            return stored
        if text == kept.beginning:
            return replace(stored, clicked=False, saved="")
        return replace(stored, clicked=stored.clicked or kept.touched, saved=text)

    def _write(self, record: _Record) -> None:
        file = self._file
        if self._unread:
            with suppress(FileNotFoundError):
                file.replace(file.with_suffix(".unread"))
            self._unread = False
        if not file.exists():
            file.parent.mkdir(parents=True, exist_ok=True)
            _make_room(file.parent)
        fields = asdict(record)
        # Waiting for the disk would slow every click, and a killed kernel does not lose what it has written.
        disk.write_atomically(file, documents.written("kept", VERSION, fields).encode(), wait=False)


def _read(file: Path) -> _Record:
    fields = documents.read(disk.read_bounded(file), "kept", VERSION)
    notebook = fields.text("notebook")
    return _Record(notebook, fields.switch("scripted"), fields.switch("clicked"), fields.text("saved"))


def _make_room(folder: Path) -> None:
    """Every edit of a cell leaves a file behind. Another kernel may be tidying too."""
    with suppress(OSError):
        newest_first = sorted(folder.glob("*.json"), key=lambda file: -file.stat().st_mtime)
        for file in newest_first[_MOST_FILES - 1 :]:
            file.unlink()
