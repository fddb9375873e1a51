"""Measures the design of solo play: `python -m tests.benchmarks.solo [tour] [puzzles] [trophies] [remarks]`."""

import argparse
import os
import time
from collections import Counter, defaultdict
from dataclasses import replace
from datetime import date, timedelta
from math import nan
from random import Random
from statistics import fmean, median, quantiles
from tempfile import TemporaryDirectory

from game.rules.moves import Hinted
from game.rules.players import SKILLS, Player
from game.solo.close_calls import fools_the_book, gap, gist
from game.solo.judging import starred
from game.solo.progress import Progress
from game.solo.puzzles import puzzles_of
from game.solo.remarks import lines
from game.solo.tour import Star, tour
from game.solo.trophies import trophies
from tests.solo.games import asked, judged, pub_game, remarks_in_games, simulated, true_gain

TOURS, LONGEST_TOUR = 400, 2000


def games_at(pub, skill, games):
    """Judged as a person's. A Novice is given a hint, and so no chance of par, since weighing its slips takes long."""
    records = (pub_game(pub, skill, seed) for seed in range(games))
    if skill == "novice":
        records = (replace(it, inputs=(it.inputs[0], Hinted(0), *it.inputs[1:])) for it in records)
    return list(map(judged, records))


def length_of_tour(pools, dice):
    """One game has no bearing on the next, so a tour can be put together from games drawn at random."""
    games = 0
    for pub in tour().pubs:
        here = Progress()
        while not here.has_passed(pub) and games < LONGEST_TOUR:
            game, games = dice.choice(pools[pub.id])._replace(key=str(games)), games + 1
            here = Progress([*here.games, starred(game, pub, Star.OUTLAST in game.stars, here)])
    return games


def measure_tour(games):
    print(f"{games} games at each pub; outlasts the host, wins, and points given away in ten choices")
    for skill in reversed(SKILLS):
        pools = {pub.id: games_at(pub, skill, games) for pub in tour().pubs}
        for id, pool in pools.items():
            outlasts, wins = (fmean(star in game.stars for game in pool) for star in (Star.OUTLAST, Star.WIN))
            points = 1000 * sum(game.cost for game in pool) / (sum(game.choices for game in pool) or nan)
            print(f"  {skill:8}{id:15}{outlasts:5.0%}{wins:5.0%}{points:6.1f}")
        dice = Random(skill)
        lengths = [length_of_tour(pools, dice) for _ in range(TOURS)]
        low, *_, high = quantiles(lengths, n=10)
        print(f"{skill}: median {median(lengths):.0f} games, 8 in 10 from {low:.0f} to {high:.0f}, most {max(lengths)}")


def measure_puzzles(sample, playouts):
    days, took, year = [date.today() + timedelta(days) for days in range(366)], [], []
    for day in days:
        began = time.process_time()
        records = [puzzle.record(Player("You")) for puzzle in puzzles_of(day)]
        took.append(time.process_time() - began)
        year += records
    print(f"a day's five are ready in {1000 * median(took):.1f} ms, and at worst {1000 * max(took):.1f} ms")
    positions = [asked(record) for record in year]
    print(f"{len({gist(view) for view, _ in positions})} different positions in {len(year)} puzzles")
    for number in range(5):
        gaps = [100 * gap(advice) for _, advice in positions[number::5]]
        fooled = fmean(fools_the_book(*each) for each in positions[number::5])
        keeps = fmean(advice.best.kind == "keep" for _, advice in positions[number::5])
        print(
            f"puzzle {number + 1}: {min(gaps):.1f} to {max(gaps):.1f} points, {fmean(gaps):.1f} on average; "
            f"the book is wrong in {fooled:.0%}, and Keep is right in {keeps:.0%}"
        )
    dice, confirmed, used = Random(1), 0, 0
    for at in dice.sample(range(len(year)), sample):
        gain, noise, count = true_gain(year[at], positions[at][1].best, dice, playouts)
        confirmed, used = confirmed + (gain > 2 * noise), used + count
        if gain <= 2 * noise:
            print(f"not confirmed: {days[at // 5]}, puzzle {at % 5 + 1}: {gain:.3f} ± {noise:.3f}")
    print(f"play-outs confirm {confirmed} of {sample} answers by two standard errors, in {used // sample} deals each")


def measure_trophies(games):
    """Those that need many games, days or people are scripted in tests/solo."""
    for preset, opponents in (("classic", 4), ("high-stakes", 4), ("classic", 9)):
        firsts = [Progress([judged(simulated(preset, opponents, seed))]) for seed in range(games)]
        earned = Counter(trophy.id for progress in firsts for trophy in progress.trophies)
        shares = ", ".join(f"{each.id} {earned[each.id] / games:.0%}" for each in trophies() if earned[each.id])
        print(f"{games} first games of {preset} at {opponents + 1} seats earn: {shares}")


def measure_remarks():
    occasion_of = {(key[0], line): key for key, said in lines().items() for line in said}
    heard, early = defaultdict(list), 0
    for speaker, line in remarks_in_games(10):
        key = occasion_of[speaker, line]
        counts = Counter(heard[key])
        early += counts[line] > min(counts[each] for each in lines()[key])
        heard[key].append(line)
    print(f"{sum(map(len, heard.values()))} remarks in ten games; {early} came again before the others were used")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["tour", "puzzles", "trophies", "remarks"])
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--puzzles", type=int, default=200)
    parser.add_argument("--playouts", type=int, default=16000, help="the most for one puzzle")
    args = parser.parse_args()
    parts = {
        "tour": lambda: measure_tour(args.games),
        "puzzles": lambda: measure_puzzles(args.puzzles, args.playouts),
        "trophies": lambda: measure_trophies(args.games),
        "remarks": measure_remarks,
    }
    with TemporaryDirectory() as os.environ["CHASE_THE_ACE_HOME"]:
        for part in args.parts:
            parts[part]()


if __name__ == "__main__":
    main()
