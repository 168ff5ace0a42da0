"""Tab, pressed in each real shell."""

import os
import shutil
from pathlib import Path

import pexpect
import pytest
from support import CASES, COMMAND, ask, require

SHELLS = {
    "bash": ("bash --norc", 'eval "$(wordle completion bash)"'),
    "zsh": ("zsh -f", 'autoload compinit; compinit -uD; eval "$(wordle completion zsh)"'),
    "fish": ("fish --no-config --private", "wordle completion fish | source"),
}
COMPLETIONS = {
    "wordle chal": "challenge",
    "wordle --prac": "--practice",
    "wordle guess --game quar": "guess --game quarteto",
    "wordle stats --lang s": "stats --lang sl",
    "wordle league vers": "league versus",
    "wordle config high": "config high_contrast",
    "wordle import sav": "import saved.json",
}


@pytest.mark.parametrize("shell", SHELLS)
@pytest.mark.sampled(3)
def test_commands_options_choices_and_files(shell):
    require(shell)
    Path("saved.json").touch()
    start, loading = SHELLS[shell]
    env = os.environ | {"PATH": f"{Path(COMMAND).parent}:{os.environ['PATH']}"}
    # A shell may write its reply in pieces. Reading a byte at a time makes every run meet that.
    with pexpect.spawn(start, env=env, encoding="utf-8", timeout=60, dimensions=(24, 200), maxread=1) as child:
        child.sendline(loading)
        for typed, completed in COMPLETIONS.items():
            child.sendline(f"{typed}\t\x01printf '<%s>' \x05 end")  # Ctrl+A, Ctrl+E: the line's two ends
            child.expect(r"<wordle>(<\S*>)<end>")
            assert child.match[1][1:-1].split("><") == completed.split()


def test_it_leaves_the_history_alone(home):
    shutil.copytree(CASES / "corrected-in-1.0", home)
    assert "challenge" in ask("completion", "bash")["script"]
    assert (home / "history.sqlite").read_bytes() == (CASES / "corrected-in-1.0/history.sqlite").read_bytes()
