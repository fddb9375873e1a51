"""Saving after every move, finding the game again, and tidying it away."""

import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from game.storage import game_store
from game.storage.errors import BadInput
from game.storage.folders import games_folder, play_order_file, unfinished_folder, unreadable_folder
from game.storage.home import Home
from game.storage.record import read_record
from game.storage.saving import BRIEF, RETRY_EVERY
from tests.bad_input import refused
from tests.storing import figures, game, stored, told

WHOLE = game(["Ann", "Ben"], "Ann", "Ann", lives=2)


def first(count):
    return replace(WHOLE, inputs=WHOLE.inputs[:count])


def offered():
    """At the next start."""
    return Home().games.latest_unfinished()


def test_with_no_games_nothing_is_written(stores, home):
    assert (stores.games.latest_unfinished(), stores.games.paths(), told(stores)) == (None, [], [])
    stores.close()
    assert not list(home.iterdir())


def test_a_game_can_be_continued_after_every_move_until_it_is_over(stores):
    file = stores.games.new()
    for count in range(len(WHOLE.inputs)):
        assert file.save(first(count))
        assert offered() == (file.path, first(count))
    assert file.save(WHOLE)
    assert (offered(), read_record(file.path), list(games_folder().iterdir())) == (None, WHOLE, [file.path])


def test_a_continued_game_stays_in_its_file(stores):
    path = stored(stores, first(1)).path
    Home().games.open(path)[0].save(first(2))
    assert (stores.games.paths(), read_record(path)) == ([path], first(2))


def test_a_record_that_does_not_follow_the_last_is_written_afresh(stores):
    other = replace(first(1), seed=7)
    assert read_record(stored(stores, first(4), first(2), other).path) == other


def test_the_game_played_last_is_offered_and_then_the_one_before(stores):
    older, newer = stored(stores, first(1)), stored(stores, first(2))
    assert (offered()[0], stores.games.paths()) == (newer.path, [newer.path, older.path])
    older.save(first(2))
    assert offered()[0] == older.path
    older.save(WHOLE)
    assert offered()[0] == newer.path


def test_the_game_played_last_is_offered_after_the_clock_goes_back(stores):
    path = stored(stores, first(1)).path
    os.utime(path, (4e9, 4e9))
    later = stored(stores, first(2))
    assert offered()[0] == later.path


def test_finished_games_are_not_opened_to_find_an_unfinished_one(stores, monkeypatch):
    path = stored(stores, first(1)).path
    for _ in range(3):
        stored(stores, first(1), WHOLE)
    opened, read_game = [], game_store.read_game
    monkeypatch.setattr(game_store, "read_game", lambda path: opened.append(path) or read_game(path))
    offered()
    assert opened == [path]


def test_a_games_folder_from_another_machine_can_be_continued(stores):
    path = stored(stores, first(1)).path
    shutil.rmtree(unfinished_folder())
    play_order_file().unlink()
    assert offered() == (path, first(1))


@pytest.mark.parametrize("lost", ["games/{}", "unfinished/{}.spare", "last-played.txt"])
def test_a_game_outlives_the_loss_of_any_one_of_its_files(stores, home, lost):
    path = stored(stores, first(3)).path
    stored(stores, first(1), WHOLE)
    (home / lost.format(path.name)).unlink()
    assert (stores.games.latest_unfinished(), path.exists()) == ((path, first(3)), True)


@pytest.mark.parametrize("data", [b"\0" * 99, b"\xff\xfe", b"../settings.yaml\n..\n.\n", b"x" * 9999])
def test_a_damaged_list_loses_no_game(stores, data):
    path = stored(stores, first(3)).path
    play_order_file().write_bytes(data)
    assert (stores.games.latest_unfinished(), told(stores)) == ((path, first(3)), [])


def test_a_game_is_continued_as_another_copy_has_left_it(stores):
    playing, other = stored(stores, first(1)), Home()
    path, _ = other.games.latest_unfinished()
    playing.save(first(2))
    assert other.games.open(path)[1] == first(2)
    playing.save(WHOLE)
    with refused("already over"):
        other.games.open(path)


def test_two_copies_playing_one_game_lose_no_move_and_it_counts_once(stores):
    one, other = stored(stores, first(1)), Home()
    two, _ = other.games.open(one.path)
    assert one.save(first(2)) and two.save(first(3))
    assert (read_record(one.path), read_record(two.path)) == (first(2), first(3))
    other.games.wait()
    one.save(WHOLE)
    stores.games.wait()
    assert offered() is None
    two.save(game(["Ann", "Ben"], "Ann", "Ben", "Ben", lives=2))
    assert (figures(stores)["Ben"].games, figures(stores)["Ben"].wins) == (1, 1)


DAMAGE = {
    "empty": lambda data: b"",
    "zero-filled": lambda data: bytes(len(data)),
    "cut short": lambda data: data[:-2],
    "cut between lines": lambda data: data[: data.index(b"    moves")],
    "wrongly typed": lambda data: b"[1, 2]",
    "later version": lambda data: data.replace(b"format: 2", b"format: 3"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_game_is_left_alone_and_goes_on_from_its_spare(stores, damage):
    path = stored(stores, first(1), first(3), first(4)).path
    path.write_bytes(data := DAMAGE[damage](path.read_bytes()))
    rescue, record = stores.games.latest_unfinished()
    [notice], [copy] = told(stores), unreadable_folder().iterdir()
    assert (record, str(copy) in notice) == (first(3), True)
    assert stores.games.open(rescue)[0].save(first(4))
    assert (offered(), path.read_bytes(), copy.read_bytes()) == ((rescue, first(4)), data, data)


def test_a_game_beyond_rescue_is_reported_once_and_the_one_before_is_offered(stores):
    older, path = stored(stores, first(1)), stored(stores, first(1)).path
    for each in (path, *unfinished_folder().glob(f"{path.name}*")):
        each.write_text("format: 3")
    assert stores.games.latest_unfinished()[0] == stores.games.latest_unfinished()[0] == older.path
    [notice] = told(stores)
    assert "later version" in notice


def test_a_record_that_is_in_use_for_a_moment_is_not_taken_for_damaged(stores, locked):
    path = stored(stores, first(1), first(2)).path
    with locked(path), refused("cannot be read"):
        stores.games.open(path)
    assert (offered(), stores.games.paths(), told(stores)) == ((path, first(2)), [path], [])


def test_a_brief_refusal_is_ridden_out_unsaid(stores, clock, monkeypatch):
    file = stored(stores, first(1))
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", lambda *_: (_ for _ in ()).throw(PermissionError()))
        assert not file.save(first(2))
    clock.now += RETRY_EVERY
    assert not stores.saving.failing
    stores.saving.retry()
    assert read_record(file.path) == first(2)


def test_saving_is_failing_for_as_long_as_the_disk_is_and_then_catches_up(stores, clock, failing_disk):
    file = stored(stores, first(1))
    with failing_disk():
        for count in (2, 3):
            assert not file.save(first(count))
            clock.now += BRIEF
            stores.saving.retry()
            assert stores.saving.failing
        assert (read_record(file.path), list(games_folder().iterdir())) == (first(1), [file.path])
        assert stores.games.latest_unfinished() == (file.path, first(3))
    clock.now += RETRY_EVERY
    stores.saving.retry()
    assert (stores.saving.failing, offered()) == (False, (file.path, first(3)))


def test_the_last_move_is_tried_again_as_the_program_ends(stores, failing_disk):
    file = stored(stores, first(1))
    with failing_disk():
        file.save(WHOLE)
        assert stores.games.latest_unfinished() is None
    stores.close()
    assert read_record(file.path) == WHOLE


def test_a_home_that_is_no_folder_stops_nothing(stores, monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("CHASE_THE_ACE_HOME", str(tmp_path / "file"))
    assert (stores.games.new().save(first(1)), offered(), stores.games.paths()) == (False, None, [])


def test_a_game_killed_while_saving_can_be_continued(stores):
    stored(stores, first(2))
    script = """
from game.storage.home import Home
games = Home().games
file, record = games.open(games.latest_unfinished()[0])
while file.save(record):
    print(flush=True)
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as process:
        assert len(process.stdout.read(20)) == 20
        process.kill()
    assert (stores.games.latest_unfinished()[1], told(stores), len(stores.games.paths())) == (first(2), [], 1)


def test_the_drafts_that_a_kill_left_are_cleared_away_and_nothing_else(stores):
    games_folder().mkdir()
    left, in_use, theirs = (games_folder() / f".{stem}.tmp" for stem in ("0123456789ab", "ba9876543210", "notes"))
    for path in (left, in_use, theirs):
        path.touch()
    for path in (left, theirs):
        os.utime(path, (1e9, 1e9))
    stores.close()
    assert set(games_folder().iterdir()) == {in_use, theirs}


def test_a_game_given_up_is_kept_but_not_offered_until_that_is_undone(stores):
    path = stored(stores, first(2)).path
    undo = stores.library.give_up(path)
    assert (offered(), stores.library.summary(path).given_up) == (None, True)
    undo()
    assert offered() == (path, first(2))


def test_a_game_given_up_and_dealt_again_comes_back_only_as_practice(stores):
    undo = stores.library.give_up(stored(stores, first(2)).path)
    stored(stores, replace(WHOLE, practice=True))
    undo()
    assert offered()[1] == replace(first(2), practice=True)


@pytest.mark.parametrize("record", [first(2), WHOLE], ids=["unfinished", "finished"])
def test_a_deleted_game_is_gone_until_that_is_undone(stores, record):
    file = stores.games.new()
    file.save(record)
    before = offered()
    undo = stores.library.delete(file.path)
    assert (offered(), stores.games.paths(), list(unfinished_folder().glob("*"))) == (None, [], [])
    undo()
    assert (offered(), read_record(file.path)) == (before, record)


def test_a_deleted_game_is_not_brought_back_by_a_save_that_was_waiting(stores, failing_disk):
    file = stored(stores, first(1))
    with failing_disk():
        file.save(first(2))
    undo = stores.library.delete(file.path)
    stores.close()
    assert stores.games.paths() == []
    undo()
    assert offered() == (file.path, first(2))


def test_deleting_what_is_gone_is_refused(stores):
    with pytest.raises(BadInput):
        stores.library.delete(games_folder() / "gone.yaml")


def test_the_list_of_unfinished_games_cannot_lead_out_of_their_folder(stores, home):
    path = stored(stores, first(2)).path
    path.rename(home / "elsewhere.yaml")
    shutil.rmtree(unfinished_folder())
    play_order_file().write_text("../elsewhere.yaml\n")
    assert offered() is None
