"""What people do with their thumbs, while others are doing the same."""

from random import Random

import pytest

from tests.phones.browsers.playing import play_out, press, sit
from tests.phones.browsers.test_states import MISFITS, holding
from tests.phones.rooms import LOOPBACK, eventually


def double_tap(page, name):
    button = page.get_by_role("button", name=name)
    eventually(lambda: not button.get_attribute("aria-disabled"))
    box = button.bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + box["width"] - 20, box["y"] + 20)
        page.wait_for_timeout(350)


def test_a_name_and_a_face_are_kept_when_someone_else_sits_down_first(window, phone):
    page = phone(window.gather().url)
    page.get_by_label("Your name").fill("Be")
    page.get_by_label("Turban").check()
    sit(phone(window.url), "Ann")
    page.locator(".faces :disabled").wait_for(state="attached")
    assert page.get_by_label("Your name").input_value() == "Be" and page.get_by_label("Turban").is_checked()


def test_a_name_can_be_typed_with_the_keyboard_up(window, phone):
    page = phone(window.gather().url)
    page.set_viewport_size({"width": 390, "height": 340})
    assert page.get_by_label("Your name").bounding_box()["width"] > 300 and page.evaluate(MISFITS) == []
    sit(page, "Ann")


def test_a_double_tap_on_add_a_computer_adds_no_player(window, phone):
    page = sit(phone(window.gather().url, hasty=False), "Ann")
    double_tap(page, "Add a computer")
    assert page.locator(".seat .name").count() == 1


@pytest.mark.parametrize("hasty", [True, False], ids=["slow", "quick"])
def test_a_second_tap_on_rematch_is_not_leave(window, phone, tmp_path, hasty):
    (rules := tmp_path / "short.yaml").write_text("lives: 1\n")
    window.gather("--rules", str(rules), "--seed", "3")
    pages = [sit(phone(window.url, hasty), name) for name in ("Ann", "Ben")]
    press(pages[0], "Deal")
    play_out(pages, Random(1))
    double_tap(pages[0], "Rematch")
    assert pages[0].locator(".well").inner_text() == "1 of 2 is ready"


def test_a_phone_is_told_when_phones_are_turned_off(table, phone):
    table = table()
    table.room.listen(LOOPBACK)
    seated = table.phone("Ann")
    table.phones.clear()
    page = phone(table.room.url, script=holding(seated))
    page.locator(".me").wait_for()
    page.wait_for_timeout(200)
    table.room.turn_off()
    page.locator("main").get_by_text("no longer has a place").wait_for(timeout=3000)
