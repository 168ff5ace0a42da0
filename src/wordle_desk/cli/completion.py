"""Print a script that completes commands and options. Add its line to the shell's start-up file:

  bash   ~/.bashrc                    eval "$(wordle completion bash)"
  zsh    ~/.zshrc, after compinit     eval "$(wordle completion zsh)"
  fish   ~/.config/fish/config.fish   wordle completion fish | source

Example:
  wordle completion bash
"""

from argparse import ArgumentParser, Namespace

import shtab

from ..desk import Desk
from ..store.settings import Settings
from .commands import COMMANDS, command_and_parser
from .output import Reply

_FILES = {"file", "answers", "guesses", "against", "values", "folder"}  # the arguments that may name one


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("shell", choices=["bash", "zsh", "fish"], help="your shell")


def _whole_parser(desk: Desk) -> ArgumentParser:
    """Return one parser of all the commands. Each normally has its own, so that only it is imported."""
    languages = [language.code for language in desk.languages.all()]
    choices = {"lang": languages, "langs": languages, "also": languages, "key": Settings._fields}

    def of(name: str | None) -> list[ArgumentParser]:
        parser = command_and_parser(name)[1]
        for action in parser._actions:
            # As a list, since older shtabs take a dict for subcommands.
            action.choices = list(choices.get(action.dest) or action.choices or ()) or None
            if action.dest in _FILES:
                action.complete = shtab.FILE  # type: ignore[attr-defined]
        return [parser]

    whole = ArgumentParser("wordle", parents=of(None), add_help=False)
    commands = whole.add_subparsers()
    for name, does in COMMANDS.items():
        commands.add_parser(name, parents=of(name), add_help=False, help=does)
    return whole


def run(args: Namespace, desk: Desk) -> Reply:
    script = shtab.complete(_whole_parser(desk), args.shell)
    return Reply(script, {"shell": args.shell, "script": script})
