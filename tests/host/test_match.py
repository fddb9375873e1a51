"""The match: whole games with no window, and answers that must change nothing."""

import subprocess
import sys
from copy import copy
from dataclasses import replace
from random import Random

import pytest

from game.host.clients import Client
from game.host.prompts import Ask, Step
from game.rules import events as e
from game.rules.moves import Move
from game.rules.players import Player
from game.rules.record import Record, states
from game.storage.house_rules import find_rules
from game.storage.rule_file import PRESETS
from tests.host.matches import ANN, BEN, CY, Room, cards_seen, seated
from tests.rules.random_games import random_rules

PLAYERS = (Player("Ann"), Player("Nell", "novice"), Player("Ben"), Player("Cy"), Player("Dev", "regular"))


@pytest.mark.parametrize("phones", [(), (0, 2, 3)], ids=["one screen", "phones"])
@pytest.mark.parametrize("preset", PRESETS)
def test_a_whole_game_is_played_and_saved_move_by_move(preset, phones):
    room = Room(Record(find_rules(preset).rules, PLAYERS, 0, seed=3), phones).play_out(Random(1))
    *_, (end, _) = states(room.saved[-1])
    assert end.score.winners == room.table.view.score.winners != ()
    assert [len(record.inputs) for record in room.saved] == list(range(1, len(room.inputs) + 1))


def test_whole_games_of_every_preset_need_no_pygame():
    program = (
        "import sys\nfrom tests.host.test_match import *\n"
        "for preset in PRESETS: test_a_whole_game_is_played_and_saved_move_by_move(preset, (0,))\n"
        "sys.exit('pygame' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], timeout=300).returncode == 0


def snapshot(room):
    match = room.match
    asides = [match.asides.prompt(seat) for seat in range(len(PLAYERS))]
    return room.inputs, match.prompt, copy(match.screen), match.telling.told, match.dealing, asides, len(room.saved)


@pytest.mark.parametrize("seed", range(8))
def test_late_doubled_and_forged_answers_change_nothing(seed):
    dice = Random(seed)
    room = Room(Record(replace(random_rules(dice), lives=2), PLAYERS, 0, seed=seed), dice.choice([(), (0,), (0, 2)]))
    clients = [room.table, Client(room.match), *map(room.phone, range(len(PLAYERS)))]
    kinds = ("keep", "swap", "cut", "block", "pass", "accept", "give", "stop", "show")
    used, refused = [], 0
    while room.waiting != (None, Ask.GAME_OVER):
        on_offer = [(client, prompt) for client in clients for prompt in (client.prompt, client.aside) if prompt]
        on_offer += [(room.table, aside) for aside in map(room.table.aside_of, range(len(PLAYERS))) if aside]
        ids = [prompt.id for _, prompt in on_offer] + [-1, 0, 10**30]
        stolen = [(prompt.id, move) for _, prompt in on_offer for move in prompt.moves]
        forged = [(dice.choice(ids), Move(dice.choice(kinds), dice.randint(-1, 5), dice.randint(-1, 3))) for _ in ids]
        forged += [(dice.choice(ids), dice.choice(list(Step)))]
        before = snapshot(room)
        for id, answer in [*used[-3:], *dice.sample(stolen, min(3, len(stolen))), *dice.sample(forged, 3)]:
            client = dice.choice(clients)
            if not any(it is client and prompt.takes(id, answer) for it, prompt in on_offer):
                assert not client.answer(id, answer)
                refused += 1
        assert snapshot(room) == before
        if on_offer and dice.random() < 0.1:
            client, prompt = dice.choice(on_offer)
        elif room.waiting:
            client, prompt = room.asked, room.asked.prompt
        else:
            room.table.tell(room.table.view.told + 1)
            room.table.advance()
            continue
        room.table.look(True)
        if client.answer(prompt.id, answer := dice.choice(prompt.moves)):
            assert not client.answer(prompt.id, answer)
            used.append((prompt.id, answer))
    assert refused > 100


def test_a_phone_is_told_nothing_before_the_table():
    room = seated("2H 8S 9C 5D", "Ann Ben", phones=(ANN, BEN)).settle()
    ann, ben = room.phone(ANN), room.phone(BEN)
    ann.answer(ann.prompt.id, Move("swap", ANN))
    room.table.tell(2)
    room.table.advance()
    assert isinstance(room.table.tellable[-1], e.Swapped)
    assert (cards_seen(ann), cards_seen(ben), cards_seen(room.table), ben.prompt) == ({"2H"}, {"8S"}, set(), None)
    room.table.tell(3)
    assert [[known.card.rank for known in phone.view.hands[phone.seat]] for phone in (ann, ben)] == [[8], [2]]


def test_the_showdown_cannot_be_read_until_all_before_it_is_told():
    room = seated("9H 8S 5D").settle()
    room.table.answer(room.table.prompt.id, Move("keep", ANN))
    room.step()
    assert room.match.game.state.mover is None
    room.table.tell(99)
    assert not room.table.view.showdown
    assert not any(isinstance(event, e.Showdown) for event in room.table.tellable)


def test_a_seats_secrets_go_to_one_place_only():
    room = seated("2H 8S 9C 5D", "Ann Ben", phones=(BEN,)).settle()
    room.table.look(True)
    assert [cards_seen(client) for client in (room.table, *map(room.phone, (ANN, BEN, CY)))] == [
        *({"2H"}, set(), {"8S"}, set())
    ]
    assert not room.table.look_out_of_turn(BEN)
    assert not room.table.look_out_of_turn(CY)
    room.match.use_phone("Ann", True)
    assert (cards_seen(room.table), cards_seen(room.phone(ANN))) == (set(), {"2H"})
    assert room.settle().phone(ANN).prompt.ask is Ask.TURN


def test_the_only_person_at_the_table_has_no_open_card_while_others_watch_from_their_phones():
    assert cards_seen(seated("2H 8S 9C 5D", "Ann").settle().table) == {"2H"}
    assert cards_seen(seated("2H 8S 9C 5D", "Ann Ben", phones=(BEN,)).settle().table) == set()


def test_one_seats_aside_never_voids_anothers_move():
    room = seated("2H 8S 9C 5D", "Ann Ben", phones=(ANN, BEN)).settle()
    ann, ben = room.phone(ANN), room.phone(BEN)
    prompt = ann.prompt
    assert ben.answer(ben.aside.id, Move("show", BEN))
    assert ann.answer(prompt.id, Move("keep", ANN))


def test_a_late_show_does_not_show_the_card_that_came_in_its_place():
    room = seated("2H 8S 9C 5D", "Ann Ben", phones=(ANN, BEN)).settle()
    ann, ben = room.phone(ANN), room.phone(BEN)
    aside = ben.aside
    ann.answer(ann.prompt.id, Move("swap", ANN))
    room.step()
    assert not ben.answer(aside.id, Move("show", BEN))
    assert not room.settle().phone(BEN).answer(aside.id, Move("show", BEN))


@pytest.mark.parametrize(
    ("preset", "cards", "asks"),
    [("classic", "KS QS", False), ("scottish", "2C KS 9S", True), ("high-stakes", "KS 9S", True)],
)
@pytest.mark.parametrize("phones", [(), (ANN, BEN)])
def test_among_several_people_everyone_who_is_asked_gets_the_same_prompt(preset, cards, asks, phones):
    prompts = []
    for card in cards.split():
        room = seated(f"3H {card} 9C 5D", "Ben Cy", preset, phones)
        room.table.advance()
        while not room.waiting and not any(isinstance(it, e.Swapped | e.Blocked) for it in room.table.tellable):
            room.step()
        prompts.append(room.match.prompt)
    assert len(set(prompts)) == 1
    assert bool(prompts[0]) == asks


def test_with_a_card_that_cannot_block_either_answer_hands_it_over():
    room = seated("3H 9S 9C 5D", "Ben Cy", "scottish").settle().answer("block")
    assert room.inputs[-1] == Move("give", BEN)


def test_tells_are_shown_to_a_lone_person_only():
    for people, shown in (("Cy", True), ("Ben Cy", False)):
        room = seated("QH 8S 9C 5D", people)
        record = room.match.game.record
        players = (Player("Ann", "book", tells=1), *record.players[1:])
        room = Room(replace(record, players=players), stacked={1: list(room.settle().inputs[0].hands[0])}).settle()
        assert any(manner.mood == "pleased" for manner in room.table.manners.values()) == shown


def test_no_client_can_ask_what_another_seats_cards_allow():
    room = seated("KH KS 9C 5D", "Ann Ben", "high-stakes", phones=(BEN,)).settle()
    clients = room.table, Client(room.match), room.phone(BEN)
    assert [client.can(Move("stop", BEN)) for client in clients] == [False, False, True]
    assert not any(client.can(Move("stop", ANN)) for client in clients)
    room.table.look(True)
    assert room.table.can(Move("stop", ANN))


def test_a_hint_answers_one_prompt_and_shows_on_the_shared_screen_only_with_the_card():
    room = seated("2H 8S 9C 5D", "Ann Ben").settle()
    table = room.table
    assert not table.ask_for_hint(table.prompt.id - 1)
    assert table.ask_for_hint(table.prompt.id)
    while table.think():
        assert table.hint is None
    table.look(True)
    assert table.hint.best == Move("swap", ANN)


def test_an_onlooker_learns_who_is_waited_for_but_not_their_moves():
    waiting = Client(seated("2H 8S 9C 5D").settle().match).waiting
    assert (waiting.seat, waiting.ask, waiting.id, waiting.moves) == (ANN, Ask.TURN, 0, ())


@pytest.mark.parametrize("told", [False, True])
def test_a_card_is_shown_only_once(told):
    room = seated("9H 8S 10C 5D", "Ann Ben", phones=(ANN, BEN)).settle()
    phone, taken = room.phone(BEN), []
    for _ in range(3):
        taken.append(bool(phone.aside) and phone.answer(phone.aside.id, Move("show", BEN)))
        told and room.settle()
    assert taken == [True, False, False]


@pytest.mark.parametrize(("loser", "ask"), [("lowest", Ask.NEXT_ROUND), ("highest", Ask.ANSWER)])
def test_a_king_blocks_unasked_only_where_it_is_a_good_card(loser, ask):
    swapped = "2H" if loser == "lowest" else "QH"
    assert seated(f"{swapped} KS 5D", "Ben", loser=loser).settle().waiting[1] is ask
