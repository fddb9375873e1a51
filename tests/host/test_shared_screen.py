"""The shared screen passes from person to person only when its holder says so."""

from random import Random

import pytest

from game.host.prompts import Ask, Step
from game.host.told import Note
from game.rules import events as e
from game.rules.facts import Fact
from game.rules.moves import Move
from game.rules.players import Player
from game.rules.record import Record
from tests.host.matches import ANN, BEN, CY, Room, cards_seen, seated
from tests.rules.random_games import random_rules


@pytest.fixture
def room():
    return seated("2H 8S 9C 5D", "Ann Ben Cy").settle()


def looking(room):
    room.table.look(True)
    return {str(known.card) for known in room.table.view.hands[room.table.named]}


def test_nobody_moves_before_looking(room):
    assert not room.table.answer(room.table.prompt.id, Move("keep", ANN))


@pytest.mark.parametrize(("move", "card"), [("keep", "2H"), ("swap", "8S")])
def test_every_turn_ends_with_a_hand_over_in_which_only_the_mover_can_look(room, move, card):
    assert room.answer(move).waiting == (ANN, Ask.HAND_OVER)
    assert looking(room) == {card}
    room.table.answer(room.table.prompt.id, Step.PASS_ON)
    assert room.settle().waiting == (BEN, Ask.TURN)
    assert not cards_seen(room.table)


def test_a_keep_is_neither_played_nor_told_until_the_hand_over_ends(room):
    room.answer("keep")
    assert (len(room.inputs), len(room.table.tellable)) == (1, 1)
    assert room.answer(Step.TAKE_BACK).waiting == (ANN, Ask.TURN)
    assert Step.TAKE_BACK not in room.answer("swap").table.prompt.moves


def test_the_showdown_waits_for_those_who_looked_away(room):
    for _ in range(3):
        room.answer("keep").answer(Step.PASS_ON)
    assert room.waiting == (None, Ask.TURN_OVER)
    room.table.look(True)
    assert not cards_seen(room.table)
    assert cards_seen(room.answer(Step.TURN_OVER).table) == {"2H", "8S", "9C"}


def test_with_phones_alone_the_showdown_does_not_wait():
    room = seated("2H 8S 5D", "Ann Ben", phones=(ANN, BEN)).settle()
    assert room.answer("keep").answer("keep").waiting == (None, Ask.NEXT_ROUND)


def test_looking_out_of_turn_is_logged_names_the_looker_and_holds_the_turn(room):
    prompt = room.table.prompt
    room.table.look(True)
    assert room.table.look_out_of_turn(CY)
    assert not cards_seen(room.table)
    assert room.table.view.notes == ((1, Fact(Note.LOOKED, name="Cy")),)
    assert (room.waiting, looking(room)) == ((CY, Ask.HAND_OVER), {"9C"})
    assert not room.table.answer(prompt.id, Move("keep", ANN))
    assert room.table.answer(room.table.prompt.id, Step.PASS_ON)
    assert (room.table.prompt, cards_seen(room.table)) == (prompt, set())


def test_anothers_look_out_of_turn_does_not_count_as_the_movers(room):
    room.table.look_out_of_turn(CY)
    room.answer(Step.PASS_ON)
    assert not room.table.answer(room.table.prompt.id, Move("keep", ANN))


def test_someone_whose_swap_is_answered_by_another_person_sees_what_they_got():
    room = seated("3H 8S 9C 5D", "Ann Ben", "scottish").settle().answer("swap").answer(Step.PASS_ON)
    assert room.waiting == (BEN, Ask.ANSWER)
    assert room.answer("accept").waiting == (BEN, Ask.HAND_OVER)
    assert room.answer(Step.PASS_ON).waiting == (ANN, Ask.HAND_OVER)
    assert looking(room) == {"8S"}


@pytest.mark.parametrize("seed", range(10))
def test_the_screen_goes_to_another_person_only_through_a_hand_over(seed):
    dice = Random(seed)
    players = (Player("Ann"), Player("Ben"), Player("Nell", "book"), Player("Cy"))
    room, changes = Room(Record(random_rules(dice), players, 0, seed=seed)).settle(), 0
    while room.waiting != (None, Ask.GAME_OVER):
        named, ask = room.table.named, room.table.prompt.ask
        if room.answer_at_random(dice).table.named != named and named is not None:
            assert ask is Ask.HAND_OVER
            changes += 1
    assert changes


class TestKingStop:
    @pytest.mark.parametrize("blockers", [{}, {"block_with": ()}])
    @pytest.mark.parametrize("people", ["Ben", "Ben Cy"])
    def test_a_person_who_is_asked_for_a_king_may_throw_it_first(self, people, blockers):
        room = seated("2H KS 9C 5D", people, king_stop=True, **blockers).settle()
        assert room.waiting == (BEN, Ask.ANSWER)
        assert room.throw(BEN)
        assert [str(hand[0]) for hand in room.match.game.state.hands] == ["2H", "KS", "9C"]

    def test_someone_alone_with_no_king_is_not_asked(self):
        assert seated("2H QS 9C 5D", "Ben", "high-stakes").settle().waiting == (BEN, Ask.TURN)

    def test_a_throw_takes_back_a_computers_move_that_is_still_in_the_air(self):
        room = seated("KH 2S AC", king_stop=True).settle()
        room.table.answer(room.table.prompt.id, Move("keep", ANN))
        room.step()
        assert isinstance(room.table.tellable[-1], e.Cut)
        assert room.throw(ANN)
        assert [move.kind for move in room.inputs[1:]] == ["keep", "stop"]

    def test_a_throw_does_not_take_back_a_move_that_shows_a_card(self):
        room = seated("KH KS 5D", king_stop=True).settle()
        room.table.answer(room.table.prompt.id, Move("keep", ANN))
        room.step()
        assert isinstance(room.table.tellable[-1], e.Thrown)
        assert not room.throw(ANN)

    def test_once_the_last_move_is_told_no_throw_gives_a_life_back(self):
        room = seated("KH 2S AC", king_stop=True).settle()
        aside = room.table.aside
        room.table.answer(room.table.prompt.id, Move("keep", ANN))
        room.step()
        for _ in range(4):
            room.step()
            assert not room.table.answer(aside.id, Move("stop", ANN))
        assert room.inputs[-1].kind == "cut"

    def test_a_king_that_is_still_on_its_way_cannot_be_thrown(self):
        room = seated("2H KS 9C 5D", "Ann Ben", "high-stakes", phones=(ANN, BEN)).settle().answer("swap")
        ann, ben = room.phone(ANN), room.phone(BEN)
        ben.answer(ben.prompt.id, Move("accept", BEN))
        assert not room.throw(ANN, ann)
        assert room.settle().throw(ANN, ann)

    def test_a_throw_from_a_phone_drops_a_keep_that_was_not_yet_played(self):
        room = seated("9H KS 9C 5D", "Ann Ben", "high-stakes", phones=(BEN,)).settle().answer("keep")
        assert room.throw(BEN, room.phone(BEN))
        assert room.settle().waiting == (None, Ask.TURN_OVER)
        assert room.inputs[1:] == (Move("stop", BEN),)
