"""Many games."""

import multiprocessing
from itertools import pairwise
from unittest.mock import Mock

import pytest

from game.analysis.simulation import simulate
from game.rules.options import CLASSIC, Rules
from game.rules.players import SKILLS
from tests.opponents.seats import seated


@pytest.mark.parametrize("method", sorted({"spawn", multiprocessing.get_start_method()}))
def test_a_seed_gives_the_same_result_on_any_number_of_cores(method, monkeypatch):
    monkeypatch.setattr(multiprocessing, "Pool", multiprocessing.get_context(method).Pool)
    rules, players = Rules(lives=1, last_tie="split"), seated("expert", "novice", "book")
    alone, shared = (list(simulate(rules, players, 130, seed=4, cores=cores))[-1] for cores in (1, 3))
    assert alone == shared
    assert alone.games == 130
    assert sum(map(alone.wins, range(3))) == pytest.approx(1)


def test_it_plays_on_where_the_system_allows_no_workers(monkeypatch):
    monkeypatch.setattr(multiprocessing, "Pool", Mock(side_effect=OSError))
    assert list(simulate(Rules(lives=1), seated("book", "book"), 90, seed=1, cores=2))[-1].games == 90


def test_stopping_early_leaves_no_worker_behind():
    totals = simulate(CLASSIC, seated("book", "book"), 10**12, seed=1, cores=2)
    next(totals)
    totals.close()
    assert not multiprocessing.active_children()


def test_the_margin_is_that_of_a_share():
    *_, tally = simulate(Rules(lives=1), seated("book", "book"), 400, seed=1, cores=1)
    assert tally.margin(0) == pytest.approx(1.96 * (tally.wins(0) * tally.wins(1) / 400) ** 0.5)


def test_the_skills_rank_in_order_within_the_margin():
    # Many lives let skill show in few games.
    *_, tally = simulate(Rules(lives=20), seated(*SKILLS), 100, seed=1, cores=1)
    wins = [tally.wins(seat) for seat in range(4)]
    assert all(weak < strong + tally.margin(3) for weak, strong in pairwise(wins))
    assert wins[0] < 0.25 < wins[3]
