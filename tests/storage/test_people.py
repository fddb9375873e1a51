"""People keep their games through every change."""

import pytest

from game.rules.players import Player
from game.storage.folders import people_folder, unreadable_folder
from game.storage.home import Home
from tests.bad_input import refused
from tests.storing import figures, game, stored, told


def names(stores):
    return sorted(person.name for person in stores.people.known())


def games(stores):
    return {name: each.games for name, each in figures(stores).items()}


def play(stores, *people, day=1):
    stored(stores, game(stores.people.identify([Player(name) for name in people]), people[0], day=day))


def test_a_name_finds_its_person_and_each_new_one_has_a_face_of_their_own(stores):
    ann, ben = stores.people.add("Ann"), stores.people.add("No: #1")
    assert Home().people.add(" ANN ") == ann
    assert (set(Home().people.known()), ann.face != ben.face) == ({ann, ben}, True)


@pytest.mark.parametrize("name", ["", " ", "x" * 25, "a\0"], ids=ascii)
def test_a_name_that_will_not_do_is_refused(stores, name):
    with refused("characters|cannot be shown"):
        stores.people.add(name)


def test_those_who_played_last_come_first(stores):
    for table in (["Ann", "Ben"], ["Cy"], ["Ben"]):
        stores.people.identify([Player(name) for name in table])
    assert [person.name for person in Home().people.known()] == ["Ben", "Cy", "Ann"]


def test_a_renamed_person_keeps_their_games_and_those_from_before_there_were_ids(stores):
    play(stores, "Anm", "Ben")
    stored(stores, game(["anm", "Ben"], "Ben", day=2))
    undo = stores.people.rename(stores.people.add("Anm"), "Ann")
    assert games(Home()) == {"Ann": 2, "Ben": 2}
    assert stores.library.summary(stores.games.paths()[0]).winners[0].name == "Ann"
    undo()
    assert games(Home()) == {"Anm": 2, "Ben": 2}


def test_a_newcomer_with_a_former_name_is_someone_else(stores):
    stored(stores, game(["Ann", "Ben"], "Ben", day=2))
    stores.people.rename(stores.people.add("Ann"), "Gran")
    play(stores, "Ann", "Cy")
    assert games(stores) == {"Gran": 1, "Ben": 1, "Ann": 1, "Cy": 1}


def test_a_newcomer_does_not_take_the_games_played_under_a_name_that_another_had_for_a_while(stores):
    ann = stores.people.add("Anm")
    stores.people.rename(ann, "Ann")
    stored(stores, game(["Ann", "Ben"], "Ben"))
    stores.people.rename(ann, "Gran")
    stores.people.add("Ann")
    assert games(stores) == {"Gran": 1, "Ben": 1}


def test_a_name_in_use_is_not_taken_by_a_rename_or_by_undoing_one(stores):
    ann, _ = stores.people.add("Ann"), stores.people.add("Ben")
    with refused("already called"):
        stores.people.rename(ann, "BEN")
    undo = stores.people.rename(ann, "Gran")
    stores.people.add("Ann")
    with refused("already called"):
        undo()


def test_merged_people_share_their_games_until_that_is_undone(stores):
    play(stores, "Ann", "Ben")
    play(stores, "Anne", "Ben", day=2)
    play(stores, "Anne", "Ann", day=3)
    undo = stores.people.merge(stores.people.add("Anne"), stores.people.add("Ann"))
    assert (names(stores), games(stores)) == (["Ann", "Ben"], {"Ann": 3, "Ben": 2})
    undo()
    assert games(stores) == {"Ann": 2, "Anne": 2, "Ben": 2}


def test_two_copies_merging_opposite_ways_lose_nobody(stores):
    ann, anne = stores.people.add("Ann"), stores.people.add("Anne")
    stores.people.merge(anne, ann)
    Home().people.merge(ann, anne)
    assert names(stores) == ["Ann"]


def test_a_removed_person_comes_back_with_their_games_by_an_undo_or_by_name(stores):
    play(stores, "Ann", "Ben")
    undo = stores.people.remove(stores.people.add("Ann"))
    assert (names(stores), games(stores)) == (["Ben"], {"Ben": 1})
    undo()
    assert games(stores)["Ann"] == 1
    stores.people.remove(stores.people.add("Ann"))
    stores.people.add("ann")
    assert games(stores)["Ann"] == 1


def test_two_copies_keep_each_others_changes(stores):
    other, ann = Home(), stores.people.add("Ann")
    other.people.known()
    undo = stores.people.set_face(ann, "bun")
    other.people.set_extra_lives(ann, 2)
    assert stores.people.known() == [ann._replace(face="bun", extra_lives=2)]
    undo()
    assert other.people.known() == [ann._replace(extra_lives=2)]


@pytest.mark.parametrize("data", [b"", bytes(50), b"name: [", b"name: Ann\nextra_lives: 99\n", None], ids=ascii)
def test_a_person_whose_file_is_damaged_or_lost_keeps_their_games(stores, data):
    play(stores, "Ann", "Ben")
    path = people_folder() / f"{stores.people.add('Ann').id}.yaml"
    path.unlink() if data is None else path.write_bytes(data)
    play(stores, "Ann", "Ben", day=2)
    assert games(stores) == {"Ann": 2, "Ben": 2}
    kept = [copy.read_bytes() for copy in unreadable_folder().glob("*")]
    assert (kept, len(told(stores))) == (([], 0) if data is None else ([data], 1))


def test_a_file_that_is_in_use_for_a_moment_is_not_written_over(stores, locked):
    ann, other = stores.people.add("Ann"), Home()
    stores.people.set_extra_lives(ann, 2)
    with locked(people_folder() / f"{ann.id}.yaml"):
        assert other.people.identify([Player("Ann")])[0].id == ann.id
        with refused("cannot be read"):
            other.people.rename(ann, "Gran")
    assert other.people.known() == [ann._replace(extra_lives=2)]


def test_an_id_in_a_record_cannot_name_a_file_elsewhere(stores, home):
    stored(stores, game([Player("Ann", id="../settings"), "Ben"], "Ben"))
    assert games(stores) == games(Home()) == {"Ann": 1, "Ben": 1}
    assert not (home / "settings.yaml").exists()


def test_on_a_failing_disk_people_can_sit_down_but_a_change_is_refused(stores, failing_disk):
    with failing_disk():
        ann = stores.people.add("Ann")
        with refused("cannot be saved"):
            stores.people.rename(ann, "Gran")
        assert stores.people.known() == [ann]
    stores.close()
    assert Home().people.known() == [ann]


def test_games_follow_a_person_through_one_merge_after_another(stores):
    play(stores, "Anm", "Ben")
    anm, anne, ann = map(stores.people.add, ("Anm", "Anne", "Ann"))
    stores.people.merge(anm, anne)
    stores.people.merge(anne, ann)
    assert games(stores) == {"Ann": 1, "Ben": 1}
