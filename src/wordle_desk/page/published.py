"""Write a set of files into a folder, and later update it, without harming anything else that is there."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from .. import files
from ..core.text import Refusal, printable

RECORD = "wordle-desk-page.json"  # the digests of what we wrote, by file
_OUR_NAMES = r"(?:\w[\w-]*/)*\w[\w.-]*"  # so that an edited record can name nothing outside the folder


def write(folder: Path, contents: Mapping[str, bytes]) -> None:
    """Refuse before anything changes, if a file is in the way that we did not write or that has been edited since."""
    with files.writing(folder):
        written = _record(folder)
        digests = {name: [sha256(data).hexdigest()] for name, data in contents.items()}
        # Both the old and the new, in case this run is cut short.
        known = {name: sorted({*written.get(name, ()), *digests.get(name, ())}) for name in {*written, *digests}}
        for name in (name for name in contents if not _is_free_or_ours(folder, name, known[name])):
            raise _in_the_way(folder / name)
        _keep_record(folder, known)
        for name, data in contents.items():
            with files.replacing(folder / name) as draft:
                draft.write_bytes(data)
        for name in (name for name in written.keys() - contents.keys() if _is_free_or_ours(folder, name, known[name])):
            (folder / name).unlink(missing_ok=True)
            with suppress(OSError):  # it is not empty yet
                (folder / name).parent.rmdir()
        _keep_record(folder, digests)


def languages_in(folder: Path) -> set[str]:
    """Return the codes of the word lists that were last written there."""
    return {name.split("/")[2] for name in _record(folder) if name.startswith("data/words/")}


def _in_the_way(path: Path) -> Refusal:
    return Refusal(
        "bad_file",
        "{path} is not a file that this command wrote, or was changed since. Move it, or choose another folder",
        path=printable(str(path)),
    )


def _is_free_or_ours(folder: Path, name: str, digests: list[str]) -> bool:
    path = folder / name
    steps = [folder / step for step in Path(name).parents[:-1]]
    if path.is_symlink() or any(step.is_symlink() or step.is_file() for step in steps):
        return False
    return not path.exists() or (path.is_file() and sha256(path.read_bytes()).hexdigest() in digests)


def _record(folder: Path) -> dict[str, list[str]]:
    if not (path := folder / RECORD).exists():
        return {}
    try:
        listed = json.loads(path.read_bytes())["written"].items()
        return {name: list(map(str, digests)) for name, digests in listed if re.fullmatch(_OUR_NAMES, name)}
    except (ValueError, LookupError, TypeError, AttributeError):
        raise _in_the_way(path) from None


def _keep_record(folder: Path, digests: Mapping[str, list[str]]) -> None:
    files.write_text(folder / RECORD, json.dumps({"written": digests}, indent=0, sort_keys=True) + "\n")
