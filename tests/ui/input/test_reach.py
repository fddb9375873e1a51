"""On every screen, all that can be clicked can be reached by keyboard alone and by pad alone."""

from random import Random

import pygame
import pytest

from game.rules.options import OPTIONS
from game.storage.games import stored_games
from game.ui.input.keys import ARROWS
from game.ui.input.pads import PAD_LABELS

THREE_CARDS = "9H 2S JC 4D 8C QH 5H"


def title(*way):
    def open(table, start):
        table("9H 2S 3C", options={"lives": 1}).play_out(Random(1))
        first = stored_games()[0]
        for number in range(12):
            first.with_name(f"2020-{number}.yaml").write_bytes(first.read_bytes())
        ui = start(speed="instant")
        for control in way:
            ui.click(control)
            ui.step()
            ui.work()
        return ui

    return open


def playing(deck, keys="", *arguments, **settings):
    def open(table, start):
        ui = table(deck, *arguments, **settings)
        for key in keys.split():
            ui.look() if key == "look" else ui.click(key) if key == "gamepads" else ui.press(key)
            ui.settle()
        ui.release("space")
        return ui

    return open


SCREENS = {
    "title": title(),
    "setup": title("setup"),
    "editor": title("setup", "change rules"),
    "rules": title("help"),
    "settings": title("settings"),
    "history": title("history"),
    "watch": title("history", "watch"),
    "statistics": title("statistics"),
    "lesson": title("learn"),
    "turn": playing("KH 8S 9C 5D", options={"king_stop": True}),
    "picking": playing(THREE_CARDS, preset="three-card"),
    "pointing": playing(THREE_CARDS, "s", preset="three-card"),
    "shared": playing(THREE_CARDS, "look", "Ann Ben", "three-card"),
    "out": playing("AH 9S 10C 2C", "k", options={"lives": 1}),
    "result": playing("9H 2S 3C", "k enter", options={"lives": 1}),
    "menu": playing("2H 8S 9C 5D", "escape"),
    "gamepads": playing("2H 8S 9C 5D", "escape gamepads", "Ann Ben"),
    "dialog": playing("2H 8S 9C 5D", "v"),
}


def stops(ui):
    """What the focus should reach. The parts of a chooser are worked through the chooser."""
    controls = ui.app.context.input.controls
    return {id for id, control in controls.items() if control.rect and not control.drag and not is_part(id, controls)}


def is_part(id, controls):
    return isinstance(id, tuple) and id[0] in controls


@pytest.fixture(params=SCREENS)
def screen(request, table, start):
    ui = SCREENS[request.param](table, start)
    ui.wait(5)
    return ui


def test_tab_reaches_everything_and_shows_where_it_is(screen):
    ui, wanted, reached = screen, set(), {}
    ui.press("tab")
    while ui.app.context.input.focus not in reached:
        wanted |= stops(ui)
        reached[ui.app.context.input.focus] = ui.digest()
        ui.press("tab")
    assert wanted == set(reached)
    assert len(set(reached.values())) == len(reached)
    assert ui.where != "Editor" or set(OPTIONS) <= wanted


def test_a_pad_reaches_everything(screen, plug):
    ui, pad, hands = screen, plug(screen), screen.app.context.input
    ui.app.context.notices.waiting.clear()
    ui.post(pygame.WINDOWLEAVE)
    buttons = {control.id for control in ui.keyed(*PAD_LABELS)}
    pad.press("down")
    wanted, reached, tried = stops(ui), {hands.focus}, set()
    while untried := [(id, way) for id in hands.controls if id in reached for way in ARROWS if (id, way) not in tried]:
        tried.add(untried[0])
        hands.focus, way = untried[0]
        # Sideways, a chooser changes its value first.
        if way in ("up", "down") or not hands.focused.steer or hands.focused.write:
            pad.press(way)
        reached.add(hands.focus)
    assert wanted - reached - buttons == set()


def test_nothing_is_drawn_while_nothing_moves(screen):
    assert not any(screen.step(0.1) for _ in range(30))
