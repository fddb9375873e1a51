"""The presets and the user's own rule files: listing and finding them."""

import os
from collections.abc import Hashable
from pathlib import Path

from game.rules.facts import Fact
from game.storage.disk import ENDINGS, exists, stamp, yaml_files
from game.storage.errors import BadInput
from game.storage.folders import rules_folder
from game.storage.problems import Problem
from game.storage.rule_file import (
    NEWER_PRESETS,
    PRESET_PREFIX,
    PRESETS,
    RuleFile,
    checked,
    find_preset,
    preset,
    read_rule_file,
)
from game.storage.spelling import caseless, squeezed, what_fits


def rule_files() -> list[RuleFile]:
    return [*map(preset, PRESETS), *own_files()]


def own_files() -> list[RuleFile]:
    return sorted(map(read_rule_file, yaml_files(rules_folder())), key=lambda file: caseless(file.name))


def remembered(key: str) -> RuleFile:
    """The file with this key, as it is now."""
    return preset(key) if key in PRESETS else read_rule_file(Path(key))


def rules_stamp() -> Hashable:
    """Changes when one of the user's files is added, edited or removed."""
    return tuple((path, stamp(path)) for path in yaml_files(rules_folder()))


def find_rules(r: str) -> RuleFile:
    """By a path, the name of one of the user's files, or a preset's."""
    if r.startswith(PRESET_PREFIX) and (found := find_preset(r.removeprefix(PRESET_PREFIX))):
        return checked(found)
    path = Path(os.path.expanduser(r))  # noqa: PTH111 (Path.expanduser raises for an unknown user)
    is_bare = path.name == r and not r.lower().endswith(ENDINGS)
    if not is_bare and r and exists(path):
        return checked(read_rule_file(path))
    files = rule_files()
    fits = [file for file in files if _answers_to(file, r)]
    fits = [file for file in fits if not (file.preset and file.key in NEWER_PRESETS)] or fits
    if len(fits) > 1:
        keys = [PRESET_PREFIX + file.key if file.preset else file.key for file in fits]
        raise BadInput(Fact(Problem.AMBIGUOUS_RULES, items=keys), r)
    if fits or (r and (exists(path) or path.name != r)):
        return checked(fits[0] if fits else read_rule_file(path))
    raise BadInput(Fact(Problem.UNKNOWN_RULES, advice=what_fits(r, [file.path.stem for file in files])), r)


def _answers_to(file: RuleFile, name: str) -> bool:
    return squeezed(name) in map(squeezed, (file.name, file.path.stem, file.path.name))
