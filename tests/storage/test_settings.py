"""Settings survive whatever happens to their file."""

import pytest

from game.rules.players import Player
from game.storage import folders
from game.storage.folders import rules_folder, settings_file, unreadable_folder
from game.storage.home import Home
from game.storage.settings import Settings
from tests.storing import told

TABLE = (Player("No", id="0123abcd", extra_lives=2), Player("Zoë, 007", "expert", -1, 0.5, "ivy"))
CHANGES = {"speed": "fast", "volume": 0, "window": (1280, 720), "text_size": 150, "last_table": TABLE}


def at_next_start():
    return Home().settings.current


def test_the_first_start_has_the_defaults_and_writes_nothing(stores, home):
    assert (stores.settings.current, told(stores), list(home.iterdir())) == (Settings(), [], [])


def test_settings_are_remembered(stores, monkeypatch, home):
    monkeypatch.setenv("CHASE_THE_ACE_HOME", str(home / "Zoë の home"))
    assert stores.settings.change(**CHANGES) == at_next_start() == Settings(**CHANGES)


def test_two_copies_keep_each_others_changes():
    one, two = Home().settings, Home().settings
    one.change(felt="red")
    two.change(muted=True)
    one.change(volume=2)
    assert at_next_start() == Settings(felt="red", muted=True, volume=2)


def test_a_moved_home_keeps_its_last_rules(stores, home, tmp_path, monkeypatch):
    stores.settings.change(last_rules=str(rules_folder() / "金.yaml"))
    assert str(home) not in settings_file().read_text(encoding="utf-8")
    monkeypatch.setenv("CHASE_THE_ACE_HOME", str(home.rename(tmp_path / "moved")))
    assert at_next_start().last_rules == str(tmp_path / "moved" / "rules" / "金.yaml")


def test_a_linked_file_stays_a_link(stores, tmp_path):
    (real := tmp_path / "dotfile.yaml").write_text("felt: red")
    settings_file().symlink_to(real)
    stores.settings.change(muted=True)
    assert settings_file().is_symlink()
    assert all(line in real.read_text() for line in ("felt: red", "muted: true"))


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (b"", {}),
        (bytes(300), {}),
        (b"[1, 2]", {}),
        (b"speed: fast\nvolume: loud\nfelt: blue\ntext_size: 99", {"speed": "fast", "felt": "blue"}),
        (b"speed: fast\nvolume: 11\nwindow: [1]\nmuted: [a]\nlast_table: [A, a]", {"speed": "fast"}),
        (b"speed: fast\nwindow: [1280, 7", {"speed": "fast"}),
        (b"speed: fast\nfelt: \xff\nmuted: true\n" + bytes(50), {"speed": "fast", "muted": True}),
        (b"hologram: true\nspeed: fast", {"speed": "fast"}),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_good_values_are_kept_and_so_is_a_copy_of_the_rest(stores, data, expected):
    settings_file().write_bytes(data)
    assert stores.settings.current == Settings(**expected)
    stores.settings.change(back="blue")
    [notice], [copy] = told(stores), unreadable_folder().iterdir()
    assert (copy.read_bytes(), str(copy) in notice, at_next_start()) == (data, True, Settings(back="blue", **expected))


def test_what_can_be_neither_read_nor_copied_is_not_overwritten(stores):
    settings_file().write_text("speed: warp")
    unreadable_folder().touch()
    assert stores.settings.change(muted=True) == Settings(muted=True)
    assert (settings_file().read_text(), len(told(stores))) == ("speed: warp", 1)


def test_a_failing_disk_keeps_the_old_settings_and_takes_the_new_when_it_recovers(stores, failing_disk):
    stores.settings.change(felt="red")
    with failing_disk():
        stores.settings.change(felt="blue")
        stores.settings.change(muted=True)
        assert at_next_start() == Settings(felt="red")
    stores.close()
    assert at_next_start() == Settings(felt="blue", muted=True)


def test_every_folder_is_under_the_home_that_is_set_or_else_the_systems(home, monkeypatch):
    places = [place for name, place in vars(folders).items() if name.endswith(("_folder", "_file")) and name[0] != "_"]
    assert {place().parent for place in places} == {home}
    monkeypatch.delenv("CHASE_THE_ACE_HOME")
    assert all("chase-the-ace" in place().parts for place in places)
