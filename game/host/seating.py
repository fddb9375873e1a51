"""Who sits down, and the record that their game starts from."""

from collections.abc import Sequence
from datetime import datetime
from itertools import count
from random import SystemRandom

from game.host.chance import first_dealer
from game.rules.facts import Fact
from game.rules.options import Rules
from game.rules.players import FEWEST_SEATS, LONGEST_NAME, MOST_SEATS, Player
from game.rules.record import Record
from game.rules.score import Score
from game.storage.cast import cast
from game.storage.errors import BadInput
from game.storage.problems import Problem
from game.storage.spelling import caseless

USUAL_SEATS = 5


def fresh_seed() -> int:
    """Too long for anyone to find it by trying seeds against the cards that they have seen."""
    return SystemRandom().getrandbits(128)


def new_record(rules: Rules, players: Sequence[Player], seed: int | None = None, balance: Sequence[int] = ()) -> Record:
    seed = fresh_seed() if seed is None else seed
    started = datetime.now().isoformat(timespec="seconds")
    return Record(rules, tuple(players), first_dealer(seed, len(players)), (), seed, started, tuple(balance))


def rematch(record: Record, final: Score) -> Record:
    """The same table again, with the play money carried over."""
    carried = record.balance or (0,) * len(record.players)
    balance = [was + final.net(seat) for seat, was in enumerate(carried)] if final.pot else []
    return new_record(record.rules, record.players, balance=balance)


def seat_players(people: Sequence[str], opponents: Sequence[Player] | int | None = None) -> tuple[Player, ...]:
    """People first, then the opponents: those given, that many characters, or enough for the usual table."""
    if opponents is None:
        opponents = max(USUAL_SEATS - len(people), 0)
    check_seats(len(people) + (opponents if isinstance(opponents, int) else len(opponents)))
    players = [Player(name) for name in people]
    if isinstance(opponents, int):
        opponents = [each.player for each in cast() if not _is_taken(each.player.name, players)][:opponents]
    for opponent in opponents:
        players.append(opponent._replace(name=_free_name(opponent.name, players)))
    return _with_portraits(players)


def guests(people: Sequence[str], opponents: Sequence[Player]) -> tuple[Player, ...]:
    """A rule file's opponents give up their seats to people, and their names too."""
    others = [each for each in opponents if caseless(each.name) not in map(caseless, people)]
    return tuple(others[: max(MOST_SEATS - len(people), 0)])


def check_seats(seats: int) -> None:
    if not FEWEST_SEATS <= seats <= MOST_SEATS:
        raise BadInput(Fact(Problem.SEAT_COUNT, least=FEWEST_SEATS, most=MOST_SEATS, seats=seats))


def _is_taken(name: str, players: Sequence[Player]) -> bool:
    return any(caseless(name) == caseless(player.name) for player in players)


def _free_name(name: str, players: Sequence[Player]) -> str:
    numbered = (f"{name[: LONGEST_NAME - 3]} {number}" if number > 1 else name for number in count(1))
    return next(each for each in numbered if not _is_taken(each, players))


def _with_portraits(players: Sequence[Player]) -> tuple[Player, ...]:
    """Spare portraits come from the bottom of the cast, whose characters are the last to be seated."""
    used = {player.portrait for player in players}
    spare = (each.player.portrait for each in reversed(cast()) if each.player.portrait not in used)
    return tuple(player if player.portrait else player._replace(portrait=next(spare)) for player in players)
