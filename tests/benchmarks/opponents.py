"""How well and how fast the opponents play: `python -m tests.benchmarks.opponents PART [--scale S]`."""

import argparse
import gc
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, product
from random import Random
from statistics import fmean, median, quantiles
from time import process_time

from game.analysis.review import review
from game.analysis.simulation import Tally, simulate
from game.host.game import Game
from game.host.seating import new_record
from game.rules.options import CLASSIC, Rules
from game.rules.players import SKILLS, Player
from game.storage.rule_file import PRESETS, preset
from tests.opponents.truth import Check, Experts
from tests.rules.random_games import random_rules

GAMES = {2: 300_000, 3: 150_000, 4: 120_000, 6: 60_000, 10: 30_000}  # by seats
POSITIONS = {2: 8, 4: 6, 6: 4, 10: 2}  # by seats; large tables are slow to play out


def seated(skills: Sequence[str]) -> list[Player]:
    return [Player(f"{skill} {seat}", skill) for seat, skill in enumerate(skills)]


def played(rules: Rules, skills: Sequence[str], games: float, cores: int = 0) -> Tally:
    return deque(simulate(rules, seated(skills), max(round(games), 1), seed=1, cores=cores), maxlen=1)[0]


def share(tally: Tally, seat: int = 0) -> str:
    return f"{tally.wins(seat) * 100:.1f} ± {tally.margin(seat) * 100:.1f}"


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def wins(scale: float) -> None:
    """One player's share of classic games among book players."""
    row("seats", *GAMES)
    for skill, part in (("expert", scale), ("regular", scale / 2)):
        row(skill, *(share(played(CLASSIC, [skill] + ["book"] * (n - 1), games * part)) for n, games in GAMES.items()))


def skills(scale: float) -> None:
    """One player's share among three of a weaker skill, where a fair share is 25."""
    matches = [*pairwise(SKILLS), ("book", "expert"), ("novice", "expert")]
    row("preset", *(f"{strong} among {weak}" for weak, strong in matches))
    for stem in PRESETS:
        row(stem, *(share(played(preset(stem).rules, [one] + [rest] * 3, 1000 * scale)) for rest, one in matches))


def odds(scale: float) -> None:
    """The coach's mean error in points, and what the noise of the play-outs alone would give."""
    dice = Random(1)
    groups = {stem: [preset(stem).rules] * 4 for stem in PRESETS}
    drawn = [random_rules(dice) for _ in range(36)]
    groups["random rules"] = [rules for rules in drawn if rules.ties != "cancel"]
    row("rules", "moves", "error", "noise")
    for name, group in groups.items():
        checks = []
        for number, rules in enumerate(group):
            experts = Experts(rules, (2, 4, 6, 10)[number % 4], dice)
            checks += [check for _ in range(max(round(40 * scale / len(group)), 1)) for check in experts.check(1500)]
        row(name, *errors(checks))


def cancel(scale: float) -> None:
    """The same under random rules in which ties cancel, by the size of the table and of a hand."""
    row("seats", "cards", "moves", "error", "noise")
    for (seats, positions), cards in product(POSITIONS.items(), (1, 2, 3)):
        checks = []
        for number in range(max(round(positions * scale), 1)):
            dice = Random(f"{seats} {cards} {number}")
            checks += Experts(replace(random_rules(dice), ties="cancel", cards=cards), seats, dice).check(1500)
        row(seats, cards, *errors(checks))


def errors(checks: Sequence[Check]) -> tuple[int, str, str]:
    error = fmean(abs(check.said - check.found) for check in checks)
    return len(checks), f"{error * 100:.1f}", f"{fmean(check.noise for check in checks) * 80:.1f}"


def slices(work: Iterator[object]) -> list[float]:
    """The processor time of each step, in milliseconds."""
    times = [process_time()]
    times += [process_time() for _ in work]
    return [(after - before) * 1000 for before, after in pairwise(times)]


def decisions(game: Game) -> Iterator[float]:
    """The time of each real decision made while all ten are in, learning included."""
    while True:
        table = game.view(None)
        real = table.mover is not None and game.view(table.mover).moves[0].kind != "give"
        start = process_time()
        if len(table.score.order) < 10 or not game.advance():
            return
        if real:
            yield (process_time() - start) * 1000


def speed(scale: float) -> None:
    """Processor time on one core."""
    row("ten Experts", "median ms", "99% ms", "worst ms", "solving ms", "its longest slice", "a review's")
    for stem in PRESETS:
        # A stake of its own makes each preset new to the solver.
        rules = replace(preset(stem).rules, stake=1 + PRESETS.index(stem))
        games = [Game(new_record(rules, seated(["expert"] * 10), seed)) for seed in range(max(round(40 * scale), 1))]
        gc.collect()
        solving = slices(games[0].prepare())
        times = [time for game in games for time in decisions(game)]
        figures = median(times), quantiles(times, n=100)[-1], max(times), sum(solving), max(solving)
        row(stem, *(f"{each:.1f}" for each in (*figures, max(slices(review(games[0].record))))))
    for skill, count in (("book", 2000), ("expert", 300)):
        start = process_time()
        tally = played(CLASSIC, [skill] * 4, count * scale, cores=1)
        print(f"four {skill} seats: {tally.games / (process_time() - start):.0f} games a second")


PARTS = {part.__name__: part for part in (wins, skills, odds, cancel, speed)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("--scale", type=float, default=1.0, help="more or fewer games than usual")
    args = parser.parse_args()
    print(PARTS[args.part].__doc__)
    PARTS[args.part](args.scale)
