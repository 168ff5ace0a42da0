"""The rules: standard library only, with no files and no clock."""

from functools import partial
from typing import TYPE_CHECKING

from .. import old_paths

if not TYPE_CHECKING:  # so that our own use of an old path is an error
    __getattr__ = partial(old_paths.attribute, __name__)
