"""What goes wrong in a real evening."""

import pytest

from tests.phones.browsers.playing import card, press, sit, type_name
from tests.phones.rooms import eventually

NO_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('no storage'); } });"
SLEEP = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def dealt(window, phone):
    """Two phones with cards, the one whose turn it is first."""

    def dealt(**options):
        window.gather("--seed", "3")
        pages = [sit(phone(window.url, **options), name) for name in ("Ann", "Ben")]
        press(pages[0], "Deal")
        eventually(lambda: any(page.locator(".mine").count() for page in pages))
        return sorted(pages, key=lambda page: -page.locator(".mine").count())

    return dealt


def name_on(page):
    return page.locator(".seat .name").inner_text()


@pytest.mark.parametrize("script", ["", NO_STORAGE], ids=["with storage", "without"])
def test_a_reload_keeps_the_seat(dealt, script):
    page, _ = dealt(script=script)
    held = card(page)
    page.reload()
    assert card(page) == held and ("token" in page.url) == bool(script)


def test_a_sleeping_phone_is_marked_away_and_wakes_to_what_happened(dealt, window):
    sleeper, other = dealt()
    sleeper.evaluate(SLEEP, True)
    other.locator(".seat .away").wait_for(state="attached")
    eventually(lambda: window.keys("c") or other.locator(".mine").count())
    sleeper.evaluate(SLEEP, False)
    press(sleeper, "Take my seat back")
    assert card(sleeper).startswith("Your card:")


def test_a_phone_that_loses_wifi_keeps_its_card_and_finds_the_table_again(dealt):
    page, other = dealt()
    held = card(page)
    page.context.set_offline(True)
    page.get_by_role("heading", name="Finding the table").wait_for()
    assert card(page) == held
    page.context.set_offline(False)
    press(page, "Keep")
    other.locator(".mine").wait_for()


def test_many_tabs_neither_fight_nor_starve(dealt, window):
    first, other = dealt()
    held, tabs = card(first), [first]
    for _ in range(7):
        tabs.append(first.context.new_page())
        tabs[-1].goto(window.url)
        assert card(tabs[-1]) == held
    press(first, "Play here")
    tabs[-1].get_by_role("heading", name="open in another tab").wait_for()
    press(first, "Keep")
    other.locator(".mine").wait_for()


def test_a_browser_that_forgot_gets_the_seat_back_with_a_yes_at_the_table(dealt, window, phone):
    old, other = dealt()
    held, new = card(old), phone(window.url)
    type_name(new, name_on(other))
    new.get_by_role("heading", name="Ask at the table").wait_for()
    eventually(lambda: window.keys("y") or new.locator(".hand").count())
    old.locator("main").get_by_text("no longer has a place").wait_for()
    assert card(new) == held and not old.locator(".hand").count()


def test_after_a_kill_continue_brings_the_phones_back(dealt, window):
    page, other = dealt()
    held = card(page)
    window.game.kill()
    page.get_by_role("heading", name="Finding the table").wait_for()
    window.start()
    window.keys("Return")
    page.get_by_role("heading", name="Your turn").wait_for()
    assert card(page) == held
    press(page, "Keep")
    other.locator(".mine").wait_for()


def test_the_code_can_be_typed_and_mistyped(window, phone):
    address, _, code = window.gather().url.rpartition("/")
    page = phone(address)
    page.get_by_role("textbox").fill("AAAA")
    press(page, "Join")
    page.locator("main").get_by_text("not this table’s code").wait_for()
    page.get_by_role("textbox").fill(code.lower())
    press(page, "Join")
    sit(page, "Ann")


def test_a_double_tap_is_one_move(dealt):
    first, dealer = dealt(hasty=False)
    press(first, "Keep")
    dealer.locator(".mine .go:not([aria-disabled])").first.wait_for()
    box = dealer.get_by_role("button", name="Keep").bounding_box()
    dealer.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    dealer.get_by_role("button", name="Next round").wait_for()
    dealer.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    dealer.wait_for_timeout(700)
    assert dealer.get_by_role("button", name="Next round").count() and not first.get_by_text("is ready").count()


def test_a_covered_card_is_nowhere_on_the_page_until_it_is_held(dealt):
    page, _ = dealt()
    rank = card(page).removeprefix("Your card: ")
    press(page, "Cover")
    page.reload()
    page.locator(".look").wait_for()
    assert rank not in page.content() and not page.locator("main svg.card").count()
    page.locator(".held").hover()
    page.mouse.down()
    page.locator(".corner-up svg.card").wait_for()
    page.wait_for_timeout(400)
    page.mouse.up()
    assert not page.locator("main svg.card").count()


def test_reading_aloud_is_off_at_first_and_speaks_a_card_only_when_asked(dealt):
    page, other = dealt(script="window.spoken = []; speechSynthesis.speak = (it) => spoken.push(it.text);")
    assert other.evaluate("spoken") == []
    for name in ("Menu", "Read aloud", "Close"):
        press(other, name)
    press(page, "Swap")
    other.locator(".mine").wait_for()
    assert other.evaluate("spoken")[-1] == f"Your turn. {name_on(other)} swaps with you."
    other.locator(".held").tap()
    assert other.evaluate("spoken")[-1] == card(other)


def test_a_name_stays_text(window, phone):
    name = "<img src=x onerror=a()>"
    sit(phone(window.gather().url), name)
    page = sit(phone(window.url), "Ben")
    assert name_on(page) == name and not page.locator("img[src=x]").count()
