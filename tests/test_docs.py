"""The manual is true: its examples run, on the day of puzzle 1,010, and its links lead somewhere."""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest
from support import ROOT, SAMPLES, on_day, run

from wordle_desk.store.settings import Settings

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
DIFFER_BY_MACHINE = ("paths", "launcher")  # they print the user's folders


def examples(page):
    """Yield each command of the console blocks, with its output. A line of … stands for any lines."""
    for block in re.findall(r"```console\n(.*?)```", page.read_text("utf-8"), re.S):
        for example in re.split(r"^\$ ", block, flags=re.M)[1:]:
            command, *shown = example.splitlines()
            yield shlex.split(command), shown


@pytest.mark.parametrize("page", [page for page in PAGES if any(examples(page))], ids=lambda page: page.name)
def test_examples(page, clock):
    clock.move_to(on_day(1010))
    shutil.copytree(SAMPLES, ".", dirs_exist_ok=True)
    for words, shown in examples(page):
        if words[0] == "echo" and words[-2] == ">":
            Path(words[-1]).write_text(" ".join(words[1:-2]), "utf-8")
            continue
        start = words.index("wordle")
        ran = run(*words[start + 1 :], stdin=words[1] if start else "")
        assert ran.code == 0, (words, ran.err)
        assert shown or words[start + 1] in DIFFER_BY_MACHINE, (words, ran.out)
        pattern = "".join(r"(?:.*\n)*" if line == "…" else re.escape(line) + "\n" for line in shown or "…")
        assert re.fullmatch(pattern, ran.out), (words, ran.out)


def leads_somewhere(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    if not (anchor and target.exists()):
        return target.exists()
    headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
    return anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    links = re.findall(r'(?:\]\(|src=")(?!https:)([^)"]+)', page.read_text("utf-8"))
    assert [link for link in links if not leads_somewhere(link, page)] == []


def test_every_setting_is_described():
    text = (ROOT / "docs/playing.md").read_text("utf-8")
    assert [key for key in Settings._fields if f"| `{key}` |" not in text] == []


def test_python_examples():
    source = "\n".join(re.findall(r"```pycon\n(.*?)```", (ROOT / "docs/python.md").read_text("utf-8"), re.S))
    failed, tried = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(source, {}, "python.md", None, 0))
    assert (failed, tried) == (0, source.count(">>> "))
