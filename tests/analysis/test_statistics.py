"""The statistics count what each person really played, and nothing else."""

import shutil
from dataclasses import replace

import pytest
from hypothesis import given, settings

from game.analysis import statistics
from game.rules.moves import Hinted, Join, Leave, Sit
from game.rules.players import Player
from game.storage import library
from game.storage.folders import cache_folder
from game.storage.outcome import outcome_of
from tests.rules.notation import parsed, record_text
from tests.rules.random_games import random_game, seeds
from tests.storing import figures, game, stored

PAIR, MABEL = ["Ann", "Ben"], Player("Mabel", "expert")
ANN, STAND_IN = Player("Ann", id="0000000a"), Player("Ann", "regular", id="0000000a")
BOTH_WIN, _ = parsed(record_text("9H, 9S: keep, keep", rules="{lives: 1, last_tie: split}"))


def shares(stores, record):
    stored(stores, record)
    return {name: (each.wins, pytest.approx(each.fair_share)) for name, each in figures(stores).items()}


def test_a_summary_gives_places_and_tells_a_finished_game_from_an_unfinished_or_unreadable_one(stores):
    won, open_ = (stored(stores, game([*PAIR, MABEL], *losers)).path for losers in (["Ann", "Mabel"], ["Ann"]))
    summary = stores.library.summary(won)
    assert [(seat.player.name, seat.place) for seat in summary.seats] == [("Ann", 3), ("Ben", 1), ("Mabel", 2)]
    assert (summary.rounds, summary.finished, stores.library.summary(open_).finished) == (2, True, False)
    won.write_bytes(bytes(99))
    assert stores.library.summary(won) is None


def test_wins_and_streaks_follow_the_dates_of_the_finished_games(stores):
    games = [game(PAIR, loser, day=day) for day, loser in ((6, "Ben"), (1, "Ben"), (2, "Ben"), (4, "Ann"))]
    for record in (*games, replace(BOTH_WIN, started="2026-01-03T20:00:00"), game(PAIR, day=5)):
        stored(stores, record)
    ann, ben = figures(stores).values()
    assert ann[1:6] == (5, 3.5, 2.5, 1, 3)
    assert (ben.wins, ben.streak, ben.best_streak) == (1.5, 0, 2)


def test_results_go_by_rules_and_by_opponent(stores):
    stored(stores, game([*PAIR, MABEL], "Mabel", "Ann", name="Ours"))
    stored(stores, game(["Ann", MABEL], "Mabel", day=2, name="Ours"))
    stored(stores, game(["Ann", MABEL], "Ann", day=3))
    ann = figures(stores)["Ann"]
    assert ann.by_rules == (("Ours", 2, 1, pytest.approx(5 / 6)), ("Classic", 1, 0, 0.5))
    assert [(each.player.name, *each[1:]) for each in ann.by_opponent] == [("Mabel", 3, 2, 1), ("Ben", 1, 0, 1)]
    assert "Mabel" not in figures(stores)


def test_practice_a_game_that_people_call_off_together_and_a_copied_file_add_nothing(stores):
    path = stored(stores, game(PAIR, "Ben")).path
    shutil.copy(path, path.with_stem("copy"))
    stored(stores, replace(game(PAIR, "Ben", day=2), practice=True))
    stores.library.give_up(stored(stores, game(PAIR, "Ben", lives=2, day=3)).path)
    assert figures(stores)["Ann"].games == 1


def test_a_hinted_move_is_not_the_persons_own(stores):
    plain = game(PAIR, "Ann")  # who keeps a 2
    deal, *moves = plain.inputs
    stored(stores, plain)
    stored(stores, replace(plain, seed=2, inputs=(deal, Hinted(0), *moves)))
    assert (figures(stores)["Ann"].accuracy, figures(stores)["Ben"].accuracy) == ((0,), (1, 1))


def test_a_latecomer_is_measured_against_the_lives_that_they_sat_down_with(stores):
    record = game(PAIR, "Ann", Join(Player("Cy"), 1), "Ann", "Ben", "Ben", lives=2)
    assert shares(stores, record) == {"Ann": (0, 3 / 8), "Ben": (0, 3 / 8), "Cy": (1, 1 / 4)}


def test_extra_lives_raise_a_fair_share(stores):
    assert shares(stores, game([Player("Ann", extra_lives=2), "Ben"], "Ben")) == {"Ann": (1, 0.75), "Ben": (0, 0.25)}


def test_leaving_is_a_loss_for_anyone_who_has_made_a_move(stores):
    record = game([*PAIR, "Cy", "Di", "Eve"], Leave(4), "Di", Leave(3), Leave(2), "Ben")
    assert shares(stores, record) == {"Ann": (1, 1 / 4), "Ben": (0, 1 / 4), "Cy": (0, 1 / 4), "Di": (0, 1 / 4)}


def test_so_is_letting_the_computer_lose_in_ones_place(stores):
    stored(stores, game([ANN, "Ben"], "Ann", Sit(0, STAND_IN), "Ann", "Ann", lives=3))
    assert figures(stores)["Ann"][1:3] == (1, 0)


def test_the_last_person_in_loses_by_giving_up_until_that_is_undone(stores):
    stored(stores, game(["Ann", MABEL], "Mabel"))
    stores.library.give_up(stored(stores, game(["Ann", MABEL], day=2)).path)  # before any move
    undo = stores.library.give_up(stored(stores, game([*PAIR, MABEL], "Ben", day=3)).path)
    ann, ben = figures(stores).values()
    assert (ann.games, ann.wins, ann.streak, ben.games) == (2, 1, 0, 1)
    assert [(each.player.name, *each[1:]) for each in ann.by_opponent] == [("Mabel", 2, 1, 1), ("Ben", 1, 1, 0)]
    undo()
    assert [(name, each.games) for name, each in figures(stores).items()] == [("Ann", 1)]


def test_a_game_given_up_in_one_copy_of_the_program_and_finished_in_another_is_finished(stores):
    stores.library.give_up(stored(stores, game(["Ann", MABEL], "Mabel", lives=2)).path)
    stored(stores, game(["Ann", MABEL], "Mabel", "Mabel", lives=2))
    assert figures(stores)["Ann"][1:3] == (1, 1)


@pytest.mark.parametrize(
    ("steps", "counted"),
    [
        ([Sit(0, STAND_IN), "Ben", "Ben", Sit(0, ANN), "Ben"], []),
        (["Ben", "Ben", Sit(0, STAND_IN), "Ben"], []),
        (["Ben", Sit(0, STAND_IN), "Ben", Sit(0, ANN), "Ben"], ["Ann"]),
        (["Ben", Sit(0, Player("Cy")), "Ben", "Ben"], ["Cy"]),
        (["Ben", "Ben", Sit(0, ANN._replace(name="Anne")), "Ben"], ["Ann"]),
    ],
)
def test_a_win_is_for_whoever_played_most_of_the_seat_and_finished_it(stores, steps, counted):
    stored(stores, game([ANN, "Ben"], *steps, lives=3))
    assert [name for name, each in figures(stores).items() if each.wins] == counted


@settings(max_examples=40)
@given(seeds)
def test_whoever_comes_and_goes_the_wins_shares_and_money_add_up(seed):
    seats = outcome_of(random_game(seed, 6, interruptions=0.1)[-1][0]).seats
    totals = [sum(getattr(seat, field) for seat in seats) for field in ("won", "fair_share", "net")]
    assert totals == pytest.approx([1, 1, 0])


def test_a_game_played_here_is_counted_unread_and_any_other_is_read_once(stores, monkeypatch):
    monkeypatch.setattr(statistics.Statistics, "_review", lambda *_: ())
    read, read_record = [], library.read_record
    monkeypatch.setattr(library, "read_record", lambda path: read.append(path) or read_record(path))
    stored(stores, game(PAIR, "Ben"))
    edited = stored(stores, game(PAIR, "Ben", day=2)).path
    edited.write_text(edited.read_text().replace("Ann", "Cyril"))
    assert figures(stores) == figures(stores)
    assert (read, figures(stores)["Cyril"].wins) == ([edited], 1)


def test_the_counts_come_first_and_only_the_latest_games_are_reviewed(stores, monkeypatch):
    monkeypatch.setattr(statistics, "REVIEWED", 2)
    for day, loser in enumerate(["Ben", "Ben", "Ann", "Ben"], 1):
        stored(stores, game(PAIR, loser, day=day))
    counting = statistics.Statistics(stores.library)
    shown = [counting.people[0] for news in counting.work() if news and counting.people]
    assert [(each.games, each.accuracy) for each in (shown[0], shown[-1])] == [(4, ()), (4, (0, 1))]
    assert (counting.progress, counting.reviewing) == (1, False)


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-9], lambda data: data.replace(b"1.0", b"7.0"), lambda _: b"\0\xff"]
)
def test_a_damaged_cache_is_harmless(stores, damage):
    stored(stores, game(PAIR, "Ben"))
    first = figures(stores)
    (cache,) = cache_folder().iterdir()
    cache.write_bytes(damage(cache.read_bytes()))
    assert figures(stores) == first


def test_a_cache_that_cannot_be_written_is_harmless(stores):
    cache_folder().write_text("a file in the folder's place")
    stored(stores, game(PAIR, "Ben"))
    assert figures(stores)["Ann"].wins == 1
