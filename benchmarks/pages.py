"""Real JupyterLab pages for the measures that need them."""

import json
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from playwright.sync_api import Browser, Page, sync_playwright

from tools.browser import launch
from tools.running_lab import RunningLab, running_lab

ONE_BUTTON = """import ipywidgets
button = ipywidgets.Button(description="0")
button.on_click(lambda _: setattr(button, "description", str(int(button.description) + 1)))
button"""

# Only the course runs by itself. This presses Start for any other notebook, in the moment that it appears.
_PRESS_START = """new MutationObserver((_, observer) => {
  const start = document.querySelector("[data-action=start-notebook]");
  if (start) observer.disconnect();
  start?.click();
}).observe(document, { childList: true, subtree: true });"""


@contextmanager
def lab_and_browser() -> Iterator[tuple[RunningLab, Browser]]:
    with (
        tempfile.TemporaryDirectory() as folder,
        running_lab(Path(folder), "--lang", "en") as lab,
        sync_playwright() as playwright,
    ):
        yield lab, launch(playwright)


def write_notebook(lab: RunningLab, name: str, *sources: str) -> None:
    cell: dict[str, object] = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
    notebook = {
        "cells": [cell | {"id": f"cell-{index}", "source": source} for index, source in enumerate(sources)],
        "metadata": {
            "kernelspec": {"name": "python3", "display_name": "Python 3"},
            "ludolab": {"course": False},
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    (lab.folder / name).write_text(json.dumps(notebook), encoding="utf-8")


@contextmanager
def opened(lab: RunningLab, browser: Browser, name: str) -> Iterator[Page]:
    """With an empty cache and a new kernel."""
    with browser.new_context(viewport={"width": 1024, "height": 768}) as context:
        page = context.new_page()
        page.add_init_script(_PRESS_START)
        page.goto(lab.page_for(name, uuid4().hex), wait_until="commit")
        yield page
    for session in json.loads(lab.api("sessions")):
        lab.api(f"sessions/{session['id']}", "DELETE")
