"""The regulars of config/opponents.yaml, and opponents as users name them."""

from collections.abc import Sequence
from functools import cache

from game.data import data_path
from game.rules.facts import Fact
from game.rules.players import MOST_SEATS, SKILLS, Player
from game.rules.value import Value
from game.storage.disk import MB
from game.storage.document import read_document
from game.storage.errors import BadInput, blaming, quote
from game.storage.node import Node
from game.storage.player_fields import TRAITS, check_names, read_players, with_traits
from game.storage.problems import Problem
from game.storage.spelling import caseless, parse_choice, squeezed, what_fits

# The faces that belong to no regular, in the order that new people get them. Each has a name too, for a table that
# needs more opponents than there are regulars.
FACES = {
    **{"headphones": "Kit", "waves": "Carla", "locs": "Marcus", "ponytail": "Zara", "beard": "Angus"},
    **{"headscarf": "Amina", "cap": "Leo", "plaits": "Elsie", "turban": "Harjit", "bun": "Edith"},
    **{"dinosaur": "Rex", "puffs": "Nia"},
}


class Character(Value):
    """One of the regulars."""

    player: Player
    bio: str


@cache
def cast() -> tuple[Character, ...]:
    path = data_path("config", "opponents.yaml")
    with blaming(path):
        return tuple(map(_character, read_document(path, MB).items()))


def _character(node: Node) -> Character:
    fields = node.fields((*TRAITS, "bio"), required=("name", "skill", "bio"))
    return Character(with_traits(Player(""), fields), fields["bio"].text())


def stock_opponents() -> list[Player]:
    """The regulars, then visitors."""
    visitors = (Player(name, "regular", portrait=face) for face, name in reversed(FACES.items()))
    return [*(each.player for each in cast()), *visitors]


def all_faces() -> list[str]:
    """All that a person may choose from."""
    return [*FACES, *(each.player.portrait for each in cast())]


def find_character(name: str) -> Character | None:
    typed = squeezed(name)
    return next((each for each in cast() if squeezed(each.player.name) in (typed, f"the{typed}")), None)


def named_opponents(words: Sequence[str], taken: Sequence[str]) -> tuple[Player, ...]:
    """Each word is a character, or a skill that borrows the name and face of one who is not at the table."""
    named = [None if caseless(word) in SKILLS else _regular(word) for word in words]
    used = {caseless(name) for name in (*taken, *(player.name for player in named if player))}
    free = [each for each in stock_opponents() if caseless(each.name) not in used]
    if named.count(None) > len(free):
        raise BadInput(Fact(Problem.TOO_MANY_PLAYERS, most=MOST_SEATS))
    players = [player or _with_skill(caseless(word), free) for word, player in zip(words, named, strict=True)]
    check_names([*taken, *(player.name for player in players)])
    return tuple(players)


def _regular(name: str) -> Player:
    if character := find_character(name):
        return character.player
    choices = [*(each.player.name for each in cast()), *SKILLS]
    raise BadInput(Fact(Problem.NOT_AN_OPPONENT, found=quote(name), advice=what_fits(name, choices)))


def _with_skill(skill: str, free: list[Player]) -> Player:
    regulars = [each for each in free if each.portrait not in FACES]
    player = next((each for each in regulars if each.skill == skill), free[0])
    free.remove(player)
    return Player(player.name, skill, portrait=player.portrait)


def read_opponents(node: Node) -> tuple[Player, ...]:
    """The `opponents` of a rule file."""
    if len(node.items()) >= MOST_SEATS:
        raise node.error(Fact(Problem.TOO_MANY_OPPONENTS, number=len(node.items()), most=MOST_SEATS - 1))
    return read_players(node, _opponent)


def _opponent(node: Node) -> Player:
    fields = {"name": node} if isinstance(node.value, str) else node.fields(TRAITS, required=["name"])
    name = fields.pop("name")
    fields = {key: value for key, value in fields.items() if not value.is_null}
    character = find_character(name.text())
    if not character and "skill" not in fields:
        near = what_fits(name.text(), [each.player.name for each in cast()])
        raise name.error(Fact(Problem.NOT_A_CHARACTER, found=quote(name.text()), advice=near))
    if portrait := fields.get("portrait"):
        face = "" if portrait.is_nothing else portrait.read(parse_choice, all_faces(), Problem.NOT_A_PORTRAIT)
        fields["portrait"] = Node(face, portrait.line)
    return with_traits(character.player if character else Player(name.text().strip()), fields)
