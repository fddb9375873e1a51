"""Damaged files, and disks that take nothing."""

import errno
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from random import Random

import pygame
import pytest
from pygame import Surface

from game.rules.options import CLASSIC
from game.storage.home import Home
from game.storage.record import read_game
from game.ui import sdl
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


@pytest.mark.parametrize(("opponents", "most_steps"), [(3, 2000), (12, 120)])
def test_a_frame_that_reuses_the_last_ones_parts_looks_like_one_drawn_afresh(start, opponents, most_steps):
    def pixels(frame):
        repaint(surface := Surface(stage.size), frame.blits, [])
        return surface.get_buffer().raw

    ui = start(size=(800, 450), speed="fast").deal(replace(CLASSIC, lives=1, grace=True), opponents=opponents, seed=3)
    dice, context, last = Random(1), ui.app.context, None
    for _ in takewhile(lambda _: ui.phase, range(most_steps)):
        last, fresh = Frame(context.input, context.t, last), Frame(context.input, context.t)
        for frame in (last, fresh):
            ui.screen.draw(frame)
        assert pixels(last) == pixels(fresh)
        ui.step(0.1) if ui.phase == "busy" else ui.take_turn(dice)


def test_the_patches_that_are_copied_to_the_screen_hold_every_change(start, monkeypatch):
    ui = start(size=(800, 450)).deal(CLASSIC, opponents=3, seed=3)
    surface = ui.app.window.os.get_surface()
    first, screen = surface.get_buffer().raw, surface.copy()
    monkeypatch.setattr(sdl, "copy_to_screen", lambda _, patches: screen.blits([(surface, it, it) for it in patches]))
    for _ in range(40):
        ui.step(0.1)
        assert screen.get_buffer().raw == surface.get_buffer().raw
    assert screen.get_buffer().raw != first
