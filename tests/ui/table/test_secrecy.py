"""Redeal the cards that may not be known: every frame, sound and pause up to the showdown stays the same."""

from itertools import takewhile
from random import Random
from unittest.mock import patch

import pytest

from game.host.game import Game
from game.rules import events as e
from game.rules.cards import KING
from game.rules.moves import ASIDES
from game.rules.players import Player
from game.rules.record import Record
from game.storage.house_rules import find_rules
from game.storage.rule_file import PRESETS
from tests.ui.driver import Transcript

NAMES = ("Ann", "Ben", "Cy", "Di")
# Who the people are, and the seat whose knowledge may be on screen.
SCREENS = {"solo": ("Ben", 1), "onlooker": ("Ann Ben Di", None), "looker": ("Ann Ben Di", 1)}


def deck_for(rules, habit):
    """Low cards, so that the computer swaps; someone who is to block holds what can."""
    deck = Random(5).sample(
        [card for card in rules.deck if card.rank in rules.ranks[2:6]], len(NAMES) * rules.cards + 1
    )
    if habit == "block":
        deck[rules.cards] = min(rules.deniers or [card for card in rules.deck if card.rank == KING])
    return deck


def choice(view, habit):
    moves = [move for move in view.moves if move.kind not in ASIDES]
    if view.asked:
        return moves[0 if habit == "block" else -1]
    return moves[0 if habit == "keep" else min(1, len(moves) - 1)]


def known(rules, people, habit, deck, knower):
    """All that the knower learns before the showdown."""
    players = tuple(Player(name, None if name in people.split() else "book") for name in NAMES)
    game = Game(Record(rules, players, len(NAMES) - 1, seed=1), {1: deck})
    game.advance()
    while (mover := game.view(None).mover) is not None:
        game.advance() or game.apply(choice(game.view(mover), habit))
    return list(takewhile(lambda event: not isinstance(event, e.Showdown), game.view(knower).events))


def redealt(deck, rules, learn):
    """Change every card that can be changed unnoticed, to one that could block wherever that is possible."""
    truth, twin = learn(deck), list(deck)
    for place, was in enumerate(deck):
        others = [card for card in rules.deck if card not in twin and card.rank != was.rank]
        others.sort(key=lambda card: (card not in rules.deniers, -abs(card.rank - was.rank)))
        twins = ([*twin[:place], card, *twin[place + 1 :]] for card in others)
        twin = next((each for each in twins if learn(each) == truth), twin)
    return twin


class Camera:
    """Notes every frame until the cards start to turn up, except while someone else has theirs in view."""

    def __init__(self, ui):
        self.film, self.private, self.over = [], False, False
        step, frames = ui.step, []

        def transcribed(*_):
            frames.append(Transcript(ui.app.context))
            return frames[-1]

        def filmed(seconds=1 / 60):
            ui.heard.clear()
            frames.clear()
            with patch("game.ui.app.Frame", transcribed):
                drawn = step(seconds)
            self.over |= "flip" in ui.heard and ui.game.view(None).mover is None
            if not self.over:
                words = [frame.written for frame in frames]
                picture = None if self.private else (ui.digest(), words, list(ui.app.context.input.controls))
                self.film.append((drawn, list(ui.heard), picture))
            return drawn

        ui.step = filmed


def film(ui, habit, knower, hints=False):
    camera = Camera(ui)
    while (phase := ui.settle().phase) in ("move", "hand over", "turn over"):
        assert len(camera.film) < 2000, "the round does not end"
        seat = ui.table.prompt.seat
        if hints and phase == "move":
            ui.press("h")
            while ui.screen.chores:
                ui.app.work()
        if ui.find("hand"):
            camera.private = seat != knower
            ui.hold("space")
            ui.wait(0.2)
            if camera.private:
                ui.release("space")
                ui.wait(0.2)
            camera.private = False
        if phase == "move":
            view, prompt = ui.game.view(seat), ui.table.prompt
            move = choice(view, habit)
            ui.press("k" if move.kind == "keep" else "b" if view.asked and habit == "block" else "s")
            if ui.table.prompt == prompt:
                ui.press(str(move.theirs + 1))
            ui.wait(0.9)
        else:
            ui.press("enter")
        ui.release("space")
        ui.wait(0.2)
    assert camera.over
    return camera.film


def films(table, preset, screen, habit, hints=False, asks=True, **settings):
    (people, knower), rules = SCREENS[screen], find_rules(preset).rules
    deck = deck_for(rules, habit)
    twin = redealt(deck, rules, lambda deck: known(rules, people, habit, deck, knower))
    assert twin != deck
    for each in (deck, twin):
        cards = " ".join(map(str, each))
        ui = table(cards, people, preset, speed="fast", settle=False, ask_to_block=asks, **settings)
        yield film(ui, habit, knower, hints)


def first_difference(one, other):
    return next((pair for pair in zip(one, other, strict=True) if pair[0] != pair[1]), None)


@pytest.mark.parametrize("screen", ["solo", "looker"])
@pytest.mark.parametrize("preset", [it for it in PRESETS if it not in ("five-lives", "le-her", "cucu", "long-memory")])
def test_no_prompt_or_motion_depends_on_a_hidden_card(table, preset, screen):
    assert not first_difference(*films(table, preset, screen, "swap"))


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize(("preset", "habit"), [("classic", "keep"), ("scottish", "block"), ("three-card", "block")])
def test_nor_does_keeping_or_blocking(table, preset, habit, screen):
    assert not first_difference(*films(table, preset, screen, habit))


@pytest.mark.parametrize("preset", ["classic", "screw-your-neighbor"])
def test_nor_does_a_king_that_blocks_unasked(table, preset):
    assert not first_difference(*films(table, preset, "onlooker", "block", asks=False))


@pytest.mark.parametrize("screen", SCREENS)
def test_nor_does_a_hint(table, screen):
    assert not first_difference(*films(table, "classic", screen, "swap", hints=True))


def test_nor_does_the_card_that_a_hint_would_give_away(table):
    pictures = set()
    for hand in ("AH QS JC", "QS JC AH"):
        ui = table(f"{hand} 4D 8C QH 5H", "Ann Ben", "three-card")
        ui.press("h")
        ui.work()
        pictures.add(ui.digest())
    assert len(pictures) == 1


@pytest.mark.parametrize("setting", ["reduced_motion", "peek_corner"])
def test_nor_does_another_way_of_drawing(table, setting):
    assert not first_difference(*films(table, "classic", "looker", "keep", **{setting: True}))


def test_the_camera_does_see_the_suit_of_a_card_that_may_be_known(table):
    reels = [film(table(f"{card} 8S 9C 5D", speed="fast", settle=False), "keep", 0) for card in ("3H", "3D")]
    assert first_difference(*reels)
