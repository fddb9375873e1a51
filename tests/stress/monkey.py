"""Random input at length: `python -m tests.stress.monkey [EVENTS [FIRST_SEED]]`."""

import importlib
import pkgutil
import sys
import time
import traceback
from collections import Counter
from itertools import count

import game.ui
from game.ui.screen import Screen
from tests.stress.scratch import scratch_home
from tests.ui.monkey import Monkey

EACH_SEED = 4000  # events; a failure is repeated from its own seed alone
ENOUGH_FOR_EVERY_SCREEN = 100_000  # events


def screens(kind=Screen):
    return {name for each in kind.__subclasses__() for name in screens(each)} or {kind.__name__}


def listed(counts):
    return ", ".join(f"{name} {number:,}" for name, number in counts.most_common())


def main(events=200_000, first_seed=0):
    for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
        importlib.import_module(module.name)
    visits, reached, on_phones, failed = Counter(), Counter(), Counter(), []
    for seed in count(first_seed):
        if visits.total() >= events:
            break
        with scratch_home() as start:
            monkey = Monkey(start, seed)
            try:
                monkey.run(EACH_SEED)
            except Exception:
                traceback.print_exc()
                failed.append(seed)
        visits += monkey.visits
        on_phones += monkey.crowd.done
        reached += monkey.reached
        reached.update({"frames with a secret": monkey.leaks.at_table, "views with a secret": monkey.leaks.on_phones})
        print(f"seed {seed}: {visits.total():,} events so far, in {time.process_time():.0f} s", flush=True)
    unseen = sorted(screens() - set(visits))
    print(f"Events by screen: {listed(visits)}", f"Never seen: {', '.join(unseen) or 'none'}", sep="\n")
    print(f"Phones: {listed(on_phones)}", f"Reached: {listed(reached)}", sep="\n")
    if failed:
        sys.exit(f"a crash, a stuck screen or a leak with the seeds {failed}")
    if unseen and events >= ENOUGH_FOR_EVERY_SCREEN:
        sys.exit("some screens were never reached")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
