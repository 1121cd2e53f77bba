"""Reading moves and the words of a position. Each type writes itself with `str`."""

from rules_engine.elios.moves import AddDisc, Group, Move, Place, Split
from rules_engine.elios.pieces import COLOURS, Hand
from rules_engine.inputs import number_in, shown, words_of

_USAGE = {
    "place": "'place RO' or 'place RO* Y'",
    "disc": "'disc' alone",
    "split": "two parts, as in 'split R OY' (a single ray cannot be split)",
    "group": "'group 0 RO,G*,YLB'",
}


def parse_move(text: str) -> Move:
    """Read a move, in any letter case and any order of rays."""
    verb, *rest = words_of(text, "a move")
    match verb.lower(), rest:
        case "place", [_] | [_, _]:
            return Place(*rest)
        case "disc", []:
            return AddDisc()
        case "split", [first, second]:
            return Split(first, second)
        case "group", [seat, groups]:
            return Group(number_in(seat, "the seat"), tuple(groups.split(",")))
    if verb.lower() in _USAGE:
        raise ValueError(f"cannot read {shown(text)}: write {_USAGE[verb.lower()]}")
    raise ValueError(f"unknown move {shown(verb)}: moves are {', '.join(_USAGE)}")


def as_move(move: Move | str) -> Move:
    return move if isinstance(move, Move) else parse_move(move)


def read_position(text: str) -> tuple[tuple[int, ...], int, tuple[Hand, ...], int, bool]:
    """The heights, discs, hands, seat and opening flag, not yet checked against the box."""
    words = words_of(text, "a position")
    if any(word[0] in ",/" or word[-1] in ",/" for word in words[:-2]):
        raise ValueError(f"the hands must have no space or gap, as in 'RO,G*/B,V': see {shown(text)}")
    if len(words) not in (4, 5):
        raise ValueError(
            f"a position has heights, discs, hands and seat, as in '11111111 2 RO,G*/B,V 0', "
            f"but {shown(text)} has {len(words)} word(s)"
        )
    heights, discs, hands, seat, *flag = words
    if flag and flag[0].lower() != "opening":
        raise ValueError(f"the fifth word of a position can only be 'opening', not {shown(flag[0])}")
    if len(heights) != len(COLOURS):
        raise ValueError(f"heights must be {len(COLOURS)} digits, one for each colour, not {shown(heights)}")
    return (
        tuple(number_in(digit, "a height") for digit in heights),
        number_in(discs, "discs"),
        tuple(() if hand == "-" else tuple(hand.split(",")) for hand in hands.split("/")),
        number_in(seat, "the seat"),
        bool(flag),
    )


def write_hands(hands: tuple[Hand, ...]) -> str:
    return "/".join(",".join(hand) or "-" for hand in hands)
