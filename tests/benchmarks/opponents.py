"""How well and how fast the opponents play: `python -m tests.benchmarks.opponents PART [--scale S]`.

Every part runs on one core and is seeded. Players who are compared get the same deals.
"""

import argparse
import gc
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from random import Random
from statistics import fmean, median, quantiles, stdev
from time import process_time
from unittest.mock import patch

from game.analysis.review import review
from game.host.chance import first_dealer
from game.host.game import Game
from game.opponents import expert
from game.opponents.beliefs import Beliefs
from game.opponents.chain.evaluator import nearest_chain_rules
from game.opponents.coach import advise
from game.opponents.memory import Memory
from game.opponents.replies import fitted
from game.opponents.sampling import evaluator
from game.opponents.slices import finish
from game.opponents.solutions import Solutions
from game.rules.options import CLASSIC, Rules
from game.rules.players import SKILLS
from game.rules.record import Record
from game.storage.rule_file import PRESETS, preset
from tests.opponents.positions import played_by_rote, positions
from tests.opponents.seats import SOLUTIONS, finished, seated
from tests.opponents.truth import Check, Experts
from tests.rules.random_games import random_rules

GAMES = {2: 30_000, 3: 20_000, 4: 15_000, 6: 10_000, 10: 8000, 15: 6000, 20: 20_000}  # by seats
SEATS = (2, 3, 4, 6, 10)  # at which the odds are checked
PLAY_OUTS = 3000


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def new_game(rules: Rules, skills: Sequence[str], seed: int, solutions: Solutions = SOLUTIONS) -> Game:
    return Game(Record(rules, seated(*skills), first_dealer(seed, len(skills)), seed=seed), solutions=solutions)


def won(rules: Rules, one: str, others: str, seats: int, games: float) -> list[float]:
    """The first seat's share of each game's win. A game is left as soon as that seat is out for good."""
    shares = []
    for seed in range(max(round(games), 2)):
        game = new_game(rules, [one] + [others] * (seats - 1), seed)
        while (not game.state.score.out_in[0] or rules.last_tie == "styner") and game.advance():
            pass
        winners = game.state.score.winners
        shares.append(1 / len(winners) if 0 in winners else 0.0)
    return shares


def percent(shares: Sequence[float], digits: int = 1) -> str:
    """With its margin at 95%."""
    return f"{fmean(shares) * 100:.{digits}f} ± {196 * stdev(shares) / len(shares) ** 0.5:.{digits}f}"


def gain(shares: Sequence[float], base: Sequence[float]) -> str:
    return percent([one - other for one, other in zip(shares, base, strict=True)])


def wins(scale: float) -> None:
    """One Expert's share of classic games among book players."""
    row("seats", "games", "expert")
    for seats, games in GAMES.items():
        row(seats, round(games * scale), percent(won(CLASSIC, "expert", "book", seats, games * scale)))


def lost(rules: Rules, one: str, others: str, games: float) -> list[float]:
    """The share of twenty rounds that the first of six seats loses, in games with lives enough for all to stay in."""
    shares = []
    for seed in range(max(round(games), 2)):
        game = new_game(replace(rules, lives=20), [one] + [others] * 5, seed)
        while game.state.score.round <= 20:
            game.advance()
        shares.append(1 - game.state.score.lives[0] / 20)
    return shares


def skills(scale: float) -> None:
    """The lives in 100 rounds that one player saves by being a skill better than the five others."""
    row("preset", *(f"{strong} among {weak}" for weak, strong in pairwise(SKILLS)))
    for stem in ("classic", *PRESETS[-5:]):
        rules, cells = preset(stem).rules, []
        for (weak, strong), games in zip(pairwise(SKILLS), (100, 1000, 1000), strict=True):
            games *= scale / (1 + (strong == "expert" and bool(rules.pass_with)))
            cells.append(gain(lost(rules, weak, weak, games), lost(rules, strong, weak, games)))
        row(stem, *cells)


def counting(scale: float) -> None:
    """One Expert's share of Long Memory games among book players, when it counts the cards and when it does not."""
    rules, remembers = preset("long-memory").rules, Memory.beliefs

    def forgets(memory, view):
        beliefs = yield from remembers(memory, view)
        deck = len(rules.deck) - len(view.score.order)
        return Beliefs(view._replace(counted=frozenset(), deck=deck), beliefs.habits, beliefs.experts)

    row("seats", "games", "counting", "not counting", "gain")
    for seats, games in ((2, 5000), (4, 3000)):
        counts = won(rules, "expert", "book", seats, games * scale)
        with patch.object(Memory, "beliefs", forgets):
            does_not = won(rules, "expert", "book", seats, games * scale)
        row(seats, len(counts), percent(counts), percent(does_not), gain(counts, does_not))


def odds(scale: float) -> None:
    """The coach's error in points against play-outs among real Experts, under the presets."""
    row("rules", "rounds", "moves", "mean", "noise", "worst beyond the noise")
    distinct = {replace(preset(stem).rules, lives=3): stem for stem in reversed(PRESETS)}
    for stem in reversed(distinct.values()):
        tables = [(seats, False) for seats in (*SEATS, *SEATS, 3, 4, 16)] + [(seats, True) for seats in (*SEATS, 3, 4)]
        found: dict[str, list[Check]] = defaultdict(list)
        for number in range(round(len(tables) * scale)):
            rounds, checks = checked(preset(stem).rules, *tables[number % len(tables)], Random(f"odds {stem} {number}"))
            found[rounds] += checks
        for rounds, checks in found.items():
            row(stem, rounds, *errors(checks))


def mixes(scale: float) -> None:
    """The same, under random mixes of all the options."""
    row("rules", "rounds", "moves", "mean", "noise", "worst beyond the noise")
    found: dict[tuple[str, str], list[Check]] = defaultdict(list)
    for number in range(round(640 * scale)):
        dice = Random(f"all options {number}")
        rules = random_rules(dice)
        rounds, checks = checked(rules, SEATS[number % len(SEATS)], number % 4 == 3, dice)
        found["all", rounds] += checks
        if rules.ties == "cancel":
            found["ties cancel", rounds] += checks
    for names, checks in sorted(found.items()):
        row(*names, *errors(checks))


def checked(rules: Rules, seats: int, later: bool, dice: Random) -> tuple[str, list[Check]]:
    """The kind of round, and one position in it. The more cards are dealt, the slower and fewer the play-outs."""
    table = Experts(rules, seats, dice, dice.randint(1, 2 * seats) if later else 0)
    most_plans = 12_000 if nearest_chain_rules(rules) == rules and seats * rules.cards < 32 else 2500
    checks = table.check(PLAY_OUTS // (1 + table.seats * rules.cards // 6), most_plans)
    return "later" if later else "first", checks


def errors(checks: Sequence[Check]) -> tuple[int, str, str, str]:
    error = fmean(abs(check.said - check.found) for check in checks)
    worst = max(abs(check.said - check.found) - 2 * check.noise for check in checks)
    noise = fmean(check.noise for check in checks) * 0.8
    return len(checks), *(f"{max(each, 0) * 100:.1f}" for each in (error, noise, worst))


class Unbound(Experts):
    """Experts who leave the usual move for any that seems better."""

    def plan(self, state):
        with patch.object(expert, "_trust", lambda _: 0.0):
            return super().plan(state)


def margin(scale: float) -> None:
    """The losses in 100 first rounds that one Expert among four would save by having no margin."""
    row("rules", "rounds", "saved")
    named = {stem: preset(stem).rules for stem in ("three-card", "saltacavallo", "high-stakes")}
    for name, rules in (named | {"ties: cancel": Rules(ties="cancel")}).items():
        table, unbound = Experts(rules, 4, Random(name)), Unbound(rules, 4, Random(0))
        saved = [table.saved_by(unbound) for _ in range(round(20_000 * scale / rules.cards))]
        row(name, len(saved), percent(saved, 2))


def precision(scale: float) -> None:
    """The coach's distance in points from six times as much sampling on other dice, in any round of random rules."""
    row("seats", "moves", "mean", "worst")
    for least, most in ((2, 6), (7, 12), (13, 20)):
        gaps = []
        for seed in range(round(16 * scale)):
            dice = Random(f"{least} {seed}")
            rules = next(each for each in iter(lambda: random_rules(dice), None) if each.most_seats >= least)  # noqa: B023
            seats = dice.randint(least, min(most, rules.most_seats))
            for _, beliefs in positions(played_by_rote(rules, seats, dice, seats * 8), dice, 2):
                said, view = finish(advise(beliefs)).odds, beliefs.view
                other = finish(fitted(beliefs)).given(view._replace(score=view.score._replace(round=0)))
                with patch.object(evaluator, "STEPS_FOR_A_HINT", 6 * evaluator.STEPS_FOR_A_HINT):
                    found = finish(evaluator.SamplingEvaluator(other).forecasts(other.candidates()))
                gaps += [abs(said[move].lose - each.lose) * 100 for move, each in found.items()]
        row(f"{least} to {most}", len(gaps), f"{fmean(gaps):.1f}", f"{max(gaps):.1f}")


def slices(work: Iterator[object]) -> list[float]:
    """The processor time of each slice, in milliseconds."""
    times = [process_time()]
    times += [process_time() for _ in work]
    return [(after - before) * 1000 for before, after in pairwise([*times, process_time()])]


def speed(scale: float) -> None:
    """Processor time in milliseconds, at a full table of Experts; the review is of a game among regulars."""
    row("rules", "seats", "median", "99%", "worst", "hint", "solving", "review", "longest slice")
    for stem, seats in [
        (stem, seats) for stem in ("classic", "three-card", "long-memory", "saltacavallo") for seats in (10, 20)
    ]:
        rules, solutions = preset(stem).rules, Solutions()
        seats = min(seats, rules.most_seats)
        gc.freeze()  # the collector is set as in the window
        gc.set_threshold(10_000)
        solving = slices(new_game(rules, ["expert"] * seats, 0, solutions).prepare())
        decisions, hints = [], []
        for seed in range(max(round(3 * scale), 1)):
            game = new_game(rules, ["expert"] * seats, seed, solutions)
            while len(game.state.score.order) == seats:
                mover = game.state.mover
                if mover is not None and game.view(mover).moves[0].kind != "give":
                    decisions.append(slices(game.get_ready()))
                    if len(decisions) % 40 == 1:
                        hints.append(slices(game.advising(mover)))
                game.advance()
        reviewing = slices(review(finished(new_game(rules, ["regular"] * seats, 0)).record, None, solutions))
        times = list(map(sum, decisions))
        figures = median(times), quantiles(times, n=100, method="inclusive")[-1], max(times), max(map(sum, hints))
        longest = max(map(max, [solving, reviewing, *decisions, *hints]))
        row(
            stem,
            seats,
            *(f"{each:.1f}" for each in figures),
            round(sum(solving)),
            round(sum(reviewing)),
            f"{longest:.1f}",
        )
    for skill, count in (("book", 2000), ("expert", 300)):
        finished(new_game(CLASSIC, [skill] * 4, -1))
        start, games = process_time(), max(round(count * scale), 1)
        for seed in range(games):
            finished(new_game(CLASSIC, [skill] * 4, seed))
        print(f"four {skill} seats: {games / (process_time() - start):.0f} games a second")


PARTS = {part.__name__: part for part in (wins, skills, counting, odds, mixes, margin, precision, speed)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("--scale", type=float, default=1.0, help="more or fewer games than usual")
    args = parser.parse_args()
    print(PARTS[args.part].__doc__)
    PARTS[args.part](args.scale)
