"""`rules`: list the sets of rules, or check and explain one."""

import textwrap
from argparse import Namespace
from typing import Any

from game.cli.output import say, say_json
from game.rules.options import CLASSIC, OPTIONS
from game.rules.words import listed
from game.storage.errors import printable
from game.storage.folders import rules_folder
from game.storage.house_rules import RuleFile, find_rules, option_text, rule_files
from game.storage.option_values import in_full
from game.words import errors
from game.words.translator import ENGLISH

_BASICS = (
    "From the dealer's left, each player keeps their cards or swaps with the player on their left. "
    "Then all cards are turned up, and the lowest loses a life. The last player in wins."
)


def run(args: Namespace) -> int:
    if args.rules is not None:
        file = find_rules(args.rules)
        assert file.rules
        say_json(in_full(file.rules)) if args.json else say(_explanation(file))
    elif args.json:
        say_json({"folder": str(rules_folder()), "rules": list(map(_entry, rule_files()))})
    else:
        say(_listing(rule_files()))
    return 0


def _entry(file: RuleFile) -> dict[str, Any]:
    about = {"error": errors.in_full(ENGLISH, file.error)} if file.error else {"description": file.description}
    return {"key": file.key, "name": file.name, "preset": file.preset, **about}


def _listing(files: list[RuleFile]) -> str:
    def row(file: RuleFile) -> str:
        about = (
            f"Cannot be used: {errors.in_full(ENGLISH, file.error)}"
            if file.error
            else f"{file.name:<19}  {file.description}"
        )
        return f"  {printable(file.path.stem):<19}  {about}".rstrip()

    own = [row(file) for file in files if not file.preset] or ["  None yet. Put a .yaml file there to add one."]
    folder = printable(str(rules_folder()))
    return "\n".join(["Presets", *(row(file) for file in files if file.preset), "", f"Your own, in {folder}", *own])


def _explanation(file: RuleFile) -> str:
    rules = file.rules
    assert rules
    changed = rules.differences(CLASSIC)
    lines = [file.name, *textwrap.wrap(file.description, 79), "", *textwrap.wrap(_BASICS, 79), ""]
    for key in OPTIONS:
        setting = f"{'*' if key in changed else ' '} {key}: {option_text(key, getattr(rules, key))}"
        lines += textwrap.wrap(rules.meaning(key), 79, initial_indent=f"{setting:<24} ", subsequent_indent=" " * 25)
    if changed:
        lines += ["", "* differs from the classic game"]
    if file.opponents:
        lines += ["", f"Opponents: {listed(f'{each.name} ({each.skill})' for each in file.opponents)}."]
    return "\n".join(lines)
