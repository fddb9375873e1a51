"""Random input at length: `python -m tests.stress.monkey [EVENTS [FIRST_SEED]]`."""

import sys
import traceback
from collections import Counter

from tests.stress.scratch import scratch_game
from tests.ui.monkey import Monkey

EACH_SEED = 4000  # events; a failure is repeated from its own seed alone


def main(events=200_000, first_seed=0):
    visits, secrets_seen, failed = Counter(), 0, []
    for seed in range(first_seed, first_seed + events // EACH_SEED):
        print(f"seed {seed}", flush=True)
        with scratch_game() as ui:
            monkey = Monkey(ui, seed)
            try:
                monkey.run(EACH_SEED)
            except Exception:
                traceback.print_exc()
                failed.append(seed)
        visits += monkey.visits
        secrets_seen += monkey.secrets_seen
    print(f"{visits.total():,} events; {secrets_seen:,} frames rightly showed a secret card")
    print(", ".join(f"{screen} {count:,}" for screen, count in visits.most_common()))
    if failed:
        sys.exit(f"a crash, a stuck screen or a leak with the seeds {failed}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
