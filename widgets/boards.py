"""The two boards, and the arguments that they take."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import traitlets

from rules_engine import clack, elios
from rules_engine.classroom.coaching import Coached
from rules_engine.inputs import switch
from rules_engine.tables.clack.settings import clack_settings
from rules_engine.tables.clack.table import ClackTable
from rules_engine.tables.elios.settings import elios_settings
from rules_engine.tables.elios.table import EliosTable
from rules_engine.tables.players import Bot
from rules_engine.tables.table import Table
from widgets import bundle
from widgets.host import Host, fresh_seed, language


class Board(Host):
    state = traitlets.Any(read_only=True)

    def __init__(self, table: Table[Any, Any, Any], layout: object) -> None:
        self._table, self._coached = table, Coached(table)
        super().__init__(self._coached, layout)
        self.set_trait("state", table.state)

    @property
    def moves(self) -> tuple[Any, ...]:
        """The moves that led to `state`."""
        with self._table_lock:
            history = self._table.history
            return tuple(history.moves[: history.cursor])

    def play(self, move: object) -> None:
        """Play a move for whichever seat it belongs to. A refusal is shown on the board, and raised."""
        with self._playing():
            self._table.play(move)

    def undo(self) -> None:
        with self._playing():
            self._table.undo()

    def redo(self) -> None:
        with self._playing():
            self._table.redo()

    @contextmanager
    def _playing(self) -> Iterator[None]:
        with self._changing():
            self._coached.close()
            yield

    def _publish(self) -> None:
        super()._publish()
        self.set_trait("state", self._table.state)


class Clack(Board):
    """A game of Clack!, by default for one person and a gentle bot. See docs/api.md."""

    _esm = bundle.script("clack.js")
    _css = bundle.styles("clack.css", "teaching.css", "lesson.css", "projector.css", "coach.css")

    def __init__(
        self,
        *,
        players: Sequence[str | Bot] | int | None = None,
        lang: str | None = None,
        position: clack.Game | None = None,
        deck: clack.Deck | str | os.PathLike[str] | None = None,
        discs: int | None = None,
        slow: bool = False,
        last_roll_each: bool = False,
        patterns: bool = False,
        seed: int | None = None,
        layout: object = None,
    ) -> None:
        if isinstance(deck, str | os.PathLike):
            deck = clack.read_deck(deck)
        settings = clack_settings(
            players=players,
            position=position,
            deck=deck,
            discs=discs,
            slow=slow,
            last_roll_each=last_roll_each,
        )
        table = ClackTable(settings, language(lang), seed, fresh_seed)
        table.patterns = switch(patterns, "patterns")
        super().__init__(table, layout)


class Elios(Board):
    """A game of Elios, by default dealt and grouped, for one person and a beginner bot. See docs/api.md."""

    _esm = bundle.script("elios.js")
    _css = bundle.styles("elios.css", "teaching.css", "coach.css")

    def __init__(
        self,
        *,
        players: Sequence[str | Bot] | int | None = None,
        lang: str | None = None,
        position: elios.Sun | elios.Deal | str | None = None,
        short: bool = False,
        grouped: bool = True,
        forbid_twins: bool = False,
        coach: bool = False,
        seed: int | None = None,
        layout: object = None,
    ) -> None:
        settings = elios_settings(
            players=players, position=position, short=short, grouped=grouped, forbid_twins=forbid_twins
        )
        super().__init__(EliosTable(settings, language(lang), seed, fresh_seed), layout)
        if switch(coach, "coach"):
            with self._changing():
                self._coached.open()
