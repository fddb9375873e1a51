"""Each rule's moment reaches the page, in words and in motion."""

import os
from contextlib import closing
from pathlib import Path

import pytest

from game.rules.cards import QUEEN, Card
from tests.phones.browsers.chromium import SMALL
from tests.phones.browsers.test_states import holding
from tests.phones.rooms import LOOPBACK, NAMES, Table
from tests.phones.states import DECK, dealt, keep, play_until

# Counts what flies, since it may have landed before a test looks.
COUNT_FLIGHTS = """() => {
    window.flown = 0;
    const count = () => (flown += flights.querySelectorAll(".card, .spark").length);
    new MutationObserver(count).observe(flights, { childList: true });
}"""


def other_way():
    table = Table(direction="anticlockwise").stop_the_clock()
    return table, table.seat(" ".join(NAMES[:5])), lambda: table.deal(DECK), "Play goes to the right."


def leap():
    table, phones = dealt(deck="3H QH 6D 7S 5H 5D", pass_with=(Card(QUEEN),))
    phones[0].press("Swap")
    return table, phones, lambda: phones[1].press("Pass it on"), "The swap leaps over Ben"


def shuffle():
    table, phones = dealt(10, "", "long-memory", lives=9)
    play_until(table, phones, lambda: (it := phones[0].view["table"]).get("showdown") and it["deck"]["short"])
    return table, phones, lambda: [each.press("Next round") for each in phones], "The whole pack is shuffled"


def double_loss():
    table, phones = dealt(double_with=(Card(3),))
    phones[0].press("Swap"), phones[1].press("Swap"), keep(phones[2:4])
    return table, phones, lambda: keep(phones[4:]), "Double loss"


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
@pytest.mark.parametrize("moment", [other_way, leap, shuffle, double_loss])
def test_it_is_announced_and_acted_out(moment, motion, phone):
    table, phones, happen, words = moment()
    with closing(table):
        table.room.listen(LOOPBACK)
        table.phones.remove(phones[0])  # the browser polls for it now
        page = phone(table.room.url, script=holding(phones[0]), reduced_motion=motion)
        page.set_viewport_size(SMALL)
        page.locator(".me").wait_for()
        page.evaluate(COUNT_FLIGHTS)
        happen()
        banner = page.locator(".banner", has_text=words)
        page.wait_for_function("it => getComputedStyle(it).opacity == 1", arg=banner.element_handle())
        if folder := os.environ.get("PICTURES"):
            page.screenshot(path=Path(folder, f"moment-{moment.__name__}-{motion}.png"))
        assert (page.evaluate("flown") > 0) == (motion != "reduce")
        banner.wait_for(state="detached")
