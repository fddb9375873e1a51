"""Random input at length: `python -m tests.stress.monkey [EVENTS [FIRST_SEED]]`."""

import sys
from collections import Counter

from tests.stress.scratch import scratch_game
from tests.ui.monkey import Monkey

EACH_SEED = 4000  # events; a failure is repeated from its own seed alone


def main(events=200_000, first_seed=0):
    visits, secrets_seen = Counter(), 0
    for seed in range(first_seed, first_seed + events // EACH_SEED):
        print(f"seed {seed}", flush=True)
        with scratch_game() as ui:
            monkey = Monkey(ui, seed).run(EACH_SEED)
        visits += monkey.visits
        secrets_seen += monkey.secrets_seen
    print(f"{visits.total():,} events with no crash, stuck screen or leak; {secrets_seen:,} frames showed a secret")
    print(", ".join(f"{screen} {count:,}" for screen, count in visits.most_common()))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
