"""Who sits down, and the record that their game starts from."""

from collections.abc import Sequence
from datetime import datetime
from itertools import chain, count
from random import SystemRandom
from typing import Any

from game.host.chance import first_dealer
from game.rules.facts import Fact
from game.rules.options import CLASSIC, Rules
from game.rules.players import FEWEST_SEATS, LONGEST_NAME, MOST_SEATS, Player, Seat
from game.rules.record import Record
from game.storage.cast import FACES, all_faces, find_character, stock_opponents
from game.storage.errors import BadInput
from game.storage.problems import Problem
from game.storage.spelling import caseless

USUAL_SEATS = 5


def fresh_seed() -> int:
    """Too long for anyone to find it by trying seeds against the cards that they have seen."""
    return SystemRandom().getrandbits(128)


def new_record(rules: Rules, players: Sequence[Player], seed: int | None = None, **details: Any) -> Record:
    """`details` are the record's other fields, such as `evening`."""
    seed = fresh_seed() if seed is None else seed
    started = datetime.now().isoformat(timespec="seconds")
    return Record(rules, tuple(players), first_dealer(seed, len(players)), (), seed, started, **details)


def seat_players(people: Sequence[str | Player], opponents: Sequence[Player] | int | None = None) -> tuple[Player, ...]:
    """People first, then the opponents: those given, that many, or enough for the usual table."""
    if opponents is None:
        opponents = max(USUAL_SEATS - len(people), 0)
    check_seats(len(people) + (opponents if isinstance(opponents, int) else len(opponents)))
    players = [Player(each) if isinstance(each, str) else each for each in people]
    if isinstance(opponents, int):
        for _ in range(opponents):
            players.append(next_opponent(players))
    else:
        players += [opponent._replace(name=_free_name(opponent.name, players, opponents)) for opponent in opponents]
    return with_own_faces(players)


def _free_name(name: str, people: Sequence[Player], opponents: Sequence[Player]) -> str:
    numbered = (f"{name[: LONGEST_NAME - 3]} {number}" for number in count(2))
    return next(it for it in numbered if not is_taken(it, [*people, *opponents])) if is_taken(name, people) else name


def guests(people: Sequence[str], opponents: Sequence[Player], rules: Rules = CLASSIC) -> tuple[Player, ...]:
    """A rule file's opponents give up their seats to people, and their names too."""
    others = [each for each in opponents if caseless(each.name) not in map(caseless, people)]
    return tuple(others[: max(rules.most_seats - len(people), 0)])


def check_seats(seats: int, rules: Rules = CLASSIC) -> None:
    most = rules.most_seats
    if not FEWEST_SEATS <= seats <= most:
        problem = Problem.SEAT_COUNT if most == MOST_SEATS else Problem.PACK_TOO_SMALL
        raise BadInput(Fact(problem, least=FEWEST_SEATS, most=most, seats=seats))


def next_opponent(table: Sequence[Player]) -> Player:
    """The first whose name and face are free or, failing that, whose name is."""
    taken = {caseless(player.name) for player in table}
    free = [each for each in stock_opponents() if caseless(each.name) not in taken]
    if not free:
        raise BadInput(Fact(Problem.TOO_MANY_PLAYERS, most=MOST_SEATS))
    worn = {player.portrait for player in table}
    return beside(next((each for each in free if each.portrait not in worn), free[0]), table)


def beside(player: Player, table: Sequence[Player]) -> Player:
    """The player, with another face if theirs is missing or already at the table."""
    worn = {each.portrait for each in table}
    spare = (face for face in chain([player.portrait], FACES, reversed(all_faces())) if face and face not in worn)
    return player._replace(portrait=next(spare, player.portrait))


def with_own_faces(players: Sequence[Player]) -> tuple[Player, ...]:
    """No two look alike. A regular has first claim to their face, then people to theirs."""

    def claim(seat: Seat) -> tuple[bool, bool]:
        character = None if players[seat].is_person else find_character(players[seat].name)
        return not (character and character.player.portrait == players[seat].portrait), not players[seat].is_person

    owners = {players[seat].portrait: seat for seat in sorted(range(len(players)), key=claim)[::-1]}
    table = list(players)
    for seat, player in enumerate(players):
        if not player.portrait or owners[player.portrait] != seat:
            table[seat] = beside(player, table)
    return tuple(table)


def is_taken(name: str, players: Sequence[Player]) -> bool:
    return any(caseless(name) == caseless(player.name) for player in players)
