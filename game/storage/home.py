"""All that one user has stored."""

from functools import cached_property

from game.storage import folders
from game.storage.disk import remove_drafts
from game.storage.game_store import GameStore
from game.storage.library import Library
from game.storage.notices import Notices
from game.storage.people import People
from game.storage.saving import Saving
from game.storage.settings import SettingsStore


class Home:
    """The user's stores. A running program has one, and another copy of the program may share its files."""

    def __init__(self, saving: Saving | None = None) -> None:
        self.notices = Notices()
        self.saving = saving or Saving()
        self.games = GameStore(self.notices, self.saving)
        self.people = People(self.notices, self.saving, self.games.recent_players)
        self.library = Library(self.games, self.people)

    @cached_property
    def settings(self) -> SettingsStore:
        return SettingsStore(self.notices, self.saving)

    def close(self) -> None:
        """Finish saving, and clear away the half-written files that a kill has left."""
        self.saving.finish()
        self.games.wait()
        for folder in folders.written_folders():
            remove_drafts(folder)
