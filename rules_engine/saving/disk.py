"""The only part of saving that touches a disk."""

import errno
import os
import shutil
import tempfile
from pathlib import Path

from rules_engine.tables.documents import LARGEST_FILE, oversized


def is_full(error: OSError) -> bool:
    return error.errno in (errno.ENOSPC, errno.EDQUOT)


def read_bounded(file: Path) -> bytes:
    _check_ordinary(file)
    with file.open("rb") as opened:
        content = opened.read(LARGEST_FILE + 1)
    if len(content) > LARGEST_FILE:
        raise oversized()
    return content


def write_atomically(file: Path, content: bytes, *, wait: bool = True) -> None:
    """The file is whole, or as it was. Unless told not to `wait`, this ends once the disk itself has it."""
    file = Path(os.path.realpath(file))
    if exists := file.exists():
        _check_ordinary(file)
        if not os.access(file, os.W_OK):
            raise PermissionError(errno.EACCES, "It is read-only", str(file))
    with tempfile.TemporaryDirectory(dir=file.parent, prefix=".") as beside:
        draft = Path(beside) / file.name
        with draft.open("wb") as opened:
            opened.write(content)
            opened.flush()
            if wait:
                os.fsync(opened.fileno())
        if exists:
            shutil.copymode(file, draft)
        draft.replace(file)


def _check_ordinary(file: Path) -> None:
    """Reading a pipe would wait for ever, and replacing a device would break it."""
    if file.is_dir():
        raise IsADirectoryError(errno.EISDIR, "It is a folder", str(file))
    if file.exists() and not file.is_file():
        raise OSError(errno.EINVAL, "It is not an ordinary file", str(file))
