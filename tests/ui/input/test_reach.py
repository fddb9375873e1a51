"""On every screen, all that can be clicked can be reached by keyboard alone and by pad alone."""

import pygame
import pytest

from game.rules.options import OPTIONS
from game.ui.input.keys import ARROWS
from game.ui.input.pads import PAD_LABELS
from tests.ui.scenes import SCENES, furnish, title

PAGES = (
    *("title", "setup", "person's seat", "add a person", "editor", "rules", "settings", "undo", "statistics", "people"),
    *("watch", "lesson", "menu", "players", "gamepads", "result"),
)
THREE_CARDS = "9H 2S JC 4D 8C QH 5H"


def page(name):
    def open(table, start):
        ui = start(speed="instant")
        furnish(ui)
        ui.app.context.change(last_rules="classic")
        {**SCENES, "watch": title("history", "watch"), "lesson": title("learn")}[name](ui)
        return ui

    return open


def playing(deck, keys="", *arguments, **settings):
    def open(table, start):
        ui = table(deck, *arguments, **settings)
        for key in keys.split():
            ui.look() if key == "look" else ui.press(key)
            ui.settle()
        ui.release("space")
        return ui

    return open


SCREENS = {
    **{name: page(name) for name in PAGES},
    "turn": playing("KH 8S 9C 5D", options={"king_stop": True}),
    "picking": playing(THREE_CARDS, preset="three-card"),
    "pointing": playing(THREE_CARDS, "s", preset="three-card"),
    "shared": playing(THREE_CARDS, "look", "Ann Ben", "three-card"),
    "out": playing("AH 9S 10C 2C", "k", options={"lives": 1}),
    "dialog": playing("2H 8S 9C 5D", "v"),
}


def stops(ui):
    """What the focus should reach. The parts of a chooser are worked through the chooser, and hands by keys."""
    controls = ui.app.context.input.controls
    return {
        id
        for id, control in controls.items()
        if control.rect and (control.focusable or not control.drag) and not is_part(id, controls)
    }


def is_part(id, controls):
    return isinstance(id, tuple) and (id[0] in controls or id[0] in ("hand", "other hand"))


@pytest.mark.parametrize("name", SCREENS)
def test_it_is_still_and_all_of_it_is_reached_by_tab_and_by_pad(name, table, start, plug):
    ui = SCREENS[name](table, start)
    ui.app.context.notices.waiting.clear()
    ui.wait(5)
    assert name == "watch" or not any(ui.step(0.1) for _ in range(30))
    check_tab(ui)
    check_pad(ui, plug(ui))


def check_tab(ui):
    """It also shows where the focus is."""
    wanted, reached = set(), {}
    ui.press("tab")
    while ui.app.context.input.focus not in reached:
        wanted |= stops(ui)
        reached[ui.app.context.input.focus] = ui.digest()
        ui.press("tab")
    assert wanted == set(reached)
    assert len(set(reached.values())) == len(reached)
    assert ui.where != "Editor" or set(OPTIONS) <= wanted


def check_pad(ui, pad):
    input = ui.app.context.input
    ui.app.context.notices.waiting.clear()
    ui.post(pygame.WINDOWLEAVE)
    buttons = {control.id for control in ui.keyed(*PAD_LABELS)}
    pad.press("down")
    wanted, reached, tried = stops(ui), {input.focus}, set()
    while untried := [(id, way) for id in input.controls if id in reached for way in ARROWS if (id, way) not in tried]:
        tried.add(untried[0])
        input.focus, way = untried[0]
        # Sideways, a chooser changes its value first.
        if way in ("up", "down") or not input.focused.steer or input.focused.write:
            pad.press(way)
        reached.add(input.focus)
    assert wanted - reached - buttons == set()
