"""Writes a rule file tidily, keeping the user's comments beside what they were about."""

from collections.abc import Iterator, Mapping
from typing import Any

import yaml

from game.rules.options import OPTIONS
from game.storage.document import cleaned, inline, parse_document
from game.storage.node import Node
from game.storage.option_values import stored
from game.storage.rule_file import KEYS, LARGEST_RULE_FILE

Row = tuple[int, str]  # the line that it came from (0 for a new one), and its text


def rewritten(text: str, heading: Mapping[str, str], options: Mapping[str, Any] | None = None) -> str:
    """The file with the keys of `heading` set and, if `options` are given, with exactly those."""
    document = parse_document(text, LARGEST_RULE_FILE)
    fields = document.fields(KEYS)
    lines = {key: typed.line for key, (typed, _) in zip(fields, document.pairs(), strict=True)}
    changes = {**heading, **(options or {})}
    keys = [key for key in fields if key in changes or options is None or key not in OPTIONS]
    for key in changes:
        if key not in keys:
            earlier = [place + 1 for place, other in enumerate(keys) if KEYS.index(other) < KEYS.index(key)]
            keys.insert(max(earlier, default=0), key)
    rows: list[Row] = []
    for key in keys:
        if key in changes:
            rows.append((lines.get(key, 0), f"{key}: {inline(stored(changes[key]))}"))
        else:
            rows += _rows(f"{key}:", fields[key], lines[key], "  ")
    return "\n".join(_with_comments(rows, _comments(text))).strip() + "\n"


def _rows(label: str, node: Node, line: int, indent: str) -> Iterator[Row]:
    if node.is_null:
        yield line, f"{label} null"
    elif isinstance(node.value, str) or not node.value:
        yield line, f"{label} {_scalar(node.value) if isinstance(node.value, str) else '[]'}".rstrip()
    elif isinstance(node.value, list):
        yield line, label
        for item in node.value:
            yield from _rows(f"{indent}-", item, item.line, f"{indent}  ")
    else:
        for key, value in node.value:
            yield from _rows(f"{label} {_scalar(key.text())}:", value, key.line, indent)
            label = " " * len(label)


def _scalar(text: str) -> str:
    """Our reader takes every scalar as text, so a number or a "yes" needs no quotes."""
    is_plain = text.lstrip("-").replace(".", "").isalnum() and text != "null"
    return text if is_plain or not text else inline(" ".join(text.split()))


def _comments(text: str) -> dict[int, str]:
    """By line; a blank line counts as an empty comment."""
    text = cleaned(text)
    lines = dict(enumerate(text.splitlines(), 1))
    after = dict.fromkeys(lines, 0)  # the column from which a "#" is not part of a value
    for token in yaml.scan(text, yaml.CBaseLoader):
        if isinstance(token, yaml.ScalarToken) and token.start_mark and token.end_mark:
            first, last = token.start_mark.line + 1, token.end_mark.line + 1
            for line in range(first + (token.style in ("|", ">")), last):
                del lines[line]
            after[last] = token.end_mark.column
    found = {line: "".join(words[after[line] :].partition("#")[1:]).rstrip() for line, words in lines.items()}
    return {line: comment for line, comment in found.items() if comment or not lines[line].strip()}


def _with_comments(rows: list[Row], comments: dict[int, str]) -> Iterator[str]:
    for line, text in rows:
        for above in [each for each in comments if each < line]:
            yield (text.removesuffix(text.lstrip()) + comments.pop(above)).rstrip()
        yield f"{text}  {comments.pop(line, '')}".rstrip()
    yield from comments.values()
