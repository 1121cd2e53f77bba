"""An edge case: one question, asked of a position and of its "what if"."""

from collections.abc import Sequence

from rules_engine.lessons.step import Step
from rules_engine.lessons.task import Position, Task

Setting = tuple[Position | str, Task]


def case(
    title: str,
    rules: Sequence[str],
    setting: Setting,
    what_if: tuple[str, Setting],
    *,
    why: str,
    why_then: str = "",
    text: str = "",
    ask: str = "",
    ours: bool = False,
) -> Step:
    """`ask` holds in both settings. The "what if" takes the place of `text`, and `why_then` that of `why`."""
    change, changed = what_if
    variation = Step(change, *changed, title=title, ask=ask, why=why_then or why, rules=rules, ours=ours)
    return Step(text, *setting, title=title, ask=ask, why=why, rules=rules, ours=ours, what_if=variation)
