"""Pictures from the disk make a start quicker, and never change what it shows."""

import pytest

from game.storage.folders import cache_folder
from game.ui.paint import art, room
from game.ui.paint.disk_cache import disk_cache
from game.ui.paint.stage import Theme, stage


@pytest.fixture
def first_frame(start):
    """The pixels of the title, on a start with no sprites in memory."""

    def first_frame(**settings):
        stage.set((1, 1), Theme())
        with disk_cache.in_use():
            return start(size=None, **settings).pixels()

    return first_frame


def files():
    return sorted((cache_folder() / "pictures").iterdir())


def test_a_second_start_shows_the_same_without_painting_the_room_or_the_art(first_frame, monkeypatch):
    painted = first_frame()
    monkeypatch.delattr(room, "_paint")
    monkeypatch.delattr(art, "from_svg")
    assert first_frame() == painted


@pytest.mark.parametrize("change", [{"felt": "blue"}, {"back": "black"}, {"window": (900, 450)}], ids=str)
def test_other_settings_never_get_the_old_pictures(first_frame, start, change):
    wanted = start(size=None, **change).pixels()
    assert first_frame() != wanted
    assert first_frame(**change) == wanted


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-9], lambda data: data + b"?", lambda data: b"\xff" * len(data)],
    ids=["empty", "short", "long", "overwritten"],
)
def test_damaged_pictures_are_painted_again_and_mended(first_frame, damage):
    painted, whole = first_frame(), {path: path.read_bytes() for path in files()}
    for path, data in whole.items():
        path.write_bytes(damage(data))
    assert first_frame() == painted
    assert {path: path.read_bytes() for path in files()} == whole


def test_a_folder_that_takes_nothing_changes_nothing(first_frame, start):
    cache_folder().write_text("in the way")
    assert first_frame() == first_frame() == start(size=None).pixels()


def test_pictures_that_change_places_are_not_trusted(first_frame):
    painted = first_frame()
    contents = [path.read_bytes() for path in sorted(files(), key=lambda path: path.stat().st_size)]
    for path, data in zip(
        sorted(files(), key=lambda path: path.stat().st_size), contents[1:] + contents[:1], strict=True
    ):
        path.write_bytes(data)
    assert first_frame() == painted


def test_only_the_last_starts_pictures_are_kept(first_frame):
    first_frame()
    green = set(files())
    first_frame(felt="blue")
    assert len(files()) == len(green) and green - set(files())


def test_later_pictures_are_not_kept(first_frame, start):
    first_frame()
    kept = files()
    start(felt="red").deal().settle()
    assert files() == kept
