"""Every name can be typed, pasted and read."""

import pygame
import pytest

from game.ui.paint import fonts
from game.ui.paint.text import NAME, line
from game.words.translator import ENGLISH, Text


def drawn(text):
    return [run.text for run in fonts.runs(text, "semi", 26) if run.width]


def pixels(text):
    return pygame.image.tobytes(line(text, NAME), "RGBA")


def needs(letter):
    if not any(fonts._has(path, letter) for path in fonts._system_fonts(False)):
        pytest.skip(f"no installed font has {letter}")


def test_our_own_faces_have_every_common_letter(ui):
    assert all(fonts._has(path, letter) for path in fonts.FACES.values() for letter in fonts.COMMON)


def test_hebrew_runs_from_the_right_inside_a_sentence_that_runs_from_the_left(ui):
    assert drawn("Ann swaps with דנה לוי.") == ["Ann swaps with ", "לוי", " ", "דנה", "."]
    assert drawn("דָּנָה") == ["דָּנָה"]


def test_two_such_names_keep_their_order_in_a_list_and_beside_a_number(ui):
    assert [run for run in drawn(ENGLISH.series(["דנה", "سارة"])) if run.isalpha()] == ["דנה", "سارة"]
    assert drawn(ENGLISH(Text("{name} {count}"), name="דנה", count=3))[0] == "דנה"


def test_arabic_is_joined(ui):
    needs("ع")
    assert line("علي", NAME).width < sum(line(letter, NAME).width for letter in "علي") * 0.85


def test_emoji_are_told_apart_and_as_tall_as_the_line(ui):
    needs("🦊")
    assert len({pixels(each) for each in ("🦊", "🐸", "🎉", "\U0001f6ff")}) == 4
    assert line("🦊", NAME).height == line("Ann", NAME).height
    assert line("👨‍👩‍👧", NAME).width == line("🦊", NAME).width


@pytest.fixture
def typing(ui):
    ui.press("n", "c")
    ui.click("name")
    return ui


def typed(ui):
    return ui.screen.fields["name"].text


def test_a_composition_is_drawn_and_its_confirming_enter_loses_nothing(typing):
    typing.post(pygame.TEXTEDITING, text="さくら", start=3, length=0)
    assert "さくら" in typing.words()
    typing.press("enter")  # on macOS it comes before the text
    typing.type("桜")
    assert typed(typing) == "桜" and "さくら" not in typing.words()


@pytest.mark.parametrize(
    ("key", "mod"), [("v", pygame.KMOD_LCTRL), ("v", pygame.KMOD_LGUI), ("insert", pygame.KMOD_LSHIFT)]
)
def test_a_name_can_be_pasted(typing, key, mod):
    pygame.scrap.put_text(" Zoë\n👨‍👩‍👧 ")
    typing.key(key, pygame.KEYDOWN, mod)
    assert typed(typing) == "Zoë 👨‍👩‍👧"
