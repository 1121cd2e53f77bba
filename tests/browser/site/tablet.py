"""A pupil's tablet, which reaches the site over plain HTTP under a name that is not `localhost`."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.driving import Window
from tools.running_site import CLASSROOM

LOADING = {"timeout": 120_000}


class Tablet(Window):
    def _check(self, url):
        if urlsplit(url).scheme not in ("data", "blob") and urlsplit(url).hostname != CLASSROOM:
            self.problems.append(f"a request went to another host: {url}")

    def load(self, address):
        self.page.goto("about:blank")
        self.page.goto(address.replace("127.0.0.1", CLASSROOM))
        expect(self.page.locator("#splash")).to_be_hidden(**LOADING)

    def follow(self, link):
        self.page.evaluate("link => location.hash = link", link)

    def go(self, place):
        self.page.click(f"button[data-place={place}]")
        expect(self.page.locator(f"section[data-place={place}] [data-ludolab]")).to_be_in_viewport(ratio=0.9)

    def press(self, action):
        within = "dialog" if self.page.locator("dialog[open]").count() else ":is(header, aside)"
        self.page.click(f"{within} [data-action={action}]")

    def dialog(self, name):
        expect(dialog := self.page.locator(f"dialog[open][data-dialog={name}]")).to_be_visible()
        return dialog

    def enter(self, dialog, text):
        self.dialog(dialog).locator("input").fill(text)
        self.page.keyboard.press("Enter")

    def download(self, press):
        with self.page.expect_download() as download:
            press()
        return download.value.path().read_bytes()

    @property
    def notices(self):
        return self.page.locator("aside")
