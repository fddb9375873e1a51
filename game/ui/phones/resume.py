"""Continuing a game that had phones."""

from pathlib import Path

from game.phones import store
from game.ui.context import Context


def bring_back(context: Context, game: Path) -> None:
    """If this game had phones, serve them where they last were, and nowhere else."""
    if not context.companion and (stored := store.load()) and stored.game == game.name:
        from game.ui.phones.companion import Phones  # only now, since it brings the server

        Phones(context, stored).listen_as_before(stored)
