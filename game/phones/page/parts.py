"""The pieces of JSON that several screens share."""

from typing import Any

from game.phones.actions import Action
from game.phones.snapshot import Refusal
from game.rules.players import Player
from game.storage.cast import all_faces
from game.words import phone as words
from game.words.translator import Translator

Json = dict[str, Any]


def given(**fields: Any) -> Json:
    """Only the fields that say something."""
    return {key: value for key, value in fields.items() if value}


def button(label: str, action: Action | None, detail: str = "", tone: str = "", **more: str) -> Json:
    """With no action it is faded."""
    return {"label": label, "action": action and action.as_json(), **given(detail=detail, tone=tone, **more)}


def face(player: Player, mood: str = "calm") -> str:
    """A record may name any portrait, and only ours can be fetched."""
    return f"{player.portrait if player.portrait in words.FACES else all_faces()[0]}/{mood}"


def refusal(t: Translator, why: Refusal | None) -> str:
    return t(words.REFUSALS[why.name]) if why else ""
