"""People press anything that they are offered, and the table has its say."""

from random import Random

import pytest

from game.storage.house_rules import PRESETS
from tests.phones.rooms import NAMES, buttons, moves


def offered(shown):
    side = shown.get("table", {}).get("open", {})
    every = [*buttons(shown), *shown.get("menu", ()), *shown.get("join", {}).get("known", ()), *side.get("hand", ())]
    return [each["action"] for each in every if each.get("action")]


def at_the_table(table, dice):
    room, window = table.room, table.host.table
    person = dice.choice([each.id for each in table.host.people.known()])
    for claim in room.claims():
        claim.decide(dice.random() < 0.7)
    if window and window.prompt:
        window.look(True)
        window.answer(window.prompt.id, dice.choice(window.prompt.moves))
    elif dice.random() < 0.2:
        dice.choice([room.remove_phone, room.seating.hand_to_computer, lambda it: room.use_phone(it, False)])(person)


def evening(table, dice, steps):
    """Gives how many hands were checked."""
    table.phone("Ann", "Ben"), table.phone("Cy"), table.phone("Di").table.deal()
    checked = 0
    for _ in range(steps):
        table.phones = [phone for phone in table.phones if not phone.channel.ended] or [table.phone()]
        phone, luck = dice.choice(table.phones), dice.random()
        if luck < 0.04:
            table.phone(*dice.sample(NAMES[:7], dice.randrange(2)))
        elif luck < 0.25:
            at_the_table(table, dice)
        elif actions := (luck > 0.4 and moves(phone.view)) or (luck < 0.4 and offered(phone.view)):
            phone.send(**dice.choice(actions))
        table.wait(1)
        for phone in table.phones:
            if not phone.channel.ended and "table" in phone.view and phone.cards:
                game, me = table.host._match.game, phone.channel.snapshot.me
                [seat] = [seat for seat in game.state.score.circle if game.players[seat].id == me.id]
                assert phone.cards == list(map(str, game.state.hands[seat])) and me in phone.channel.snapshot.people
                checked += 1
    return checked


@pytest.mark.parametrize("preset", PRESETS[::3])
def test_every_screen_can_be_made_and_shows_only_its_holders_own_cards(table, preset):
    assert evening(table(preset, lives=1), Random(preset), 120) > 10
