"""Reading users' files within a limit, and writing files whole or not at all."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from .core.text import Phrase, Refusal, printable
from .decoding import decode, read_limited


@contextmanager
def opened(name: str | Path) -> Iterator[BinaryIO]:
    """Open a user's file, or standard input for "-". A refusal from inside names the file."""
    shown = Phrase("standard input") if name == "-" else printable(str(name))
    try:
        if name == "-":
            yield sys.stdin.buffer
        else:
            # Windows' shells leave a ~ to the program. Path's own expanduser raises for an unknown user.
            with Path(os.path.expanduser(name)).open("rb") as file:  # noqa: PTH111
                yield file
    except OSError as error:
        raise Refusal(
            "bad_file", "Can't read {path}: {cause}", path=shown, cause=error.strerror or str(error)
        ) from None
    except Refusal as refusal:
        raise Refusal(refusal.code, "{path}: {reason}", path=shown, reason=refusal.phrase) from None


def read_text(name: str | Path, limit: int, encoding: str | None = None) -> str:
    with opened(name) as file:
        return decode(read_limited(file, limit), encoding)


def _move(draft: Path, path: Path) -> None:
    # Windows won't replace a file while another process has it open, which ours do for moments only.
    for _ in range(20 if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(0.05)
    draft.replace(path)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft to write, which then takes the path's place in one step."""
    path = Path(os.path.realpath(path))  # a symbolic link stays one
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.draft")
    try:
        draft.unlink(missing_ok=True)
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        _move(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn a failure to write this path into a refusal."""
    try:
        yield
    except OSError as error:
        raise not_saved(path, error) from None


def not_saved(path: Path, error: OSError) -> Refusal:
    cause = error.strerror or str(error)
    return Refusal("not_saved", "Can't write {path}: {cause}", path=printable(str(path)), cause=cause)


def write_text(path: Path, text: str) -> None:
    with writing(path), replacing(path) as draft:
        draft.write_bytes(text.encode())


def set_aside(path: Path) -> Path:
    """Copy a damaged file to a name that is not taken, and return that."""
    number = 1
    while (copy := path.with_name(f"{path.stem}.damaged-{number}{path.suffix}")).exists():
        number += 1
    with replacing(copy) as draft:
        draft.write_bytes(path.read_bytes())
    return copy
