import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driving import Notebook
from tools import browser as chromium
from tools.running_lab import running_lab


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with running_lab(tmp_path_factory.mktemp("course"), "--lang", "en") as lab:
        yield lab


@pytest.fixture(scope="module")
def shared_notebook(browser, lab):
    notebook = Notebook(browser, lab)
    yield notebook
    notebook.context.close()


@pytest.fixture
def notebook(shared_notebook):
    yield shared_notebook
    assert shared_notebook.take_problems() == []


@pytest.fixture(scope="module", params=["light", "dark"])
def theme(request, shared_notebook):
    shared_notebook.choose_theme(f"JupyterLab {request.param}$")
    expect(shared_notebook.page.locator("body")).to_have_attribute(
        "data-jp-theme-light", str(request.param == "light").lower()
    )
    return request.param
