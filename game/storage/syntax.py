"""Finds the cause behind a complaint of the YAML parser."""

import re

import yaml

from game.rules.facts import Fact
from game.storage.errors import BadInput, quote
from game.storage.problems import Problem

DEEPEST = 20
TOO_DEEP = Fact(Problem.TOO_DEEP, limit=DEEPEST)

# Words in libyaml's complaint, the cause, and whether the fault lies where the construct began.
_CAUSES = (
    ("nesting", TOO_DEEP, False),
    ("escape", Fact(Problem.BACKSLASH), False),
    ("quoted scalar", Fact(Problem.OPEN_QUOTE), True),
    ("flow sequence", Fact(Problem.OPEN_LIST), True),
    ("flow mapping", Fact(Problem.OPEN_MAPPING), True),
    ("flow node", Fact(Problem.UNFINISHED_VALUE), False),
    ("simple key", Fact(Problem.NO_COLON), True),
    ("mapping values", Fact(Problem.STRAY_COLON), False),
    ("block mapping", Fact(Problem.STRAY_LINE), False),
    ("block collection", Fact(Problem.STRAY_LIST_LINE), False),
    ("sequence entries", Fact(Problem.STRAY_DASH), False),
    ("document start", Fact(Problem.KEYS_OUT_OF_LINE), False),
)
_OTHER = Fact(Problem.SPECIAL_SIGN)


def explain(error: yaml.YAMLError, text: str) -> BadInput:
    if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
        before = text.encode()[: getattr(error, "position", 0) + 1]
        return BadInput(Fact(Problem.NOT_TEXT), line=len(before.splitlines()))
    lines = text.splitlines()
    at = min(error.problem_mark.line, len(lines) - 1)
    if re.match(r"[ -]*\t", lines[at]):
        return BadInput(Fact(Problem.TAB), line=at + 1)
    if lines[at].startswith("```"):
        return BadInput(Fact(Problem.CODE_BLOCK), line=at + 1)
    for near in (max(at - 1, 0), at):
        if lines[near].lstrip().startswith("//"):
            return BadInput(Fact(Problem.SLASH_COMMENT), line=near + 1)
    complaint = f"{error.context} {error.problem}"
    problem, at_start = next((cause[1:] for cause in _CAUSES if cause[0] in complaint), (_OTHER, False))
    if at_start and error.context_mark:
        at = error.context_mark.line
    # A line that lacks its colon runs on into the next, where the parser trips.
    for near in (at, at - 1) if "mapping values" in complaint and at else ():
        if re.fullmatch(r"\s*\w[^:#]*(:[^ \t].*)?", lines[near]):
            found = quote(lines[near].strip())
            return BadInput(Fact(Problem.NO_SPACE, found=found), line=near + 1)
    return BadInput(problem, line=at + 1)
