"""Settings survive whatever happens to their file."""

import pytest

from game.rules.players import Player
from game.storage import folders
from game.storage.folders import settings_file, unreadable_folder
from game.storage.notices import take_notices
from game.storage.settings import Settings, load_settings, save_settings

TABLE = (Player("No"), Player("Zoë, 007", "expert", -1, 0.5, "ivy"))
CHANGED = Settings(speed="fast", volume=0, muted=True, window=(1280, 720), last_rules="/a b/金.yaml", last_table=TABLE)


def test_the_first_start_has_the_defaults_and_writes_nothing(home):
    assert (load_settings(), take_notices(), list(home.iterdir())) == (Settings(), [], [])


@pytest.mark.parametrize("settings", [Settings(), CHANGED])
def test_settings_are_remembered(settings, monkeypatch, home):
    monkeypatch.setenv("CHASE_THE_ACE_HOME", str(home / "Zoë の home"))
    assert save_settings(settings)
    assert (load_settings(), take_notices()) == (settings, [])


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (b"", Settings()),
        (bytes(300), Settings()),
        (b"[1, 2]", Settings()),
        (b"speed: fast\nvolume: loud\nfelt: blue", Settings(speed="fast", felt="blue")),
        (b"speed: fast\nvolume: 11\nwindow: [1]\nmuted: [a]\nlast_table: [A, a]", Settings(speed="fast")),
        (b"speed: fast\nwindow: [1280, 7", Settings(speed="fast")),
        (b"speed: fast\nfelt: \xff\nmuted: true\n" + bytes(50), Settings(speed="fast", muted=True)),
        (b"hologram: true\nspeed: fast", Settings(speed="fast")),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_good_values_are_kept_and_so_is_a_copy_of_the_rest(data, expected):
    settings_file().write_bytes(data)
    assert load_settings() == expected
    assert save_settings(CHANGED)
    [notice], [copy] = take_notices(), unreadable_folder().iterdir()
    assert (copy.read_bytes(), str(copy) in notice, load_settings()) == (data, True, CHANGED)


def test_what_can_be_neither_read_nor_copied_is_not_overwritten():
    settings_file().write_text("speed: warp")
    unreadable_folder().touch()
    assert (load_settings(), save_settings(CHANGED), settings_file().read_text()) == (Settings(), False, "speed: warp")
    assert len(take_notices()) == 1


def test_a_failing_disk_keeps_the_old_settings(spoil_disk):
    save_settings(CHANGED)
    spoil_disk()
    assert (save_settings(Settings()), load_settings()) == (False, CHANGED)


def test_every_folder_is_under_the_home_that_is_set_or_else_the_systems(home, monkeypatch):
    places = [place for name, place in vars(folders).items() if name.endswith(("_folder", "_file")) and name[0] != "_"]
    assert {place().parent for place in places} == {home}
    monkeypatch.delenv("CHASE_THE_ACE_HOME")
    assert all("chase-the-ace" in place().parts for place in places)
