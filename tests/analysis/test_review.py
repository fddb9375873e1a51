"""Luck and skill after a game, and the statistics of many."""

from dataclasses import replace

import pytest

from game.analysis import statistics as module
from game.analysis.review import review
from game.analysis.statistics import statistics, summarise
from game.rules.moves import Move
from game.storage.folders import cache_folder
from tests.opponents.seats import finished, new_game
from tests.rules.notation import card, parsed, record_text, write_record

ANN_WINS, BEN_WINS, BOTH_WIN = "9H, 2S: keep, keep", "2H, 9S: keep, keep", "9H, 9S: keep, keep"


def result(work):
    while True:
        try:
            next(work)
        except StopIteration as done:
            return done.value


def test_a_slip_names_the_better_move_and_its_cost():
    ann, ben = result(review(parsed(record_text("4H, 2S: swap, cut AC", "QH, 3S: keep, keep"))[0]))
    assert (ann.lost, ben.lost, ben.accuracy) == (1, 1, 0.5)
    (slip,) = ben.slips
    assert slip[:4] == (1, (card("4H"),), Move("cut", 1), Move("keep", 1))
    assert slip.cost == pytest.approx(4 / 50 + 3 / 50 / 2)
    assert ann.slips[0].cost > slip.cost
    assert ann.expected > ben.expected


def test_experts_make_no_slips_and_the_tables_luck_adds_up_to_nothing():
    seats = result(review(finished(new_game("expert", "novice", "expert", "book", seed=3)).record))
    assert [(seat.accuracy, seat.slips) for seat in seats[::2]] == [(1, ())] * 2
    assert seats[1].accuracy < 1
    assert sum(seat.luck for seat in seats) == pytest.approx(0)
    assert all(seat.luck == seat.expected - seat.lost for seat in seats)


def test_a_move_that_was_forced_is_no_decision():
    ann, ben = result(review(parsed(record_text("2H, KS: keep", rules="screw-your-neighbor"))[0]))
    assert (ann.lost, ann.accuracy, ben.accuracy) == (1, None, None)


@pytest.fixture
def store(tmp_path):
    def store(*rounds):
        paths = [tmp_path / f"{day}.yaml" for day in range(len(rounds), 0, -1)]
        for day, (path, each) in enumerate(zip(paths, rounds, strict=True), 1):
            record = parsed(record_text(each, rules="{lives: 1, last_tie: split}"))[0]
            write_record(replace(record, started=f"2026-01-{day:02}T20:00:00"), path)
        return paths

    return store


def test_a_summary_tells_a_finished_game_from_an_unfinished_or_unreadable_one(store):
    won, open_, broken = store(BEN_WINS, "9H, 2S: keep", ANN_WINS)
    broken.write_bytes(b"\0" * 99)
    assert result(summarise(won))[4:] == (1, (1,))
    assert result(summarise(open_))[4:] == (1, ())
    assert result(summarise(broken)) is None


def test_wins_and_streaks_follow_the_dates_of_the_finished_games(store):
    paths = store(ANN_WINS, ANN_WINS, BOTH_WIN, BEN_WINS, "9H, 2S: keep", ANN_WINS)
    ann, ben = result(statistics(paths))
    assert ann[2:] == (5, 3.5, 2.5, 1, 3, (1, 1, 1, 0, 1))
    assert (ben.name, ben.wins, ben.streak, ben.best_streak) == ("Ben", 1.5, 0, 2)
    progress = list(statistics(paths))
    assert progress == sorted(progress)
    assert 0 <= progress[0] <= progress[-1] <= 1


def test_computer_players_have_no_statistics(tmp_path):
    write_record(finished(new_game("book", "book")).record, tmp_path / "game.yaml")
    assert result(statistics([tmp_path / "game.yaml"])) == ()


def test_a_game_is_read_only_once_unless_it_changes(store, monkeypatch):
    paths = store(ANN_WINS, BEN_WINS)
    first = result(statistics(paths))
    with monkeypatch.context() as patch:
        patch.delattr(module, "read_game")
        patch.delattr(module, "read_record")
        assert result(statistics(paths)) == first
    assert result(statistics(store(ANN_WINS, ANN_WINS)))[0].wins == 2


def test_only_the_latest_games_are_reviewed_at_first(store, monkeypatch):
    monkeypatch.setattr(module, "REVIEWED", 2)
    ann = result(statistics(store(ANN_WINS, ANN_WINS, BEN_WINS, ANN_WINS)))[0]
    assert (ann.games, ann.accuracy) == (4, (0, 1))


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-9], lambda data: data.replace(b"1.0", b"7.0"), lambda _: b"\0\xff"]
)
def test_a_damaged_cache_is_harmless(store, damage):
    paths = store(ANN_WINS, BEN_WINS)
    first = result(statistics(paths))
    (cache,) = cache_folder().iterdir()
    cache.write_bytes(damage(cache.read_bytes()))
    assert result(statistics(paths)) == first


def test_a_cache_that_cannot_be_written_is_harmless(store):
    cache_folder().write_text("a file in the folder's place")
    assert result(statistics(store(ANN_WINS)))[0].wins == 1
