"""`rules`: list the sets of rules, or check and explain one."""

import textwrap
from argparse import Namespace
from typing import Any

from game.cli.output import say, say_json
from game.rules.options import CLASSIC, GROUPS
from game.storage.errors import printable
from game.storage.folders import rules_folder
from game.storage.house_rules import find_rules, rule_files
from game.storage.option_values import in_full, option_text
from game.storage.rule_file import RuleFile
from game.words import errors, names, options, rule_sets
from game.words.translator import ENGLISH, Translator

_WIDTH, _INDENT = 79, 28


def run(args: Namespace, t: Translator) -> int:
    if args.rules is not None:
        file = find_rules(args.rules)
        assert file.rules
        say_json(in_full(file.rules)) if args.json else say(_explanation(t, file))
    elif args.json:
        say_json({"folder": str(rules_folder()), "rules": list(map(_entry, rule_files()))})
    else:
        say(_listing(t, rule_files()))
    return 0


def _entry(file: RuleFile) -> dict[str, Any]:
    """JSON is for programs, so it stays English."""
    about = {"error": errors.in_full(ENGLISH, file.error)} if file.error else {"description": file.description}
    return {"key": file.key, "name": file.name, "preset": file.preset, **about}


def _listing(t: Translator, files: list[RuleFile]) -> str:
    width = max(len(names.rules_name(t, file.name)) for file in files if file.preset)

    def row(file: RuleFile) -> str:
        about = f"{names.rules_name(t, file.name):<{width}}  {names.description(t, file)}"
        if file.error:
            about = t(rule_sets.CANNOT_BE_USED, error=errors.in_full(t, file.error))
        return f"  {printable(file.path.stem):<19}  {about}".rstrip()

    presets = [row(file) for file in files if file.preset]
    own = [row(file) for file in files if not file.preset] or [f"  {t(rule_sets.NONE_YET)}"]
    folder = printable(str(rules_folder()))
    return "\n".join([t(rule_sets.PRESETS), *presets, "", t(rule_sets.YOUR_OWN, folder=folder), *own])


def _explanation(t: Translator, file: RuleFile) -> str:
    rules = file.rules
    assert rules
    changed = rules.differences(CLASSIC)
    basics = " ".join(options.basics(t, rules))
    about = textwrap.wrap(names.description(t, file), _WIDTH)
    lines = [names.rules_name(t, file.name), *about, "", *textwrap.wrap(basics, _WIDTH)]
    for group, keys in GROUPS.items():
        lines += ["", options.group_label(t, group)]
        for key in keys:
            setting = f"{'*' if key in changed else ' '} {key}: {option_text(key, getattr(rules, key))} "
            meaning, first = options.meaning(t, rules, key), setting.ljust(_INDENT)
            lines += textwrap.wrap(meaning, _WIDTH, initial_indent=first, subsequent_indent=" " * _INDENT)
    if changed:
        lines += ["", t(rule_sets.DIFFERS)]
    if file.opponents:
        opponents = (
            t(rule_sets.OPPONENT, name=names.player_name(t, each.name), skill=str(each.skill))
            for each in file.opponents
        )
        lines += ["", t(rule_sets.OPPONENTS, opponents=t.listed(opponents))]
    return "\n".join(lines)
