"""Every option, value and refusal has its words."""

from dataclasses import replace

import pytest

from game.rules.kinds import Choice, Numbers, Switch
from game.rules.options import CLASSIC, GROUPS, OPTIONS, Conflict, Rules
from game.rules.referee import Illegal
from game.storage.option_values import parse_option
from game.storage.record_faults import Fault
from game.words import options
from game.words.record_errors import SENTENCES
from game.words.translator import ENGLISH

TYPED = {"lives": "1", "cards": "2", "jokers": "2", "stake": "1000", "call": "Cuckoo", "king_rank": "ace"}


def values(key):
    match OPTIONS[key]:
        case Switch():
            return [False, True]
        case Choice(choices=choices) | Numbers(choices=choices):
            return list(choices)
    return [getattr(CLASSIC, key), parse_option(key, TYPED.get(key, "Q, 2C"))]


@pytest.mark.parametrize("loser", ["lowest", "highest"])
@pytest.mark.parametrize("key", OPTIONS)
def test_each_value_of_each_option_has_a_label_and_a_meaning_of_its_own(key, loser):
    rules = Rules(grace=True, loser=loser)
    meanings = {options.meaning(ENGLISH, replace(rules, **{key: value}), key) for value in values(key)}
    labels = {options.value_label(ENGLISH, key, value) for value in values(key)}
    assert len(meanings) == len(labels) == len(values(key))
    assert options.label(ENGLISH, key)
    assert all(meaning.endswith(".") for meaning in meanings)


def test_every_option_is_in_one_group_that_has_a_label():
    assert sorted(key for keys in GROUPS.values() for key in keys) == sorted(OPTIONS)
    assert list(GROUPS) == list(options.GROUP_LABELS)


@pytest.mark.parametrize(
    ("rules", "key", "words"),
    [
        ({"call": "Cuckoo"}, "call", "“Cuckoo”"),
        ({"king_rank": "A"}, "dealer_king", "gets an Ace from"),
        ({"loser": "highest"}, "ties", "tie for highest"),
        ({"pass_with": "K"}, "block_with", "No card can block"),
        ({"pass_with": "K", "block_with": "K, 2C"}, "block_with", "A player with the Two of clubs may"),
    ],
)
def test_a_meaning_is_true_among_the_other_options(rules, key, words):
    rules = Rules(**{name: parse_option(name, text) for name, text in rules.items()})
    assert words in options.meaning(ENGLISH, rules, key)


def test_every_refusal_has_a_sentence():
    assert set(SENTENCES) == {*Illegal, *Fault, *Conflict}
