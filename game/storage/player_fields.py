"""Players as files hold them."""

from collections.abc import Callable, Iterable
from typing import Any

from game.rules.players import LONGEST_NAME, SKILLS, Player
from game.storage.errors import BadInput, blaming, quoted
from game.storage.node import Node, read_fields
from game.storage.spelling import caseless, check_text, parse_choice, parse_share, parse_whole

MOST_NERVE = 3

_READERS: dict[str, Callable[[Node], Any]] = {
    "name": Node.text,
    "skill": lambda node: node.read(parse_choice, SKILLS, "a skill"),
    "nerve": lambda node: node.read(parse_whole, -MOST_NERVE, MOST_NERVE),
    "tells": lambda node: node.read(parse_share),
    "portrait": Node.text,
}


def with_traits(player: Player, fields: dict[str, Node]) -> Player:
    return player._replace(**read_fields(fields, _READERS))


def read_player(node: Node) -> Player:
    """A mapping, or the bare name of a person."""
    if isinstance(node.value, str):
        return Player(node.value)
    return with_traits(Player(""), node.fields(Player._fields, required=["name"]))


def traits(player: Player) -> dict[str, Any]:
    """The name, and whatever differs from a plain person."""
    return {key: value for key, value in player._asdict().items() if value}


def check_names(names: Iterable[str]) -> None:
    taken: set[str] = set()
    for name in names:
        _claim(name, taken)


def read_players(node: Node, read: Callable[[Node], Player] = read_player) -> tuple[Player, ...]:
    """A list of players whose names can be told apart."""
    players: list[Player] = []
    taken: set[str] = set()
    for item in node.items():
        players.append(read(item))
        with blaming(line=item.line):
            _claim(players[-1].name, taken)
    return tuple(players)


def _claim(name: str, taken: set[str]) -> None:
    with blaming(about="a player's name"):
        check_text(name, LONGEST_NAME)
    if caseless(name) in taken:
        raise BadInput(f"two players are called {quoted(name)}; names must differ in more than letter case")
    taken.add(caseless(name))
