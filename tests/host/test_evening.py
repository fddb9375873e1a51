"""Tonight's score."""

from dataclasses import replace

import pytest

from game.host.evening import LONG_BREAK, Evening
from game.rules.moves import Join, Leave, Sit
from game.rules.players import Player
from game.storage.folders import evening_file
from game.storage.home import Home
from tests.storing import game, told

MABEL = Player("Mabel", "expert")
FIRST, SECOND = game(["Ann", "Ben"], "Ben", stake=5), game(["Ben", "Ann"], "Ann", day=2)


@pytest.fixture
def evening(stores, clock):
    evening = Evening(stores, clock, clock)
    evening.add(FIRST)
    return evening


def sheet(evening):
    return [(each.rank, each.player.name, each.wins, each.places, each.net) for each in evening.standings()]


def test_the_score_is_kept_through_changes_of_seats_and_rules_and_a_restart(evening, clock):
    evening.add(game([MABEL, "Ben", "Ann"], "Mabel", Join(Player("Cy"), 0), Leave(2), "Cy", stake=10, day=2))
    restarted = Evening(Home(), clock)
    restarted.add(game(["Cy", "Ben"], "Cy", day=3))
    assert sheet(restarted) == [
        (1, "Ben", 2, (2, 1, 1), 25),
        (2, "Ann", 1, (1, 3, None), -5),
        (3, "Cy", 0, (None, 2, 2), -10),
        (4, "Mabel", 0, (None, 4, None), -10),
    ]
    assert sheet(evening) == sheet(restarted)


def test_equals_share_a_rank(stores):
    evening = Evening(stores)
    for record in (game(["Ann", "Ben"], "Ben"), SECOND):
        evening.add(record)
    assert [each.rank for each in evening.standings()] == [1, 1]


def test_a_seat_that_the_computer_finishes_stays_its_owners_under_any_name(evening, stores):
    ann = stores.people.add("Ann")
    evening.add(game([ann.player, "Ben"], Sit(0, ann.player._replace(skill="regular")), "Ben", day=2))
    stores.people.rename(ann, "Gran")
    assert sheet(evening)[0] == (1, "Gran", 2, (1, 1), 5)


def test_only_a_finished_game_that_is_no_practice_counts_and_only_once(evening, clock):
    for record in (FIRST, replace(SECOND, practice=True), game(["Ann", "Ben"], day=3)):
        Evening(Home(), clock).add(record)
    assert len(evening.games()) == 1


def test_play_money_carried_by_a_rematch_from_before_there_were_evenings_counts(evening):
    evening.add(replace(SECOND, balance=(30, -30)))
    assert [each[1::3] for each in sheet(evening)] == [("Ben", 25), ("Ann", -25)]


@pytest.mark.parametrize("restart", [False, True])
def test_a_long_break_starts_a_new_evening_which_can_be_joined_to_the_last(evening, clock, restart):
    first = evening.begin_game()
    evening = Evening(Home(), clock, clock) if restart else evening
    clock.now += LONG_BREAK
    assert (evening.begin_game(), evening.can_carry_on) == (first, False)
    clock.now += LONG_BREAK + 1
    assert (evening.standings(), evening.begin_game() == first, evening.can_carry_on) == ([], False, True)
    evening.add(SECOND)
    evening.carry_on()
    assert [each.places for each in evening.standings()] == [(1, 2), (2, 1)]


def test_a_new_evening_that_is_asked_for_can_be_undone(evening):
    before = sheet(evening)
    evening.start_new()
    assert sheet(evening) == []
    evening.carry_on()
    assert sheet(evening) == before


@pytest.mark.parametrize("jump", [-1e8, 1e8])
def test_setting_the_clock_during_the_evening_does_not_end_it(stores, clock, jump):
    evening = Evening(stores, clock, lambda: 0)
    evening.add(FIRST)
    clock.now += jump
    evening.add(SECOND)
    assert len(Evening(Home(), clock).games()) == 2


def test_a_clock_that_has_gone_back_neither_ends_the_evening_nor_makes_it_endless(evening, clock):
    clock.now -= 1e8
    Evening(Home(), clock).add(SECOND)
    assert len(Evening(Home(), clock).games()) == 2
    clock.now += LONG_BREAK + 1
    assert Evening(Home(), clock).games() == ()


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda _: b"7", lambda data: data[:-9], lambda data: data.replace(b"-5", b'"x"')]
)
def test_a_damaged_file_is_mended_from_memory_or_else_told(evening, stores, clock, damage):
    evening_file().write_bytes(damage(evening_file().read_bytes()))
    assert (Evening(stores, clock).games(), len(told(stores))) == ((), 1)
    evening.add(SECOND)
    assert len(Evening(stores, clock).games()) == 2


def test_the_score_is_kept_while_the_disk_fails(evening, stores, clock, failing_disk):
    with failing_disk():
        evening.add(SECOND)
        assert len(evening.games()) == 2
    stores.close()
    assert len(Evening(Home(), clock).games()) == 2
