"""Damaged files, and disks that take nothing."""

import errno
from dataclasses import replace
from pathlib import Path
from random import Random

import pygame
import pytest
from pygame import Surface

from game.rules.options import CLASSIC
from game.storage.home import Home
from game.storage.record import read_game
from game.ui.frame import Frame
from game.ui.launch import run
from game.ui.paint.canvas import repaint
from game.ui.paint.palette import CLARET
from game.ui.paint.stage import stage


def test_damaged_settings_are_told_of(start, home):
    (home / "settings.yaml").write_bytes(b"felt: blue\nvolume: loud\nlast_table: [{\0\0\0")
    ui = start()
    assert ["settings could not be read" in notice for notice in ui.notices] == [True]


def refuse_writing(monkeypatch, code):
    open_file = Path.open

    def open(path, mode="r", *arguments, **options):
        if mode.strip("rb"):
            raise OSError(code, "refused")
        return open_file(path, mode, *arguments, **options)

    monkeypatch.setattr(Path, "open", open)


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_sign_stays_on_every_screen_for_as_long_as_the_disk_takes_nothing(ui, monkeypatch, code):
    def signed():
        surface = ui.app.window.os.get_surface()
        return surface.get_at((surface.width // 2, 4))[:3] == pygame.Color(CLARET)[:3]

    monkeypatch.setattr(ui.home.saving, "_clock", lambda: ui.app.now)
    with monkeypatch.context() as full:
        refuse_writing(full, code)
        ui.deal("le-her").wait(1)
        assert (ui.notices, signed()) == ([], False)
        ui.wait(2)
        assert ["Not saved" in notice for notice in ui.notices] == [True]
        ui.wait(10)
        assert (ui.notices, signed()) == ([], True)
        assert (ui.play_out(Random(1)).where, signed()) == ("Result", True)
    ui.wait(1)
    assert not signed()


def test_saving_starts_again_when_there_is_room(ui, monkeypatch):
    with monkeypatch.context() as full:
        refuse_writing(full, errno.ENOSPC)
        ui.deal("le-her").settle()
    ui.play_out(Random(1))
    assert [bool(read_game(path)[1].score.winners) for path in Home().games.paths()] == [True]


def test_closing_the_window_ends_the_program_and_remembers_its_size(ui):
    ui.resize((900, 500))
    ui.wait(0.3)
    pygame.event.post(pygame.Event(pygame.QUIT))
    run(ui.app)
    ui.app.close()
    assert (ui.app.nav.running, Home().settings.current.window) == (False, (900, 500))


def test_a_rest_ages_a_notice_but_takes_nothing_from_the_move_that_ends_it(table):
    ui = table("2H 8S 9C 5D")
    ui.app.context.notices.tell("Hello")
    ui.wait(1)
    ui.app.step([ui.key_event("s", pygame.KEYDOWN)], 0, rested=5)
    timeline = ui.screen.director.timeline
    assert (ui.notices, bool(timeline.beats), timeline.progress) == ([], True, 0)


def test_a_frame_that_reuses_the_last_ones_seats_looks_like_one_drawn_afresh(start):
    def pixels(frame):
        repaint(surface := Surface(stage.size), frame.blits, [])
        return surface.get_buffer().raw

    ui = start(size=(800, 450), speed="fast").deal(replace(CLASSIC, lives=1, grace=True), opponents=3, seed=3)
    dice, context, last = Random(1), ui.app.context, None
    while ui.phase:
        last, fresh = Frame(context.input, context.t, last), Frame(context.input, context.t)
        for frame in (last, fresh):
            ui.screen.draw(frame)
        assert pixels(last) == pixels(fresh)
        ui.step(0.1) if ui.phase == "busy" else ui.take_turn(dice)
