"""Settling a dispute: copy the position, try the move under both readings of the rules, and play on."""

from abc import abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from rules_engine.classroom.exercise import stage_for
from rules_engine.classroom.screen import Screen
from rules_engine.classroom.stage import BOARD_INTENTS, Stage, as_line
from rules_engine.lessons.task import Move, Position, is_sound, refusal_of
from rules_engine.locale import Words
from rules_engine.tables.card import Card, Json, button
from rules_engine.tables.intents import Intent
from rules_engine.tables.setup import Option
from rules_engine.tables.table import Handler

_MODES = ("edit", "ask", "play")


class Editor(Screen):
    game: ClassVar[str]

    def __init__(self, title: str, say: Words, seed: int, house_rule: bool) -> None:
        super().__init__(title, say)
        self._seed, self.house_rule = seed, house_rule
        self.mode = "edit"
        self._stage: Stage | None = None
        # The move that was asked about, or the latest one that was tried in play, after those before it.
        self._moves: list[Move] = []

    # What each game provides.

    @abstractmethod
    def position(self, house_rule: bool) -> Position | Card:
        """A card says what the sketch still lacks."""

    @abstractmethod
    def _edits(self) -> Mapping[str, Handler]: ...

    @abstractmethod
    def _fields(self) -> Sequence[Option]: ...

    @abstractmethod
    def _set(self, key: str, value: str) -> None: ...

    @abstractmethod
    def _guidance(self) -> Card: ...

    @abstractmethod
    def _sketch_view(self) -> Json: ...

    @abstractmethod
    def _sketch_art(self) -> Json: ...

    @abstractmethod
    def _house_rule_name(self) -> str: ...

    @abstractmethod
    def _standing(self, position: Position, house_rule: bool) -> tuple[bool, str]:
        """What this reading of the rules makes of a position, and whether play may go on from it."""

    @abstractmethod
    def _python(self, position: Position) -> str: ...

    def _sketch_key(self) -> Hashable:
        """What the sketch's art depends on."""
        return None

    def _questions(self, stage: Stage) -> list[Json]:
        return stage.offered()

    # Intents.

    def _handlers(self) -> Mapping[str, Handler]:
        ignored = dict.fromkeys([*BOARD_INTENTS, *self._edits(), "set", "undo"], lambda _: None)
        if self._stage:
            own = {**dict.fromkeys(BOARD_INTENTS, self._on_board), "undo": self._on_undo}
        else:
            own = {**self._edits(), "set": self._on_set}
        current = {action: self._unless_late(handler) for action, handler in own.items()}
        return {**ignored, **current, "mode": self._on_mode, "house-rule": self._on_house_rule}

    def _on_set(self, intent: Intent) -> None:
        fields = {field.key: field for field in self._fields()}
        key = intent.choice("key", fields)
        self._set(key, intent.choice("value", fields[key].choices))

    def _on_mode(self, intent: Intent) -> None:
        """A move that was asked about is kept for playing on. Otherwise the sketch is the start."""
        mode = intent.choice("mode", _MODES)
        if isinstance(problem := self.position(self.house_rule), Card) and mode != "edit":
            self.note = replace(problem, tone="bad")
        elif mode != self.mode:
            self.mode, self.stamp = mode, self.stamp + 1
            self._moves = self._played() if mode == "play" else []
            self._stage = None if mode == "edit" else self._replayed(self.house_rule)

    def _on_house_rule(self, intent: Intent) -> None:
        self.house_rule = intent.says("on", True)
        if self._stage:
            self._stage = self._replayed(self.house_rule)

    def _replayed(self, house_rule: bool) -> Stage:
        start = self.position(house_rule)
        assert not isinstance(start, Card)
        stage = stage_for(start, [""] * start.players, self.say, self._seed + self.stamp, shared=True)
        stage.perform(self._moves)
        return stage

    def _played(self) -> list[Move]:
        return self._stage.history.moves[: self._stage.history.cursor] if self._stage else []

    def _on_board(self, intent: Intent) -> None:
        assert self._stage
        if self.mode == "ask" and self._played():
            self._on_undo(intent)
            return
        before = self._played()
        if attempt := self._stage.act(intent):
            self._moves = [*before, attempt[1]]
        elif self.mode == "ask":
            self._moves = []

    def _on_undo(self, _: Intent) -> None:
        assert self._stage
        self._stage.rewind(max(0, self._stage.history.cursor - 1))
        self._moves = self._played()

    # Views.

    def _art_key(self) -> Hashable:
        return self._stage.art_key() if self._stage else ("sketch", self._sketch_key())

    def _art(self) -> Json:
        say = self.say
        art = self._stage.art(self.patterns) if self._stage else self._sketch_art()
        words = {
            "edit": say("Copy the position"),
            "ask": say("Is this allowed?"),
            "play": say("Play on from here"),
            "readings": say("Rules in use"),
            "python": say("Python that rebuilds this position"),
            "copy": say("Copy"),
            "copied": say("Copied"),
            "palette": say("Pieces to add"),
        }
        return art | {"words": art["words"] | words}

    def _card(self) -> Card:
        say, stage = self.say, self._stage
        if not stage:
            problem = self.position(self.house_rule)
            return problem if isinstance(problem, Card) else self._guidance()
        if self.mode == "play":
            return stage.story()
        if self._moves:
            allowed, title = self._ruling(self.house_rule)
            account = stage.account()
            start = stage.history.states[0]
            playable, objection = self._standing(start, self.house_rule)
            lines = account.lines if playable else (objection,)
            return replace(account, title=title, lines=lines, tone="good" if allowed else "bad")
        if stage.note or stage.state.winners:
            return stage.story()
        return Card(say("Is this allowed?"), (say("Make the disputed move on the board."),))

    def _ruling(self, house_rule: bool) -> tuple[bool, str]:
        say, position = self.say, self.position(house_rule)
        assert not isinstance(position, Card)
        if refusal_of(position, move := self._moves[-1]) or not self._standing(position, house_rule)[0]:
            return False, say("Not allowed")
        return (True, say("Allowed")) if is_sound(position, move) else (False, say("Wrong disc"))

    def _reading(self, house_rule: bool) -> Json:
        say, start = self.say, self.position(house_rule)
        if isinstance(start, Card):
            good, text = False, start.title
        else:
            good, text = self._standing(self._replayed(house_rule).state, house_rule)
            if self._moves and self.mode == "ask":
                playable, (good, ruling) = good, self._ruling(house_rule)
                refused = playable and refusal_of(start, self._moves[-1])
                text = f"{ruling}. {as_line(self._replayed(house_rule).story().title) if refused else text}"
        name = self._house_rule_name() if house_rule else say("Usual rules")
        return {
            "name": name,
            "text": text,
            "good": good,
            "on": house_rule,
            "chosen": house_rule == self.house_rule,
        }

    def _now(self) -> Position | Card:
        return self._stage.state if self._stage and self.mode == "play" else self.position(self.house_rule)

    def _buttons(self, stage: Stage) -> list[Json]:
        say = self.say
        if self.mode == "play":
            return [*stage.offered(), button("undo", say("Undo"), enabled=bool(self._played()))]
        return (
            [button("undo", say("Try another move"), main=True)] if self._played() else self._questions(stage)
        )

    def _scene(self, card: Card) -> Json:
        stage, now = self._stage, self._now()
        scene = {
            "game": self.game,
            "mode": self.mode,
            "readings": [self._reading(False), self._reading(True)],
            "python": "" if isinstance(now, Card) else self._python(now),
        }
        if stage:
            return scene | stage.motion() | {"board": stage.drawing(card), "buttons": self._buttons(stage)}
        return scene | self._sketch_view() | {"fields": [field.view() for field in self._fields()]}

    def still(self) -> str:
        now = self._now()
        return '<svg xmlns="http://www.w3.org/2000/svg"/>' if isinstance(now, Card) else now._repr_svg_()

    def summary(self) -> str:
        now = self._now()
        return f"{self.title} [{now.title if isinstance(now, Card) else now}]"
