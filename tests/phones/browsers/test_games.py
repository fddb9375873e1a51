"""Whole games in Chromium."""

from random import Random

import pytest

from game.storage.house_rules import PRESETS
from tests.phones.browsers.playing import play_out, press, sit


@pytest.mark.parametrize("preset", PRESETS)
def test_a_whole_game_and_a_rematch_with_nobody_at_the_computer(window, phone, preset):
    window.gather("--rules", preset, "--opponents", "book", "--seed", "1")
    pages = [sit(phone(window.url, reduced_motion="reduce"), name) for name in ("Ann", "Ben")]
    assert not pages[0].evaluate("isSecureContext")
    press(pages[0], "Deal")
    play_out(pages, Random(preset))
    for page in pages:
        press(page, "Rematch")
    pages[1].locator(".at-table .hand").wait_for()


def test_two_children_share_a_phone(window, phone):
    page = sit(phone(window.gather("--seed", "1").url), "Tom")
    press(page, "Menu")
    page.locator("dialog").get_by_role("button", name="Add a player").click()
    sit(page, "Lily")
    press(page, "Deal")
    page.locator(".pass").wait_for()
    assert not page.locator(".card").count()
    play_out([page], Random(1))


def test_a_whole_game_by_keyboard_and_live_region(window, phone):
    listen = """addEventListener("DOMContentLoaded", () => {
        window.heard = [];
        new MutationObserver(() => heard.push(live.textContent)).observe(live, { childList: true });
    });"""
    page = phone(window.gather("--opponents", "1", "--seed", "1").url, script=listen)

    def tab_to(page, button):
        for _ in range(12):
            if button.evaluate("it => it === document.activeElement", timeout=1000):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        return None

    page.get_by_label("Your name").wait_for()
    page.keyboard.press("Tab")
    page.keyboard.type("Ann\n")
    page.locator(".me").wait_for()
    play_out([page], Random(1), tab_to)
    heard = page.evaluate("heard")
    assert any(each.startswith("Your turn.") and "You hold the" in each for each in heard)
    assert any("is lowest" in each for each in heard) and " win" in heard[-1]
