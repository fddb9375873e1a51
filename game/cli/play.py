"""`play`: open the window with the first round being dealt, or with the code for phones to scan."""

from argparse import Namespace

from game.host.host import Host
from game.host.seating import check_seats, guests, seat_players
from game.rules.options import CLASSIC
from game.rules.players import MOST_SEATS, Player
from game.storage.cast import named_opponents
from game.storage.errors import blaming
from game.storage.home import Home
from game.storage.house_rules import find_rules
from game.storage.player_fields import check_names
from game.storage.rule_file import RuleFile
from game.storage.spelling import parse_whole
from game.words.names import UNNAMED
from game.words.translator import Translator


def run(args: Namespace, t: Translator) -> int:
    file = find_rules(args.rules)
    assert file.rules
    with_phones = args.phones or args.listen is not None
    alone = [] if with_phones else [UNNAMED.english]
    people = alone if args.people is None else _words(args.people)
    with blaming(about="--people"):
        check_names(people)
    with blaming(about="--opponents"):
        opponents = _opponents(args.opponents, people, file)
    host = Host(Home())
    if with_phones:
        from game.cli.phones import gather

        return gather(args, host, file.rules, people, opponents)
    players = seat_players(list(map(host.people.register().named, people)), opponents)
    check_seats(len(players), file.rules)
    host.deal(file.rules, players, args.seed)

    from game.ui.launch import open_window  # last, so that a mistake is told without waiting for pygame

    return open_window(host, speed=args.speed)


def _words(text: str) -> list[str]:
    return [" ".join(word.split()) for word in text.split(",")]


def _opponents(typed: str | None, people: list[str], file: RuleFile) -> tuple[Player, ...] | int | None:
    if typed is None:
        return guests(people, file.opponents, file.rules or CLASSIC) or None
    if typed.strip().lstrip("+-").isdigit():
        return parse_whole(typed, 0, MOST_SEATS - 1)
    return named_opponents(_words(typed), people)
