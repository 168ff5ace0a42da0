"""Gather the notices that a language's sources ask to be passed on."""

import re
from importlib.metadata import distribution
from pathlib import Path

from .sources import NODE_MODULES, Source

PREFACE = """\
The word lists in this folder are derived from the sources below, and are under their licences.
Words were filtered by length and alphabet, put in lower case, and struck or added as the files here record.
Answers were chosen, and tiers set, with wordfreq by Robyn Speer, whose data is under CC BY-SA 4.0
(https://creativecommons.org/licenses/by-sa/4.0/). language.toml, messages.toml and any rewritten.txt are under the
project's licence.
"""


def _debian_notice(package: str) -> str:
    notice = Path(f"/usr/share/doc/{package}/copyright").read_text("utf-8")
    # LibreOffice's dictionaries share one file: keep its heading and the paragraphs about this language.
    folder = {"hunspell-es": "es", "hunspell-pt-br": "pt_BR", "hunspell-it": "it_IT", "hunspell-sl": "sl_SI"}
    if package in folder:
        heading, *paragraphs = notice.split("\n\n")
        ours = [text for text in paragraphs if re.search(rf"^Files:.*\b{folder[package]}/", text, re.M | re.S)]
        named = set(re.findall(r"[\w.+-]+", " ".join(re.findall(r"^License: (.*)", "\n".join(ours), re.M))))
        texts = [text for text in paragraphs if text.startswith("License: ") and text.split()[1] in named]
        notice = "\n\n".join([heading, *ours, *texts])
    return notice


def notices(source: Source) -> str:
    """Return the text of the folder's LICENSE: each notice, then each licence that a notice only points to."""
    sections = {f"Debian package {name}": _debian_notice(name) for name in source.packages}
    for name in source.distributions:
        package = distribution(name)
        credit = f"By {package.metadata['Author']}, from the German Wiktionary.\n\n"
        sections[f"Python package {name}"] = credit + (package.read_text("LICENSE") or "")
    for name in source.node_modules:
        sections[f"npm package {name}"] = (NODE_MODULES / name / "license").read_text("utf-8")
    for name in sorted(set(re.findall(r"common-licenses/([\w.-]*\w)", "\n".join(sections.values())))):
        sections[name] = Path("/usr/share/common-licenses", name).read_text("utf-8")
    return PREFACE + "".join(f"\n\n===== {title} =====\n\n{text.strip()}\n" for title, text in sections.items())
