"""A whole position as one SVG file. It has no words, so it serves every language."""

from base64 import b64encode
from collections.abc import Collection, Sequence
from html import escape

from rules_engine.pictures import clack_art, elios_art
from rules_engine.pictures.scatter import ASPECT, scatter
from rules_engine.pictures.side_view import side_view
from rules_engine.pictures.sun_view import sun_view
from rules_engine.pictures.svg import ACCENT, INK, PAPER, boxed

_WIDTH = 720


class Drawable:
    """A state that draws itself in a notebook, trusted or not."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        raise NotImplementedError

    def _repr_html_(self) -> str:
        return as_image(self._repr_svg_(), str(self))


def as_image(svg: str, description: str) -> str:
    source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
    return f'<img src="{source}" alt="{escape(description)}" style="max-width:100%">'


def _sheet(height: float, body: str, style: str = "") -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {height:.0f}" width="{_WIDTH}" '
        f'height="{height:.0f}" font-family="sans-serif" style="color:{INK};{style}">'
        f'<rect width="100%" height="100%" rx="14" fill="{PAPER}"/>{body}</svg>'
    )


def _number(value: int, x: float, y: float) -> str:
    style = f'text-anchor="middle" font-size="20" font-weight="700" fill="{INK}"'
    return f'<text x="{x:.0f}" y="{y:.0f}" {style}>{value}</text>'


def elios(
    heights: Sequence[int],
    discs: int,
    jokers: Collection[tuple[int, int]],
    hands: Sequence[Sequence[str]],
    seat_to_move: int | None,
) -> str:
    body = boxed(sun_view(heights, discs, jokers), 10, 10, 340, 250)
    body += boxed(side_view(heights, discs, jokers), 365, 15, 340, 240)
    for seat, hand in enumerate(hands):
        top = 270 + 58 * seat
        edge = f'stroke="{ACCENT}" stroke-width="4"' if seat == seat_to_move else 'stroke="#c9ccd2"'
        body += f'<rect x="12" y="{top}" width="696" height="50" rx="10" fill="#fff" {edge}/>'
        body += _number(seat, 32, top + 32)
        step = min(22, 645 / max(1, sum(len(group) + 0.6 for group in hand)))
        left = 56.0
        for group in hand:
            for letter in group:
                body += boxed(elios_art.ray(letter), left, top + 4, step, 42)
                left += step
            left += 0.6 * step
    return _sheet(272 + 58 * len(hands), body)


def clack(
    deck: Sequence[Sequence[tuple[str, str]]],
    table: Sequence[int],
    piles: Sequence[int],
    dice: tuple[str, str] | None,
    scatter_seed: int,
) -> str:
    height = 440
    layout = scatter(len(deck), scatter_seed)
    size = layout.diameter * height
    body = f"<defs>{clack_art.patterns('ll-still')}</defs>"
    cloth = f'width="{ASPECT * height + 12:.0f}" height="{height + 12}"'
    body += f'<rect x="8" y="8" {cloth} rx="14" fill="#d9e7e0"/>'
    for disc in table:
        x, y, turn = layout.spots[disc]
        left, top = 14 + x * (ASPECT * height - size), 14 + y * (height - size)
        body += boxed(clack_art.disc(deck[disc], turn), left, top, size, size)
    faces = [clack_art.colour_face(dice[0]), clack_art.symbol_face(dice[1])] if dice else []
    for index, face in enumerate(faces or [clack_art.unrolled_die()] * 2):
        body += boxed(face, 538 + 88 * index, 14, 82, 82)
    for seat, count in enumerate(piles):
        left, top = 542 + 58 * (seat % 3), 116 + 172 * (seat // 3)
        body += boxed(clack_art.pile(count, max(12, *piles)), left, top, 50, 130)
        body += _number(count, left + 25, top + 154)
    patterns = "".join(f"--ll-{colour}:url(#ll-still-{colour});" for colour in clack_art.PATTERNED)
    return _sheet(height + 28, body, patterns)
