"""From opening the page to live widgets."""

from collections.abc import Iterator
from statistics import median

from benchmarks.pages import ONE_BUTTON, lab_and_browser, opened, write_notebook
from benchmarks.result import Result
from ludolab import course

_ROUNDS = 7
_WHEN_THERE = (
    "([selector, count]) => document.querySelectorAll(selector).length >= count && performance.now()"
)


def measure() -> Iterator[Result]:
    start = course.start_notebook("en")
    awaited = {start: ("[data-ludolab]", 2), "button.ipynb": (".jupyter-button", 1)}
    times: dict[str, list[float]] = {name: [] for name in awaited}
    with lab_and_browser() as (lab, browser):
        for _ in range(_ROUNDS + 1):
            write_notebook(lab, "button.ipynb", ONE_BUTTON)
            (lab.folder / start).write_bytes(course.shipped()[start].read_bytes())
            for name, widgets in awaited.items():
                with opened(lab, browser, name) as page:
                    live = page.wait_for_function(_WHEN_THERE, arg=widgets, timeout=60_000)
                    times[name].append(live.json_value())
    # The first round warms the server.
    ours, stock = (median(taken[1:]) for taken in times.values())
    yield Result("Page opened to live boards", ours, stock, "ms", 1.3)
