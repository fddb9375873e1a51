"""`play --phones`: open the window on the code to scan, and print the address."""

from argparse import Namespace
from collections.abc import Sequence
from functools import partial

from game.host.host import Host
from game.host.seating import check_seats, seat_players
from game.phones.addresses import Listen, bind, parse_listen
from game.rules.facts import Fact
from game.rules.options import Rules
from game.rules.players import FEWEST_SEATS, Player
from game.storage.errors import BadInput, blaming, quote, reason
from game.storage.problems import Problem
from game.words.names import UNNAMED


def gather(
    args: Namespace, host: Host, rules: Rules, people: Sequence[str], opponents: Sequence[Player] | int | None
) -> int:
    """Only the opponents asked for are seated, since people are still to come."""
    with blaming(about="--listen"):
        listen = None if args.listen is None else _listen(args.listen)
    players: Sequence[Player] = list(map(host.people.register().named, people))
    if opponents or len(players) >= FEWEST_SEATS:
        players = seat_players(players or [UNNAMED.english], opponents or 0)  # the lobby frees that seat
        check_seats(len(players), rules)

    from game.ui import launch, routes  # last, so that a mistake is told without waiting for pygame

    lobby = routes.Phones(rules, players, args.seed, listen, announce=partial(print, flush=True))
    return launch.open_window(host, lobby, args.speed)


def _listen(typed: str) -> Listen:
    try:
        listen = parse_listen(typed)
        bind(listen).close()
    except ValueError:
        raise BadInput(Fact(Problem.NOT_AN_ADDRESS, found=quote(typed))) from None
    except OSError as error:
        raise BadInput(Fact(Problem.CANNOT_LISTEN, found=quote(typed), reason=reason(error))) from None
    return listen
