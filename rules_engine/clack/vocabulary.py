"""The words that people type for colours and symbols, in English and French."""

import re
import unicodedata
from collections.abc import Collection
from difflib import SequenceMatcher, get_close_matches

from rules_engine.clack.pieces import COLOURS, MARKS_PER_DISC, SYMBOLS

# The first spelling of each is the one that we write.
_FRENCH = {
    "red": ("rouge",),
    "yellow": ("jaune",),
    "green": ("vert", "verte"),
    "blue": ("bleu", "bleue"),
    "purple": ("violet", "violette", "mauve"),
    "lightning": ("éclair",),
    "puzzle": ("puzzle",),
    "star": ("étoile",),
    "flower": ("fleur",),
    "foot": ("pied",),
}
SPELLINGS = {
    "en": {face: face for face in (*COLOURS, *SYMBOLS)},
    "fr": {word: face for face, words in _FRENCH.items() for word in words},
}
# As in "une pièce de puzzle bleue" or "a red star and a blue lightning bolt".
_FILLERS = frozenset(("a", "and", "bolt", "de", "et", "piece", "un", "une"))
_BETWEEN_WORDS = re.compile(r"""[\s,;|/+&.:()"'‘’“”«»_–—-]+""")  # noqa: RUF001
_ONE_SLIP = 0.66


def plain(text: str) -> str:
    """With no capitals, accents or invisible characters."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf", "Cc"))


_FACES = {plain(word): face for words in SPELLINGS.values() for word, face in words.items()}


def words_in(cell: str) -> list[str]:
    """As they were typed."""
    return [word for word in _BETWEEN_WORDS.split(cell) if plain(word)]


def is_filler(word: str) -> bool:
    return plain(word) in _FILLERS


def face_of(word: str) -> str | None:
    return _FACES.get(plain(word))


def resembles_a_face(word: str) -> bool:
    return bool(get_close_matches(plain(word), _FACES, 1, _ONE_SLIP))


def are_initials(letters: str) -> bool:
    """Of a disc's marks, in either language and either order, as "EB PR FV" is."""
    letters = plain(letters)
    if len(letters) != 2 * MARKS_PER_DISC:
        return False
    colours, symbols = (
        {word[0] for word, face in _FACES.items() if face in kind} for kind in (COLOURS, SYMBOLS)
    )
    return all(
        (one in colours and other in symbols) or (one in symbols and other in colours)
        for one, other in zip(letters[::2], letters[1::2], strict=True)
    )


def is_pictures(text: str) -> bool:
    """Emoji and the like, with no word beside them."""
    return not re.search(r"\w{2}", text) and any(unicodedata.category(sign) == "So" for sign in text)


def language_of(words: Collection[str], otherwise: str) -> str:
    typed = [plain(word) for word in words]

    def support(lang: str) -> tuple[int, bool]:
        known = set(map(plain, SPELLINGS[lang]))
        return sum(word in known for word in typed), lang == otherwise

    return max(SPELLINGS, key=support)


def nearest(word: str, lang: str, faces: Collection[str]) -> str:
    """The language of the file, and the kind of word that is missing, settle a close call."""
    typed = plain(word)[:30]

    def closeness(known: str) -> float:
        letters = plain(known)
        in_order = SequenceMatcher(None, typed, letters)
        # The second ratio takes no notice of order, and so sees through two swapped letters.
        alike = (in_order.ratio() + in_order.quick_ratio()) / 2
        return alike + 0.1 * (known in SPELLINGS[lang]) + 0.1 * (_FACES[letters] in faces)

    return max((known for words in SPELLINGS.values() for known in words), key=closeness)


def spelt(face: str, lang: str) -> str:
    return _FRENCH[face][0] if lang == "fr" else face
