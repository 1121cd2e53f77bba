import re

import pytest

import rules_engine
import widgets
from rules_engine import lessons
from tests.support import ROOT
from widgets import labs
from widgets.labs.probability.bench import QUESTIONS

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(name):
    return (ROOT / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", ["README.md", "docs/api.md", "docs/labs.md"])
def test_the_examples_run(page):
    examples = re.findall(r"```python\n(.*?)```", text_of(page), re.DOTALL)
    assert examples
    exec("\n".join(examples), {})


@pytest.mark.parametrize(
    "module",
    [
        rules_engine,
        rules_engine.clack,
        rules_engine.elios,
        rules_engine.bots,
        rules_engine.analysis,
        lessons,
        widgets,
    ],
)
def test_every_exported_name_is_documented(module):
    assert [name for name in module.__all__ if not re.search(rf"\b{name}\b", text_of("docs/api.md"))] == []


@pytest.mark.parametrize("page", ["docs/labs.md", "docs/ateliers.md"])
def test_every_lab_and_question_is_documented(page):
    assert [name for name in (*labs.__all__, *QUESTIONS) if f"`{name}" not in text_of(page)] == []


@pytest.mark.parametrize("page", ["docs/rules.md", "docs/regles.md"])
def test_every_rule_is_written_down(page):
    numbers = [f"C{n}" for n in range(1, 12)] + [f"E{n}" for n in range(1, 14)]
    assert re.findall(r"^\| ([CE]\d+) ", text_of(page), re.MULTILINE) == numbers


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
