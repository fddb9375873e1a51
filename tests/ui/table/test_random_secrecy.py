"""Under random rules and random input, a frame depends only on public facts and on the one hand being looked at."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

import pygame
import pytest

from game.host.told import Note
from game.rules import events as e
from tests.rules.random_games import random_rules
from tests.ui.conftest import NAMES
from tests.ui.monkey import cards_among
from tests.ui.virtual_pad import BUTTONS

KEYS = (*"ksb" * 3, *("enter",) * 6, *"thpl123", "backspace", "up", "right", "tab", "escape")


class Shot(NamedTuple):
    public: list  # the events
    looker: int | None
    output: tuple  # all that the room sees, hears and can press


def act(ui, dice):
    """It never depends on what is on screen, but for the place of a control that everyone sees."""
    roll, controls = dice.random(), [it for it in ui.app.context.input.controls.values() if it.rect]
    if ui.where in ("Menu", "RulesPage", "Dialog"):
        ui.press("escape")
    elif roll < 0.35:
        ui.key("space", dice.choice((pygame.KEYDOWN, pygame.KEYDOWN, pygame.KEYUP)))
    elif roll < 0.8:
        ui.press(dice.choice(KEYS), pause=dice.choice((0, 0.7, 0.7)))
    elif roll < 0.92:
        at = pygame.Vector2(controls[int(dice.random() * len(controls))].rect.center)
        ui.mouse(at, dice.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)))
    else:
        kind = dice.choice((pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP))
        ui.post(kind, instance_id=dice.randrange(2), button=BUTTONS[dice.choice(("LB", "LB", "A", "X", "Y"))])
    ui.step(0.1)
    while ui.screen.chores:
        ui.app.work()
    ui.step(0.1)


def check_the_look(ui):
    """A hidden card on screen is the named person's, under their name; out of turn, the log says so."""
    table = ui.table
    secret = ui.faces(with_exchange=True) - cards_among(table.tellable, e.Exposed | e.Showdown)
    if secret:
        name = table.public.players[table.named].name
        assert secret <= cards_among(ui.game.view(table.named).events, e.Secret)
        assert [label.partition("’")[0] for label in ui.names_on_cards()] == [name]
        if ui.host._match.screen.visit:
            assert [(note.code, note.values) for _, note in table.public.notes[-1:]] == [(Note.LOOKED, {"name": name})]
    return bool(secret)


def film(ui, seed):
    dice, shots, looks = Random(seed), [], 0
    ui.app.context.pads.claim(0, ui.table.public.players[1].id)
    while len(shots) < 110 and ui.table and not any(isinstance(it, e.Showdown) for it in ui.table.tellable):
        output = ui.digest(), ui.heard[:], [control.key for control in ui.app.context.input.controls.values()]
        shots.append(Shot(ui.table.tellable, ui.table.seat, output))
        looks += check_the_look(ui)
        act(ui, dice)
    return shots, looks


def parted(one, other):
    """Whether somebody has played otherwise, as they may with other cards."""
    extra = one[len(other) :] + other[len(one) :]
    return any(a != b for a, b in zip(one, other, strict=False)) or any(isinstance(it, e.Thrown) for it in extra)


@pytest.mark.parametrize("seeds", [range(4), range(4, 8), range(8, 12)], ids=str)
def test_other_hidden_cards_give_the_same_frames(table, seeds):
    compared = compared_looks = looks = 0
    for seed in seeds:
        dice = Random(seed)
        rules, knower = replace(random_rules(dice), kings_up=False), dice.randrange(2)
        deck = dice.sample(rules.deck, 4 * rules.cards + 1)
        switches = {key: dice.random() < 0.3 for key in ("peek_toggle", "peek_corner", "ask_to_block")}
        how = {"options": rules.differences(type(rules)()), "speed": "fast", "settle": False, **switches}
        people = " ".join(NAMES[: dice.randint(3, 4)])
        ui = table(" ".join(map(str, deck)), people, **how)
        game, (first, seen) = ui.game, film(ui, seed)
        known = cards_among(game.view(knower).events, e.Secret | e.Exposed)
        known |= {card for card in deck if type(card)(card.rank) in known}  # called by rank
        others = iter(dice.sample([card for card in rules.deck if card not in deck], len(deck)))
        twin = [card if card in known else next(others) for card in deck]
        second, _ = film(table(" ".join(map(str, twin)), people, **how), seed)
        looks += seen
        for one, other in zip(first, second, strict=False):
            if parted(one.public, other.public):
                break
            assert one.looker == other.looker
            if one.looker in (None, knower):
                assert one.output == other.output, f"seed {seed}"
                compared, compared_looks = compared + 1, compared_looks + (one.looker == knower)
    assert compared > 100 and compared_looks > 5 and looks > 10
