"""The commands and their arguments. Each command is the `run` of the module of its name."""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from game import __version__
from game.cli.output import say
from game.rules.facts import Fact
from game.storage.errors import BadInput, blaming, quote
from game.storage.problems import Problem
from game.storage.spelling import parse_choice, parse_whole, what_fits
from game.words import commands as words
from game.words.translator import Message, Translator

PROGRAM = "chase-the-ace"
USUAL_GAMES, MOST_GAMES = 1000, 10**9


class _Parser(argparse.ArgumentParser):
    """Prints none of argparse's own words, which no translator of ours could reach."""

    def __init__(self, t: Translator, **options: Any) -> None:
        super().__init__(add_help=False, **options)
        self._t = t
        self._arguments = self.add_argument_group(t(words.ARGUMENTS))
        self._arguments.add_argument("-h", "--help", action="help", help=t(words.HELP))

    def takes(self, name: str, about: Message, parse: Callable[[str], Any] | None = None, **options: Any) -> None:
        def read(text: str) -> Any:
            assert parse
            with blaming(about=name):
                return parse(text)

        about_it = self._t(about, games=USUAL_GAMES).replace("%", "%%")
        if parse:
            options["type"] = read
        self._arguments.add_argument(name, help=about_it, **options)

    def format_help(self) -> str:
        _, _, rest = super().format_help().partition("\n\n")
        for heading in map(self._t, (words.ARGUMENTS, words.COMMANDS)):
            rest = rest.replace(f"{heading}:", heading)  # each has its language's own colon
        return f"{self._usage(self._t(words.USAGE) + ' ')}\n{rest}"

    def error(self, message: str) -> NoReturn:
        usage = " ".join(self._usage("").split())
        raise BadInput(Fact(Problem.INCOMPLETE_COMMAND, usage=usage, command=self.prog), PROGRAM)

    def _usage(self, prefix: str) -> str:
        formatter = argparse.HelpFormatter(self.prog)
        formatter.add_usage(None, self._actions, [], prefix)
        return formatter.format_help()

    def _print_message(self, message: str, file: Any = None) -> None:
        say(message.rstrip())


def _speed(text: str) -> str:
    from game.storage.settings import CHOICES

    return parse_choice(text, CHOICES["speed"], Problem.NOT_A_SPEED)


def _parser(t: Translator) -> _Parser:
    parser = _Parser(t, prog=PROGRAM, description=t(words.ABOUT))
    parser.takes("--version", words.VERSION, action="version", version=f"{PROGRAM} {__version__}")
    commands = parser.add_subparsers(title=t(words.COMMANDS), dest="command", required=True, metavar=t(words.COMMAND))

    def command(name: str) -> _Parser:
        purpose = t(words.PURPOSES[name])
        return commands.add_parser(name, t=t, help=purpose.replace("%", "%%"), description=purpose)

    play, rules, replay, advise, simulate = map(command, ("play", "rules", "replay", "advise", "simulate"))
    for each in (play, simulate):
        each.takes("--rules", words.RULES_OR_CLASSIC, metavar="R", default="preset:classic")
    play.takes("--people", words.PEOPLE, metavar=t(words.NAMES))
    play.takes("--opponents", words.OPPONENTS, metavar="O")
    play.takes("--phones", words.PHONES, action="store_true")
    play.takes("--listen", words.LISTEN, metavar=t(words.ADDRESS))
    play.takes("--speed", words.SPEED, _speed, metavar="S")
    rules.takes("rules", words.RULES, metavar="R", nargs="?")
    for each in (replay, advise):
        each.takes("files", words.RECORD, Path, metavar=t(words.FILE), nargs="+")
    replay.takes("--watch", words.WATCH, action="store_true")
    simulate.takes("--seats", words.SEATS, metavar=t(words.SEAT_LIST), required=True)
    games = partial(parse_whole, least=1, most=MOST_GAMES)
    simulate.takes("--games", words.GAMES, games, metavar="N", default=USUAL_GAMES)
    for each in (play, simulate):
        each.takes("--seed", words.SEED, parse_whole, metavar="N")
    for each in (rules, replay, advise, simulate):
        each.takes("--json", words.JSON, action="store_true")
    return parser


def run(argv: Sequence[str], t: Translator) -> int:
    if not argv[0].startswith("-") and argv[0] not in words.PURPOSES:
        advice = what_fits(argv[0], words.PURPOSES)
        raise BadInput(Fact(Problem.NOT_A_COMMAND, found=quote(argv[0]), advice=advice), PROGRAM)
    try:
        args, extras = _parser(t).parse_known_args(argv)
    except SystemExit:  # after the help or the version
        return 0
    if "files" in args:  # they may come after an option, too
        args.files += [Path(word) for word in extras if not word.startswith("-")]
        extras = [word for word in extras if word.startswith("-")]
    if extras:
        raise BadInput(Fact(Problem.NOT_EXPECTED, found=quote(extras[0]), command=f"{PROGRAM} {args.command}"), PROGRAM)
    return int(import_module(f"game.cli.{args.command}").run(args, t))
