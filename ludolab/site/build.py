"""The site's files, in memory. Folders are named after their content, so a cache never mixes releases."""

import hashlib
import io
import json
import posixpath
import re
import zipfile
from pathlib import Path
from string import Template
from urllib.parse import quote

from ludolab.site import runtime
from ludolab.site.places import PLACES
from ludolab.site.words import site_words
from rules_engine import clack
from rules_engine.locale import LANGUAGES, Words
from rules_engine.pictures import animals, clack_art
from rules_engine.pictures.sun_view import sun_view
from rules_engine.tables.players import LONGEST_NAME

# It tells the page whether its server takes results. `ludolab share` answers with its own.
SERVER_FILE = "server.json"

_ROOT = Path(__file__).parents[2]
_OWN, _WIDGETS = "ludolab/site/static", "widgets/static"
_IN_THE_WORKER = ("__init__.py", "site/__init__.py", "site/desk.py", "site/places.py")
_FIRST_STYLES = ("theme", "parts", "frame", "panels", "clack", "elios", "teaching", "lesson", "projector")
_IMPORT = re.compile(r'^import .*?from "(\.[\w./-]+\.js)";\r?$', re.MULTILINE)
_NOTICE = """The folder {folder} holds Pyodide {version}, unchanged, under the Mozilla Public License 2.0.
It includes CPython, under the Python Software Foundation License.
Source and licences: https://github.com/pyodide/pyodide/tree/{version}
The rest of this site is Ludolab, under the MIT licence.
"""

Files = dict[str, bytes]


def build(pyodide: Files, lang: str, deck: clack.Deck | None = None) -> Files:
    modules = _modules(f"{_OWN}/site.js", {})
    app = modules | {"worker.js": _read(f"{_OWN}/worker.js"), "site.css": _styles(), "engine.zip": _engine()}
    folder = f"app-{_fingerprint(b''.join(app.values()))}"
    files = {f"{folder}/{name}": content for name, content in app.items()}
    files |= {f"{runtime.FOLDER}/{name}": content for name, content in pyodide.items()}
    heavy = [*(f"{runtime.FOLDER}/{name}" for name in pyodide), f"{folder}/engine.zip"]
    data = {
        "lang": lang,
        "languages": LANGUAGES,
        "words": {each: site_words(Words(each)) for each in LANGUAGES},
        "art": art(),
        "places": PLACES,
        "longestName": LONGEST_NAME,
        "deck": deck and {"name": _fingerprint(json.dumps(deck).encode()), "discs": deck},
        "worker": f"{folder}/worker.js",
        "sizes": {name: len(files[name]) for name in heavy},
    }
    page = Template(_read(f"{_OWN}/index.html").decode()).substitute(
        lang=lang,
        app=folder,
        icon=quote(_icon()),
        preloads="\n    ".join(f'<link rel="modulepreload" href="{folder}/{name}" />' for name in modules),
        data=json.dumps(data).replace("<", "\\u003c"),
        boot=_read(f"{_OWN}/boot.js").decode(),
    )
    return files | {
        SERVER_FILE: json.dumps({"results": False}).encode(),
        "NOTICE.txt": _NOTICE.format(folder=runtime.FOLDER, version=runtime.VERSION).encode(),
        "index.html": page.encode(),
    }


def art() -> dict[str, str]:
    disc = [("red", "star"), ("blue", "lightning"), ("green", "flower")]
    sun = sun_view([2, 1, 2, 2, 1, 2, 1, 2], 3, ())
    return {"clack": clack_art.disc(disc, 0), "elios": sun, **animals.portraits()}


def _icon() -> str:
    return art()["clack"].replace("<svg ", '<svg xmlns="http://www.w3.org/2000/svg" ', 1)


def _read(name: str) -> bytes:
    return (_ROOT / name).read_bytes()


def _modules(name: str, found: Files) -> Files:
    """A module, and all that it imports, byte for byte."""
    if name not in found:
        found[name] = _read(name)
        for needed in _IMPORT.findall(found[name].decode()):
            _modules(posixpath.normpath(posixpath.join(posixpath.dirname(name), needed)), found)
    return found


def _styles() -> bytes:
    shared = sorted(file.stem for file in (_ROOT / _WIDGETS).glob("*.css") if not file.stem.startswith("lab"))
    sheets = [_read(f"{_WIDGETS}/{name}.css") for name in dict.fromkeys([*_FIRST_STYLES, *shared])]
    return b"\n".join([*sheets, *(file.read_bytes() for file in sorted((_ROOT / _OWN).glob("*.css")))])


def _engine() -> bytes:
    engine = [
        file.relative_to(_ROOT).as_posix()
        for file in (_ROOT / "rules_engine").rglob("*")
        if file.suffix in (".py", ".mo", ".csv", ".txt", ".css") and file.parent.name != "programming"
    ]
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name in sorted([*engine, *(f"ludolab/{name}" for name in _IN_THE_WORKER)]):
            # A ZipInfo has a fixed date, so the same source gives the same site.
            archive.writestr(zipfile.ZipInfo(name), _read(name), zipfile.ZIP_DEFLATED)
    return content.getvalue()


def _fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]
