"""Every state of the table can be read: at both ends of the text size, in a longer language, with no English left."""

from dataclasses import replace
from random import Random

import pytest

from game.host.seating import new_record
from game.rules.players import Player
from game.storage.house_rules import find_rules
from game.ui import routes
from tests.ui.pseudo import PSEUDO
from tests.ui.scenes import PEOPLE
from tests.ui.test_reading import NAMES, faults_of, left_in_english

TABLES = {  # the preset, changes to it, people and seats
    "alone": ("classic", {"grace": True, "lives": 1, "king_stop": True}, 1, 4),
    "alone at ten": ("high-stakes", {}, 1, 10),
    "every answer": ("saltacavallo", {"king_stop": True, "lives": 12}, 3, 4),
    "three cards": ("three-card", {"shuffle": "when_empty"}, 2, 17),
    "twenty": ("classic", {"lives": 1, "grace": True}, 2, 20),
}


def states(ui, name):
    """Plays a round, stopping at whatever the table can show."""
    preset, options, people, seats = TABLES[name]
    rules, dice = replace(find_rules(preset).rules, **options), Random(2)
    others = (Player(name, "book") for name in sorted(NAMES - {*PEOPLE}))
    ui.resume(new_record(rules, [*map(Player, PEOPLE[:people]), *others][:seats], seed=4))
    yield "dealing"
    while ui.settle().phase not in ("round over", "game over", None):
        yield ui.phase
        if ui.find("hand"):
            ui.look()
            yield "looking"
        if ui.phase == "move" and seats == 4:  # at a larger table the coach takes longer
            ui.press("h")
            while not ui.table.hint:
                assert ui.app.work()
            yield "hint"
        ui.release("space")
        ui.take_turn(dice)
    yield "showdown"
    for key in "gl"[:people]:
        ui.press(key)
        yield ui.where
        ui.press("escape")
    ui.app.nav.go(routes.Watch(ui.host.replay(ui.host.path)))
    ui.press("right", "right")
    yield "watching"


def lesson(ui):
    ui.app.nav.go(routes.Lesson())
    while ui.settle().phase:
        yield f"lesson {ui.table.public.dealt.round}, {ui.phase}"
        ui.take_turn(Random(1))


def everything(ui):
    for name in TABLES:
        yield from (f"{name}: {state}" for state in states(ui, name))
    yield from lesson(ui)


@pytest.mark.parametrize("size", [100, 150])
def test_no_text_is_clipped_squeezed_overlapping_or_left_in_english(start, home, written, size):
    ui = start(size=(1024, 600), speed="instant", text_size=size)
    ui.app.context.t = PSEUDO
    written.clear()
    faults = {fault: state for state in everything(ui) for fault in faults_of(ui)}
    assert faults == {}
    assert len(written) > 200
    assert left_in_english(written, home) == {}
