"""`replay`: referee game records and tell what happened."""

import sys
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from game.cli.output import each_file
from game.cli.story import story
from game.rules.events import Settled, Showdown
from game.rules.record import Record, opening, states
from game.storage.errors import BadInput
from game.storage.record import read_record


def run(args: Namespace) -> int:
    if args.watch:
        return _watch(args)
    sys.set_int_max_str_digits(0)  # Styner can double a pot without end

    def report(path: Path) -> tuple[dict[str, Any], str]:
        record = read_record(path)
        return (summary(record), "") if args.json else ({}, story(record))

    return each_file(args.files, args.json, report)


def _watch(args: Namespace) -> int:
    if args.json or len(args.files) > 1:
        raise BadInput("--watch shows one record at the table; give one file, and no --json")
    record = read_record(args.files[0])

    from game.ui.launch import open_window

    return open_window(watch=record)


def summary(record: Record) -> dict[str, Any]:
    """The finished rounds and the result, with names in seat order."""
    names = [player.name for player in record.players]

    def named(seats: Iterable[int]) -> list[str]:
        return [names[seat] for seat in sorted(seats)]

    score, rounds = opening(record).score, []
    for _, events in states(record):
        match events:
            case (*_, Showdown(hands, losers), Settled(after)):
                rounds.append(
                    {
                        "dealer": names[score.dealer],
                        "hands": {names[seat]: list(map(str, hand)) for seat, hand in enumerate(hands) if hand},
                        "losers": named(losers),
                        "lives": dict(zip(names, after.lives, strict=True)),
                        "in": named(after.winners or after.order),
                    }
                )
                score = after
    net = {name: score.net(seat) for seat, name in enumerate(names)}
    return {"rounds": rounds, "winners": named(score.winners), "pot": score.pot, "net": net}
