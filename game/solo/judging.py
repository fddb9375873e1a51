"""What a finished game earns for one of its people."""

from collections.abc import Callable

from game.opponents.slices import Sliced
from game.opponents.solutions import Solutions
from game.rules.moves import Hinted, Join, Leave, Sit
from game.rules.players import Player, Seat
from game.rules.record import Record
from game.solo.feats import feats, rounds_of
from game.solo.journal import Played
from game.solo.par import scorecard
from game.solo.progress import Progress
from game.solo.tour import Pub, Star, find_pub, regular_of
from game.storage.outcome import Outcome


def judge(
    record: Record, outcome: Outcome, seat: Seat, person: str, progress: Callable[[], Progress], solutions: Solutions
) -> Sliced[Played]:
    """For a game that is no practice, and a seat that the person played. `progress` gives theirs so far."""
    mine = outcome.seats[seat]
    met = [each for each in outcome.seats if regular_of(each.player) and not each.left]
    leads = {each.player.portrait: each.place - mine.place for each in met}
    played = Played(
        person,
        outcome.key,
        record.rules.name,
        won=bool(mine.won),
        ahead_of=[regular for regular, lead in leads.items() if lead > 0],
        level_with=[regular for regular, lead in leads.items() if lead == 0],
        behind=[regular for regular, lead in leads.items() if lead < 0],
        feats=list(feats(rounds_of(record, seat, mine.player))),
    )
    yield
    pub = find_pub(record.pub)
    if not pub or not _is_table_of(pub, record, seat):
        return played
    played = played._replace(pub=pub.id, hinted=Hinted(seat) in record.inputs)
    if not played.hinted:
        choices, cost = yield from scorecard(record, seat, solutions)
        played = played._replace(choices=choices, cost=cost)
    host = [each.portrait for each in record.players].index(pub.host.portrait)
    return starred(played, pub, outcome.seats[host].place > mine.place, progress())


def starred(played: Played, pub: Pub, outlasted: bool, progress: Progress) -> Played:
    """The game with its stars. Par depends on the games before it too."""
    par = Progress([*progress.games, played]).scorecard(pub).makes_par(pub)
    earned = {Star.OUTLAST: outlasted, Star.PAR: par, Star.WIN: played.won}
    return played._replace(stars=tuple(star.value for star in Star if earned[star]))


def _is_table_of(pub: Pub, record: Record, seat: Seat) -> bool:
    """Whether it was the pub's own game from start to end. A new name changes nothing."""
    for input in record.inputs:
        if isinstance(input, Join | Leave):
            return False
        if isinstance(input, Sit) and _nameless(input.player) != _nameless(record.players[input.seat]):
            return False
    others = [_nameless(player) for other, player in enumerate(record.players) if other != seat]
    return record.rules == pub.rules and others == list(map(_nameless, pub.opponents))


def _nameless(player: Player) -> Player:
    return player._replace(name="")
