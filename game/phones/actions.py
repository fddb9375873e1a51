"""What a phone may ask for. Each button carries one of these, and the page sends it back as it came."""

from enum import StrEnum, auto
from typing import NamedTuple

LONGEST_TEXT = 100


class Do(StrEnum):
    """The kinds of action."""

    SIT = auto()  # as a known `person`, or by `name` and `face`
    WATCH = auto()
    CHOOSE = auto()  # ask "Who are you?", for a watcher or for one more player on this phone
    BACK = auto()  # from that question, or from a claim
    ADD_COMPUTER = auto()
    DEAL = auto()
    ANSWER = auto()  # the `prompt` with its move at `place`
    PICK = auto()  # my card at `place`, under a `prompt`
    POINT = auto()  # the same, and go on to the neighbour's cards
    HINT = auto()
    HIDE = auto()  # my card, on a phone that is shared
    PASS = auto()  # the phone to a `person`
    SHOW = auto()  # that person has it now
    TO_COMPUTER = auto()
    PLAY = auto()  # sit in, or have my seat back
    LEAVE = auto()


class Action(NamedTuple):
    """One request. It proves nothing: the room checks each against the phone that sent it."""

    do: Do
    person: str = ""
    name: str = ""
    face: str = ""
    prompt: int = 0
    place: int = 0

    def as_json(self) -> dict[str, str | int]:
        return {key: value for key, value in self._asdict().items() if value} | {"do": self.do.value}


def parse(data: object) -> Action:
    """ValueError unless it has the shape of an action."""
    if not isinstance(data, dict) or "do" not in data:
        raise ValueError("an action is an object with a `do`")
    for key, value in data.items():
        if key not in Action._fields or type(value) is not type(Action._field_defaults.get(key, "")):
            raise ValueError(f"unexpected {key!r}")
        if len(value) > LONGEST_TEXT if isinstance(value, str) else value < 0:
            raise ValueError(f"{key} is out of range")
    return Action(**data)._replace(do=Do(data["do"]))
