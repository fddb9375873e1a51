"""What a phone is sent depends on nothing that its seat may not know."""

import json
from random import Random

import pytest

from game.phones.page import view
from game.rules.cards import KING, QUEEN, Card
from game.words.translator import ENGLISH
from tests.phones.rooms import moves

RULES = [
    {},
    {"king_stop": True},
    {"cards": 3, "king_stop": True},
    {"pass_with": (Card(QUEEN),), "refuse_with": (Card(2), Card(3))},
    {"block_with": (Card(KING), Card(QUEEN)), "shuffle": "when_empty", "dealer_king": "taken"},
]


def sent(phone):
    return json.dumps([phone.view, view.lists(ENGLISH, phone.channel.snapshot)])


def watch(table, deck, seed, readers):
    """Every view that the readers get until the showdown, while everyone makes the same moves whatever their cards.

    The first seat is never asked for its card, and keeps it. The dealer keeps too, since a King would go back.
    """
    table.room.channels.code_check.code = table.room._publisher._code = "BCDF"
    phones = [*table.seat("Ann Ben Cy Di Eve"), table.phone().press("Watch")]
    dice, seen = Random(seed), []
    table.stack(" ".join(map(str, deck)))
    while True:
        busy = table.step()
        if table.host.onlooker().view.showdown:
            return seen
        shown = [readers[at](phones[at]) for at in readers]
        seen += [shown] * (shown not in seen[-1:])
        if not busy:
            at = next(at for at, phone in enumerate(phones) if phone.view["table"].get("mine"))
            side = phones[at].view["table"]["covered"]
            offered = side["theirs"]["cards"] if "theirs" in side else side["dock"]["buttons"]
            plain = [it for it in offered if it["label"].split()[0] in ("Keep", "Swap", "Hand", "Take")]
            phones[at].queue(**(dice.choice(plain) if at else plain[-1])["action"])


@pytest.mark.parametrize("options", RULES)
def test_games_that_differ_only_in_hidden_cards_send_the_same_bytes(table, options):
    compared = 0
    for seed in range(2):
        first, second = table(**options), table(**options)
        # A King that lies with someone else may block unasked, which everyone sees.
        pack = [card for card in first.rules.deck if card.rank != KING or options]
        deck = Random(seed).sample(pack, 16)
        own = first.rules.cards
        other = deck[:own] + Random(seed + 100).sample([card for card in pack if card not in deck[:own]], 16 - own)
        readers = {0: sent, 5: sent}
        views = watch(first, deck, seed, readers)
        assert views == watch(second, other, seed, readers)
        compared += len(views)
    assert compared > 12


@pytest.mark.parametrize("options", RULES)
def test_a_covered_phone_looks_the_same_whatever_its_own_cards(table, options):
    def covered(phone):
        shown = phone.view
        shown["table"].pop("open")
        return shown, view.lists(ENGLISH, phone.channel.snapshot)["covered"]

    for seed in range(2):
        first, second = table(**options), table(**options)
        pack = [card for card in first.rules.deck if card.rank != KING or options]
        readers = dict.fromkeys(range(5), covered)
        views = watch(first, Random(seed).sample(pack, 16), seed, readers)
        assert len(views) > 5 and views == watch(second, Random(seed + 100).sample(pack, 16), seed, readers)


def test_a_phone_learns_nothing_before_the_table_has_told_it(table):
    table = table()
    ann, ben, _ = table.seat("Ann Ben Cy")
    table.deal("3H 7C 9D QS")
    ann.queue(**moves(ann.view)[0])
    for _ in range(5):
        table.room.step(), table.host.table.advance(), table.room.publish(may_deal=False)
    assert (ann.cards, ben.cards) == (["3H"], ["7C"]) and "7C" not in ann.text
    table.settle()
    assert ann.cards == ["7C"]


def test_the_seed_never_leaves_the_desktop(table):
    table = table(lives=1)
    ann, ben = table.seat("Ann Ben")
    ann.press("Deal")
    seed, views = str(table.host._match.game.record.seed), []
    while "result" not in ann.view:
        views.append(sent(ann))
        phone = ann if moves(ann.view) else ben
        phone.send(**moves(phone.view)[-1])
    assert len(seed) > 30 and views and seed[:12] not in "".join([*views, sent(ann)])
