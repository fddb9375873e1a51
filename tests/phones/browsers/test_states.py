"""Every state of the page, at both sizes. With PICTURES set to a folder, each is saved there to be looked at."""

import os
from contextlib import closing
from pathlib import Path

import pytest

from game.words import languages
from game.words.translator import ENGLISH, Text
from tests.languages import stray_english
from tests.phones.browsers.chromium import SMALL, USUAL
from tests.phones.rooms import LOOPBACK, NAMES, eventually
from tests.phones.states import STATES
from tests.ui.pseudo import PSEUDO

MISFITS = """() => [...document.querySelectorAll("button, input, h1, .said, .seat, .well")].filter((it) => {
    const box = it.getBoundingClientRect(), scrolls = it.closest(".known, .panel, .scroll");
    const outside = box.left < 0 || box.right > innerWidth || (!scrolls && (box.top < 0 || box.bottom > innerHeight));
    const clipped = it.matches(".said, .well") && it.scrollHeight > it.clientHeight + 3;
    return outside || clipped || (it.matches("button") && Math.min(box.width, box.height) < 44);
}).map((it) => it.outerHTML.slice(0, 200))"""


# Each line of text but a name must lie within its button and whatever hides overflow, and clear of other text.
UNREADABLE = """() => {
    const lines = [], faults = [], walk = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const front = document.querySelector("dialog[open]") ?? document.body;
    for (let node; (node = walk.nextNode()); ) {
        const parent = node.parentElement, range = document.createRange(), text = node.data.trim();
        const shown = parent.checkVisibility({ opacityProperty: true, visibilityProperty: true });
        if (!text || !shown || !front.contains(parent) || parent.closest(".card, bdi, option")) continue;
        const style = getComputedStyle(parent);
        if (style.clipPath !== "none") continue; // it is for screen readers alone
        if (parent.matches(".cramped") && style.whiteSpace === "nowrap") faults.push(`cut short: ${text}`);
        range.selectNode(node);
        each: for (const { left, right, top, height } of range.getClientRects()) {
            const ink = { left, right, top: top + height * 0.25, bottom: top + height * 0.8, node, text };
            for (let it = parent; it; it = it.parentElement) {
                const box = it.getBoundingClientRect(), { overflowY } = getComputedStyle(it);
                const beside = left < box.left - 1 || right > box.right + 1;
                const beyond = ink.top < box.top - 1 || ink.bottom > box.bottom + 1;
                if (overflowY === "auto" && beyond && !beside) continue each;
                if ((beside || beyond) && (overflowY !== "visible" || it.matches(".button, .tool, body"))) {
                    faults.push(`clipped: ${text}`);
                    continue each;
                }
            }
            lines.push(ink);
        }
    }
    for (const [at, a] of lines.entries())
        for (const b of lines.slice(at + 1))
            if (a.node !== b.node && a.left < b.right - 1 && b.left < a.right - 1)
                if (a.top < b.bottom && b.top < a.bottom) faults.push(`overlapping: ${a.text} and ${b.text}`);
    return faults;
}"""


def holding(seated):
    return f"if (location.port) localStorage.setItem('token', '{seated.token}');" if seated else ""


@pytest.mark.parametrize("state", STATES)
def test_it_fits_and_axe_finds_nothing(state, phone):
    from axe_playwright_python.sync_playwright import Axe

    table, seated, then = STATES[state]()
    with closing(table):
        table.room.listen(LOOPBACK)
        page = phone(f"http://{table.room.service.host}/", script=holding(seated), reduced_motion="reduce")
        page.wait_for_selector("h1")
        page.evaluate("document.fonts.ready.then(() => {})")
        if then:
            then(page, ENGLISH)
        for size in (USUAL, SMALL):
            page.set_viewport_size(size)
            page.wait_for_timeout(200)
            if folder := os.environ.get("PICTURES"):
                page.screenshot(path=Path(folder, f"{size['width']}-{state}.png"))
            assert page.evaluate(MISFITS) == []
        found = Axe().run(page)
        assert not found.violations_count, found.generate_report()


@pytest.mark.parametrize("state", [state for state in STATES if state != "long_names"])
def test_it_can_be_read_on_the_smallest_phone_in_a_longer_language(state, phone, monkeypatch):
    monkeypatch.setattr(languages, "translator", lambda code: PSEUDO)
    table, seated, then = STATES[state]()
    with closing(table):
        table.room.listen(LOOPBACK)
        page = phone(f"http://{table.room.service.host}/", script=holding(seated), reduced_motion="reduce")
        page.set_viewport_size(SMALL)
        page.wait_for_selector("h1")
        page.evaluate("document.fonts.ready.then(() => {})")
        if then:
            then(page, PSEUDO)
        page.wait_for_timeout(100)
        if folder := os.environ.get("PICTURES"):
            page.screenshot(path=Path(folder, f"longer-{state}.png"))
        assert page.evaluate(MISFITS) + page.evaluate(UNREADABLE) == []
        assert stray_english(page.inner_text("body").splitlines(), *NAMES, "Lily", table.room.code) == {}


def test_the_page_is_usable_within_100_kB_and_waits_for_no_font(phone):
    table, seated, _ = STATES["asked"]()
    with closing(table):
        table.room.listen(LOOPBACK)
        page = phone("about:blank", script=holding(seated))
        page.route("**/fonts/*", lambda route: None)  # never answered
        page.goto(f"http://{table.room.service.host}/", wait_until="commit")
        page.get_by_role("button", name="Block").wait_for()
        eventually(lambda: page.evaluate("[...document.images].every((it) => it.complete)"))
        sizes = page.evaluate(
            "performance.getEntries().filter((it) => it.transferSize).map((it) => [it.name, it.transferSize])"
        )
        print(f"{sum(size for _, size in sizes)} bytes, {sum(size for name, size in sizes if '.js' in name)} of script")
        assert 40_000 < sum(size for _, size in sizes) <= 100_000
        assert sum(size for name, size in sizes if name.endswith(".js")) <= 25_000


@pytest.mark.parametrize("state", ["join", "lobby", "turn", "hint", "asked", "point", "chase", "result", "twenty"])
def test_it_fits_in_the_language_of_each_browser(state, phone):
    table, seated, _ = STATES[state]()
    with closing(table):
        table.room.listen(LOOPBACK)
        for code in languages.codes()[1:]:
            page = phone(f"http://{table.room.service.host}/", script=holding(seated), locale=code)
            page.set_viewport_size(SMALL)
            page.wait_for_selector(f"html[lang={code}] h1")
            page.evaluate("document.fonts.ready.then(() => {})")
            page.wait_for_timeout(200)
            if folder := os.environ.get("PICTURES"):
                page.screenshot(path=Path(folder, f"{code}-{state}.png"))
            assert page.evaluate(MISFITS) + page.evaluate(UNREADABLE) == []
            page.close()


def test_a_chosen_language_outlasts_a_reload(phone):
    table, seated, _ = STATES["turn"]()
    with closing(table):
        table.room.listen(LOOPBACK)
        page = phone(f"http://{table.room.service.host}/", script=holding(seated))
        page.get_by_role("button", name="Menu").click()
        page.get_by_label("Language").select_option("fr")
        page.wait_for_selector("html[lang=fr]")
        page.reload()
        assert page.locator("h1").inner_text() == languages.translator("fr")(Text("Your turn")) != "Your turn"
