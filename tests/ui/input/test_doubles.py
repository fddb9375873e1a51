"""No press that was meant for one control lands on its successor, and nothing deliberate is lost."""

import pytest
from pygame import Rect, Vector2

from game.ui.input.control import Control
from game.ui.input.state import InputState

PLACE = Rect(0, 0, 100, 100)


class Stand:
    """One place and one key, whose control gives way to the next whenever it is pressed."""

    def __init__(self, *ids, key="enter", **details):
        self.input, self.ids, self.key, self.details, self.pressed = InputState(lambda: None), [*ids], key, details, []
        self.show()
        self.wait(2)

    def show(self, asked=False):
        self.input.offer([Control(self.ids[0], PLACE, self.act, self.key, **self.details)], asked=asked)

    def act(self):
        self.pressed.append(self.ids[0])
        self.ids = self.ids[1:] or self.ids
        self.show(asked=True)

    def wait(self, seconds):
        for _ in range(round(seconds * 100)):
            self.input.tick(self.input.now + 0.01)

    def click(self):
        self.input.click(Vector2(50))
        self.input.unclick(Vector2(50))

    def tap(self, pad=None):
        self.input.press((self.key,) if pad is None else ("other", self.key), pad)
        self.input.let_go((pad, self.key))

    def push(self):
        self.tap(pad=0)


WAYS = pytest.mark.parametrize("press", [Stand.click, Stand.tap, Stand.push])


def pressed(stand, press, *gaps):
    for gap in (0, *gaps):
        stand.wait(gap)
        press(stand)
    return stand.pressed


@WAYS
@pytest.mark.parametrize("gaps", [[0], [0.3], [0.59], [0.59, 0.59]])
def test_a_double_or_triple_press_is_one_action(press, gaps):
    assert pressed(Stand("skip", "keep"), press, *gaps) == ["skip"]


@WAYS
def test_a_slower_second_press_is_another(press):
    assert pressed(Stand("skip", "keep"), press, 0.62) == ["skip", "keep"]


@WAYS
def test_someone_who_goes_on_pressing_gets_through(press):
    assert pressed(Stand("skip", "keep"), press, *[0.4] * 4) == ["skip", "keep"]


@WAYS
def test_a_stepper_takes_every_press_but_not_one_meant_for_the_control_before_it(press):
    assert pressed(Stand("more", rapid=True), press, 0.1, 0.1) == ["more"] * 3
    assert pressed(Stand("skip", "more", rapid=True), press, 0.3) == ["skip"]


@WAYS
def test_the_same_id_on_another_screen_is_another_control(press):
    stand = Stand("close")
    press(stand)
    stand.input.change_screen()
    stand.show(asked=True)
    stand.wait(0.3)
    press(stand)
    assert stand.pressed == ["close"]


@WAYS
def test_a_press_just_after_the_control_changed_by_itself_is_dropped(press):
    stand = Stand("skip", "next round")
    stand.ids.pop(0)
    stand.show()
    assert pressed(stand, press) == []
    assert pressed(stand, press, 0.7) == ["next round"]


@pytest.mark.parametrize(("ids", "times"), [(["back"], 9), (["back", "another"], 1)])
def test_a_held_key_repeats_only_on_the_control_that_it_first_reached(ids, times):
    stand = Stand(*ids, key="left")
    stand.input.press(("left",))
    stand.wait(1)
    assert set(stand.pressed) == {"back"}
    assert abs(len(stand.pressed) - times) <= times // 9


def test_a_held_arrow_that_moves_the_focus_changes_no_value(ui):
    ui.click("settings")
    before = ui.app.context.settings
    ui.app.context.input.focus = "full_screen"
    ui.press("enter")
    ui.hold("right")
    ui.wait(2)
    assert ui.app.context.input.focus != "full_screen"
    assert vars(ui.app.context.settings) == vars(before) | {"full_screen": True}


def test_different_keys_in_quick_succession_all_act(ui):
    ui.press("n", "a", "a", "c", "escape", "enter", pause=0)
    assert len(ui.game.record.players) == 7


def test_a_doubled_escape_leaves_one_screen(ui):
    ui.press("n", "c")
    ui.press("escape", "escape", pause=0.3)
    assert ui.where == "Setup"
