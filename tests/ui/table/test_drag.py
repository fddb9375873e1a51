"""A card that is dragged to the neighbour's, or to the deck, makes the move that the button would."""

import pygame
import pytest

from game.rules.moves import Move


def pull(ui, start, end):
    ui.wait(0.7)
    ui.mouse(start, pygame.MOUSEBUTTONDOWN)
    for share in (0.3, 0.6, 1):
        ui.post(pygame.MOUSEMOTION, pos=ui.position(start.lerp(end, share)))


def drag(ui, start, end):
    pull(ui, start, end)
    ui.mouse(end, pygame.MOUSEBUTTONUP)


def moves(ui):
    return [move._replace(card=None) for move in ui.game.record.inputs if isinstance(move, Move)]


def test_dragging_to_the_neighbour_swaps(table):
    ui = table("2H 8S 9C 5D")
    drag(ui, ui.screen.layout.place(0, 0), ui.screen.layout.place(1, 0))
    assert moves(ui)[0] == Move("swap", 0)


def test_the_dealer_drags_to_the_deck(table):
    ui = table("9H 3S JD", people="Ben")
    drag(ui, ui.screen.layout.place(1, 0), ui.screen.layout.deck)
    assert moves(ui)[-1] == Move("cut", 1)


def test_with_several_cards_it_says_which_for_which(table):
    ui = table("2H 3H 4H 8S 9S 10S 5D", preset="three-card")
    drag(ui, ui.screen.layout.place(0, 2), ui.screen.layout.place(1, 1))
    assert moves(ui)[0] == Move("swap", 0, 2, 1)


@pytest.mark.parametrize("where", ["deck", "another hand", "a little way"])
def test_a_card_dropped_anywhere_else_goes_back_and_the_table_is_still_again(table, where):
    ui = table("2H 8S 9C 5D")
    layout = ui.screen.layout
    ui.wait(4)
    before, home = ui.digest(), layout.place(0, 0)
    drag(
        ui,
        home,
        {"deck": layout.deck, "another hand": layout.place(2, 0)}.get(where, home.lerp(layout.place(1, 0), 0.3)),
    )
    ui.post(pygame.WINDOWLEAVE)
    ui.wait(1)
    assert (moves(ui), ui.digest(), ui.step()) == ([], before, False)


@pytest.mark.parametrize(
    "interrupt", [lambda ui: ui.post(pygame.WINDOWFOCUSLOST), lambda ui: ui.press("escape", "escape")]
)
def test_an_interrupted_drag_plays_nothing(table, interrupt):
    ui = table("2H 8S 9C 5D")
    there = ui.screen.layout.place(1, 0)
    pull(ui, ui.screen.layout.place(0, 0), there)
    interrupt(ui)
    ui.mouse(there, pygame.MOUSEBUTTONUP)
    ui.wait(1)
    assert moves(ui) == []


@pytest.mark.parametrize("deck", ["2H 8S 9C 5D", "2H KS 9C 5D"], ids=["swapped", "blocked"])
@pytest.mark.parametrize("speed", ["fast", "instant"])
def test_it_ends_on_the_same_picture_as_the_button(table, deck, speed):
    pictures = []
    for by_hand in (False, True):
        ui = table(deck, speed=speed, table_talk=False)
        drag(ui, ui.screen.layout.place(0, 0), ui.screen.layout.place(1, 0)) if by_hand else ui.press("s")
        ui.settle().post(pygame.WINDOWLEAVE)
        ui.wait(3)
        pictures.append(ui.digest())
    assert pictures[0] == pictures[1]


def test_on_a_shared_screen_a_card_is_dragged_only_after_a_look_and_goes_face_down(table):
    ui = table("2H 8S 9C 5D", people="Ann Ben")
    home, there = ui.screen.layout.place(0, 0), ui.screen.layout.place(1, 0)
    drag(ui, home, there)
    assert moves(ui) == []
    for _ in range(2):
        ui.wait(0.7)
        ui.hold_mouse(home)
        ui.post(pygame.MOUSEMOTION, pos=ui.position(home + pygame.Vector2(9, 9)))
        assert ui.sees() == {"2H"}
        ui.mouse(home, pygame.MOUSEBUTTONUP)
    pull(ui, home, there)
    ui.wait(1)
    assert ui.sees() == set()
    ui.look()
    assert ui.sees() == set()
    ui.release("space")
    ui.wait(0.3)
    ui.mouse(there, pygame.MOUSEBUTTONUP)
    assert (moves(ui)[0], ui.sees()) == (Move("swap", 0), set())
