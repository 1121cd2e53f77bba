"""The process that runs a pupil's function. It is a script, and imports nothing of ours.

Requests and replies are pickles. A call that overruns ends the process, which leaves its stack on stderr.
"""

import contextlib
import faulthandler
import io
import os
import pickle
import random
import reprlib
import signal
import sys
import traceback
from collections.abc import Callable
from types import FrameType, FunctionType
from typing import Any

IDLE_SECONDS = 120
_MOST_BYTES = 4 << 30
_LONGEST_TEXT = 300


class _FirstWords(io.StringIO):
    def write(self, text: str) -> int:
        super().write(text[: max(0, _LONGEST_TEXT - self.tell())])
        return len(text)


def _plain(value: object) -> tuple[bool | str | None, str]:
    """A yes or no, or a move's notation, or else None; and how the value is written."""
    written = reprlib.repr(value)
    if type(value).__module__ == "rules_engine.elios.moves" or isinstance(value, str):
        return str(value)[:_LONGEST_TEXT], written
    if isinstance(value, int) or type(value).__name__ == "bool":
        return (bool(value) if value in (0, 1) else None), written
    return None, written


def _call(function: Callable[..., object], arguments: tuple[object, ...]) -> dict[str, Any]:
    """The function's frame outlives the call, and so tells which line returned."""
    frames: list[FrameType] = []

    def note(frame: FrameType, event: str, _: object) -> None:
        if event == "call":
            frames.append(frame)
            sys.setprofile(None)

    sys.setprofile(note)
    try:
        returned = function(*arguments)
    finally:
        sys.setprofile(None)
    value, written = _plain(returned)
    return {"value": value, "written": written, "stack": [(f.f_code.co_filename, f.f_lineno) for f in frames]}


def _function_in(source: str, file: str, folder: str) -> Callable[..., object]:
    """The one called `bot`, else the last with "bot" in its name, else the last."""
    sys.path.append(folder)
    sys.dont_write_bytecode = True
    names: dict[str, Any] = {"__name__": "pupil", "__file__": file}
    exec(compile(source, file, "exec"), names)
    own = [n for n, f in names.items() if isinstance(f, FunctionType) and f.__code__.co_filename == file]
    own.sort(key=lambda name: "bot" in name.lower())
    function: Callable[..., object] = names["bot" if "bot" in names or not own else own[-1]]
    return function


def _failure(error: BaseException) -> dict[str, Any]:
    stack = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    message = str(error)
    if isinstance(error, SyntaxError):
        stack, message = [*stack, (error.filename or "", error.lineno or 1)], error.msg
    return {"error": type(error).__name__, "written": message[:_LONGEST_TEXT], "stack": stack}


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_BYTES, _MOST_BYTES))


def main() -> None:
    # The real streams are put out of reach, so that `print` and `input` cannot disturb the replies.
    requests, replies, stacks = (os.fdopen(os.dup(fd), "wb" if fd else "rb") for fd in range(3))
    for fd in range(3):
        os.dup2(os.open(os.devnull, os.O_RDWR), fd)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    faulthandler.enable(stacks)
    _limit_memory()
    sys.path[:] = pickle.load(requests)
    function: Callable[..., object] = print
    while True:
        faulthandler.dump_traceback_later(IDLE_SECONDS, exit=True, file=stacks)
        verb, seconds, seed, content = pickle.load(requests)
        # Reading the arguments may import the engine, which must not count against the pupil's time.
        arguments = pickle.loads(content) if verb == "call" else ()
        faulthandler.dump_traceback_later(seconds, exit=True, file=stacks)
        if seed is not None:
            random.seed(seed)
        sys.stdout = sys.stderr = printed = _FirstWords()
        reply = {}
        try:
            if verb == "call":
                reply = _call(function, arguments)
            else:
                function = pickle.loads(content) if verb == "function" else _function_in(*content)
        except BaseException as error:
            reply = _failure(error)
        # A referee remembers what it was asked.
        witness = getattr(arguments[0], "witness", None) if arguments else None
        pickle.dump(reply | {"printed": printed.getvalue(), "witness": witness}, replies)
        replies.flush()


if __name__ == "__main__":
    main()
