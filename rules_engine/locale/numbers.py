"""Numbers as each language writes them."""

from fractions import Fraction

from rules_engine.locale import Words

_IN_FRENCH = str.maketrans({",": "\u202f", ".": ","})


def number(value: float | Fraction, say: Words, decimals: int = 0) -> str:
    text = f"{round(float(value), decimals) + 0:,.{decimals}f}".replace("-", "−")
    return text.translate(_IN_FRENCH) if say.lang == "fr" else text


def percent(share: float | Fraction, say: Words, decimals: int = 1) -> str:
    return number(100 * share, say, decimals) + ("\u00a0%" if say.lang == "fr" else "%")
