"""Where the user's files live. Naming a folder does not make it."""

import os
from pathlib import Path


def _folder(kind: str, under_home: str = "") -> Path:
    if home := os.environ.get("CHASE_THE_ACE_HOME"):
        return Path(home, under_home).expanduser().absolute()
    import platformdirs  # here, because replaying a file never needs it

    return Path(getattr(platformdirs, f"user_{kind}_dir")("chase-the-ace", appauthor=False))


def rules_folder() -> Path:
    return _folder("config") / "rules"


def settings_file() -> Path:
    return _folder("config") / "settings.yaml"


def games_folder() -> Path:
    return _folder("data") / "games"


def unfinished_folder() -> Path:
    return _folder("data") / "unfinished"


def people_folder() -> Path:
    return _folder("data") / "people"


def progress_folder() -> Path:
    return _folder("data") / "progress"


def seating_order_file() -> Path:
    return _folder("data") / "last-seated.txt"


def evening_file() -> Path:
    return _folder("data") / "evening.json"


def phones_file() -> Path:
    return _folder("data") / "phones.json"


def play_order_file() -> Path:
    return _folder("data") / "last-played.txt"


def unreadable_folder() -> Path:
    return _folder("data") / "unreadable"


def copies_folder() -> Path:
    """Where a copy to be sent to someone is easy to find."""
    if os.environ.get("CHASE_THE_ACE_HOME"):
        return _folder("data") / "copies"
    import platformdirs

    return platformdirs.user_documents_path() / "chase-the-ace"


def log_folder() -> Path:
    return _folder("log", "logs")


def cache_folder() -> Path:
    return _folder("cache", "cache")


def written_folders() -> set[Path]:
    """Those in which whole files are replaced."""
    parents = {_folder("config"), _folder("data")}
    return {
        *parents,
        rules_folder(),
        games_folder(),
        people_folder(),
        progress_folder(),
        unfinished_folder(),
        unreadable_folder(),
    }
