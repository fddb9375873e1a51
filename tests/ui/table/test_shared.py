"""Several people round one screen: a card is seen only by the one who means to, and nobody moves for another."""

from dataclasses import replace

import pygame
import pytest

from game.rules.players import Player

DECK, PEOPLE = "2H 8S 9C 5D", "Ann Ben Cy"


@pytest.fixture
def ui(table):
    return table(DECK, PEOPLE)


def test_a_card_is_up_only_while_space_is_held(ui):
    assert not ui.sees()
    ui.look()
    assert ui.sees() == {"2H"}
    assert "You were dealt a 2." in ui.words()
    ui.release("space")
    ui.wait(0.1)
    assert not ui.sees()
    assert "a 2" not in ui.words()


def test_the_mouse_turns_up_only_the_card_of_the_person_named(ui):
    ui.hold_mouse(("hand", 0))
    assert ui.sees() == {"2H"}
    ui.mouse(pygame.Vector2(0, 0), pygame.MOUSEBUTTONUP)
    ui.hold_mouse(("other hand", 2))
    assert not ui.sees()
    ui.mouse(("other hand", 2), pygame.MOUSEBUTTONUP)
    assert (ui.where, ui.sees()) == ("WhoLooks", set())


def test_looking_out_of_turn_names_the_looker_and_tells_the_room(ui):
    ui.look_out_of_turn(2)
    assert (ui.sees(), ui.names_on_cards()) == ({"9C"}, ["Cy’s card"])
    assert "Cy: look again" in ui.words()
    ui.press("enter")
    assert not ui.sees()
    assert "Ann: hold" in ui.words() and "Cy looked at their card." in ui.words()


def test_nobody_moves_before_looking_not_even_after_another_has(ui):
    ui.press("k", "s")
    ui.look_out_of_turn(2)
    ui.press("k", "s", "enter", "k", "s")
    assert (ui.game.step, ui.phase) == (1, "move")


def test_the_turn_passes_from_person_to_person_and_the_showdown_waits_for_the_room(ui):
    for name in PEOPLE.split():
        assert f"{name}: hold" in ui.words()
        ui.move("k")
    ui.wait(10)
    assert (ui.phase, ui.sees()) == ("turn over", set())
    ui.press("enter")
    assert (ui.settle().phase, ui.sees()) == ("round over", {"2H", "8S", "9C"})


@pytest.mark.parametrize("pause", [0.1, 0.7, 30])
@pytest.mark.parametrize(("keys", "hand"), [("k", {"9H", "2S", "JC"}), ("s1", {"4D", "2S", "JC"})])
def test_a_second_look_is_at_ones_own_hand_however_late(table, keys, hand, pause):
    ui = table("9H 2S JC  4D 8C QH  5H", "Ann Ben", "three-card", speed="fast")
    ui.look()
    ui.press(*keys)
    for _ in range(3):
        ui.settle().release("space")
        ui.wait(pause)
        ui.look()
        assert (ui.sees(), ui.names_on_cards()) == (hand, ["Ann’s cards"])
        assert "Ann: look again, or" in ui.words()


def test_a_keep_can_be_taken_back_until_the_screen_is_passed_on(ui):
    ui.look()
    ui.press("k")
    assert "Ann keeps" not in ui.words()
    ui.press("backspace", "s")
    assert [move.kind for move in ui.settle().game.record.inputs[1:]] == ["swap", "give"]


def test_an_enter_meant_to_hurry_a_swap_cannot_pass_the_screen_on(table):
    ui = table(DECK, PEOPLE, speed="normal")
    ui.look()
    ui.press("s")
    while ui.phase == "busy":
        assert not ui.keyed("enter")
        ui.step(0.1)


@pytest.mark.parametrize("speed", ["instant", "fast"])
def test_held_and_hammered_keys_do_nothing_for_the_next_person(table, speed):
    ui = table(DECK, PEOPLE, speed=speed)
    ui.look()
    ui.press("k", "enter")
    ui.until(lambda: ui.table.named == 1)
    for _ in range(15):
        assert not ui.sees()
        ui.wait(0.1)
        ui.hold("space")  # as a key that repeats does
        ui.press("s", "k", "enter", "backspace")
    assert ui.game.step == 2


def test_space_held_while_the_focus_goes_and_comes_back_is_no_new_look(ui):
    ui.look()
    ui.press("k", "enter")
    ui.wait(1)
    pygame.event.post(ui.key_event("space", pygame.KEYUP))  # SDL's doing, in the same frame
    ui.post(pygame.WINDOWFOCUSLOST)
    ui.wait(3)
    ui.post(pygame.WINDOWFOCUSGAINED)
    for seen in (set(), {"8S"}):
        ui.hold("space")
        ui.wait(0.2)
        assert ui.sees() == seen
        ui.release("space")


@pytest.mark.parametrize("stray", ["up", "down", "left", "right", "tab"])
def test_no_stray_key_makes_space_show_another_card(ui, stray):
    ui.move("k")
    for _ in range(12):
        ui.press(stray)
        ui.look()
        assert ui.sees() == {"8S"}
        ui.release("space")


@pytest.mark.parametrize("toggle", [False, True])
@pytest.mark.parametrize("button", range(1, 8))
def test_stray_clicks_turn_up_nothing(table, button, toggle):
    ui = table(DECK, PEOPLE, peek_toggle=toggle)
    ui.wait(0.5)
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) * 3:
        ui.mouse(("hand", 0), kind, button)
        for _ in range(8):
            ui.step()
            assert not ui.sees()


INTERRUPTIONS = {
    "focus lost": lambda ui: ui.post(pygame.WINDOWFOCUSLOST),
    "minimised": lambda ui: ui.post(pygame.WINDOWMINIMIZED),
    "menu": lambda ui: ui.press("escape"),
    "menu and back": lambda ui: ui.press("escape", "escape"),
    "rules and back": lambda ui: ui.press("r", "escape"),
    "hand-over": lambda ui: ui.press("k", "enter"),
    "resume": lambda ui: ui.resume(ui.game.record),
}


@pytest.mark.parametrize("toggle", [False, True])
@pytest.mark.parametrize("interruption", INTERRUPTIONS)
def test_the_first_frame_after_an_interruption_shows_no_card(table, interruption, toggle):
    looking, after = set(), set()
    for card in ("2H", "QD"):
        ui = table(f"{card} 8S 9C 5D", PEOPLE, peek_toggle=toggle)
        ui.look()
        if toggle:
            ui.release("space")
        looking.add(ui.digest())
        INTERRUPTIONS[interruption](ui)
        after.add(ui.digest())
    assert (len(looking), len(after)) == (2, 1)


def test_a_toggled_card_stays_up_until_the_next_press(table):
    ui = table(DECK, PEOPLE, peek_toggle=True)
    ui.wait(0.5)
    for seen in ({"2H"}, set()):
        ui.press("space")
        ui.wait(1)
        assert ui.sees() == seen


def test_a_toggled_card_goes_down_with_the_move(table):
    ui = table(DECK, "Ann Cy", peek_toggle=True, speed="normal")
    ui.look()
    ui.release("space")
    ui.hold("k")
    assert not ui.sees()


def corner_changes(table, act):
    """The part of the window that differs between two cards in Ann's hand."""
    surfaces = []
    for card in ("2H", "QD"):
        ui = table(f"{card} 8S 9C 5D", PEOPLE, peek_corner=True, speed="normal")
        ui.look()
        act(ui)
        surfaces.append(ui.app.window.os.get_surface().copy())
    differing = pygame.mask.from_threshold(surfaces[0], 0, (1, 1, 1, 255), surfaces[1])
    differing.invert()
    rects = differing.get_bounding_rects()
    return rects[0].unionall(rects) if rects else None


def test_in_corner_mode_only_a_corner_tells_the_card_and_it_never_leaves_the_covering_hand(table):
    corner = corner_changes(table, lambda ui: ui.press("h"))
    assert max(corner.size) < 40
    for seconds in (0.6, 0.8, 1.0, 3.0):
        moving = corner_changes(table, lambda ui, seconds=seconds: (ui.press("s"), ui.wait(seconds)))
        assert moving is None or corner.inflate(8, 44).contains(moving)


def test_in_corner_mode_the_card_that_was_taken_is_shown_too(table):
    ui = table(DECK, "Ben Cy", peek_corner=True)
    ui.look()
    assert ui.sees() == {"2H", "8S"}


@pytest.mark.parametrize("corner", [False, True])
def test_a_king_that_goes_back_is_shown_to_the_dealer_but_never_in_corner_mode(table, corner):
    ui, seen = table("9H 8S KD", "Ann Ben", peek_corner=corner, speed="fast"), set()
    ui.move("k").look()
    ui.press("s")
    while ui.phase == "busy":
        seen |= ui.sees()
        ui.step(0.05)
    assert ("KD" in seen) != corner


def test_whoever_swapped_sees_what_they_got_and_so_does_the_next_person(ui):
    ui.look()
    ui.press("s")
    assert ui.settle().sees() == {"8S"}
    ui.release("space")
    ui.press("enter")
    ui.settle().look()
    assert ui.sees() == {"2H"}
    assert "Ann took your 8 and gave you a 2." in ui.words()


def test_the_last_person_in_has_their_card_up_under_their_name(table):
    ui = table("AH 8S 9C 10D 5D", "Ann Ben", options={"lives": 1}).move("k").move("k")
    ui.press("enter")
    assert "Ann is out." in ui.settle().words()
    ui.press("enter")
    assert ui.settle().faces() == set(ui.game.view(1).hand)
    assert (ui.find("hand"), ui.names_on_cards()) == (None, ["Ben’s card"])


def test_characters_show_no_tells_while_several_people_are_in(table):
    films = []
    for card in ("7H", "QH"):
        ui = table(f"{card} 8S 9C 5D", "Ben Cy", speed="normal", settle=False)
        record = ui.game.record
        ui.resume(replace(record, players=(Player("Ann", "book", tells=1), *record.players[1:]), inputs=()))
        films.append([(ui.step(0.1), ui.digest()) for _ in range(45)])
    assert films[0] == films[1]


def test_a_key_held_through_the_showdown_does_not_turn_up_the_next_deal(table):
    ui = table("9H 8S 10C 5D", "Ann Cy", speed="fast")
    ui.move("k").look()
    for key in ("k", "enter", "enter", "enter"):
        ui.settle().press(key)
    ui.until(lambda: "Round 2" in ui.words())
    while ui.phase == "busy":
        assert not ui.sees()
        ui.step(0.05)
