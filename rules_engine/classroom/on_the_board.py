"""Exercises that are answered by playing on the board."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules_engine import clack, elios
from rules_engine.classroom.clack_stage import ClackStage
from rules_engine.classroom.elios_stage import EliosStage
from rules_engine.classroom.exercise import Exercise, marked
from rules_engine.lessons import traps
from rules_engine.lessons.find_all import FindAll
from rules_engine.lessons.guided import OPPONENT, kind_roll, next_move
from rules_engine.lessons.make_move import MakeMove
from rules_engine.lessons.step import Step
from rules_engine.lessons.task import PUPIL, Move, Position, is_sound
from rules_engine.locale import Words
from rules_engine.tables.card import Card, Json, button
from rules_engine.tables.clack import cards as clack_cards
from rules_engine.tables.elios.cards import move_pictures
from rules_engine.tables.elios.names import ray_list
from rules_engine.tables.intents import Intent
from rules_engine.tables.players import Bot, Player


class OnTheBoard(Exercise):
    def _slip(
        self, before: Position, move: Move, cursor: int, *, trap: bool = True, objection: str = ""
    ) -> None:
        """A refused move leaves the position as it was, so there is nothing to take back."""
        moved = self.stage.history.cursor != cursor
        named = traps.behind_accepting(before, move) if trap else ""
        self._fail(named, objection=objection, resume_at=cursor if moved else None)

    def _nudge_towards(self, move: Move) -> Card:
        say, state = self.say, self.stage.state
        self.stage.preview(move)
        if isinstance(move, clack.Grab):
            rings = clack_cards.rings(state, [move.disc], state.roll)
            return Card(say("Hint"), (say("Look at the ringed disc."),), "special", pointing=rings)
        if isinstance(move, clack.Roll):
            return Card(say("Hint"), (say("The dice must be rolled first."),), "special", pictures=("roll",))
        if isinstance(move, clack.End):
            return Card(say("Hint"), (say("No disc matches any more."),), "special", pictures=("end",))
        if isinstance(move, elios.AddDisc):
            words = say("Think of the discs.")
        elif isinstance(move, elios.Group):
            words = say("Here is one way to group them.")
        else:
            words = say("Look at this group: {rays}.", rays=ray_list(move.group, say))
        return Card(say("Hint"), (words,), "special", pictures=move_pictures(move))


class OneMove(OnTheBoard):
    def __init__(self, step: Step, task: MakeMove, say: Words) -> None:
        super().__init__(step, say)
        self._task = task
        self._set_the_scene()

    def _set_the_scene(self) -> None:
        if proposal := self._task.proposal(self.step.position):
            self.stage.preview(proposal)
        first = self._task.right_moves(self.step.position)[0]
        if isinstance(first, clack.Roll) and isinstance(self.stage, ClackStage):
            self.stage.load_dice(first)

    def retry(self) -> None:
        rewound = self._resume_at is not None
        super().retry()
        if rewound:
            self._set_the_scene()

    def _act(self, intent: Intent) -> None:
        # While rays are being grouped, pointing at another hand would start on that one.
        changes_seat = isinstance(self.step.position, elios.Deal) and intent.says("do", "pick")
        if changes_seat or not (attempt := self.stage.act(intent)):
            return
        before, move = attempt
        if self._task.accepts(before, move):
            self._succeed()
        else:
            sound = is_sound(before, move)
            objection = self._task.objection(before, move, self.step.hint, self.say) if sound else ""
            self._slip(before, move, 0, objection=objection)

    def _nudge(self) -> Card:
        return self._nudge_towards(self._task.right_moves(self.step.position)[0])

    def _demonstrate(self) -> Iterator[None]:
        yield from self._point_and_play(self._task.solution(self.step.position, self.say))
        self._now_you(0)

    def _board_buttons(self) -> list[Json]:
        position = self.step.position
        grab_alone = isinstance(position, clack.Game) and position.roll and self._task.asks_for("grab")
        return [] if grab_alone else super()._board_buttons()


class DiscHunt(OnTheBoard):
    def __init__(self, step: Step, task: FindAll, say: Words) -> None:
        super().__init__(step, say)
        self._task = task

    def _act(self, intent: Intent) -> None:
        cursor = self.stage.history.cursor
        if not (attempt := self.stage.act(intent)):
            return
        game, say = self.stage.state, self.say
        if not is_sound(*attempt):
            # Someone who has already taken a disc has understood the white face, and only overlooked one.
            self._slip(*attempt, cursor, trap=not (cursor and isinstance(attempt[1], clack.End)))
        elif not game.roll or not (game.matching or self._task.says_when_done):
            self._succeed()
        else:
            self._verdict = Card(say("Well spotted!"), (say("Any more?"),), "good", pictures=("✓",))

    def _remaining(self) -> tuple[Move, ...]:
        return self._task.solution(self.stage.state, self.say)

    def _nudge(self) -> Card:
        return self._nudge_towards(self._remaining()[0])

    def _demonstrate(self) -> Iterator[None]:
        cursor = self.stage.history.cursor
        yield from self._point_and_play(self._remaining())
        self._now_you(cursor)

    def _board_buttons(self) -> list[Json]:
        return super()._board_buttons() if self._task.says_when_done else []


class GroupHunt(OnTheBoard):
    """Groups are only pointed at: placing one would change what the others fit."""

    def __init__(self, step: Step, task: FindAll, say: Words) -> None:
        super().__init__(step, say)
        self._targets = {
            move.group: move for move in task.targets(step.position) if isinstance(move, elios.Place)
        }
        self._fitting = [group for group, move in self._targets.items() if is_sound(step.position, move)]
        self._marks: dict[str, str] = {}

    def _missing(self) -> list[elios.Place]:
        return [self._targets[group] for group in self._fitting if group not in self._marks]

    def _act(self, intent: Intent) -> None:
        sun, say = self.stage.state, self.say
        if intent.says("do", "end"):
            self._finish()
        elif intent.says("do", "pick") and not intent.says("seat", sun.seat):
            self.stage.act(intent)
        elif intent.says("do", "pick"):
            hand = sun.hands[sun.seat]
            move = self._targets[hand[intent.index("index", len(hand))]]
            self._mark(move)
            if move.group in self._fitting:
                self._verdict = Card(say("It fits!"), (say("Any more?"),), "good", pictures=tuple(move.group))
            else:
                self.stage.perform([move])
                self._slip(sun, move, 0)

    def _mark(self, move: elios.Place) -> None:
        self._marks[move.group] = "right" if move.group in self._fitting else "wrong"
        self.stage.preview(move)

    def _finish(self) -> None:
        say = self.say
        self.stage.rewind()
        if missing := self._missing():
            self.stage.preview(missing[0])
            left = say("This group fits too: {rays}.", rays=ray_list(missing[0].group, say))
            self._fail(traps.behind_rejecting(self.stage.state, missing[0]), objection=left)
        else:
            self._succeed()

    def _told(self, title: str, *, explained: bool) -> Card:
        card, say = super()._told(title, explained=explained), self.say
        count = say.plural("{count} group fits.", "{count} groups fit.", len(self._fitting))
        return replace(card, lines=(count, *card.lines)) if explained else card

    def retry(self) -> None:
        if self._watched:
            self._marks = {}
        super().retry()

    def _nudge(self) -> Card:
        if missing := self._missing():
            return self._nudge_towards(missing[0])
        say = self.say
        return Card(say("Hint"), (say("You have found them all."),), "special", pictures=("end",))

    def _demonstrate(self) -> Iterator[None]:
        for move in self._missing():
            self._mark(move)
            yield
        self.stage.rewind()
        self._hand_on_button = "end"
        yield
        self._now_you(0)

    def _board_buttons(self) -> list[Json]:
        say = self.say
        return [button("end", say("No more groups!"), main=True)]

    def _how(self) -> str:
        say = self.say
        return say("Point at each group that fits.")

    def board(self, card: Card) -> Json:
        drawn: Json = super().board(card) | {"aiming": False}
        for group in drawn["hands"][self.stage.state.seat]["groups"]:
            group |= marked(self._marks.get(group["rays"], ""), self.say)
        return drawn


class ShortGame(OnTheBoard):
    """The real board against a robot, with a word of guidance at each turn. Finishing it is enough."""

    def _players(self) -> Sequence[Player]:
        pupil, *others = super()._players()
        return [pupil, *(Bot(OPPONENT, name=str(name)) for name in others)]

    def _act(self, intent: Intent) -> None:
        if isinstance(self.stage, ClackStage) and not self.stage.state.roll:
            self.stage.load_dice(kind_roll(self.stage.state))
        if self.stage.act(intent):
            self._hints = 0
        self._see_if_over()

    def tick(self) -> None:
        super().tick()
        self._verdict = None
        self._see_if_over()

    def _see_if_over(self) -> None:
        self.solved = self.over = bool(self.stage.state.winners)

    def _pupil_may_move(self) -> bool:
        state = self.stage.state
        return isinstance(state, clack.Game) or state.seat == PUPIL

    def hint(self) -> None:
        if self._pupil_may_move():
            super().hint()

    def watch(self) -> None:
        if self._pupil_may_move():
            super().watch()

    def _nudge(self) -> Card:
        return self._nudge_towards(next_move(self.stage.state))

    def _demonstrate(self) -> Iterator[None]:
        yield from self._point_and_play([next_move(self.stage.state)])

    def _is_live(self) -> bool:
        return True

    def card(self) -> Card:
        if self._verdict or self._demonstration:
            return super().card()
        story, state, say = self.stage.story(), self.stage.state, self.say
        if self.stage.note or not isinstance(self.stage, EliosStage) or self.stage.busy:
            return story
        if state.winners or state.seat != PUPIL or state.opening:
            return story
        fitting = len({move.group for move in state.legal_moves() if isinstance(move, elios.Place)})
        if not fitting:
            return replace(story, advice=say("None of your groups fits: add a disc, or split."))
        return replace(story, advice=say.plural("{count} group fits.", "{count} groups fit.", fitting))

    def buttons(self) -> list[Json]:
        """The hand shows a child who cannot read which button comes next."""
        state = self.stage.state
        prompted = isinstance(state, clack.Game) and not state.matching
        return [offered | {"pointed": True} if prompted else offered for offered in super().buttons()]
