"""Progress belongs to a person, and outlasts whatever happens to the files and the clock."""

import shutil
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from game.host.host import Finished
from game.opponents.slices import finish
from game.rules.moves import Sit
from game.rules.players import Player
from game.rules.record import final_state
from game.solo.journal import Answered, Journal
from game.storage.cast import find_character
from game.storage.folders import games_folder, progress_folder
from tests.solo.games import ANN, progress_of
from tests.storing import game, stored, told

NELL = find_character("Nell").player


def win(day=1, name="Ann"):
    return game([name, NELL], "Nell", day=day)


def wins(solo, name="Ann"):
    return progress_of(solo, Player(name)).tallies["wins"]


def journal(solo):
    return Journal(solo.home.notices, solo.home.saving)


def answer(number):
    return Answered("ann", str(number), True, 1000)


def test_a_game_counts_once_however_it_is_come_upon(run):
    first, second, record = run(), run(), win()
    path = stored(first.home, record).path
    shutil.copy(path, path.with_name("copy.yaml"))
    state = final_state(record)
    for solo in (first, second, first):
        [(player, news)] = finish(solo.settle(Finished(record, state.score, state.players)))
        assert (player.name, len(news.before.games), len(news.after.games)) == ("Ann", 0, 1)
    assert wins(run()) == 1
    assert [[each.id for each in prizes] for _, prizes in first.unannounced()] == [["first-win"]]
    assert second.unannounced() == []


def test_a_game_that_ended_just_before_a_kill_counts_at_the_next_start(run):
    stored(run().home, win())
    assert wins(run()) == 1


def test_progress_outlasts_its_games_and_is_worked_out_again_from_them(run):
    solo = run()
    first, _ = stored(solo.home, win(1)), stored(solo.home, win(2))
    assert wins(solo) == 2
    solo.home.library.delete(first.path)
    assert wins(run()) == 2
    shutil.rmtree(progress_folder())
    assert wins(run()) == 1


def test_practice_and_the_computers_play_earn_nothing(solo):
    stored(solo.home, replace(win(1), practice=True))
    stored(solo.home, game(["Ann", NELL], Sit(0, Player("Ann", "regular")), "Nell", day=2))
    stored(solo.home, game(["Ann", NELL], "Nell", day=3, lives=2))
    assert not progress_of(solo).games


def test_progress_follows_a_person_through_a_new_name_and_a_merger(solo):
    people = solo.host.people
    ann, annie = people.add("Ann"), people.add("Annie")
    stored(solo.home, win(1))
    stored(solo.home, win(2, "Annie"))
    assert (wins(solo), wins(solo, "Annie"), wins(solo, "Ben")) == (1, 1, 0)
    people.rename(ann, "Anne")
    undo = people.merge(annie, ann)
    assert solo.progress(ann.player).rivalry("nell").ahead == 2
    undo()
    assert solo.progress(ann.player).rivalry("nell").ahead == 1


def test_the_games_of_the_first_release_count(solo):
    released = next(Path(__file__).parents[1].glob("released/**/games"))
    shutil.copytree(released, games_folder())
    finish(solo.catch_up())
    assert any(solo.progress(person.player).games for person in solo.host.people.known())


def test_two_copies_add_to_one_journal(run):
    first, second = journal(run()), journal(run())
    for number in range(6):
        (first, second)[number % 2].add(answer(number))
    assert first.entries() == second.entries() == journal(run()).entries() == list(map(answer, range(6)))


@pytest.mark.parametrize("name", ["journal.txt", "journal-spare.txt"])
def test_either_file_is_mended_from_the_other(run, name):
    dice, path = Random(name), progress_folder() / name
    journal(run()).add(*map(answer, range(8)))
    whole = path.read_bytes()
    for _ in range(20):
        at = dice.randrange(1, len(whole))
        path.write_bytes(dice.choice([whole[:at], whole[:at] + dice.randbytes(9) + whole[at + 9 :], b""]))
        assert journal(run()).entries() == list(map(answer, range(8)))
        assert set(path.read_bytes().splitlines()) == set(whole.splitlines())


def test_damage_to_both_files_costs_only_its_lines_and_is_told_once(run):
    journal(run()).add(*map(answer, range(3)))
    for path in progress_folder().iterdir():
        path.write_bytes(path.read_bytes().replace(b'"1", true', b'"1", fals'))
    for notices in (True, False):
        solo = run()
        assert journal(solo).entries() == [answer(0), answer(2)]
        assert bool(told(solo.home)) == notices


def test_what_a_full_disk_refuses_is_written_later(run, failing_disk):
    solo = run()
    kept = journal(solo)
    with failing_disk():
        kept.add(answer(0))
        assert kept.entries() == [answer(0)]
    solo.home.saving.finish()
    assert journal(run()).entries() == [answer(0)]


def test_the_order_of_games_is_the_journals_whatever_the_clock_said(solo):
    stored(solo.home, game(["Ann", NELL], "Ann", day=20))
    finish(solo.catch_up())
    stored(solo.home, win(day=1))
    assert progress_of(solo, ANN).rivalry("nell").run == 1
