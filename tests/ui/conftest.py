"""Windows on SDL's dummy drivers, and tables with a stacked deck."""

from dataclasses import replace
from functools import partial
from random import Random

import pytest

import game.host.game
from game.host.chance import cut_card, deal
from game.rules.players import Player
from game.rules.record import Record
from game.storage.house_rules import find_rules
from game.storage.notation import parse_card
from game.ui.paint import text
from tests.ui.driver import DUMMY_DEVICES, Driver
from tests.ui.virtual_pad import VirtualPad

NAMES = ("Ann", "Ben", "Cy", "Di", "Eve")


@pytest.fixture
def start(monkeypatch):
    """Starts the game, closing the one before it."""
    for name, value in DUMMY_DEVICES.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr("game.solo.remarks.Random", lambda: Random(1))
    running = []

    def start(**settings):
        if running:
            running.pop().close()
        running.append(Driver(**settings))
        running[0].frames_left = 30_000  # a stuck screen fails its test, and does not hang the run
        return running[0]

    yield start
    for each in running:
        each.close()


@pytest.fixture
def ui(start):
    return start(speed="instant")


@pytest.fixture
def written(monkeypatch):
    """Every text that is drawn anew."""
    written, render = set(), text._render
    monkeypatch.setattr(text, "_render", lambda words, style: (written.add(words), render(words, style))[1])
    return written


def stacked(draw, cards, seed, state, stacked=()):
    return draw(seed, state, stacked or (cards if state.score.round == 1 else ()))


@pytest.fixture
def table(start, monkeypatch):
    """Deals `deck` to Ann, Ben, Cy and so on. The last of them deals, and would cut the deck's last card.

    Whoever is not among `people` plays by the book, with no tells. Later rounds are shuffled.
    """

    def table(deck, people="Ann", preset="classic", options=(), speed="instant", settle=True, **settings):
        cards, rules = list(map(parse_card, deck.split())), replace(find_rules(preset).rules, **dict(options))

        for draw in (deal, cut_card):
            monkeypatch.setattr(game.host.game, draw.__name__, partial(stacked, draw, cards))
        names = NAMES[: (len(cards) - 1) // rules.cards]
        players = tuple(Player(name, None if name in people.split() else "book", portrait="sam") for name in names)
        ui = start(speed=speed, **settings).resume(Record(rules, players, len(players) - 1, seed=1))
        return ui.settle() if settle else ui

    return table


@pytest.fixture
def plug():
    """Plugs a gamepad into a running game."""
    pads = []

    def plug(ui):
        pads.append(VirtualPad(ui))
        return pads[-1]

    yield plug
    for pad in pads:
        pad.detach()
