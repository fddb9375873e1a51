"""What the player is told about their stored files."""

from game.rules.facts import Fact
from game.storage.errors import printable
from game.storage.notices import Notice
from game.words.facts import Sentences, tell
from game.words.translator import Text, Translator

NOT_SAVING = Text("Not saved: the disk is full or read-only. You can play on, and it will be saved once it can be.")

SENTENCES: Sentences = {
    # Translators: {trouble} is one of the sentences about what could not be read.
    Notice.COPY_KEPT: Text("{trouble} A copy is kept at {path}"),
    Notice.LEFT_ALONE: Text("{trouble} The file is left as it is, at {path}"),
    Notice.GAME_UNREADABLE: Text("A saved game could not be read."),
    Notice.GAME_FROM_LATER_VERSION: Text("A saved game is from a later version."),
    Notice.GAME_RESCUED: Text("A saved game could not be read, so it goes on from an earlier move."),
    Notice.GAME_RESTORED: Text("A saved game’s file was missing, so it goes on from its spare copy."),
    Notice.PERSON_UNREADABLE: Text("Someone’s details could not all be read. Their games are safe."),
    Notice.PROGRESS_UNREADABLE: Text(
        "Some stars, trophies or answers could not be read. All that could be has been mended."
    ),
    Notice.EVENING_UNREADABLE: Text("Tonight’s score could not be read, so it starts again."),
    Notice.SETTINGS_UNREADABLE: Text("Your settings could not be read, so the usual ones are in use."),
    Notice.SOME_SETTINGS_UNREADABLE: Text("Some settings could not be read; the rest are kept."),
}


def notice(t: Translator, fact: Fact) -> str:
    return printable(tell(t, fact, SENTENCES))
