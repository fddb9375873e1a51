"""A short run of random input. `python -m tests.stress.monkey` is the long one."""

import pytest

from tests.ui.monkey import Monkey


@pytest.mark.parametrize("seed", range(2))
def test_random_input_crashes_nothing_sticks_nowhere_and_leaks_no_card(ui, seed):
    monkey = Monkey(ui, seed, skills=("novice", "book", "regular")).run(1000)
    assert monkey.secrets_seen
    assert len(monkey.visits) > 3
