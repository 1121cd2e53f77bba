"""python3 start.py test [ARGUMENTS FOR PYTEST]: every check, then a list of those that failed."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools import browser, firefox, node
from tools.environment import ROOT

_WITH_BROWSERS = "pytest, with the browser tests"


def _module(*arguments: str) -> list[str]:
    return [sys.executable, "-m", *arguments]


def main(pytest_arguments: list[str]) -> None:
    # On a new machine, the browsers are installed while the first checks run.
    browsers = ThreadPoolExecutor().submit(browser.ensure, firefox=not firefox.find())
    lint_imports = "import sys; from importlinter.cli import lint_imports; sys.exit(lint_imports())"
    checks = {
        "ruff": _module("ruff", "check"),
        "ruff format": _module("ruff", "format", "--check"),
        "mypy --strict": _module("mypy", "--strict"),
        "tsc": node.typescript(),
        "import-linter": [sys.executable, "-c", lint_imports],
        "nbval": _module(
            "pytest",
            "-q",
            *("-n", "2", "--dist", "loadfile"),
            "--nbval",
            "--nbval-current-env",
            "--nbval-sanitize-with",
            "tests/nbval.cfg",
            "notebooks",
        ),
        _WITH_BROWSERS: _module("pytest", "-q", "-n", "2", "--dist", "loadfile", *pytest_arguments),
    }
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])
    failed = []
    for name, command in checks.items():
        if name == _WITH_BROWSERS:
            browsers.result()
        print(f"\n== {name}", flush=True)
        if subprocess.run(command, cwd=ROOT, env=os.environ | {"PATH": path}).returncode:
            failed.append(name)
    if failed:
        sys.exit(f"\nFailed: {', '.join(failed)}")


if __name__ == "__main__":
    main(sys.argv[1:])
