"""The pubs and keepsakes of config/tour.yaml."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from game.data import data_path
from game.rules.options import Rules
from game.rules.players import Player
from game.storage.cast import cast, find_character, read_opponents
from game.storage.disk import MB
from game.storage.document import read_document
from game.storage.errors import blaming
from game.storage.node import Node
from game.storage.rule_file import preset

_TEXTS = ("id", "name", "setting", "house_rule", "greeting", "lesson", "after_win", "after_ahead", "after_behind")
_KEYS = (*_TEXTS, "felt", "rail", "host", "rules", "opponents", "par", "choices", "stars", "sign")


class Star(StrEnum):
    """What can be earned at each pub."""

    OUTLAST = "outlast"
    PAR = "par"
    WIN = "win"


@dataclass(frozen=True)
class Pub:
    """One stop on the tour. Its texts are in English, for `game.words.solo` to translate."""

    id: str
    name: str
    setting: str
    house_rule: str
    greeting: str
    lesson: str
    after_win: str
    after_ahead: str
    after_behind: str
    felt: str
    rail: str
    host: Player
    opponents: tuple[Player, ...]
    preset: str
    shuffle: str
    par: int  # points of risk in ten choices
    choices: int
    stars: int  # that pass it without par
    sign: tuple[int, int]

    @property
    def rules(self) -> Rules:
        rules = preset(self.preset).rules
        assert rules
        return replace(rules, shuffle=self.shuffle or rules.shuffle)


class Keepsake(NamedTuple):
    """What a regular gives to someone who has outlasted them in so many games."""

    regular: Player
    games: int
    name: str
    story: str


class Tour(NamedTuple):
    """All of the file."""

    pubs: tuple[Pub, ...]
    ending: str
    keepsakes: tuple[Keepsake, ...]


@cache
def tour() -> Tour:
    path = data_path("config", "tour.yaml")
    with blaming(path):
        fields = read_document(path, MB).fields(Tour._fields, Tour._fields)
        pubs, keepsakes = map(_pub, fields["pubs"].items()), map(_keepsake, fields["keepsakes"].items())
        return Tour(tuple(pubs), fields["ending"].text(), tuple(keepsakes))


def find_pub(id: str) -> Pub | None:
    return next((pub for pub in tour().pubs if pub.id == id), None) if id else None


def regular_of(player: Player) -> Player | None:
    """Which regular this is, if any. Beside a person of the same name, theirs has a number after it."""
    if player.belongs_to_person:
        return None
    found = (each.player for each in cast() if each.player.portrait == player.portrait)
    return next((regular for regular in found if player.name.rstrip(" 0123456789") == regular.name), None)


def _pub(node: Node) -> Pub:
    fields = node.fields((*_KEYS, "shuffle"), _KEYS)
    opponents, (x, y) = read_opponents(fields["opponents"]), fields["sign"].items()
    return Pub(
        **{key: fields[key].text() for key in (*_TEXTS, "felt", "rail")},
        host={each.name: each for each in opponents}[fields["host"].text()],
        opponents=opponents,
        preset=fields["rules"].text(),
        shuffle=fields["shuffle"].text() if "shuffle" in fields else "",
        par=fields["par"].read(int),
        choices=fields["choices"].read(int),
        stars=fields["stars"].read(int),
        sign=(x.read(int), y.read(int)),
    )


def _keepsake(node: Node) -> Keepsake:
    fields = node.fields(Keepsake._fields, Keepsake._fields)
    character = find_character(fields["regular"].text())
    assert character
    return Keepsake(character.player, fields["games"].read(int), fields["name"].text(), fields["story"].text())
