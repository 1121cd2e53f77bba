import pytest

from rules_engine import clack
from tests.support import CASES

LINE = "red star,yellow foot,blue star\n"
DISC = (("red", "star"), ("yellow", "foot"), ("blue", "star"))


@pytest.fixture
def read(tmp_path):
    def read(content):
        file = tmp_path / "deck.csv"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return clack.read_deck(file)

    return read


def test_the_default_deck_is_the_reference_deck():
    assert clack.new_game().deck == clack.read_deck(str(CASES / "clack-deck.csv"))


@pytest.mark.parametrize(
    "content",
    [
        LINE,
        "\ufeff" + LINE.replace("\n", "\r\n"),
        "\n,,\n" + LINE.upper() + "\r",
        '"blue star", "red  star" ,yellow foot,',
    ],
)
def test_the_same_disc_however_it_is_saved(read, content):
    assert read(content) == (DISC,)


def test_the_largest_deck_is_read(read):
    assert len(read((LINE * 1000).ljust(256 * 1024, "\n"))) == 1000


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "1 to 1000 discs, not 0"),
        (LINE + "red star,yellow foot\n", "line 2: a disc has 3 marks, not 2$"),
        (LINE.replace(",", ";"), "line 1: .*put commas between"),
        (LINE.replace("blue", "bleu"), "line 1: a colour must be one of .* not 'bleu'"),
        (LINE.replace("foot", "white"), "a symbol must be one of .* not 'white'"),
        (LINE.replace("yellow foot", "foot"), "a colour then a symbol"),
        (LINE.replace("blue", "red"), "red comes twice"),
        (LINE.encode("utf-16"), "not UTF-8"),
        (LINE.encode("utf-16-le"), "not UTF-8"),
        (LINE * 1001, "at most 1000 discs"),
        (LINE * 200_000, "too large: over 256 kB"),
        (LINE.ljust(256 * 1024 + 1, "\n"), "too large"),
        (LINE.replace("\n", ",green foot"), "3 marks, not 4$"),
        (LINE.replace("foot", "foot foot"), "a colour then a symbol"),
        ("x" * 200_000, "field larger"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_file_is_refused_with_its_cause(read, content, cause):
    with pytest.raises(ValueError, match=f"cannot read the deck 'deck.csv': .*{cause}"):
        read(content)


def test_a_missing_file_or_a_folder_is_named(tmp_path):
    for path in (tmp_path / "nowhere.csv", tmp_path):
        with pytest.raises(ValueError, match="no such file"):
            clack.read_deck(path)
