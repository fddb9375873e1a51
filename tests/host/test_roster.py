"""People join, leave and hand over."""

from dataclasses import replace
from random import Random

import pytest

from game.host.prompts import Ask, Step
from game.host.roster import RETURNS_A_ROUND
from game.rules.moves import Deal, Join, Leave, Sit
from game.rules.options import Rules
from game.rules.players import Player
from game.rules.record import Record, final_state
from game.storage.notation import parse_hand
from game.storage.record import RecordWriter, read_record
from tests.host.matches import ANN, BEN, CY, Room, cards_seen, seated
from tests.rules.random_games import random_rules

ZOE = Player("Zoe", id="zoe")


def finish_round(room):
    while room.settle().waiting[1] not in (Ask.NEXT_ROUND, Ask.GAME_OVER):
        room.answer(room.asked.prompt.moves[0])
    return room


def test_a_newcomer_sits_down_in_the_chosen_place_from_the_next_round():
    room = seated("2H 8S 9C 5D").settle()
    assert room.roster.join(ZOE, after=ANN)
    assert not room.roster.join(ZOE)
    assert (len(room.table.view.players), room.saved[-1].waiting) == (3, (Join(ZOE, ANN),))
    score = finish_round(room).answer(Step.NEXT_ROUND).table.view.score
    assert (score.circle, score.lives[3], room.saved[-1].waiting) == ((0, 3, 1, 2), 2, ())
    assert not cards_seen(room.table)


def test_the_computer_finishes_the_round_of_someone_who_leaves():
    room = seated("2H 8S 9C 5D", "Ann Ben").settle()
    assert room.roster.leave(ANN)
    assert room.settle().waiting == (BEN, Ask.TURN)
    assert not cards_seen(room.table)
    view = finish_round(room).answer(Step.NEXT_ROUND).table.view
    assert (view.score.circle, view.seat) == ((BEN, CY), BEN)


def test_the_last_player_left_wins():
    room = finish_round(seated("2H 8S 5D", "Ann Ben"))
    assert room.roster.leave(BEN)
    assert room.answer(Step.NEXT_ROUND).waiting == (None, Ask.GAME_OVER)
    assert room.table.view.score.winners == (ANN,)


def test_a_seat_is_handed_to_the_computer_and_had_back_at_any_moment():
    room = seated("9H 8S 10C 5D", "Ann Ben").settle().answer("keep")
    assert room.roster.hand_to_computer(ANN)
    assert room.table.named is None
    assert room.roster.take_back(ANN)
    assert room.settle().waiting == (ANN, Ask.TURN)


def test_an_owner_who_has_seen_another_open_card_has_their_seat_back_only_from_the_next_round():
    room = seated("9H 8S 10C 5D", "Ann Ben").settle()
    room.roster.hand_to_computer(ANN)
    assert cards_seen(finish_round(room).answer(Step.NEXT_ROUND).table)
    assert room.roster.take_back(ANN)
    assert not room.roster.players[ANN].is_person
    assert finish_round(room).answer(Step.NEXT_ROUND).roster.players[ANN].is_person


def test_whoever_takes_a_seat_over_never_sees_its_earlier_hands_nor_the_last_owner_its_later_ones():
    room = seated("9H 8S 10C 5D", "Ann Ben", phones=(ANN, BEN)).settle()
    ann = room.phone(ANN)
    room.match.use_phone(ZOE.id, True)
    assert room.roster.take_over(ANN, ZOE)
    assert ann.seat == ANN
    finish_round(room).answer(Step.NEXT_ROUND)
    assert (ann.seat, cards_seen(ann), room.phone(ANN).seat) == (None, set(), ANN)
    assert [view.seat for view in room.phone(ANN).earlier_rounds()] == [None]


def test_a_rename_leaves_the_question_open_and_no_two_share_a_name():
    room = seated("9H 8S 10C 5D").settle()
    prompt = room.table.prompt
    assert not room.roster.rename(ANN, "ben")
    assert room.roster.rename(ANN, "Anne")
    assert (room.settle().table.prompt, room.table.view.players[ANN].name) == (prompt, "Anne")


def test_changes_that_were_still_waiting_reach_the_next_game():
    room = seated("2H 8S 9C 5D", "Ann Ben").settle()
    assert room.roster.join(ZOE, ANN) and room.roster.leave(CY)
    assert [player.name for player in room.roster.next_table()] == ["Ann", "Zoe", "Ben"]
    assert room.roster.cancel(Leave(CY))
    assert len(room.roster.next_table()) == 4


def deal_without_telling(room):
    finish_round(room).table.answer(room.table.prompt.id, Step.NEXT_ROUND)
    room.step()
    assert room.table.view.told == 0
    return room


@pytest.mark.parametrize("phones", [(), (BEN,)])
def test_a_seat_asked_back_during_the_deal_waits_while_another_card_is_open(phones):
    room = seated("2H 8S 9C 5D", "Ann Ben", phones=phones).settle()
    room.roster.hand_to_computer(BEN)
    assert deal_without_telling(room).roster.take_back(BEN)
    assert room.settle().waiting == (ANN, Ask.TURN)
    assert finish_round(room).answer(Step.NEXT_ROUND).waiting[0] is not None
    assert room.roster.players[BEN].is_person


def test_someone_who_leaves_during_the_deal_is_not_asked_to_move():
    room = deal_without_telling(seated("2H 8S 9C 5D", "Ann Ben").settle())
    assert room.roster.leave(BEN)
    assert room.settle().waiting == (ANN, Ask.TURN)


def test_a_restart_changes_neither_whose_card_is_open_nor_who_must_wait_for_their_seat():
    room = seated("9H 8S 10C 5D", "Ann Ben").settle()
    room.roster.hand_to_computer(BEN)
    assert not cards_seen(Room(room.saved[-1]).table)
    resumed = Room(finish_round(room).answer(Step.NEXT_ROUND).saved[-1])
    assert cards_seen(resumed.table) == cards_seen(room.table) != set()
    assert resumed.roster.take_back(BEN)
    assert not resumed.roster.players[BEN].is_person


def next_game(room):
    return [(player.name, player.is_person) for player in room.roster.next_table()]


def test_when_a_leaver_ends_the_game_the_other_changes_still_reach_the_next():
    room = seated("9H 8S 2C 3D", "Ann Ben Cy", lives=1).settle()
    assert room.roster.leave(ANN) and room.roster.take_over(CY, ZOE)
    assert finish_round(room).answer(Step.NEXT_ROUND).waiting == (None, Ask.GAME_OVER)
    assert next_game(room) == [("Ben", True), ("Zoe", True)]


def test_after_the_end_nobody_gets_two_seats_at_the_next_game():
    room = finish_round(seated("9H 2S 3D", "Ann Ben", lives=1))
    roster, ann = room.roster, room.roster.players[ANN]
    assert not (roster.join(ann) or roster.take_over(BEN, ann) or roster.rename(BEN, "ann"))
    assert roster.leave(ANN) and roster.join(ann) and roster.cancel(Leave(ANN))
    assert next_game(room) == [("Ann", True), ("Ben", True)]


def test_after_the_end_a_seat_can_be_had_back_for_the_next_game():
    room = seated("9H 8S 3D", "Ann Ben", lives=1).settle()
    room.roster.hand_to_computer(ANN)
    assert finish_round(room).waiting == (None, Ask.GAME_OVER)
    assert room.roster.take_back(ANN)
    assert next_game(room) == [("Ann", True), ("Ben", True)]


@pytest.mark.parametrize("deck", ["9H 2S 5D", "9H 9S 5D"], ids=["the game ends", "a tie"])
def test_no_refusal_tells_how_a_showdown_will_end(deck):
    room = seated(deck, "Ann Ben", lives=1).settle()
    for _ in range(2):
        room.answer("keep").answer(Step.PASS_ON)
    assert room.waiting == (None, Ask.TURN_OVER)
    assert room.roster.join(ZOE) and room.roster.rename(ANN, "Anne") and room.roster.hand_to_computer(BEN)


def test_a_newcomer_whose_neighbour_is_not_there_sits_last_at_the_next_game():
    record = seated("9H 8S 3D").match.game.record
    assert next_game(Room(replace(record, waiting=(Join(ZOE, 7),)))) == [("Ann", True), ("Ben", False), ("Zoe", True)]


def test_a_change_before_the_first_deal_makes_no_round_of_its_own():
    room = seated("9H 8S 3D")
    assert room.roster.join(ZOE)
    assert room.settle().table.earlier_rounds() == Room(room.saved[-1]).table.earlier_rounds() == []


@pytest.mark.parametrize("seed", range(12))
def test_with_people_coming_and_going_every_game_ends_conserves_its_money_and_resumes_at_every_step(seed, tmp_path):
    dice = Random(seed)
    rules = replace(random_rules(dice), stake=7, lost_tokens="pool", lives=2)
    players = (Player("Ann"), Player("Nell", "novice"), Player("Ben", extra_lives=1), Player("Dev", "regular"))
    room, guests = Room(Record(rules, players, 0, seed=seed)), (Player(f"G{n}", id=f"g{n}") for n in range(999))
    for step in range(5000):
        if room.settle().waiting == (None, Ask.GAME_OVER):
            break
        roster, seat = room.roster, dice.randint(-1, len(room.roster.players))
        if step < 60 and dice.random() < 0.3:
            dice.choice(
                [
                    lambda: roster.join(next(guests), seat),  # noqa: B023
                    lambda: roster.leave(seat),  # noqa: B023
                    lambda: roster.hand_to_computer(seat),  # noqa: B023
                    lambda: roster.take_back(seat),  # noqa: B023
                    lambda: roster.take_over(seat, next(guests)),  # noqa: B023
                    lambda: roster.rename(seat, next(guests).name),  # noqa: B023
                ]
            )()
        else:
            room.answer_at_random(dice)
    score = room.match.game.state.score
    assert score.winners
    assert sum(map(score.net, range(len(score.lives)))) == 0
    assert any(isinstance(each, Join | Leave | Sit) for record in room.saved for each in record.inputs + record.waiting)
    for record in room.saved[:120]:
        (tmp_path / "game.yaml").write_bytes(RecordWriter(record).write(record))
        assert read_record(tmp_path / "game.yaml") == record
        resumed = Room(record)
        assert (resumed.match.game.state, resumed.roster.waiting) == (final_state(record), record.waiting)
        assert len(resumed.table.earlier_rounds()) == sum(isinstance(each, Deal) for each in record.inputs) - 1
        assert resumed.settle().waiting


def test_someone_who_was_to_take_over_a_seat_that_goes_out_joins_in_its_place():
    room = seated("8S 2H 9C 10D 5D", "Ann Ben Cy Di", lives=1).settle()
    assert room.roster.take_over(BEN, ZOE)
    view = finish_round(room).answer(Step.NEXT_ROUND).table.view
    assert [view.players[seat].name for seat in view.score.circle] == ["Ann", "Zoe", "Cy", "Di"]
    assert all(view.hands[seat] for seat in view.score.circle)


def test_an_owner_whose_seat_goes_out_while_they_wait_for_it_gets_no_new_life():
    room = seated("8S 2H 9C 10D 5D", "Ann Ben Cy Di", lives=1).settle()
    finish_round(room).match.waiting.append(Sit(BEN, room.roster.players[BEN]))
    score = room.answer(Step.NEXT_ROUND).table.view.score
    assert score.circle == (0, 1, 2, 3) and not score.is_in(BEN)


def test_someone_who_keeps_stepping_out_comes_back_at_the_next_round():
    room = seated("9H 8S 10C 5D", "Ann Ben Cy", phones=(ANN, BEN, CY)).settle()
    before = len(room.inputs)
    for _ in range(20):
        room.roster.hand_to_computer(BEN), room.roster.take_back(BEN)
        room.roster.leave(BEN), room.roster.cancel(Leave(BEN))
    assert len(room.inputs) - before == 2 * RETURNS_A_ROUND + 1
    assert finish_round(room).answer(Step.NEXT_ROUND).roster.players[BEN].is_person


def test_a_game_does_not_end_between_one_person_leaving_and_another_joining():
    room = finish_round(seated("2H 8S 5D", "Ann Ben"))
    assert room.roster.leave(BEN) and room.roster.join(ZOE, after=ANN)
    score = room.answer(Step.NEXT_ROUND).table.view.score
    assert (score.circle, score.winners) == ((ANN, 2), ())


def test_watching_ends_when_a_person_is_in_again():
    decks = {1: "AH 9S 10C JD QD 2C", 2: "9H 10H JH QH 8H 7C"}
    players = (Player("Ann"), *(Player(name, "book") for name in ("Ben", "Cy", "Di", "Eve")))
    room = Room(Record(Rules(lives=1), players, 4, seed=1), stacked={at: parse_hand(it) for at, it in decks.items()})
    assert finish_round(room).roster.join(ZOE)
    assert finish_round(room.answer(Step.NEXT_ROUND)).table.public.people_in
    assert not room.match.watching
