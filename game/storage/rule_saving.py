"""Puts rules in the user's folder: from the editor, or from a file that is dropped on the window."""

import dataclasses
import re
from pathlib import Path

from game.rules.facts import Fact
from game.rules.options import CLASSIC, Rules
from game.storage.disk import ENDINGS, exists, read_whole, stamp, write_whole
from game.storage.document import read_text
from game.storage.errors import BadInput, blaming, quote
from game.storage.folders import rules_folder
from game.storage.house_rules import own_files
from game.storage.option_values import LONGEST_TITLE, check_contradictions, with_fields
from game.storage.problems import Part, Problem
from game.storage.rule_file import (
    LARGEST_RULE_FILE,
    NEWER_PRESETS,
    PRESET_PREFIX,
    RuleFile,
    checked,
    is_preset,
    layers,
    read_rule_file,
)
from game.storage.rule_text import rewritten
from game.storage.spelling import caseless, parse_text
from game.storage.undo import place_for, writing


class NameTaken(BadInput):
    """Saving would replace one of the user's files."""


class ChangedOutside(BadInput):
    """Saving would undo what was changed in the file after the editor read it."""


def add_rule_file(path: Path) -> RuleFile:
    """Copy a good file into the user's folder, with any files that it extends."""
    checked(read_rule_file(path))
    if _is_own(path):
        return read_rule_file(rules_folder() / path.name)
    base: Path | None = None
    for source, fields in layers(path):
        if is_preset(source) and source != path:
            continue
        data = read_whole(source, LARGEST_RULE_FILE)
        if base and fields["extends"].value != base.name:
            data = rewritten(read_text(source, LARGEST_RULE_FILE), {"extends": base.name}).encode()
        base = source if _is_own(source) else _copy_in(source, data)
    assert base
    return checked(read_rule_file(base))


def _is_own(path: Path) -> bool:
    return path.parent.resolve() == rules_folder().resolve() and path.suffix.lower() in ENDINGS


def _copy_in(source: Path, data: bytes) -> Path:
    stem, ending = source.stem.lstrip(".") or "rules", source.suffix if source.suffix.lower() in ENDINGS else ".yaml"
    with writing(rules_folder()):
        if not exists(copy := place_for(rules_folder() / f"{stem}{ending}", data)):
            write_whole(copy, data)
    return copy


def checked_name(name: str) -> str:
    with blaming(about=Fact(Part.THE_NAME)):
        return parse_text(name, LONGEST_TITLE)


def namesakes(name: str) -> list[RuleFile]:
    """The user's files that have this name, or the file name that it would get."""
    stem = safe_stem(name)
    return [file for file in own_files() if caseless(file.name) == caseless(name) or caseless(file.path.stem) == stem]


def with_outside_changes(rules: Rules, based_on: RuleFile) -> tuple[Rules, RuleFile]:
    """The file as it is now, and its rules with the changes that were made to `based_on` in the editor."""
    now = checked(read_rule_file(based_on.path))
    assert now.rules and based_on.rules
    return dataclasses.replace(now.rules, name=rules.name, **rules.differences(based_on.rules)), now


def save_rules(rules: Rules, based_on: RuleFile | None, replace: bool = False) -> RuleFile:
    """Write the rules under their name, keeping all else that the user wrote in the file replaced or copied."""
    name = checked_name(rules.name)
    check_contradictions(rules, {})
    taken = namesakes(name)
    old = next((file for file in taken if based_on and file.key == based_on.key), next(iter(taken), None))
    if old and old.rules and based_on and based_on.rules and old.key == based_on.key:
        changed = old.rules.differences(based_on.rules)
        if lost := [key for key, value in changed.items() if getattr(rules, key) != value]:
            raise ChangedOutside(Fact(Problem.CHANGED_OUTSIDE, items=lost), old.path)
    if old and not replace:
        raise NameTaken(Fact(Problem.RULES_NAME_TAKEN, name=quote(old.name)))
    path = old.path if old else rules_folder() / f"{safe_stem(name)}.yaml"
    text = _text(rules, name, old if old and not old.error else based_on)
    with writing(path):
        if old and old.error:
            write_whole(path.with_name(f"{path.name}.{stamp(path)[0]}.bak"), path.read_bytes())
        write_whole(path.resolve(), text.encode())
    return checked(read_rule_file(path))


def _text(rules: Rules, name: str, model: RuleFile | None) -> str:
    """The model's text, changed to say how the rules differ from what it extends."""
    if not model or model.preset or not exists(model.path):
        is_variant = model and model.preset and model.key != "classic"
        extends = {"extends": _preset_name(model.key)} if model and is_variant else {}
        base = model.rules if model and model.rules and extends else CLASSIC
        return rewritten("", {"name": name, **extends}, rules.differences(base))
    *bases, _ = layers(model.path)
    base = CLASSIC
    for layer in bases:
        base = with_fields(base, layer.fields)
    moved = bases and not is_preset(bases[-1].path) and not _is_own(model.path)
    extends = {"extends": str(bases[-1].path.resolve())} if moved else {}
    return rewritten(read_text(model.path, LARGEST_RULE_FILE), {"name": name, **extends}, rules.differences(base))


def _preset_name(key: str) -> str:
    """With a prefix, where a file of the user's could take the bare name."""
    return PRESET_PREFIX + key if key in NEWER_PRESETS else key


def safe_stem(name: str) -> str:
    """A file name that every system takes, and that cannot leave its folder."""
    stem = "-".join(re.findall(r"\w+", caseless(name).replace("'", "")))[:50] or f"rules-{name.encode().hex()[:40]}"
    return f"{stem}-rules" if re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", stem) else stem
