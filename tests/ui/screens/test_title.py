"""Nothing is lost: Continue goes on from the same move with the same cards."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from game.host.game import Game
from game.host.seating import seat_players
from game.rules.players import Player
from game.storage.home import Home
from game.storage.house_rules import find_rules
from game.storage.record import read_record
from game.ui import routes
from game.ui.table.layout import layout_for


def until_a_move_is_made(ui, dice):
    game, step = ui.game, ui.game.step
    while game.step == step and ui.phase:
        ui.step(0.1) if ui.phase == "busy" else ui.take_turn(Random(f"{dice} {step}"))


@pytest.mark.parametrize(
    ("preset", "people"),
    [("classic", "Ann"), ("scottish", "Ann Ben"), ("three-card", "Ann Ben"), ("high-stakes", "Ann")],
)
def test_a_game_left_at_every_step_ends_as_one_that_never_was(start, preset, people):
    rules, opponents = replace(find_rules(preset).rules, lives=1), [Player("Cy", "book"), Player("Di", "novice")]
    for interrupted in (False, True):
        ui = start(speed="instant").deal(rules, people.split(), opponents, seed=6)
        while not ui.game.view(None).score.winners:
            left = ui.game.record
            if interrupted:
                ui.app.nav.go(routes.Title())
                ui.wait(0.7)
                ui.hold("enter")
                assert ui.game.record.inputs[: len(left.inputs)] == left.inputs
                ui.release("enter")
            if ui.game.step == len(left.inputs):
                until_a_move_is_made(ui, 1)
    second, first = map(read_record, Home().games.paths())
    assert second.inputs == first.inputs


def test_continue_tells_the_moves_that_had_not_yet_been_seen(table, start):
    table("9H 8S 10C 5D", people="Cy", speed="normal", settle=False)
    ui = start()
    assert "Classic, round 1, is waiting" in ui.words()
    ui.press("enter")
    ui.settle()
    assert ui.heard.count("keep") == 2


def test_a_new_game_keeps_the_unfinished_one(table, start):
    left = table("9H 8S 10C 5D").game.record
    ui = start(speed="instant")
    ui.press("n", "enter")
    assert ui.game.record.seed != left.seed
    assert read_record(Home().games.paths()[1]).inputs == left.inputs


@pytest.mark.parametrize("damage", [b"", bytes(300), b"format: 99\n", b"format: 1\nplayers: [A"])
def test_a_damaged_game_is_told_of_and_stops_nothing(start, home, damage):
    (home / "games").mkdir()
    (home / "games" / "2020.yaml").write_bytes(damage)
    ui = start(speed="instant")
    assert "A saved game" in ui.notices[0]
    ui.press("enter")
    assert ui.settle().phase
    assert (home / "games" / "2020.yaml").read_bytes() == damage


def test_a_game_that_another_copy_has_finished_is_not_continued(table, start):
    table("9H 2S 3C", options={"lives": 1})
    ui = start(speed="instant")
    other = Home().games
    file, record = other.open(other.paths()[0])
    game = Game(replace(record, players=tuple(player._replace(skill="book") for player in record.players)))
    while game.advance():
        pass
    file.save(replace(game.record, players=record.players))
    ui.press("enter")
    assert (ui.where, len(ui.notices)) == ("Title", 1)
    assert "is waiting" not in ui.words()


def test_no_button_covers_a_player(start):
    ui = start(language="de")
    for seats, people in product((2, 4, 5, 10), (1, 2)):
        players = seat_players(["Ann", "Ben"][:people], seats - people)
        ui.app.context.change(last_table=players)
        ui.app.nav.go(routes.Title())
        ui.step()
        layout = layout_for(ui.screen.rules, players)
        taken = [rect for seat in layout.chairs for rect in layout.seat_rects(seat)]
        controls = ui.app.context.input.controls.values()
        assert not [each.id for each in controls if each.rect.collidelist(taken) >= 0], (seats, people)
