"""A short run of random input, and proof that it can fail. `python -m tests.stress.monkey` is the long one."""

import pytest

from game.host.clients import SeatClient, TableClient
from game.host.match import Match
from game.ui.table import history
from game.words.table import log
from game.words.table.voice import Voice
from tests.ui.monkey import Monkey


def monkey(start, seed):
    return Monkey(start, seed, skills=("novice", "book"), most_seats=4, spell=50)


def test_random_input_crashes_nothing_sticks_nowhere_and_leaks_no_card(start):
    ran = monkey(start, 0).run(700, ("phones", "table", "players", "pub", "page"))
    assert ran.leaks.at_table and ran.leaks.on_phones and ran.reached["rounds"]
    assert ran.crowd.done["late"] and ran.crowd.done["play"] and len(ran.visits) > 8


def test_a_seed_repeats_its_run(start, monkeypatch, tmp_path):
    def run(home):
        monkeypatch.setenv("CHASE_THE_ACE_HOME", str(tmp_path / home))
        ran = monkey(start, 1).run(1, ["phones"])
        return ran.visits, ran.crowd.done, ran.ui.heard

    assert run("first") == run("second")


def first_seats_log(t, table):
    view = table._match.telling.view(table.public.dealt.order[0])
    return (log.news(Voice(t, view.players, view.seat), view).text,) if view.told else ()


FAULTS = {
    "a face": (TableClient, "seat", property(lambda table: 0), "the table shows a card|nobody looks"),
    "a word": (history, "latest", first_seats_log, "the table shows a card|nobody looks"),
    "a phone": (SeatClient, "view", property(lambda seat: seat._match.telling.view(0)), "a phone has a card"),
    "a stuck game": (Match, "advance", lambda match: False, "stuck"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_it_finds_a_fault_that_is_put_in(start, monkeypatch, fault):
    *place, complaint = FAULTS[fault]
    monkeypatch.setattr(*place)
    with pytest.raises(AssertionError, match=complaint):
        monkey(start, 1).run(1, ["phones"])
