"""Players as files hold them."""

from collections.abc import Callable, Iterable
from typing import Any

from game.rules.facts import Fact
from game.rules.players import LONGEST_NAME, MOST_EXTRA_LIVES, SKILLS, Player
from game.storage.errors import BadInput, blaming, quote
from game.storage.node import Node, read_fields
from game.storage.record_faults import Fault
from game.storage.spelling import caseless, check_text, parse_choice, parse_share, parse_text, parse_whole

MOST_NERVE = 3
LONGEST_ID = 255
TRAITS = ("name", "skill", "nerve", "tells", "portrait")  # the keys that describe a computer opponent


def read_id(node: Node) -> str:
    return "" if node.is_null or not node.text() else node.read(parse_text, LONGEST_ID)


_READERS: dict[str, Callable[[Node], Any]] = {
    "name": Node.text,
    "skill": lambda node: node.read(parse_choice, SKILLS, Fault.NOT_A_SKILL),
    "nerve": lambda node: node.read(parse_whole, -MOST_NERVE, MOST_NERVE),
    "tells": lambda node: node.read(parse_share),
    "portrait": Node.text,
    "id": read_id,
    "extra_lives": lambda node: node.read(parse_whole, 0, MOST_EXTRA_LIVES),
}


def with_traits(player: Player, fields: dict[str, Node]) -> Player:
    fields = {key: node for key, node in fields.items() if not node.is_null or key == "name"}
    return player._replace(**read_fields(fields, _READERS))


def read_player(node: Node) -> Player:
    """A mapping, or the bare name of a person."""
    if isinstance(node.value, str):
        return Player(node.value)
    return with_traits(Player(""), node.fields(Player._fields, required=["name"]))


def read_named_player(node: Node) -> Player:
    """Likewise, with the name checked."""
    player = read_player(node)
    check_names([player.name])
    return player


def written(player: Player) -> dict[str, Any] | str:
    """As `read_player` reads it."""
    return player.name if player == Player(player.name) else traits(player)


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
    with blaming(about=Fact(Fault.IN_NAME)):
        check_text(name, LONGEST_NAME)
    if caseless(name) in taken:
        raise BadInput(Fact(Fault.SAME_NAME, found=quote(name)))
    taken.add(caseless(name))
