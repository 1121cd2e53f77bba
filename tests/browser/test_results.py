import json

from playwright.sync_api import expect

from rules_engine.results.record import Answer, results_text
from tests.browser.test_accessibility import AUDIT
from tools import node


def test_results_are_read_exported_and_replayed_and_a_teacher_s_discs_are_taken(notebook, tmp_path):
    page = notebook.page
    page.evaluate((node.package("axe-core") / "axe.min.js").read_text(encoding="utf-8"))

    def downloaded(board, action):
        with page.expect_download() as download:
            board.press(action)
        return download.value.path().read_bytes()

    def choose(board, content):
        with page.expect_file_chooser() as chooser:
            board.press("open")
        chooser.value.set_files({"name": "box.csv", "mimeType": "text/csv", "buffer": content})

    wrong = Answer("clack-lesson", "a", ("C4",), False, True, "two-marks")
    (tmp_path / "a.json").write_text(results_text("00000001", "<b>", [wrong]))
    (tmp_path / "broken.json").write_text("{")
    results = notebook.show(f"Results({json.dumps(str(tmp_path))})")
    results.says("To replay: Clack!, “One mark”")
    expect(results.root.locator("tbody tr")).to_have_text("<b>✗ 0/1")
    expect(results.root.locator(".ll-skipped")).to_contain_text("broken.json")
    assert results.root.evaluate(AUDIT) == []
    notebook.screenshot("results")
    assert downloaded(results, "export-csv").endswith(b'"<b>",0,1,1\r\n')
    results.press("replay")
    results.says("rule C4")
    results.press("come-back")
    results.says("To replay")

    discs = notebook.show(
        "ipywidgets.VBox([discs := OwnDiscs(), discs.follow(lambda deck: Lesson('clack', deck=deck))])"
    )
    template = downloaded(discs, "template-csv")
    choose(discs, template + b"41,red star,yellow fot,blue star")
    discs.says("Line 44: unknown word 'fot'. Did you mean 'foot'?")
    choose(discs, template + b"41,red star,yellow foot,blue star")
    discs.says("Your box has 1 disc")
    assert discs.root.evaluate(AUDIT) == []
    expect(notebook.board("lesson").ready().root).to_contain_text("The game has 1 disc.")
