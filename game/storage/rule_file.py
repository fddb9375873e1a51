"""Reads one house-rule file, with those that it extends."""

import os
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.data import data_path
from game.rules.facts import Fact
from game.rules.kinds import Cards
from game.rules.options import CLASSIC, OPTIONS, Rules
from game.rules.players import Player
from game.rules.value import Value
from game.storage.cast import read_opponents
from game.storage.disk import ENDINGS, KB, exists, yaml_files
from game.storage.document import read_document
from game.storage.errors import BadInput, blaming, printable, quote
from game.storage.node import Node
from game.storage.option_values import check_contradictions, with_fields
from game.storage.problems import Problem
from game.storage.spelling import parse_text, squeezed, what_fits

LARGEST_RULE_FILE = 256 * KB
KEYS = ("name", "description", "extends", *OPTIONS, "opponents")
# Users of 1.0.0 may have given these names to files of their own, so such a file keeps its name.
NEWER_PRESETS = ("coucou", "cucu", "saltacavallo", "pass-the-trash", "long-memory")
PRESETS = (
    *("classic", "five-lives", "cuckoo", "three-card", "scottish"),
    *("card-room", "high-stakes", "screw-your-neighbor", "ranter-go-round", "le-her"),
    *NEWER_PRESETS,
)
PRESET_PREFIX = "preset:"


class RuleFile(Value):
    """A set of rules as its file gives it, or the reason that it cannot be used."""

    key: str  # a preset's stem, or the path of any other file
    path: Path
    preset: bool
    name: str
    description: str = ""
    rules: Rules | None = None  # None exactly when there is an error
    opponents: tuple[Player, ...] = ()
    error: BadInput | None = None


class Layer(NamedTuple):
    """What one file says for itself."""

    path: Path
    fields: dict[str, Node]


def preset_path(stem: str) -> Path:
    return data_path("config", "rules", f"{stem}.yaml")


def is_preset(path: Path) -> bool:
    return path.stem in PRESETS and path == preset_path(path.stem)


@cache
def preset(stem: str) -> RuleFile:
    return read_rule_file(preset_path(stem))


def find_preset(name: str) -> RuleFile | None:
    """By its stem or, failing that, by its full name."""
    for spelling in (str, lambda stem: preset(stem).name):
        for stem in PRESETS:
            if squeezed(spelling(stem)) == squeezed(name):
                return preset(stem)
    return None


def read_rule_file(path: Path) -> RuleFile:
    """A broken file comes back with its error."""
    key = path.stem if is_preset(path) else str(path.absolute())
    file = RuleFile(key, path, is_preset(path), " ".join(printable(path.stem).split()) or printable(path.name))
    try:
        return _filled(file, layers(path))
    except BadInput as error:
        return replace(file, error=error)


def checked(file: RuleFile) -> RuleFile:
    if file.error:
        raise file.error
    return file


def _filled(file: RuleFile, chain: list[Layer]) -> RuleFile:
    rules, description, opponents = CLASSIC, file.description, file.opponents
    for path, fields in chain:
        with blaming(path):
            rules = with_fields(replace(rules, name=file.name), fields)
        # A preset's description would be untrue of a file that changes its rules.
        if (node := fields.get("description")) and (path == file.path or not is_preset(path)):
            with blaming(path, about="description"):
                description = node.read(parse_text, LARGEST_RULE_FILE) if node.text().strip() else ""
        if node := fields.get("opponents"):
            with blaming(path, about="opponents"):
                opponents = read_opponents(node)
    with blaming(file.path, fields["extends"].line if "extends" in fields else None):
        check_contradictions(rules, fields)
    return replace(file, name=rules.name, description=description, rules=rules, opponents=opponents)


def layers(path: Path) -> list[Layer]:
    """All that the file extends, the furthest first, and then the file itself."""
    chain: dict[str, Layer] = {}
    while True:
        with blaming(path):
            fields = stated(read_document(path, LARGEST_RULE_FILE).fields(KEYS))
            chain[os.path.realpath(path)] = Layer(path, fields)
            if "extends" not in fields or fields["extends"].is_nothing:
                return list(reversed(chain.values()))
            with blaming(about="extends"):
                path = fields["extends"].read(_extended, path)
                if os.path.realpath(path) in chain:
                    circle = " -> ".join([*(layer.path.name for layer in chain.values()), path.name])
                    raise fields["extends"].error(Fact(Problem.CIRCLE, circle=circle))


def stated(fields: dict[str, Node]) -> dict[str, Node]:
    """A null leaves its key unsaid, except that a null list is an empty one."""
    lists = {"opponents", *(key for key, option in OPTIONS.items() if isinstance(option, Cards))}
    return {key: node for key, node in fields.items() if key in lists or not node.is_null}


def _extended(name: str, by: Path) -> Path:
    found = find_preset(name.removeprefix(PRESET_PREFIX))
    if found and (found.key not in NEWER_PRESETS or name.startswith(PRESET_PREFIX)):
        return found.path
    beside = by.parent / name.replace("\\", "/")
    for path in (*(Path(f"{beside}{ending}") for ending in ENDINGS), beside):
        if exists(path) and not (found and path == by):
            return path
    neighbours = [path for path in yaml_files(by.parent) if path != by]
    for path in neighbours:
        if squeezed(name) in (squeezed(path.stem), squeezed(path.name)):
            return path
    if found := find_preset(name.lower().removesuffix(".yaml")):
        return found.path
    choices = [*PRESETS, *(path.name for path in neighbours)]
    raise BadInput(Fact(Problem.UNKNOWN_BASE, found=quote(name), advice=what_fits(name, choices)))
