"""The lobby and its questions can be read: at the largest text, in a longer language, with no English left."""

from game.ui.phones import question
from tests.languages import stray_english
from tests.phones.rooms import NAMES
from tests.ui.pseudo import PSEUDO
from tests.ui.test_reading import Proof, faults_of


def states(ui, table):
    def opened(control):
        ui.click(control)
        yield f"{control} at {len(table.phones)}"
        ui.wait(1), ui.press("escape")

    yield "empty"
    ui.wait(31)
    yield "no phone yet"
    yield from opened("not connecting")
    ann, _ = map(table.phone, NAMES[:2])
    table.phone("Ann").send(do="watch")
    yield "just joined"
    yield from opened("chair")
    yield from opened("watchers")
    ui.press("escape")
    yield "turn off"
    ui.wait(1), ui.press("escape"), ui.press("l")
    yield "locked"
    ui.press("l")
    for name in NAMES[2:]:
        table.phone(name)
    yield "full"
    ann.send(do="deal")
    yield "playing"
    ui.press("escape"), ui.click("phones")
    yield "in a game"
    yield from opened("chair")
    ui.press("enter")
    for phone in table.phones:
        phone.asleep = True
    table.now = 10
    table.settle()
    yield "away"
    table.phone("Ben")
    yield "claim"


def faults_of_question(ui):
    proof = Proof(ui.app.context)
    if asked := ui.app.context.companion._question:
        question.draw(proof, asked)
    return proof.all_faults()


def test_no_text_is_clipped_squeezed_overlapping_or_left_in_english(lobby, written, monkeypatch):
    monkeypatch.setattr("game.ui.context.window_translator", lambda _: PSEUDO)
    ui, table = lobby(size=(1024, 600), text_size=150)
    written.clear()
    faults = {fault: state for state in states(ui, table) for fault in faults_of(ui) | faults_of_question(ui)}
    assert faults == {}
    assert len(written) > 60
    assert stray_english(written, *NAMES, table.room.code) == {}
