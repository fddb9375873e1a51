"""`simulate`: play computer seats against each other and count the wins."""

import sys
from argparse import Namespace
from collections.abc import Generator
from contextlib import closing

from game.analysis.simulation import Tally, simulate
from game.cli.output import say, say_json
from game.host.seating import check_seats, fresh_seed
from game.rules.players import SKILLS, Player
from game.storage.cast import named_opponents
from game.storage.house_rules import find_rules
from game.storage.spelling import caseless
from game.words import odds
from game.words.names import player_name, rules_name
from game.words.translator import Translator

BAR = 30  # characters


def run(args: Namespace, t: Translator) -> int:
    rules = find_rules(args.rules).rules
    assert rules
    players = [_player(word.strip()) for word in args.seats.split(",")]
    check_seats(len(players), rules)
    seed = fresh_seed() if args.seed is None else args.seed
    tally = _with_progress(t, simulate(rules, players, args.games, seed), args.games)
    rounds = tally.rounds / tally.games
    seats = [(player.name, tally.wins(seat), tally.margin(seat)) for seat, player in enumerate(players)]
    if args.json:
        shares = [{"seat": name, "wins": round(wins, 6), "margin": round(margin, 6)} for name, wins, margin in seats]
        say_json({"games": tally.games, "rounds": round(rounds, 3), "seats": shares})
        return 0
    width = max(len(player_name(t, player.name)) for player in players)
    say(
        t(
            odds.SIMULATED,
            rules=rules_name(t, rules.name),
            count=tally.games,
            rounds=t.number(rounds, 1),
            seed=str(seed),
        )
    )
    for number, (name, wins, margin) in enumerate(seats, 1):
        say(f"{number:4}  {player_name(t, name):{width}} {t.percent(wins, 1):>7} +/- {t.percent(margin, 1)}")
    say(t(odds.FAIR_SHARE, share=t.percent(1 / len(players), 1)))
    return 0


def _player(word: str) -> Player:
    return Player(caseless(word), caseless(word)) if caseless(word) in SKILLS else named_opponents([word], ())[0]


def _with_progress(t: Translator, totals: Generator[Tally, None, None], games: int) -> Tally:
    """The last total. On a terminal a bar shows how far it has got, and is wiped however the run ends."""
    line = ""
    try:
        with closing(totals):
            for total in totals:
                done = t(odds.PROGRESS, done=t.percent(total.games * 100 // games / 100), count=games)
                now = f"[{'#' * (BAR * total.games // games):.<{BAR}}] {done}"
                if now != line and sys.stderr.isatty():
                    print(line := now, end="\r", file=sys.stderr, flush=True)
    finally:
        if line:
            print(" " * (len(line) + 2), end="\r", file=sys.stderr, flush=True)
    return total
