"""The files of `static/` as the one module and one style sheet that anywidget takes, with no build step."""

import json
import re
from functools import cache
from importlib.resources import files

_IMPORT = re.compile(r'^(?:import|\}) .*?from "\./([\w-]+\.js)";$', re.MULTILINE)
_SHARED_STYLES = ("theme.css", "parts.css", "frame.css", "panels.css")

# Relative imports fail inside `_esm`. So each module becomes a blob, once, and its importers name that blob.
_LOADER = r"""
const urls = new Map();
for (const [name, source] of Object.entries(sources)) {
  const linked = source.replace(/from "\.\/([\w-]+\.js)"/g, (_, needed) => `from "${urls.get(needed)}"`);
  const named = `${linked}\n//# sourceURL=ludolab/${name}`;
  urls.set(name, URL.createObjectURL(new Blob([named], { type: "text/javascript" })));
}
// anywidget allows a module two seconds to load, which a busy computer can miss. A render has no such limit.
const release = () => urls.forEach((url) => URL.revokeObjectURL(url));
const entry = import([...urls.values()].at(-1)).finally(release);
export default { render: async ({ model, el }) => (await entry).show(model, el) };
"""


def _read(name: str) -> str:
    return files(__package__).joinpath("static", name).read_text(encoding="utf-8")


@cache
def script(entry: str) -> str:
    sources: dict[str, str] = {}

    def add(name: str) -> None:
        if name not in sources:
            source = _read(name)
            for needed in _IMPORT.findall(source):
                add(needed)
            sources[name] = source

    add(entry)
    return f"const sources = {json.dumps(sources)};{_LOADER}"


def styles(*names: str) -> str:
    return "\n".join(map(_read, (*_SHARED_STYLES, *names)))
