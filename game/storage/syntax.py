"""Puts the YAML parser's complaints into a player's words."""

import re

import yaml

from game.storage.errors import BadInput, quoted

DEEPEST = 20
TOO_DEEP = f"lists and keys are nested too deep; the limit is {DEEPEST} levels"

# Words in the parser's complaint, ours, and whether the fault lies where the construct began.
_CAUSES = (
    ("nesting", TOO_DEEP, False),
    ("escape", "a backslash inside double quotes is not understood; use single quotes, or / in a path", False),
    ("quoted scalar", "a quotation mark is never closed; close it", True),
    ("flow sequence", 'a list is not closed with "]", or lacks a comma; write it as [one, two]', True),
    ("flow mapping", 'a "{" is not closed with "}", or lacks a comma; write it as {key: value, key: value}', True),
    ("flow node", "a list or a value is cut short; finish it and close its brackets", False),
    ("simple key", 'this line is not "key: value"; write a colon and a space after the key', True),
    ("mapping values", "a colon is out of place; line the key up with the others, or put the text in quotes", False),
    ("block mapping", "this line does not fit those above; line it up with them, or quote the whole value", False),
    ("block collection", 'this line does not fit the list above; line it up and start it with "- "', False),
    ("sequence entries", 'a "-" is out of place; start each entry of a list on a line of its own', False),
    ("document start", "this line does not fit those above; line the keys up with each other", False),
)
_OTHER = "a value starts with a sign that has a meaning of its own; put the value in quotes"


def explain(error: yaml.YAMLError, text: str) -> BadInput:
    if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
        before = text.encode()[: getattr(error, "position", 0) + 1]
        message = "the file is damaged, or is not UTF-8 or UTF-16 text; save it as plain text in UTF-8"
        return BadInput(message, line=len(before.splitlines()))
    lines = text.splitlines()
    at = min(error.problem_mark.line, len(lines) - 1)
    if re.match(r"[ -]*\t", lines[at]):
        return BadInput("there is a tab in the indentation; use spaces", line=at + 1)
    if lines[at].startswith("```"):
        return BadInput("the ``` marks of a code block were copied in too; remove those lines", line=at + 1)
    for near in (max(at - 1, 0), at):
        if lines[near].lstrip().startswith("//"):
            return BadInput('a comment starts with "//"; start it with "#"', line=near + 1)
    complaint = f"{error.context} {error.problem}"
    message, at_start = next((cause[1:] for cause in _CAUSES if cause[0] in complaint), (_OTHER, False))
    if at_start and error.context_mark:
        at = error.context_mark.line
    # A line that lacks its colon runs on into the next, where the parser trips.
    for near in (at, at - 1) if "mapping values" in complaint and at else ():
        if re.fullmatch(r"\s*\w[^:#]*(:[^ \t].*)?", lines[near]):
            found = quoted(lines[near].strip())
            return BadInput(f'found {found}; write "key: value", with a space after the colon', line=near + 1)
    return BadInput(message, line=at + 1)
