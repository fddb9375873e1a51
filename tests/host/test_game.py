"""Running one game."""

from dataclasses import replace
from random import Random

import pytest

from game.host.game import Game
from game.opponents.reasoning import Reasoning
from game.rules.events import Looked
from game.rules.moves import Deal, Join, Leave, Move, Sit
from game.rules.options import CLASSIC, Rules
from game.rules.players import Player
from game.rules.record import Record
from game.storage.record import read_record
from tests.opponents.seats import SOLUTIONS, finished, game_at, new_game, seated
from tests.rules.notation import card, write_record
from tests.rules.random_games import random_rules


@pytest.mark.parametrize("seed", range(3))
def test_a_game_resumed_at_any_step_goes_on_as_it_would_have(seed):
    rules = random_rules(Random(seed)) if seed else CLASSIC
    whole = finished(new_game("expert", "novice", "regular", rules=rules, seed=seed)).record
    for step in range(len(whole.inputs)):
        game = Game(replace(whole, inputs=whole.inputs[:step]), solutions=SOLUTIONS)
        assert game.advance()
        assert game.record.inputs[-1] == whole.inputs[step]
    assert not Game(whole).advance()


def test_a_game_goes_on_the_same_from_its_file(tmp_path):
    game = new_game("expert", "novice", "book", seed=5)
    for _ in range(17):
        game.advance()
    write_record(game.record, tmp_path / "game.yaml")
    assert finished(Game(read_record(tmp_path / "game.yaml"))).record == finished(game).record


def test_the_same_seed_gives_the_same_deals_whoever_plays():
    games = [finished(new_game(skill, skill, rules=Rules(lives=5), seed=7)) for skill in ("novice", "book")]
    first, second = ([each for each in game.record.inputs if isinstance(each, Deal)][:5] for game in games)
    assert first == second
    assert len(set(first)) == 5


def test_thinking_ahead_in_slices_changes_nothing():
    rules = Rules(lives=2, stake=77)
    game = new_game("expert", "book", "expert", rules=rules)
    thinking = []
    while game.advance():
        thinking.append(game.prepare())
        for each in thinking:
            next(each, None)
    assert game.record == finished(new_game("expert", "book", "expert", rules=rules)).record


def test_it_waits_for_a_person_even_to_give_a_card():
    game = game_at("2H, 9S:", skills=("book", None))
    assert [game.advance(), game.advance()] == [True, False]
    assert game.advice(1).best == Move("give", 1)
    game.apply(Move("give", 1))


def test_a_stacked_deck_gives_the_deal_and_the_cut():
    game = Game(Record(CLASSIC, seated(None, None), 1, seed=1), {1: [card("9H"), card("2S"), card("QC")]})
    game.advance()
    game.apply(Move("keep", 0))
    game.apply(Move("cut", 1))
    assert game.record.inputs == (
        Deal(((card("9H"),), (card("2S"),))),
        Move("keep", 0),
        Move("cut", 1, card=card("QC")),
    )


def test_a_view_has_only_its_own_seats_secrets():
    game = game_at("2H, 9S:", skills=(None, "book"))
    looks = [[each.seat for each in view.events if isinstance(each, Looked)] for view in map(game.view, (None, 0))]
    assert looks == [[], [0]]


def test_an_expert_who_has_got_ready_moves_without_thinking(monkeypatch):
    game, unready = (game_at("6H, JS, 2C:", skills=("expert", None, None), rules="saltacavallo") for _ in range(2))
    next(game.get_ready())  # abandoned
    assert len(list(game.get_ready())) > 1
    unready.advance()
    monkeypatch.delattr(Reasoning, "choose")
    assert game.advance()
    assert game.record == unready.record
    assert list(game.get_ready()) == []


def test_a_move_thought_out_ahead_is_dropped_when_the_table_changes():
    game = game_at("9H, QS:", skills=("expert", None))
    list(game.get_ready())
    game.apply(Move("show", 1))
    game.advance()
    assert game.record.inputs[-1] == Move("swap", 0)


def test_computers_play_on_while_people_come_and_go():
    game = new_game("expert", "book", "book", seed=1)
    game.apply(Join(Player("First", "expert"), 0))
    while game.state.score.round < 3:
        game.advance()
    for change in (Join(Player("Late", "expert"), 1), Leave(2), Sit(1, Player("Other", "novice"))):
        game.apply(change)
    assert finished(game).state.score.winners
    assert [player.name for player in game.players] == ["Seat 1", "Other", "Seat 3", "First", "Late"]
