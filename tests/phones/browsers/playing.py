"""What a person does on the page."""

import time
from contextlib import suppress

LIVE = ":not([aria-disabled])"


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def type_name(page, name):
    page.locator("input.name, .known").first.wait_for()
    if page.locator(".known").count():
        press(page, "I am new here")
    page.get_by_label("Your name").fill(name)
    press(page, "Sit down")


def sit(page, name):
    type_name(page, name)
    page.locator(".me").wait_for()
    return page


def card(page):
    return page.locator(".hand .held").first.get_attribute("aria-label")


def play_out(pages, dice, choose=lambda page, button: button.tap(timeout=1000)):
    """Until the first phone shows the result."""
    from playwright.sync_api import TimeoutError

    deadline = time.monotonic() + 180
    while not pages[0].locator(".result").count():
        assert time.monotonic() < deadline, "the game never ended"
        for page in pages:
            if offered := page.locator(f".at-table :is(.row .go, .theirs .held){LIVE}, .pass .go{LIVE}").all():
                with suppress(TimeoutError):  # the table has moved on
                    choose(page, dice.choice(offered))
        pages[0].wait_for_timeout(15)
