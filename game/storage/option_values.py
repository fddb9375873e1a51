"""The value of each option, to and from what is typed and stored."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from game.rules.facts import Fact
from game.rules.kinds import Cards, Choice, Number, Numbers, Rank, Switch, Text
from game.rules.options import OPTIONS, Rules
from game.storage.errors import BadInput
from game.storage.node import Node, read_fields
from game.storage.notation import parse_kinds, parse_rank
from game.storage.record_faults import Fault
from game.storage.spelling import NO, NOTHING, caseless, parse_choice, parse_switch, parse_text, parse_whole

LONGEST_TITLE = 255  # a file's name can stand in for it


def parse_option(key: str, text: str) -> Any:
    match OPTIONS[key]:
        case Switch():
            return parse_switch(text)
        case Choice(choices=choices):
            return parse_choice(text, choices)
        case Number(least=least, most=most):
            return parse_whole(text, least, most)
        case Numbers(choices=numbers):
            return int(parse_choice(caseless(text).removesuffix(".0"), list(map(str, numbers))))
        case Rank():
            return parse_rank(text)
        case Text(longest=longest):
            return parse_text(text, longest)
        case Cards():
            return () if caseless(text) in NOTHING + NO else tuple(dict.fromkeys(parse_kinds(text)))


def option_text(key: str, value: Any) -> str:
    """As it would be typed."""
    match OPTIONS[key]:
        case Switch():
            return "yes" if value else "no"
        case Cards():
            return ", ".join(map(str, value)) or "none"
    return str(value)


def stored(value: Any) -> Any:
    """As YAML and JSON hold it."""
    return [str(card) for card in value] if isinstance(value, tuple) else value


def in_full(rules: Rules) -> dict[str, Any]:
    return {key: stored(getattr(rules, key)) for key in ("name", *OPTIONS)}


def _read_option(key: str, node: Node) -> Any:
    if isinstance(OPTIONS[key], Cards):
        return tuple(dict.fromkeys(card for item in node.items() for card in item.read(partial(parse_option, key))))
    return parse_option(key, node.text())


def with_fields(base: Rules, fields: dict[str, Node]) -> Rules:
    """The rules after the name and options among `fields`. A null sets nothing, but it empties a list of cards."""
    fields = {key: node for key, node in fields.items() if not node.is_null or isinstance(OPTIONS.get(key), Cards)}
    readers: dict[str, Any] = {key: partial(_read_option, key) for key in OPTIONS}
    readers["name"] = lambda node: node.read(parse_text, LONGEST_TITLE)
    return replace(base, **read_fields(fields, readers))


def check_contradictions(rules: Rules, fields: Mapping[str, Node]) -> None:
    """Blame the later of the two options, where `fields` has either."""
    for pair, why in rules.conflicts().items():
        first, second = (f"{key}: {option_text(key, getattr(rules, key))}" for key in pair)
        line = max((fields[key].line for key in pair if key in fields), default=None)
        raise BadInput(Fact(Fault.CONFLICT, first=first, second=second, why=why), line=line)
