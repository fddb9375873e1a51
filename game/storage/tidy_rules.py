"""Renames and deletes the user's rule files, and makes copies to send to someone."""

import os
import subprocess
import sys
from pathlib import Path

from game.rules.facts import Fact
from game.rules.options import CLASSIC
from game.storage.disk import exists, write_whole
from game.storage.document import inline, read_text
from game.storage.errors import BadInput, quote
from game.storage.folders import copies_folder, rules_folder
from game.storage.house_rules import own_files
from game.storage.player_fields import traits
from game.storage.problems import Problem
from game.storage.rule_file import LARGEST_RULE_FILE, RuleFile, checked, is_preset, layers, read_rule_file
from game.storage.rule_saving import NameTaken, checked_name, namesakes, safe_stem
from game.storage.rule_text import rewritten
from game.storage.undo import Undo, delete_file, place_for, writing


def rename_rules(file: RuleFile, name: str) -> RuleFile:
    """The file takes the new name too, unless other files extend it by its old one. So its key may change."""
    _check_own(file)
    name = checked_name(name)
    if others := [other for other in namesakes(name) if other.key != file.key]:
        raise NameTaken(Fact(Problem.RULES_NAME_IN_USE, name=quote(others[0].name)))
    checked(read_rule_file(file.path))
    path = file.path.with_stem(safe_stem(name))
    with writing(file.path):
        write_whole(file.path, rewritten(read_text(file.path, LARGEST_RULE_FILE), {"name": name}).encode())
        path = file.path if _built_on(file) or exists(path) else file.path.rename(path)
    return checked(read_rule_file(path))


def delete_rules(file: RuleFile) -> Undo:
    _check_own(file)
    if others := _built_on(file):
        raise BadInput(Fact(Problem.STILL_EXTENDED, items=[other.name for other in others]))
    return delete_file(file.path)


def export_rules(file: RuleFile) -> Path:
    """Write a copy that needs no other file of the user's, and say where it is."""
    checked(file := read_rule_file(file.path))
    path, data = copies_folder() / f"{safe_stem(file.name)}.yaml", _self_contained(file).encode()
    with writing(path):
        path = place_for(path, data)
        write_whole(path, data)
    return path


def show_folder(folder: Path | None = None) -> None:
    """Open a folder, by default that of the user's rules, in the system's file manager."""
    folder = folder or rules_folder()
    with writing(folder, Problem.CANNOT_OPEN_FOLDER):
        folder.mkdir(parents=True, exist_ok=True)
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            # A packaged game points this at its own libraries, which would break another program.
            libraries = (
                {"LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")} if hasattr(sys, "frozen") else {}
            )
            command = ["open" if sys.platform == "darwin" else "xdg-open", str(folder)]
            subprocess.Popen(command, env=os.environ | libraries, stdin=subprocess.DEVNULL, start_new_session=True)


def _self_contained(file: RuleFile) -> str:
    assert file.rules
    *bases, own = layers(file.path)
    text = read_text(file.path, LARGEST_RULE_FILE)
    if all(is_preset(base.path) for base in bases):
        return rewritten(text, {"name": file.name})
    heading = {"name": file.name, "extends": "classic"} | (
        {"description": file.description} if file.description else {}
    )
    text = rewritten(text, heading, file.rules.differences(CLASSIC))
    if file.opponents and "opponents" not in own.fields:
        entries = (inline(traits(each) | {"nerve": each.nerve, "tells": each.tells}) for each in file.opponents)
        text += "opponents:\n" + "".join(f"  - {entry}\n" for entry in entries)
    return text


def _check_own(file: RuleFile) -> None:
    if file.preset:
        raise BadInput(Fact(Problem.PRESET_IS_FIXED))


def _built_on(file: RuleFile) -> list[RuleFile]:
    def extends_it(other: RuleFile) -> bool:
        return any(base.path.resolve() == file.path.resolve() for base in layers(other.path)[:-1])

    return [other for other in own_files() if not other.error and extends_it(other)]
