"""Whatever is typed gives a result or our own one-line error."""

import re
from contextlib import contextmanager

from hypothesis import given
from hypothesis import strategies as st

from game.rules.cards import JOKERS, PACK
from game.rules.options import OPTIONS
from game.storage.errors import BadInput
from game.storage.folders import settings_file
from game.storage.home import Home
from game.storage.house_rules import find_rules
from game.storage.notation import parse_card, parse_hand, parse_move
from game.storage.option_values import parse_option
from game.storage.record import read_record
from game.storage.rule_saving import save_rules
from game.storage.settings import CHOICES
from game.words import errors
from game.words.cards import name
from game.words.translator import ENGLISH
from tests.rules.notation import record_text
from tests.storage.test_house_rules import FRIDAY

PIECES = [
    *"[]{}:,-#&*!|>'\"%@?\\\t\n\r\0 0é♣²\x85\u2028",
    "&a ",
    "*a",
    "\n- ",
    ": ",
    "---\n",
    "~",
    "-1",
    "K",
    "XB",
    "keep",
]
pieces = st.lists(st.sampled_from(PIECES), max_size=3).map("".join)
words = st.sampled_from(["swap", "cut", "show", "stop", "for", "card", "of", "joker", "9C", "2", "0", "♣", "²", ","])
phrases = st.text() | st.lists(words, max_size=5).map(" ".join)


def mangled(text):
    """The text with a few of its words changed."""

    def mangle(changes):
        parts = re.findall(r"\w+|\W", text)
        for place, piece in changes:
            parts[place * 7 % len(parts)] = piece
        return "".join(parts).encode()

    return st.lists(st.tuples(st.integers(0, 999), pieces), min_size=1, max_size=3).map(mangle) | st.binary()


@contextmanager
def result_or_one_line():
    try:
        yield
    except BadInput as error:
        assert len(errors.in_full(ENGLISH, error).splitlines()) == 1


def test_every_card_is_read_by_its_sign_and_its_name():
    assert all(parse_card(str(card)) == parse_card(name(ENGLISH, card)) == card for card in PACK + JOKERS)


@given(phrases, st.integers(1, 3), st.sampled_from(list(OPTIONS)))
def test_cards_moves_and_options(text, cards, key):
    for parse in (
        parse_card,
        parse_hand,
        lambda text: parse_move(text, 0, cards),
        lambda text: parse_option(key, text),
    ):
        with result_or_one_line():
            parse(text)


@given(data=mangled(FRIDAY))
def test_rule_files_and_saving_those_that_can_be_read(home, data):
    (home / "rules").mkdir(exist_ok=True)
    (path := home / "rules" / "fuzz.yaml").write_bytes(data)
    file = None
    with result_or_one_line():
        file = find_rules(str(path))
    if file:
        assert save_rules(file.rules, file, replace=True) == file


@given(data=mangled(record_text("4H, KS, 2C: show 1, swap, block, cut 9C", "2H, 3H, 4H: swap", rules="{lives: 2}")))
def test_records(home, data):
    (home / "fuzz.yaml").write_bytes(data)
    with result_or_one_line():
        read_record(home / "fuzz.yaml")


@given(mangled("speed: fast\nwindow: [800, 600]\nlast_table: [{name: Ann}, {name: Ivy, skill: book, tells: 0.5}]\n"))
def test_settings(data):
    settings_file().write_bytes(data)
    assert Home().settings.current.speed in CHOICES["speed"]
