"""From a real click to the frame after the one that draws Python's answer."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Locator

from benchmarks.pages import ONE_BUTTON, lab_and_browser, opened, write_notebook
from benchmarks.result import Result

_ROUNDS, _CLICKS = 5, 12
_CLACK = """from rules_engine import clack
from widgets import Clack, Elios
Clack(position=clack.new_game().play("roll white white"))"""
_ELIOS = "Elios(players=2, seed=1)"

# A message posted from an animation frame arrives once that frame has been laid out and painted.
_WATCH = """root => {
  window.latency = new Promise((resolve, reject) => root.addEventListener("click", () => {
    setTimeout(() => reject(new Error("the click changed no text")), 10000);
    const clicked = performance.now();
    const before = root.textContent;
    const observer = new MutationObserver(() => {
      if (root.textContent === before) return;
      observer.disconnect();
      requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => resolve(performance.now() - clicked);
        channel.port2.postMessage(null);
      });
    });
    observer.observe(root, { subtree: true, childList: true, characterData: true });
  }, { capture: true, once: true }));
}"""


def timed_click(root: Locator, target: Locator) -> float:
    root.page.wait_for_timeout(120)
    root.evaluate(_WATCH)
    target.click()
    return float(root.page.evaluate("window.latency"))


def measure() -> Iterator[Result]:
    times: dict[str, list[float]] = {"Button": [], "Clack! grab": [], "Elios pick": [], "Elios place": []}
    with lab_and_browser() as (lab, browser):
        write_notebook(lab, "clicks.ipynb", ONE_BUTTON, _CLACK, _ELIOS)
        with opened(lab, browser, "clicks.ipynb") as page:
            button = page.locator(".jupyter-button")
            clack, elios = (page.locator(f"[data-ludolab={game}]") for game in ("clack", "elios"))
            elios.wait_for(state="attached", timeout=60_000)
            page.wait_for_timeout(2000)
            for _ in range(_ROUNDS):
                times["Button"] += [timed_click(button, button) for _ in range(_CLICKS)]
                for disc in range(_CLICKS):
                    times["Clack! grab"].append(timed_click(clack, clack.locator(f'[data-disc="{disc}"]')))
                clack.locator("[data-action=new]").click()
                for _ in range(_CLICKS):
                    times["Elios pick"].append(timed_click(elios, elios.locator('[data-group="LG*"]')))
                    times["Elios place"].append(timed_click(elios, elios.locator("[data-action=place]")))
                    elios.locator("[data-action=undo]").click()
    stock = median(times.pop("Button"))
    for work, taken in times.items():
        yield Result(f"Click to next frame: {work}", median(taken), stock, "ms", 1.5)
