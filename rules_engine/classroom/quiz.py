"""Exercises that are answered by a lettered choice, alone or by a class's vote."""

from collections.abc import Iterator
from dataclasses import replace
from string import ascii_uppercase

from rules_engine import clack, elios
from rules_engine.classroom.exercise import Exercise, marked
from rules_engine.lessons.find_all import FindAll
from rules_engine.lessons.guided import GuidedGame
from rules_engine.lessons.step import Step
from rules_engine.lessons.task import Move, after
from rules_engine.locale import Words
from rules_engine.tables.card import Card, Json
from rules_engine.tables.elios.cards import move_pictures
from rules_engine.tables.intents import Intent

_MOST_HANDS = 999


class Quiz(Exercise):
    def __init__(self, step: Step, say: Words, *, one_try: bool = False) -> None:
        super().__init__(step, say)
        self._one_try = one_try
        self._choices = step.task.choices(step.position, say)
        self._ruled_out: set[int] = set()
        self._chosen: int | None = None

    def _act(self, intent: Intent) -> None:
        say = self.say
        self._verdict = Card(
            say("Choose an answer"), (say("This time, use the lettered buttons."),), "special"
        )

    def choose(self, intent: Intent) -> None:
        index = intent.index("index", len(self._choices))
        if self.over or self._demonstration:
            return
        self.retry()
        self._play_out(index)
        choice = self._choices[index]
        if choice.right:
            self._succeed()
            return
        self._ruled_out.add(index)
        self.over = self._one_try
        self._fail(choice.trap, resume_at=0)

    def _play_out(self, index: int) -> None:
        self._chosen = index
        self.stage.rewind()
        self.stage.perform(self._choices[index].moves)

    def retry(self) -> None:
        super().retry()
        if not self.over:
            self._chosen = None

    def _nudge(self) -> Card:
        say = self.say
        wrong = [n for n, choice in enumerate(self._choices) if not choice.right and n not in self._ruled_out]
        self._ruled_out.update(wrong[:1])
        proposal = self.step.task.proposal(self.step.position)
        if isinstance(proposal, elios.Place):
            self.stage.preview(proposal)
        return Card(say("Hint"), (say("A crossed answer is wrong."),), "special")

    def _demonstrate(self) -> Iterator[None]:
        self._hand = right = next(index for index, choice in enumerate(self._choices) if choice.right)
        yield
        self._play_out(right)
        self._now_you(0)

    def _told(self, title: str, *, explained: bool) -> Card:
        """The answer has just been played out, so its reason is given to a wrong guess too."""
        card, step = super()._told(title, explained=True), self.step
        if explanation := step.task.explanation(step.position, self.say):
            return replace(card, lines=tuple(filter(None, (explanation, step.why))))
        return card

    def _how(self) -> str:
        say = self.say
        return say("Choose your answer.")

    def _is_live(self) -> bool:
        return False

    def _about(self) -> Move | None:
        untouched = not self.stage.history.cursor and not self.stage.note
        return self.step.task.proposal(self.step.position) if untouched else None

    def buttons(self) -> list[Json]:
        return []

    def _mark(self, index: int) -> str:
        if self._choices[index].right and (self.over or index == self._chosen):
            return "right"
        return "wrong" if index in self._ruled_out else ""

    def choices(self) -> list[Json]:
        return [
            {
                "letter": ascii_uppercase[index],
                "label": choice.label,
                "spoken": choice.spoken or choice.label,
                "pictures": choice.pictures,
                "disc": choice.disc,
                **marked(self._mark(index), self.say),
                "pointed": self._hand == index,
            }
            for index, choice in enumerate(self._choices)
        ]

    def prompt(self) -> Json:
        prompt, proposal = super().prompt(), self.step.task.proposal(self.step.position)
        if not prompt["cue"] and isinstance(proposal, elios.Place | elios.Split):
            prompt["cue"] = move_pictures(proposal)
        return prompt


class Vote(Quiz):
    """On a projector: the question, the vote, then the reveal. Until then, nothing is played or hinted."""

    def __init__(self, step: Step, say: Words) -> None:
        task = step.task
        if isinstance(task, GuidedGame):
            step = Step(step.text, task.next_question(step.position) or step.position, task, title=step.title)
        super().__init__(step, say)
        self.phase = "question"
        self._hands: dict[int, int] = {}

    def advance(self) -> bool:
        """False once there is nothing more to show."""
        if self.phase == "question":
            self.phase = "vote"
        elif self.phase == "vote":
            self._reveal(self._solution())
        else:
            return False
        return True

    def _solution(self) -> tuple[Move, ...]:
        """To place one group would change what the others fit, so a search for groups plays nothing."""
        step = self.step
        finds_groups = isinstance(step.task, FindAll) and step.game == "elios"
        return () if finds_groups else step.task.solution(step.position, self.say)

    def sequel(self) -> Step | None:
        """The next turn of a guided game."""
        step = self.step
        if isinstance(step.task, GuidedGame) and not (then := after(step.position, self._solution())).winners:
            return Step("", then, step.task, title=step.title)
        return None

    def _reveal(self, moves: tuple[Move, ...]) -> None:
        say = self.say
        self.phase, self.solved, self.over = "reveal", True, True
        self.stage.rewind()
        self.stage.perform(moves)
        right = [ascii_uppercase[index] for index, choice in enumerate(self._choices) if choice.right]
        title = say.plural("Answer: {letters}", "Answers: {letters}", len(right), letters=", ".join(right))
        self._verdict = replace(self._told(title, explained=True), tone="good")

    def choose(self, intent: Intent) -> None:
        self._play_for_the_class(intent.index("index", len(self._choices)))

    def act(self, intent: Intent) -> None:
        for index, choice in enumerate(self._choices):
            if choice.disc is not None and intent.says("do", "grab") and intent.says("disc", choice.disc):
                self._play_for_the_class(index)

    def _play_for_the_class(self, index: int) -> None:
        """The answer that a pupil calls out, right or wrong."""
        choice, say = self._choices[index], self.say
        self._reveal(choice.moves)
        self.trap = ""
        if not choice.right:
            self._ruled_out.add(index)
            self._fail(choice.trap)
            assert self._verdict
            title = say("Not {letter}", letter=ascii_uppercase[index])
            lines = self.stage.account().lines if self.stage.note else self._verdict.lines
            self._verdict = replace(self._verdict, title=title, lines=lines)

    def count_hands(self, intent: Intent) -> None:
        index = intent.index("index", len(self._choices))
        if intent.has("hands"):
            self._hands[index] = intent.index("hands", _MOST_HANDS + 1)
        else:
            self._hands.pop(index, None)

    def hint(self) -> None:
        pass

    def watch(self) -> None:
        pass

    def card(self) -> Card:
        say = self.say
        return self._verdict or Card(say("Vote!") if self.phase == "vote" else say("Question"))

    def choices(self) -> list[Json]:
        say = self.say
        return [
            choice
            | {
                "hands": (hands := self._hands.get(index)),
                "tally": "" if hands is None else say.plural("{count} hand", "{count} hands", hands),
                "asking": say("Hands up for {letter}", letter=choice["letter"]),
            }
            for index, choice in enumerate(super().choices())
        ]

    def board(self, card: Card) -> Json:
        drawn = super().board(card)
        if isinstance(self.step.position, clack.Game):
            drawn["letters"] = {
                choice.disc: letter
                for choice, letter in zip(self._choices, ascii_uppercase, strict=False)
                if choice.disc is not None
            }
        return drawn
