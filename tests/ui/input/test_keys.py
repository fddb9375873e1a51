"""Shortcuts match their labels on any layout."""

import pygame
import pytest

from game.ui.input.keys import key_name


@pytest.mark.parametrize(
    ("typed", "scancode", "name"),
    [
        ("&", pygame.KSCAN_1, "1"),
        ("é", pygame.KSCAN_2, "2"),
        ("m", pygame.KSCAN_SEMICOLON, "m"),
        (",", pygame.KSCAN_M, ","),
        ("k", pygame.KSCAN_V, "k"),
        ("л", pygame.KSCAN_K, "k"),
        ("ö", pygame.KSCAN_SEMICOLON, ""),
    ],
)
def test_a_key_is_named_as_it_is_printed(typed, scancode, name):
    assert key_name(pygame.Event(pygame.KEYDOWN, key=ord(typed), scancode=scancode)) == name


@pytest.mark.parametrize(("mod", "acts"), [("LCTRL", 0), ("LALT", 0), ("LGUI", 0), ("CAPS", 1), ("NUM", 1)])
def test_the_systems_shortcuts_are_not_the_games(table, mod, acts):
    ui = table("9H 8S 10C 5D")
    ui.key("s", pygame.KEYDOWN, getattr(pygame, f"KMOD_{mod}"))
    assert (ui.game.step > 1) == acts
