"""The commands and their arguments. Each command is the `run` of the module of its name."""

import argparse
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from game import __version__
from game.cli.output import say
from game.storage.errors import BadInput, quoted
from game.storage.spelling import advice, parse_choice, parse_whole
from game.words import errors
from game.words.translator import ENGLISH

PROGRAM = "chase-the-ace"
_RULES_HELP = "a preset, one of your own rule files, or a path"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f'{message}; see "{self.prog} --help"', PROGRAM)

    def _print_message(self, message: str, file: Any = None) -> None:
        say(message.rstrip())


def _typed(parse: Callable[..., Any], *limits: object) -> Callable[[str], Any]:
    """Read an argument as a file's value is read."""

    def read(text: str) -> Any:
        try:
            return parse(text, *limits)
        except BadInput as error:
            raise argparse.ArgumentTypeError(errors.cause(ENGLISH, error)) from None

    return read


def _speed(text: str) -> str:
    from game.storage.settings import CHOICES

    return parse_choice(text, CHOICES["speed"], "a speed")


def _parser() -> tuple[argparse.ArgumentParser, list[str]]:
    parser = _Parser(PROGRAM, description="Chase the Ace, the card game. With no command, it opens the game.")
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, purpose: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=purpose, description=purpose)

    play = command("play", "open the game with the first round being dealt")
    rules = command("rules", "list the sets of rules, or check and explain one")
    replay = command("replay", "referee game records and tell what happened")
    advise = command("advise", "give the odds of each move where a record stops")
    simulate = command("simulate", "play computer seats against each other")

    for each in (play, simulate):
        each.add_argument("--rules", metavar="R", default="preset:classic", help=f"{_RULES_HELP} (default: classic)")
    play.add_argument("--people", metavar="NAMES", default="You", help="who plays at this screen, like Ann,Ben")
    play.add_argument("--opponents", metavar="O", help="a count, or characters and skills, like Mabel,expert")
    play.add_argument("--speed", metavar="S", type=_typed(_speed), help="slow, normal, fast or instant")
    rules.add_argument("rules", metavar="R", nargs="?", help=_RULES_HELP)
    for each in (replay, advise):
        each.add_argument("files", metavar="FILE", nargs="+", type=Path, help="a game record")
    replay.add_argument("--watch", action="store_true", help="show one record at the table")
    simulate.add_argument("--seats", required=True, help="skills or characters, like expert,book,book")
    simulate.add_argument("--games", metavar="N", type=_typed(parse_whole, 1), default=1000, help="default: 1000")
    for each in (play, simulate):
        each.add_argument("--seed", metavar="N", type=_typed(parse_whole), help="the same seed gives the same deals")
    for each in (rules, replay, advise, simulate):
        each.add_argument("--json", action="store_true", help="print JSON only")
    return parser, list(commands.choices)


def run(argv: Sequence[str]) -> int:
    parser, commands = _parser()
    if not argv[0].startswith("-") and argv[0] not in commands:
        raise BadInput(f"{quoted(argv[0])} is not a command; {advice(argv[0], commands)}", PROGRAM)
    try:
        args, extras = parser.parse_known_args(argv)
    except SystemExit:  # after the help or the version
        return 0
    if "files" in args:  # they may come after an option, too
        args.files += [Path(word) for word in extras if not word.startswith("-")]
        extras = [word for word in extras if word.startswith("-")]
    if extras:
        raise BadInput(f'{quoted(extras[0])} is not expected; see "{PROGRAM} {args.command} --help"', PROGRAM)
    return int(import_module(f"game.cli.{args.command}").run(args))
