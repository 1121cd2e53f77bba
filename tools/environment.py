"""The checkout's own `.venv`. Once it is complete, starting again runs no installer and needs no network."""

import json
import os
import subprocess
import sys
import tomllib
from pathlib import Path

from ludolab.console import CannotStart
from rules_engine.locale import Words

ROOT = Path(__file__).absolute().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
_INSTALLED = VENV / "ludolab-installed.json"
_LINES_OF_A_FAILURE = 6


def ensure(extra: str | None, say: Words) -> Path:
    wanted = set(requirements(extra))
    try:
        if not _works():
            _create(say)
        if not wanted <= (installed := _installed()):
            _link_checkout()
            _install(sorted(wanted), say)
            _INSTALLED.write_text(json.dumps(sorted(wanted | (installed & set(_pins())))), encoding="utf-8")
    except OSError as error:
        raise CannotStart(
            say(
                "Cannot write in the folder {folder} ({cause}). Copy it to a place that is not read-only.",
                folder=ROOT,
                cause=error.strerror,
            )
        ) from None
    return PYTHON


def requirements(extra: str | None) -> list[str]:
    """What pyproject.toml asks for, at the versions in pins.txt."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    asked = project["dependencies"] + project["optional-dependencies"].get(extra, [])
    pins = {pin.partition("==")[0]: pin for pin in _pins()}
    return [pins[requirement.partition(">")[0]] for requirement in asked]


def _pins() -> list[str]:
    lines = (ROOT / "pins.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def _works() -> bool:
    """False too if the environment's Python has since been removed or upgraded."""
    try:
        return subprocess.run([PYTHON, "-c", "import pip"], capture_output=True).returncode == 0
    except OSError:
        return False


def _installed() -> set[str]:
    try:
        return set(json.loads(_INSTALLED.read_bytes()))
    except (OSError, ValueError):
        return set()


def _create(say: Words) -> None:
    print(say("Making a Python environment for Ludolab…"))
    VENV.mkdir(exist_ok=True)
    # A `.venv` that somebody else made is completed, never emptied.
    command = [sys.executable, "-m", "venv", *(["--clear"] if _INSTALLED.exists() else []), str(VENV)]
    made = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if made.returncode:
        advice = say("Python could not make an environment. On Debian or Ubuntu, install python3-venv.")
        raise CannotStart(f"{made.stdout}{made.stderr}\n{advice}")


def _link_checkout() -> None:
    """A relative path holds no accent for Python to misread, and survives moving the checkout."""
    for packages in VENV.glob("Lib/site-packages" if os.name == "nt" else "lib/*/site-packages"):
        (packages / "ludolab.pth").write_text(os.path.relpath(ROOT, packages) + "\n", encoding="ascii")


def _install(wanted: list[str], say: Words) -> None:
    print(
        say("Installing what Ludolab needs. This takes the internet and a few minutes, the first time only.")
    )
    command = [
        str(PYTHON),
        "-u",
        "-m",
        "pip",
        "install",
        "--disable-pip-version-check",
        "--retries",
        "2",
        *wanted,
    ]
    lines = []
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace"
    ) as pip:
        for line in pip.stdout or ():
            lines.append(line)
            if line.startswith("Collecting "):
                print(".", end="", flush=True)
            elif line.startswith("Installing collected"):
                print("\n" + say("Downloaded. Unpacking…"))
    if pip.returncode:
        advice = say(
            "The installation failed. Check the internet connection, then run the same command again."
        )
        raise CannotStart("".join(["\n", *lines[-_LINES_OF_A_FAILURE:], advice]))
