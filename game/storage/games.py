"""The stored games."""

from pathlib import Path

from game.storage.home import Home


def stored_games() -> list[Path]:
    return Home().games.paths()
