"""Matches with no window: a stacked table, and people who answer at random."""

from dataclasses import replace

from game.host.clients import SeatClient, TableClient
from game.host.game import Game
from game.host.match import Match, Services
from game.host.prompts import Ask, Step
from game.host.roster import Roster
from game.rules.moves import Move
from game.rules.players import Player
from game.rules.record import Record
from game.storage.house_rules import find_rules
from game.storage.notation import parse_card

NAMES = ("Ann", "Ben", "Cy", "Di", "Eve")
ANN, BEN, CY, DI, EVE = range(5)


class Room:
    """A match, its table and its phones."""

    def __init__(self, record, phones=(), stacked=None, ask_to_block=False):
        self.saved = []
        players = [it._replace(id=it.id or it.name) if it.is_person else it for it in record.players]
        record = replace(record, players=tuple(players))
        services = Services(save=self.saved.append, ask_to_block=lambda: ask_to_block)
        self.match = Match(Game(record, stacked or {}), services, phones=[record.players[seat].id for seat in phones])
        self.table, self.roster = TableClient(self.match), Roster(self.match)

    @property
    def inputs(self):
        return self.match.game.record.inputs

    @property
    def waiting(self):
        return self.table.waiting and (self.table.waiting.seat, self.table.waiting.ask)

    def phone(self, seat):
        return SeatClient(self.match, self.match.game.players[seat].id)

    @property
    def asked(self):
        """The client that can answer what the table is waiting for."""
        return self.table if self.table.prompt else self.phone(self.table.waiting.seat)

    def step(self):
        self.table.tell(len(self.table.tellable))
        return self.table.advance()

    def settle(self):
        for _ in range(100_000):
            if not self.step():
                return self
        raise AssertionError("the match never waits")

    def answer(self, wanted):
        """Look, give the answer of this kind or this step, and let the table tell it."""
        client = self.asked
        self.table.look(True)
        answer = next(each for each in client.prompt.moves if wanted in (each, getattr(each, "kind", None)))
        assert client.answer(client.prompt.id, answer)
        self.table.look(False)
        return self.settle()

    def throw(self, seat, client=None):
        aside = client.aside if client else self.table.aside_of(seat)
        return (client or self.table).answer(aside.id, Move("stop", seat))

    def answer_at_random(self, dice):
        moves = [move for move in self.asked.prompt.moves if move is not Step.TAKE_BACK or dice.random() < 0.3]
        return self.answer(dice.choice(moves))

    def play_out(self, dice):
        for _ in range(20_000):
            if self.settle().waiting == (None, Ask.GAME_OVER):
                return self
            self.answer_at_random(dice)
        raise AssertionError("the game never ends")


def seated(deck, people="Ann", preset="classic", phones=(), ask_to_block=False, **options):
    """Deals `deck` to Ann, Ben and so on. The last deals, and whoever is not among `people` plays by the book."""
    cards, rules = list(map(parse_card, deck.split())), replace(find_rules(preset).rules, **options)
    names = NAMES[: (len(cards) - 1) // rules.cards]
    players = tuple(Player(name, None if name in people.split() else "book") for name in names)
    return Room(Record(rules, players, len(players) - 1, seed=1), phones, {1: cards}, ask_to_block)


def cards_seen(client):
    return {str(known.card) for hand in client.view.hands for known in hand if known.card}
