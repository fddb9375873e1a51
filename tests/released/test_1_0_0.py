"""A home folder that version 1.0.0 wrote, played through its window, opens whole.

`as-read.json` is what that version made of it: each game's state, its next three decks, and the statistics. Only the
start of the path in `last_rules` has been changed.
"""

import json
import shutil
from pathlib import Path

import pytest

from game.host.chance import cut_card, deal, first_dealer
from game.rules.moves import Deal
from game.rules.players import Player
from game.rules.record import opening, states
from game.storage.folders import games_folder
from game.storage.home import Home
from game.storage.house_rules import own_files, remembered
from game.storage.notation import hand_text
from game.storage.record import read_game, read_record
from game.storage.settings import Settings
from tests.storing import figures, told

RELEASED = Path(__file__).parent / "1.0.0"
AS_READ = json.loads((RELEASED / "as-read.json").read_text(encoding="utf-8"))


@pytest.fixture(autouse=True)
def released(home, stores):
    shutil.copytree(RELEASED / "home", home, dirs_exist_ok=True)
    yield
    assert told(stores) == []


@pytest.mark.parametrize("name", AS_READ["games"])
def test_each_game_stands_as_it_did_and_its_seed_gives_the_same_deals(name):
    (record, state), was = read_game(games_folder() / name), AS_READ["games"][name]
    score = state.score
    assert [list(score.lives), score.round, list(score.winners), state.mover, list(map(hand_text, state.hands))] == [
        was[key] for key in ("lives", "round", "winners", "mover", "hands")
    ]
    assert first_dealer(record.seed, len(record.players)) == record.dealer
    for before, input in zip([opening(record), *(state for state, _ in states(record))], record.inputs, strict=False):
        assert not isinstance(input, Deal) or deal(record.seed, before) == input
    for number, deck in enumerate(was["decks"], score.round):
        later = state._replace(score=score._replace(round=number), hands=())
        cards = [card for hand in deal(record.seed, later).hands for card in hand]
        assert hand_text([*cards, cut_card(record.seed, later)]) == deck


def test_every_unfinished_game_is_offered_in_turn_and_can_be_saved_again(stores):
    offered = set()
    for _ in AS_READ["games"]:
        if found := stores.games.latest_unfinished():
            file, record = stores.games.open(found[0])
            assert file.save(record) and read_record(found[0]) == record
            offered.add(file.path.name)
            stores.library.give_up(file.path)
    assert offered == {name for name, was in AS_READ["games"].items() if not was["winners"]}


def test_the_statistics_are_the_same_and_follow_a_rename(stores):
    assert {name: list(each[1:6]) for name, each in figures(stores).items()} == {
        name: pytest.approx(was) for name, was in AS_READ["statistics"].items()
    }
    stores.people.rename(stores.people.add("Ann"), "Gran")
    assert figures(Home())["Gran"].games == 3


def test_its_people_are_known_at_once(stores):
    assert [person.name for person in stores.people.known()] == ["You", "Ann", "Zoë", "Ben"]


def test_the_rule_files():
    friday, sunday = own_files()
    assert (friday.name, friday.rules.lives, friday.rules.grace) == ("Friday night", 4, True)
    assert [each.name for each in friday.opponents] == ["Mabel", "Uncle Bob"]
    assert (sunday.rules.jokers, hand_text(sunday.rules.block_with)) == (2, "Q 2C")


def test_the_settings_and_their_last_rules_though_the_folder_has_moved(stores):
    settings = stores.settings.current
    mabel, bob = Player("Mabel", "expert", portrait="mabel"), Player("Uncle Bob", "regular", portrait="reg")
    assert settings == Settings(
        **{"speed": "instant", "volume": 4, "window": (800, 450), "four_colour": True, "felt": "red", "taught": True},
        last_rules=settings.last_rules,
        last_table=(Player("You", portrait="sam"), mabel, bob),
    )
    assert remembered(settings.last_rules) == own_files()[0]
