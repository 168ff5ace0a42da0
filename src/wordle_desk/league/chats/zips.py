"""The text files in a zip, within limits."""

import zipfile
import zlib
from typing import BinaryIO

from ...core.text import Refusal, quoted
from ...decoding import too_large

MOST_FILES = 200_000
SUFFIXES = (".txt", ".json", ".html", ".csv", ".tsv")


def unpacked(file: BinaryIO, limit: int) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(file) as archive:
            members = [
                member
                for member in archive.infolist()
                if member.filename.lower().endswith(SUFFIXES) and "__MACOSX" not in member.filename
            ]
            # No member is unpacked past the size that it declares.
            if sum(member.file_size for member in members) > limit:
                raise too_large(limit)
            if len(members) > MOST_FILES:
                raise Refusal("too_large", "That zip holds more than {n:,} text files", n=MOST_FILES)
            if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
                raise Refusal("bad_file", "That zip is packed in a way that no chat app uses: unpack it first")
            contents = {}
            for member in members:
                with archive.open(member) as packed:
                    contents[member.filename] = packed.read(member.file_size)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError) as error:
        raise Refusal("bad_file", "That zip is damaged or has a password ({error})", error=quoted(error, 80)) from None
    return contents
