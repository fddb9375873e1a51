"""`replay`: referee game records and tell what happened."""

import sys
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from game.cli.output import each_file
from game.cli.story import story
from game.host.replay import is_secret, read_replay
from game.rules.events import Joined, Left, Sat, Settled, Showdown
from game.rules.facts import Fact
from game.rules.players import Seat
from game.rules.record import Record, opening, states
from game.rules.state import State
from game.storage.errors import BadInput
from game.storage.record import read_record
from game.storage.record_faults import Fault
from game.words.translator import Translator


def run(args: Namespace, t: Translator) -> int:
    if args.watch:
        return _watch(args)
    sys.set_int_max_str_digits(0)  # Styner can double a pot without end

    def report(path: Path) -> tuple[dict[str, Any], str]:
        record = read_record(path)
        return (summary(record), "") if args.json else ({}, story(record, t, is_secret(record, path)))

    return each_file(args.files, args.json, report, t)


def _watch(args: Namespace) -> int:
    if args.json or len(args.files) > 1:
        raise BadInput(Fact(Fault.WATCH_ONE))
    replay = read_replay(args.files[0])

    from game.host.host import Host
    from game.storage.home import Home
    from game.ui.launch import open_window
    from game.ui.routes import Watch

    return open_window(Host(Home()), Watch(replay))


def summary(record: Record) -> dict[str, Any]:
    """The finished rounds and the result, with the names of the time in seat order."""
    before, rounds, changes = opening(record), [], []
    for state, events in states(record):
        match events:
            case (*_, Showdown() as showdown, Settled()):
                rounds.append(_round(before, showdown, state))
            case (Joined() | Left() | Sat() as event,):
                changes.append({"round": before.score.round, "seat": event.seat + 1, **_change(event, state)})
        before = state
    score = before.score
    net = {player.name: score.net(seat) for seat, player in enumerate(before.players)}
    result = {"rounds": rounds, "winners": _named(before, score.winners), "pot": score.pot, "net": net}
    return result | ({"changes": changes} if changes else {})


def _round(before: State, showdown: Showdown, after: State) -> dict[str, Any]:
    names = [player.name for player in after.players]
    return {
        "dealer": names[before.score.dealer],
        "hands": {names[seat]: list(map(str, hand)) for seat, hand in enumerate(showdown.hands) if hand},
        "losers": _named(after, showdown.losers),
        "lives": dict(zip(names, after.score.lives, strict=True)),
        "in": _named(after, after.score.winners or after.score.order),
    }


def _change(event: Joined | Left | Sat, state: State) -> dict[str, Any]:
    player = state.players[event.seat]
    kind = {Joined: "join", Left: "leave", Sat: "sit"}[type(event)]
    return {"change": kind, "name": player.name, "computer": not player.is_person}


def _named(state: State, seats: Iterable[Seat]) -> list[str]:
    return [state.players[seat].name for seat in sorted(seats)]
