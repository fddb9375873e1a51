"""The host, with its files: whole evenings in which anything happens at any moment."""

from dataclasses import replace
from random import Random

import pytest

from game.host.host import Host
from game.host.places import Place
from game.host.prompts import Ask
from game.host.seating import new_record
from game.rules.moves import Deal, Move
from game.rules.players import Player
from game.storage.errors import BadInput
from game.storage.home import Home
from game.storage.notation import parse_hand
from game.storage.record import read_record
from tests.host.matches import cards_seen
from tests.rules.random_games import random_rules
from tests.storing import game, stored


class Chaos:
    """People who press anything, however much of the game has been told."""

    def __init__(self, seed):
        self.dice, self.host = Random(seed), Host(Home())
        self.people = [self.host.people.add(name).player for name in ("Ann", "Ben", "Cy", "Di", "Eve")]
        rules = replace(random_rules(self.dice), lives=1)
        self.host.play(new_record(rules, [*self.people[:2], Player("Nell", "novice")], seed))

    @property
    def clients(self):
        return [self.host.table, *(self.host.seat(person.id) for person in self.people)]

    def meddle(self):
        dice, host, roster = self.dice, self.host, self.host.roster
        seat, person = dice.randrange(len(roster.players)), dice.choice(self.people)
        requests = [
            lambda: roster.join(person, seat),
            lambda: roster.leave(seat),
            lambda: roster.hand_to_computer(seat),
            lambda: roster.take_back(seat),
            lambda: roster.take_back(seat),
            lambda: roster.take_over(seat, person),
            lambda: roster.rename(seat, person.name),
            lambda: roster.waiting and roster.cancel(dice.choice(roster.waiting)),
            lambda: host.use_phone(person.id, dice.random() < 0.5),
            lambda: host.table.look_out_of_turn(seat),
            self.make_an_aside,
            self.ask_for_a_hint,
            self.restart,
        ]
        dice.choice(requests)()

    def make_an_aside(self):
        if (client := self.dice.choice(self.clients)).aside:
            client.answer(client.aside.id, self.dice.choice(client.aside.moves))

    def ask_for_a_hint(self):
        for client in self.clients:
            if client.prompt:
                client.ask_for_hint(client.prompt.id)

    def restart(self):
        if self.host.unfinished():
            path = self.host.unfinished().path
            self.host.leave_table()
            self.host.resume(path)

    def play_on(self):
        table = self.host.table
        if table.public.told < len(table.tellable):
            table.tell(table.public.told + 1)
        elif not table.advance():
            client = next(client for client in self.clients if client.prompt)
            table.look(True)
            assert client.answer(client.prompt.id, self.dice.choice(client.prompt.moves))

    def check_that_the_table_keeps_secrets(self):
        table, public = self.host.table, self.host.table.public
        playing = [seat for seat in public.people if public.face_down(seat)]
        assert None not in map(table.place, playing)
        if cards_seen(table) != cards_seen(table.onlooker) and table.named != table.seat:
            assert table.place(table.seat) is Place.OPEN
            assert set(playing) <= {table.seat}


@pytest.mark.parametrize("seed", range(5))
def test_whatever_happens_at_whatever_moment_play_goes_on_keeps_its_secrets_and_is_counted_once(seed):
    chaos = Chaos(seed)
    for _ in range(500):
        chaos.meddle() if chaos.dice.random() < 0.3 else chaos.play_on()
        chaos.check_that_the_table_keeps_secrets()
    host = chaos.host
    host.close()
    outcomes = [host.library.outcome(path) for path in host.library.paths()]
    assert None not in outcomes
    finished = sorted(outcome.key for outcome in outcomes if outcome.finished)
    assert sorted(outcome.key for outcome in host.evening.games()) == finished != []


def last_move_untold(ann_holds):
    """Under King Stop, a computer has ended the game and the table has yet to tell it."""
    host, record = Host(Home()), game(["Ann", Player("Ben", "book")], king_stop=True)
    host.play(replace(record, inputs=(Deal((parse_hand(ann_holds), parse_hand("QS"))), Move("keep", 0))))
    host.table.advance()
    assert host.library.outcome(host.path).finished
    assert not host.evening.games()
    return host


@pytest.mark.parametrize("leave", [Host.close, Host.leave_table])
def test_a_game_counts_tonight_even_if_the_table_is_left_before_its_last_move_is_told(leave):
    leave(host := last_move_untold("2H"))
    assert len(host.evening.games()) == 1


def test_a_game_that_a_thrown_king_ends_differently_counts_once():
    host = last_move_untold("KH")
    assert host.table.answer(host.table.aside.id, Move("stop", 0))
    assert len(host.evening.games()) == 1
    assert read_record(host.path).inputs[-2:] == (Move("keep", 0), Move("stop", 0))


def test_the_end_is_given_to_nobody_before_it_is_told():
    host = last_move_untold("2H")
    assert host.finished is None
    while not host.table.waiting:
        host.table.tell(len(host.table.tellable))
        host.table.advance()
    assert (host.table.waiting.ask, host.finished.score.winners) == (Ask.GAME_OVER, (1,))


@pytest.mark.parametrize("look", [Host.deal_again, Host.past_game])
def test_an_unfinished_game_is_neither_dealt_again_nor_reviewed(stores, look):
    path = stored(stores, game(["Ann", "Ben"], "Ben", lives=2)).path
    with pytest.raises(BadInput):
        look(Host(stores), path)


def test_a_deal_that_has_been_seen_is_practice(stores):
    host, record = Host(stores), game(["Ann", "Ben"], "Ben", day=7)
    path = stored(stores, record).path
    for start, practice in (
        (lambda: host.deal_again(path), True),
        (lambda: host.deal(record.rules, record.players, 7), True),
        (lambda: host.deal(record.rules, record.players, 8), False),
    ):
        start()
        host.table.advance()
        assert read_record(host.path).practice == practice


@pytest.mark.parametrize(("start", "lives"), [(Host.resume, 2), (Host.deal_again, 1)])
def test_a_game_from_before_people_had_ids_goes_on_with_someone_who_has_since_been_renamed(stores, start, lives):
    path = stored(stores, game(["Anm", "Ben"], "Ben", lives=lives)).path
    ann = stores.people.add("Anm")
    stores.people.rename(ann, "Ann")
    start(host := Host(stores), path)
    assert host.roster.players[0].id == ann.id
    assert sorted(person.name for person in stores.people.known()) == ["Ann", "Ben"]


def test_at_a_rematch_whoever_took_a_childs_seat_over_has_their_own_lives(stores):
    host, dad = Host(stores), stores.people.add("Dad").player
    record = game([Player("Lily", extra_lives=2), Player("Ben", "book"), Player("Cy", "book")])
    host.play(record)
    assert host.roster.take_over(0, dad)
    while not host.finished:
        host.table.tell(len(host.table.tellable))
        if not host.table.advance():
            host.table.answer(host.table.prompt.id, host.table.prompt.moves[0])
    host.rematch()
    assert (host.roster.players[0].name, host.roster.score.lives) == ("Dad", (1, 1, 1))


def test_an_answer_to_the_last_run_of_the_program_changes_nothing(stores):
    path = stored(stores, replace(game(["Ann", "Ben"], "Ben", lives=2), seed=1)).path
    runs = [Host(stores), Host(stores)]
    for host in runs:
        host.resume(path)
        host.table.advance()
    old = runs[0].table.prompt
    assert not runs[1].table.answer(old.id, old.moves[0])


def test_a_record_too_large_to_be_read_never_replaces_one_that_can_be(stores, monkeypatch):
    host = Host(stores)
    host.play(game(["Ann", "Ben"], "Ben", lives=2))
    host.roster.hand_to_computer(0)
    before = host.path.read_bytes()
    monkeypatch.setattr("game.storage.game_file.LARGEST_RECORD", len(before))
    host.roster.take_back(0)
    assert host.path.read_bytes() == before and host.saving.waiting
