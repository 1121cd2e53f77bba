"""Copying a position of Clack!. Discs are made from their marks, since a real box may differ from ours."""

from collections.abc import Hashable, Mapping, Sequence

from rules_engine import clack
from rules_engine.clack.decks import reference_deck
from rules_engine.clack.pieces import (
    COLOUR_DIE,
    FEWEST_PLAYERS,
    MARKS_PER_DISC,
    MOST_PLAYERS,
    SYMBOL_DIE,
    WHITE,
    checked_disc,
)
from rules_engine.classroom import clack_layout
from rules_engine.classroom.editor import Editor
from rules_engine.classroom.stage import Stage
from rules_engine.inputs import shown
from rules_engine.lessons.task import Position
from rules_engine.locale import Words, sentence
from rules_engine.tables.card import Card, Json, button
from rules_engine.tables.clack.names import face_names, mark_name
from rules_engine.tables.intents import Intent
from rules_engine.tables.players import names_of
from rules_engine.tables.setup import Option, numbers
from rules_engine.tables.table import Handler

_MOST_DISCS = 40
_MARKS = [clack.Mark(colour, symbol) for colour in clack.COLOURS for symbol in clack.SYMBOLS]


class ClackEditor(Editor):
    game = "clack"

    def __init__(self, position: object, say: Words, seed: int) -> None:
        game = (
            clack.position([7, 22, 35], piles=[[1, 2], [3]], roll="blue lightning")
            if position is None
            else position
        )
        if not isinstance(game, clack.Game):
            raise ValueError(f"position must be a game of Clack!, not {shown(position)}")
        if max(map(len, (game.table, *game.piles))) > _MOST_DISCS:
            raise ValueError(f"an editor holds at most {_MOST_DISCS} discs on the table and in each pile")
        super().__init__("Clack!", say, seed, game.last_roll_each)
        self._table = [game.deck[disc] for disc in game.table]
        self._piles = [[game.deck[disc] for disc in pile] for pile in game.piles]
        self._roll, self._seat, self._last_rolls = game.roll, game.seat, _last_rolls(game)
        self._marks: list[clack.Mark] = []
        self._selected: int | None = None

    def position(self, house_rule: bool) -> Position | Card:
        say, players = self.say, len(self._piles)
        if not self._table:
            return Card(say("The table is empty."), (say("Choose three marks to make a disc."),), "special")
        # With the usual rules, the game stopped after the first of the last rolls.
        stopped = self._last_rolls > 1 and not house_rule
        return clack.position(
            self._table,
            piles=self._piles,
            roll=None if stopped else self._roll,
            seat=self._seat % players,
            last_rolls=1 if stopped else min(self._last_rolls, players),
            last_roll_each=house_rule,
        )

    # Edits.

    def _edits(self) -> Mapping[str, Handler]:
        return {"mark": self._on_mark, "grab": self._on_select, "remove": self._on_remove}

    def _on_mark(self, intent: Intent) -> None:
        mark, say = _MARKS[intent.index("index", len(_MARKS))], self.say
        self._selected = None
        if mark in self._marks:
            self._marks.remove(mark)
        elif any(chosen.colour == mark.colour for chosen in self._marks):
            lines = (say("The three marks of a disc have different colours."),)
            self.note = Card(say("That colour is taken"), lines, "bad", ("C1",))
        elif len(self._table) == _MOST_DISCS:
            self.note = Card(say("The table is full"), (say("Remove a disc first."),), "bad", ("C1",))
        else:
            self._marks.append(mark)
        if len(self._marks) == MARKS_PER_DISC:
            self._table.append(checked_disc(self._marks))
            self._marks = []

    def _on_select(self, intent: Intent) -> None:
        disc = intent.index("disc", len(self._table))
        self._selected = None if disc == self._selected else disc

    def _on_remove(self, _: Intent) -> None:
        self._take_selected()

    def _take_selected(self) -> list[clack.Disc]:
        selected, self._selected = self._selected, None
        return [] if selected is None else [self._table.pop(selected)]

    def _fields(self) -> Sequence[Option]:
        say, roll, players = self.say, self._roll, len(self._piles)
        faces = face_names(say) | {WHITE: say("white face"), "": say("not rolled")}
        names = names_of([""] * players, say)
        fields = [
            Option(
                "colour",
                say("Colour die"),
                roll.colour if roll else "",
                {f: faces[f] for f in ("", *COLOUR_DIE)},
            ),
            Option(
                "symbol",
                say("Symbol die"),
                roll.symbol if roll else "",
                {f: faces[f] for f in ("", *SYMBOL_DIE)},
            ),
            Option(
                "last",
                say("Rolls for the last disc"),
                str(min(self._last_rolls, players)),
                numbers(0, players),
            ),
            Option("players", say("Players"), str(players), numbers(FEWEST_PLAYERS, MOST_PLAYERS)),
            *(
                Option(
                    f"pile {seat}",
                    say("Pile {number}", number=seat + 1),
                    str(len(pile)),
                    numbers(0, _MOST_DISCS),
                )
                for seat, pile in enumerate(self._piles)
            ),
        ]
        if self._selected is None:
            return fields
        owners = {"": "", **{str(seat): name for seat, name in enumerate(names)}}
        return [Option("oldest", say("Make it the oldest disc of"), "", owners)]

    def _set(self, key: str, value: str) -> None:
        if key in ("colour", "symbol"):
            roll = self._roll or clack.Roll(COLOUR_DIE[0], SYMBOL_DIE[0])
            faces = (value, roll.symbol) if key == "colour" else (roll.colour, value)
            self._roll = clack.Roll(*faces) if value else None
        elif key == "last":
            self._last_rolls = int(value)
        elif key == "players":
            self._piles = [*self._piles, *([] for _ in range(MOST_PLAYERS))][: int(value)]
        elif key == "oldest" and value:
            pile = self._piles[int(value)]
            pile[:1] = self._take_selected()
        elif key.startswith("pile"):
            pile = self._piles[int(key.split()[1])]
            used = [*self._table, *(disc for held in self._piles for disc in held)]
            pile[:] = [*pile, *sorted(reference_deck(), key=used.count)][: int(value)]

    # Views.

    def _guidance(self) -> Card:
        say = self.say
        if self._selected is not None:
            return Card(say("This disc"), (say("Remove it, or put it at the bottom of a pile."),))
        if self._marks:
            left = MARKS_PER_DISC - len(self._marks)
            lines = (say.plural("Choose {count} more mark.", "Choose {count} more marks.", left),)
            return Card(say("A new disc"), lines, pictures=tuple(map(str, self._marks)))
        lines = (say("Choose three marks to make a disc. Point at a disc to remove it."),)
        return Card(say("Copy the position"), lines)

    def _sketch_key(self) -> Hashable:
        return tuple(self._table)

    def _sketch_art(self) -> Json:
        return clack_layout.art(tuple(self._table), self.patterns, self.say)

    def _sketch_view(self) -> Json:
        say, places = self.say, range(len(self._table))
        return {
            "board": {
                "table": list(places),
                "pointing": {} if self._selected is None else {self._selected: "hint"},
                **clack_layout.in_rows(tuple(self._table), places, say),
            },
            "palette": [
                {"art": str(mark), "label": sentence(mark_name(mark, say)), "pressed": mark in self._marks}
                for mark in _MARKS
            ],
            "buttons": [button("remove", say("Remove"), enabled=self._selected is not None)],
        }

    def _questions(self, stage: Stage) -> list[Json]:
        say = self.say
        return [button("roll", say("Roll the dice")), button("end", say("No more discs!"))]

    def _house_rule_name(self) -> str:
        say = self.say
        return say("House rule: one roll each for the last disc")

    def _standing(self, position: Position, house_rule: bool) -> tuple[bool, str]:
        assert isinstance(position, clack.Game)
        say, left = self.say, position.rolls_left
        if position.winners:
            return False, say("The game is over.")
        if left is None and (position.roll or len(position.table) > 1):
            return True, say("The game goes on.")
        if left is None:
            left = 1 + (position.play(position.legal_moves()[0]).rolls_left or 0)
        if not left:
            return True, say("This is the last round!")
        return True, say.plural("{count} roll is left.", "{count} rolls are left.", left)

    def _python(self, position: Position) -> str:
        assert isinstance(position, clack.Game)
        game, ours = position, reference_deck()
        table = [", ".join(map(str, game.deck[disc])) for disc in game.table]
        piles = [
            [
                ours.index(disc) if disc in ours else ", ".join(map(str, disc))
                for disc in map(game.deck.__getitem__, pile)
            ]
            for pile in game.piles
        ]
        options = {
            "piles": piles,
            "roll": game.roll and f"{game.roll.colour} {game.roll.symbol}",
            "seat": game.seat,
            "last_rolls": _last_rolls(game),
            "last_roll_each": game.last_roll_each,
        }
        arguments = ", ".join([repr(table), *(f"{key}={value!r}" for key, value in options.items() if value)])
        imports = "from rules_engine import clack; from widgets import Clack"
        return f"{imports}; Clack(position=clack.position({arguments}))"


def _last_rolls(game: clack.Game) -> int:
    allowed = game.players if game.last_roll_each else 1
    return 0 if game.rolls_left is None else allowed - game.rolls_left
