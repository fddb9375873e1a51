"""Every screen can be read: at both ends of the text size, in a longer language, and with no word left in English."""

from contextlib import contextmanager
from itertools import combinations

import pytest
from pygame import Rect

from game.storage.cast import stock_opponents
from game.ui.frame import Frame
from game.ui.paint import text
from game.ui.paint.canvas import LEFT
from game.ui.paint.stage import HEIGHT, WIDTH, Theme, stage
from game.words.names import player_name
from game.words.screens.common import GAME
from game.words.translator import ENGLISH
from tests.languages import stray_english
from tests.ui.pseudo import PSEUDO
from tests.ui.scenes import PEOPLE, SCENES, furnish, setup, title_of

NAMES = {*PEOPLE, *(each.name for each in stock_opponents())}
# A name alone may shrink to fit its plate, and a longer name for the game to fit the felt.
SHOWN_NAMES = NAMES | {player_name(PSEUDO, name) for name in NAMES} | {PSEUDO(GAME)}
LEAST_LIST = 130  # a list shorter than this shows too little to be used


class Proof(Frame):
    """A frame that notes where each text's ink falls, and what had to be squeezed or broken."""

    def __init__(self, context):
        super().__init__(context.input, context.t)
        self.inks, self.faults = [], set()

    def text(self, words, at, style, anchor=LEFT, width=None):
        if width is not None and text.measure(words, style) > width + 1 and words not in SHOWN_NAMES:
            self.faults.add(f"squeezed: {words}")
        across = super().text(words, at, style, anchor, width)
        sprite, left, top, _ = self.blits[-1]
        ink = sprite.get_bounding_rect().move(left - stage.left, top - stage.top)
        self.inks.append((words, Rect([side / stage.scale for side in ink])))
        return across

    def paragraph(self, words, at, style, width, *arguments, **options):
        long = [word for word in words.split(" ") if text.measure(word, style) > width and "/" not in word]
        self.faults |= {f"broken: {word}" for word in long}
        return super().paragraph(words, at, style, width, *arguments, **options)

    def cover(self, *arguments):
        self.inks.clear()
        super().cover(*arguments)

    @contextmanager
    def clipped(self, area):
        first = len(self.inks)
        with super().clipped(area):
            yield
        listed, self.inks[first:] = self.inks[first:], []
        self.faults |= {f"clipped: {words}" for words, ink in listed if ink.left < area.left or ink.right > area.right}
        self.inks += [(words, ink.clip(area)) for words, ink in listed]
        if area.height < LEAST_LIST and any(not area.contains(ink) for _, ink in listed):
            self.faults.add(f"cramped: {listed[0][0]}")

    def all_faults(self):
        inks, whole = [each for each in self.inks if each[1]], Rect(0, 0, WIDTH, HEIGHT)
        shown = [(each.id, each.rect.clip(each.window or each.rect)) for each in self.controls if each.focusable]
        faults = self.faults | {
            f"off the screen: {what}" for what, rect in inks + shown if rect and not whole.contains(rect)
        }
        faults |= {
            f"overlapping: {a} and {b}" for (a, one), (b, other) in combinations(inks, 2) if one.colliderect(other)
        }
        for (a, one), (b, other) in combinations(shown, 2):
            faults |= {f"overlapping: {a} and {b}"} if one.inflate(-4, -4).colliderect(other) else set()
        for words, ink in inks:
            crossed = [id for id, rect in shown if rect.colliderect(ink) and not rect.inflate(6, 6).contains(ink)]
            faults |= {f"across the edge of {id}: {words}" for id in crossed}
        return faults


def faults_of(ui):
    """With every list scrolled from end to end."""
    faults, before = set(), None
    while True:
        ui.screen.draw(proof := Proof(ui.app.context))
        faults |= proof.all_faults()
        if proof.inks == before:
            return faults
        before = proof.inks
        for each in proof.scrollables:
            each.scroll(max(1, each.area.height // 100))


def left_in_english(written, home):
    """Not counting names, files and the labels on a pad."""
    return stray_english(
        written, home, *PEOPLE, "Friday friday.yaml logs/error-.log English Deutsch Italiano LB RB Start Back"
    )


def furnished(start, t, text_size):
    ui = start(size=(1024, 600), speed="instant", text_size=text_size)
    ui.app.context.t = t
    furnish(ui)
    stage.set((1, 1), Theme())  # so that every text is drawn anew
    return ui


def faults_by_scene(ui, scenes=SCENES):
    faults = {}
    for name, scene in scenes.items():
        scene(ui)
        ui.step()
        faults[name] = faults_of(ui)
    return {name: found for name, found in faults.items() if found}


def test_in_english_no_text_is_clipped_squeezed_or_overlapping(start):
    assert faults_by_scene(furnished(start, ENGLISH, 100)) == {}


def test_nor_in_a_longer_language_at_the_largest_size_where_no_word_is_left_in_english(start, home, written):
    ui = furnished(start, PSEUDO, 150)
    written.clear()
    assert faults_by_scene(ui) == {}
    assert len(written) > 400
    assert left_in_english(written, home) == {}


@pytest.mark.parametrize("t", [ENGLISH, PSEUDO], ids=["english", "longer"])
def test_nor_round_a_table_of_any_size(start, t):
    scenes = {f"title of {seats}": title_of(seats) for seats in range(2, 12)}
    scenes |= {f"setup of {seats}": setup(seats) for seats in (3, 4, 7, 8, 9, 11, 16, 17)}
    assert faults_by_scene(furnished(start, t, 100), scenes) == {}


def test_a_fault_would_be_found(ui):
    proof = Proof(ui.app.context)
    proof.text("One thing", (100, 100), text.BODY, width=60)
    proof.text("Another", (120, 104), text.BODY)
    proof.paragraph("Unbreakable", (1900, 500), text.BODY, 70)
    assert {fault.partition(":")[0] for fault in proof.all_faults()} == {
        "squeezed",
        "overlapping",
        "broken",
        "off the screen",
    }


def test_a_rank_stays_on_the_line_of_its_article_but_a_list_of_numbers_can_break(ui):
    sentence = "Nell took your 10 and gave you a 4. Places: 1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2, 3"
    for width in range(130, 500, 10):
        lines = text.wrap(sentence, text.BODY, width)
        assert " ".join(lines) == sentence
        assert not any(line.startswith(("10", "4")) for line in lines)
