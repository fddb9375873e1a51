"""The guided game: four stacked rounds, each offering only the move that it teaches."""

from dataclasses import replace

from game.host.host import Host
from game.host.match import Services
from game.host.seating import with_own_faces
from game.rules.options import CLASSIC
from game.rules.players import Player
from game.rules.record import Record
from game.storage.notation import parse_hand

# Each round's deck, in turn order and then the cut, and its move.
_ROUNDS = {
    1: ("8C QH 4D 3S", "keep"),
    2: ("AS JD 8C 2H", "swap"),
    3: ("9S 10H 2D 5C", "cut"),
    4: ("3C KH 4D 3D", "block"),
}
_OTHERS = (Player("Arthur", "book", portrait="arthur"), Player("Mabel", "book", portrait="mabel"))


def start_lesson(host: Host, rules_name: str, learner: Player) -> None:
    """It is not saved: a lesson is no game to continue, or to count in the statistics."""
    players = with_own_faces([learner, *_OTHERS])
    record = Record(replace(CLASSIC, name=rules_name, lives=2), players, dealer=1, seed=0)
    services = Services(ask_to_block=lambda: True, allows=lambda round, move: move.kind == _ROUNDS[round][1])
    host.start(record, services, {round: parse_hand(deck) for round, (deck, _) in _ROUNDS.items()})
