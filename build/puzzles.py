"""Write config/puzzles.txt: `python build/puzzles.py`. Run it again only if the coach's odds have changed."""

from itertools import islice
from random import Random

from game.data import data_path
from game.opponents.solutions import Solutions
from game.solo.close_calls import close_calls, fools_the_book, rating
from game.solo.progress import A_DAY

DAYS = 400
HEADING = """\
# Today's five, written by build/puzzles.py: five lines a day, the easiest first.
# Each has a preset, a card for each seat in turn order, and the moves so far.
"""


def main() -> None:
    dice = Random("puzzles")
    calls = list(islice(filter(None, close_calls(dice, Solutions())), DAYS * A_DAY))
    calls.sort(key=lambda call: rating(call.view, call.advice))
    levels = [dice.sample(calls[start : start + DAYS], DAYS) for start in range(0, len(calls), DAYS)]
    lines = [f"{call.position}".rstrip() + "\n" for day in zip(*levels, strict=True) for call in day]
    data_path("config", "puzzles.txt").write_text(HEADING + "".join(lines), encoding="utf-8", newline="\n")
    for number, level in enumerate(levels, 1):
        fooled = sum(fools_the_book(call.view, call.advice) for call in level) / DAYS
        keeps = sum(call.advice.best.kind == "keep" for call in level) / DAYS
        print(f"puzzle {number}: the book is wrong in {fooled:.0%}, and keeping is right in {keeps:.0%}")


if __name__ == "__main__":
    main()
