import subprocess
import sys

import pytest

from ludolab.console import CannotStart
from rules_engine.locale import Words
from tests.support import ROOT
from tools import environment


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    root = tmp_path / "Mes jeux d'été"
    root.mkdir()
    for name in ("pyproject.toml", "pins.txt"):
        (root / name).write_bytes((ROOT / name).read_bytes())
    for name in ("VENV", "PYTHON", "_INSTALLED", "ROOT"):
        monkeypatch.setattr(environment, name, root / getattr(environment, name).relative_to(ROOT))
    return root


def test_it_installs_once_and_again_only_for_what_is_new(checkout, monkeypatch):
    installs = []
    (checkout / ".venv").mkdir()
    (checkout / ".venv" / "theirs").touch()
    monkeypatch.setattr(environment, "_install", lambda wanted, _: installs.append(wanted))
    for extra in (None, None, "test", None, "test"):
        python = environment.ensure(extra, Words("en"))
    assert installs == [sorted(environment.requirements(extra)) for extra in (None, "test")]
    assert (checkout / ".venv" / "theirs").exists()
    (checkout / "beside.py").write_text("print('found')")
    assert subprocess.check_output([python, "-I", "-c", "import beside"], text=True) == "found\n"


def test_with_no_network_the_first_start_says_so_and_can_be_tried_again(checkout, monkeypatch):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    for _ in range(2):
        with pytest.raises(CannotStart, match="Check the internet connection"):
            environment.ensure(None, Words("en"))


@pytest.mark.parametrize("extra", [None, "test", "benchmark", "hub-trial"])
def test_every_requirement_is_pinned(extra):
    assert all("==" in pin for pin in environment.requirements(extra))


def test_a_typo_is_refused_by_a_bare_python_before_anything_is_installed():
    done = subprocess.run(
        [sys.executable, "-S", ROOT / "start.py", "--langue"], capture_output=True, text=True
    )
    assert (done.returncode, "--langue" in done.stderr) == (2, True)
