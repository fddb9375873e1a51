"""An unexpected error, in the real loop."""

import pygame

from game.ui.launch import run
from tests.bad_input import refused


def fail(*_):
    raise ZeroDivisionError("out of the blue")


def run_until_the_apology(ui, monkeypatch):
    monkeypatch.setattr(ui.screen, "tick", fail)
    events = iter([[], [], [pygame.Event(pygame.QUIT)]])
    with monkeypatch.context() as patch:
        patch.setattr(pygame.event, "get", lambda: next(events))
        run(ui.app)


def test_a_log_is_written_and_named_and_the_game_can_be_continued(table, home, monkeypatch):
    ui = table("2H 8S 9C 5D", people="Cy")
    left = ui.game.record
    run_until_the_apology(ui, monkeypatch)
    (log,) = (home / "logs").iterdir()
    assert "ZeroDivisionError: out of the blue" in log.read_text()
    assert str(log) in ui.words().replace(" ", "")
    ui.press("enter", "enter")
    assert ui.game.record.inputs == left.inputs


def test_with_nowhere_to_write_the_error_itself_is_shown(ui, home, monkeypatch):
    (home / "logs").write_text("in the way")
    run_until_the_apology(ui, monkeypatch)
    assert "No log could be written" in ui.words()


def test_if_nothing_can_be_drawn_the_program_stops_with_one_line(ui, monkeypatch):
    monkeypatch.setattr(ui.app, "step", fail)
    with refused("written in"):
        run(ui.app)
