"""Copying a position of Elios."""

from collections.abc import Mapping, Sequence

from rules_engine import elios
from rules_engine.classroom.editor import Editor
from rules_engine.classroom.heights_explorer import checked_sun
from rules_engine.classroom.sun_sketch import SunSketch, box_is_empty
from rules_engine.elios.grouping import group_breach
from rules_engine.elios.pieces import FEWEST_PLAYERS, MOST_PLAYERS, RAYS, in_order, twin_in
from rules_engine.elios.rules import winners
from rules_engine.lessons.task import Position
from rules_engine.locale import Words, sentence
from rules_engine.refusal import Breach, IllegalMove
from rules_engine.tables.card import Card, Json, button
from rules_engine.tables.elios import refusals, scene
from rules_engine.tables.elios.names import ray_list, ray_name
from rules_engine.tables.intents import Intent
from rules_engine.tables.players import names_of
from rules_engine.tables.setup import Option, numbers, on_off
from rules_engine.tables.table import Handler

_USUAL = "22121211 2 RO,YG,B*/LC,V 0"


def _breach(group: str, house_rule: bool) -> Breach | None:
    return group_breach(elios.Deal((), (), house_rule), group)


class EliosEditor(Editor):
    game = "elios"

    def __init__(self, position: object, say: Words, seed: int) -> None:
        super().__init__("Elios", say, seed, False)
        sun = checked_sun(_USUAL if position is None else position)
        self._sketch, self._seat, self._opening = SunSketch.of(sun), sun.seat, sun.opening
        # New rays go to this hand, and to this group of it if there is one.
        self._hand = sun.seat
        self._group: int | None = None

    def _names(self) -> tuple[str, ...]:
        return names_of([""] * len(self._sketch.hands), self.say)

    def position(self, house_rule: bool) -> Position | Card:
        say, sketch, name = self.say, self._sketch, self._names()[self._seat]
        hands = tuple(map(tuple, sketch.hands))
        if not hands[self._seat] and not winners(hands):
            lines = (say("{name} has no rays left, and is skipped.", name=name),)
            return Card(say("Choose who plays"), lines, "special", ("E12",))
        try:
            return elios.Sun(tuple(sketch.heights), sketch.discs, hands, self._seat, self._opening)
        except ValueError:  # Every edit keeps to the box, so only the opening can be at fault.
            lines = (say("{name} has no group with a joker that fits.", name=name),)
            return Card(say("This cannot be the first move"), lines, "special", ("E5",))

    # Edits.

    def _edits(self) -> Mapping[str, Handler]:
        return {
            "resize": self._on_resize,
            "pick": self._on_select,
            "ray": self._on_ray,
            "remove": self._on_remove,
        }

    def _on_resize(self, intent: Intent) -> None:
        self.note = self._sketch.resize(intent, self.say)

    def _on_select(self, intent: Intent) -> None:
        seat = intent.index("seat", len(self._sketch.hands))
        group = intent.index("index", len(self._sketch.hands[seat])) if intent.has("index") else None
        self._hand, self._group = seat, group

    def _on_ray(self, intent: Intent) -> None:
        hand, ray = self._sketch.hands[self._hand], RAYS[intent.index("index", len(RAYS))]
        before, index = list(hand), len(hand) if self._group is None else self._group
        group = in_order("".join(hand[index : index + 1]) + ray)
        if breach := _breach(group, False):
            self.note = refusals.refused(IllegalMove((breach,)), (), self.say)
            return
        hand[index : index + 1] = [group]
        if self._sketch.fits_the_box():
            self._group = index
        else:
            hand[:], self.note = before, box_is_empty(self.say)

    def _on_remove(self, _: Intent) -> None:
        if self._group is not None:
            del self._sketch.hands[self._hand][self._group]
            self._group = None

    def _fields(self) -> Sequence[Option]:
        say, names = self.say, self._names()
        return [
            Option("players", say("Players"), str(len(names)), numbers(FEWEST_PLAYERS, MOST_PLAYERS)),
            Option(
                "seat",
                say("Who plays"),
                str(self._seat),
                {str(seat): name for seat, name in enumerate(names)},
            ),
            on_off("opening", say("First move"), self._opening, say),
        ]

    def _set(self, key: str, value: str) -> None:
        if key == "opening":
            self._opening = value == "on"
        elif key == "seat":
            self._seat = int(value)
        else:
            self._sketch.hands = [*self._sketch.hands, [], []][: int(value)]
            self._seat, self._hand, self._group = self._seat % int(value), 0, None

    # Views.

    def _guidance(self) -> Card:
        say = self.say
        lines = (say("Drag the discs and columns. Point at a group, or at +, then at the rays to add."),)
        return Card(say("Copy the position"), lines)

    def _sketch_art(self) -> Json:
        return scene.art(self.say)

    def _sketch_view(self) -> Json:
        say, names = self.say, self._names()
        return {
            "sketch": self._sketch.view(say),
            "hands": [
                {
                    "name": names[seat],
                    "adding": say("New group for {name}", name=names[seat]),
                    "selected": ("new" if self._group is None else self._group)
                    if seat == self._hand
                    else None,
                    "groups": [{"rays": group, "label": ray_list(group, say)} for group in hand],
                }
                for seat, hand in enumerate(self._sketch.hands)
            ],
            "palette": [{"art": ray, "label": sentence(ray_name(ray, say))} for ray in RAYS],
            "buttons": [button("remove", say("Remove"), enabled=self._group is not None)],
        }

    def _house_rule_name(self) -> str:
        say = self.say
        return say("House rule: never two of a colour in a group")

    def _standing(self, position: Position, house_rule: bool) -> tuple[bool, str]:
        assert isinstance(position, elios.Sun)
        say, groups = self.say, [group for hand in position.hands for group in hand]
        if position.winners:
            return False, say("The game is over.")
        if any(_breach(group, house_rule) for group in groups):
            return False, say("A group with two of a colour is forbidden.")
        if any(map(twin_in, groups)):
            return True, say("Two of a colour may be grouped, but must be split.")
        return True, say("The game goes on.")

    def _python(self, position: Position) -> str:
        house_rule = ", forbid_twins=True" if self.house_rule else ""
        return f"from widgets import Elios; Elios(position={str(position)!r}{house_rule})"
