"""Saving after every move, and finding the game again."""

import shutil
import subprocess
import sys
import threading
from dataclasses import replace

import pytest

from game.storage import games
from game.storage.folders import games_folder, unfinished_folder, unreadable_folder
from game.storage.games import SavedGame, stored_games, unfinished_game
from game.storage.notices import take_notices
from game.storage.record import read_record
from tests.rules.notation import parsed, record_text

WHOLE, _ = parsed(record_text("2H, 9S: keep, keep", "9S, 2H: keep, keep", rules="{lives: 2}"))


def first(count):
    return replace(WHOLE, inputs=WHOLE.inputs[:count])


def saved(*records):
    """A new game, once the disk has caught up with each record."""
    game = SavedGame.new()
    for record in records:
        before = set(threading.enumerate())
        assert game.save(record)
        for thread in set(threading.enumerate()) - before:
            thread.join()
    return game


def test_with_no_games_nothing_is_written(home):
    assert (unfinished_game(), stored_games(), take_notices(), list(home.iterdir())) == (None, [], [], [])


def test_a_game_can_be_continued_after_every_move_until_it_is_over():
    game = SavedGame.new()
    for count in range(len(WHOLE.inputs)):
        assert game.save(first(count))
        assert unfinished_game() == (game.path, first(count))
    assert game.save(WHOLE)
    assert (unfinished_game(), read_record(game.path), list(games_folder().iterdir())) == (None, WHOLE, [game.path])


def test_a_continued_game_stays_in_its_file():
    saved(first(1))
    path, _ = unfinished_game()
    SavedGame(path).save(first(2))
    assert (stored_games(), read_record(path)) == ([path], first(2))


def test_a_record_that_does_not_follow_the_last_is_written_afresh():
    other = replace(first(1), seed=7)
    assert read_record(saved(first(4), first(2), other).path) == other


def test_the_game_played_last_is_offered_and_then_the_one_before():
    older, newer = saved(first(1)), saved(first(2))
    assert (unfinished_game()[0], stored_games()) == (newer.path, [newer.path, older.path])
    older.save(first(2))
    assert unfinished_game()[0] == older.path
    older.save(WHOLE)
    assert unfinished_game()[0] == newer.path


def test_finished_games_are_not_opened_to_find_an_unfinished_one(monkeypatch):
    path = saved(first(1)).path
    for _ in range(3):
        saved(first(1), WHOLE)
    opened, read_game = [], games.read_game
    monkeypatch.setattr(games, "read_game", lambda path: opened.append(path) or read_game(path))
    unfinished_game()
    assert opened == [path]


def test_a_games_folder_from_another_machine_can_be_continued():
    path = saved(first(1)).path
    shutil.rmtree(unfinished_folder())
    assert unfinished_game() == (path, first(1))


def test_a_deleted_game_is_not_offered():
    saved(first(1)).path.unlink()
    assert (unfinished_game(), take_notices()) == (None, [])


def test_two_copies_continuing_one_game_each_keep_their_own():
    path = saved(first(1)).path
    one, two = SavedGame(path), SavedGame(path)
    assert one.save(WHOLE) and two.save(first(2)) and two.save(first(3))
    assert (read_record(path), unfinished_game()) == (WHOLE, (two.path, first(3)))


def test_a_game_offered_long_ago_does_not_undo_what_was_played_since():
    playing = saved(first(1))
    path, record = unfinished_game()
    playing.save(WHOLE)
    SavedGame(path).save(record)
    assert read_record(path) == WHOLE


DAMAGE = {
    "empty": lambda data: b"",
    "zero-filled": lambda data: bytes(len(data)),
    "cut short": lambda data: data[:-2],
    "cut between lines": lambda data: data[: data.index(b"    moves")],
    "wrongly typed": lambda data: b"[1, 2]",
    "later version": lambda data: data.replace(b"format: 2", b"format: 3"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_game_is_left_alone_and_goes_on_from_its_spare(damage):
    path = saved(first(1), first(3), first(4)).path
    path.write_bytes(data := DAMAGE[damage](path.read_bytes()))
    rescue, record = unfinished_game()
    [notice], [copy] = take_notices(), unreadable_folder().iterdir()
    assert (record, str(copy) in notice) == (first(3), True)
    assert SavedGame(rescue).save(first(4))
    assert (unfinished_game(), path.read_bytes(), copy.read_bytes()) == ((rescue, first(4)), data, data)


def test_a_game_beyond_rescue_is_reported_once_and_the_one_before_is_offered():
    older, path = saved(first(1)), saved(first(1)).path
    for each in (path, *unfinished_folder().glob(f"{path.name}*")):
        each.write_text("format: 3")
    assert unfinished_game()[0] == unfinished_game()[0] == older.path
    [notice] = take_notices()
    assert "later version" in notice


def test_a_failing_disk_keeps_the_last_save_and_saving_resumes(spoil_disk, monkeypatch, home):
    game = saved(first(1))
    spoil_disk()
    assert not game.save(first(2))
    assert (unfinished_game(), list(games_folder().iterdir())) == ((game.path, first(1)), [game.path])
    monkeypatch.undo()
    monkeypatch.setenv("CHASE_THE_ACE_HOME", str(home))
    assert game.save(first(3))
    assert read_record(game.path) == first(3)


def test_a_home_that_is_no_folder_stops_nothing(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("CHASE_THE_ACE_HOME", str(tmp_path / "file"))
    assert (SavedGame.new().save(first(1)), unfinished_game(), stored_games()) == (False, None, [])


def test_a_game_killed_while_saving_can_be_continued():
    saved(first(2))
    script = """
from game.storage.games import SavedGame, unfinished_game
path, record = unfinished_game()
game = SavedGame(path)
while game.save(record):
    print(flush=True)
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as process:
        assert len(process.stdout.read(20)) == 20
        process.kill()
    assert (unfinished_game()[1], take_notices(), len(stored_games())) == (first(2), [], 1)
