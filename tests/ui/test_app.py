"""Damaged files, and disks that take nothing."""

import errno
from pathlib import Path
from random import Random

import pygame
import pytest

from game.storage.games import stored_games
from game.storage.home import Home
from game.storage.record import read_game
from game.ui.launch import run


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
def test_a_disk_that_takes_nothing_gets_one_notice_and_play_goes_on(ui, monkeypatch, code):
    refuse_writing(monkeypatch, code)
    ui.deal("le-her").press("m")
    assert ["nothing is being saved" in notice for notice in ui.notices] == [True]
    ui.wait(10)
    ui.press("m")
    assert ui.play_out(Random(1)).where == "Result"
    assert not ui.notices


def test_saving_starts_again_when_there_is_room(ui, monkeypatch):
    with monkeypatch.context() as full:
        refuse_writing(full, errno.ENOSPC)
        ui.deal("le-her").settle()
    ui.play_out(Random(1))
    assert [bool(read_game(path)[1].score.winners) for path in stored_games()] == [True]


def test_closing_the_window_ends_the_program_and_remembers_its_size(ui):
    ui.resize((900, 500))
    ui.step()
    pygame.event.post(pygame.Event(pygame.QUIT))
    run(ui.app)
    ui.app.close()
    assert (ui.app.nav.running, Home().settings.current.window) == (False, (900, 500))
