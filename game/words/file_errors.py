"""What can be wrong with a file, a setting or an argument."""

from collections.abc import Callable, Sequence
from typing import Any

from game.storage.problems import Part, Problem
from game.words.facts import Sentences
from game.words.translator import Message, Text, Translator


def _listing(message: Message, either: bool = False) -> Callable[..., str]:
    """The message, with its `items` made into a list."""

    def sentence(t: Translator, items: Sequence[str], **blanks: Any) -> str:
        return t(message, items=t.listed(items, either), **blanks)

    return sentence


# Translators: each follows a file's name and a colon, so it starts small and has no full stop. {found} is what the
# user typed, in quotes; {advice} is "did you mean ...?" or "use ..."; {reason} is the system's own words. Keys and
# values of files, such as "name", "skill", yes and no, stay in English.
SENTENCES: Sentences = {
    Part.TYPED: Text('"{text}"'),
    Part.NOTHING: Text("nothing"),
    Part.A_LIST: Text("a list"),
    Part.A_MAPPING: Text("keys and values"),
    Part.KILOBYTES: Text("{number} KB"),
    Part.MEGABYTES: Text("{number} MB"),
    Part.DID_YOU_MEAN: Text('did you mean "{near}"?'),
    Part.DID_YOU_MEAN_ONE_OF: _listing(Text('did you mean "{near}"? The choices are {items}'), either=True),
    Part.USE_ONE_OF: _listing(Text("use {items}"), either=True),
    Part.THE_NAME: Text("the name"),
    Problem.NO_SUCH_FILE: Text("there is no such file; check its name and folder"),
    Problem.CANNOT_READ: Text("cannot be read ({reason}); give a file that you can open"),
    Problem.CANNOT_SAVE: Text("cannot be saved ({reason}); check that the folder can be written to"),
    Problem.CANNOT_DELETE: Text("cannot be deleted ({reason}); check that the folder can be written to"),
    Problem.CANNOT_OPEN_FOLDER: Text("the folder cannot be shown ({reason}); open it in your file manager"),
    Problem.TOO_LARGE: Text("the file is too large; the limit is {limit}"),
    Problem.NOT_UNICODE: Text("the text is not UTF-8 or UTF-16; save the file as UTF-8"),
    Problem.CUT_SHORT: Text("the file is cut short"),
    Problem.NO_LIBYAML: Text(
        "PyYAML was built without libyaml, which the game needs; install libyaml, then install PyYAML again"
    ),
    Problem.SECOND_DOCUMENT: Text('a second document starts here; remove the "---" above it, or use two files'),
    Problem.TAG: Text('a value starts with "!"; put it in quotes'),
    Problem.UNKNOWN_ALIAS: Text('a value starts with "*" but is no alias of an earlier one; put it in quotes'),
    Problem.ALIASES_TOO_LARGE: Text("aliases make the file too large; the limit is {limit}"),
    Problem.TOO_DEEP: Text("lists and keys are nested too deep; the limit is {limit} levels"),
    Problem.BACKSLASH: Text("a backslash inside double quotes is not understood; use single quotes, or / in a path"),
    Problem.OPEN_QUOTE: Text("a quotation mark is never closed; close it"),
    Problem.OPEN_LIST: Text('a list is not closed with "]", or lacks a comma; write it as [one, two]'),
    Problem.OPEN_MAPPING: Text(
        'a "{{" is not closed with "}}", or lacks a comma; write it as {{key: value, key: value}}'
    ),
    Problem.UNFINISHED_VALUE: Text("a list or a value is cut short; finish it and close its brackets"),
    Problem.NO_COLON: Text('this line is not "key: value"; write a colon and a space after the key'),
    Problem.NO_SPACE: Text('found {found}; write "key: value", with a space after the colon'),
    Problem.STRAY_COLON: Text("a colon is out of place; line the key up with the others, or put the text in quotes"),
    Problem.STRAY_LINE: Text("this line does not fit those above; line it up with them, or quote the whole value"),
    Problem.STRAY_LIST_LINE: Text('this line does not fit the list above; line it up and start it with "- "'),
    Problem.STRAY_DASH: Text('a "-" is out of place; start each entry of a list on a line of its own'),
    Problem.KEYS_OUT_OF_LINE: Text("this line does not fit those above; line the keys up with each other"),
    Problem.SPECIAL_SIGN: Text("a value starts with a sign that has a meaning of its own; put the value in quotes"),
    Problem.NOT_TEXT: Text("the file is damaged, or is not UTF-8 or UTF-16 text; save it as plain text in UTF-8"),
    Problem.TAB: Text("there is a tab in the indentation; use spaces"),
    Problem.CODE_BLOCK: Text("the ``` marks of a code block were copied in too; remove those lines"),
    Problem.SLASH_COMMENT: Text('a comment starts with "//"; start it with "#"'),
    Problem.WANTED_VALUE: Text("found {found}; write one value, in quotes if it has brackets or a colon"),
    Problem.WANTED_LIST: Text('found {found}; write a list, with "- " before each entry'),
    Problem.WANTED_MAPPING: Text('found {found}; write lines of "key: value", with a space after the colon'),
    Problem.UNKNOWN_KEY: Text("{found} is not a known key; {advice}"),
    Problem.REPEATED_KEY: Text("{key} is given twice, here and on line {line}; remove the repeated one"),
    Problem.MISSING_KEY: Text('"{key}" is missing; add it'),
    Problem.NOT_A_CHOICE: Text("{found} is not one of the choices; {advice}"),
    Problem.NOT_A_SWITCH: Text("{found} is neither yes nor no; use yes or no (true or false)"),
    Problem.NEARLY_A_SWITCH: Text("{found} is neither yes nor no; {advice}"),
    Problem.NOT_WHOLE: Text("found {found}; use a whole number, in figures"),
    Problem.NOT_WHOLE_FROM: Text("found {found}; use a whole number from {least} up, in figures"),
    Problem.NOT_WHOLE_BETWEEN: Text("found {found}; use a whole number from {least} to {most}, in figures"),
    Problem.NOT_A_SHARE: Text("found {found}; use a number from 0 to 1, such as 0.5"),
    Problem.WRONG_LENGTH: Text("found {found}; use 1 to {most} characters"),
    Problem.UNPRINTABLE: Text("{found} holds a character that cannot be shown; leave it out"),
    Problem.CIRCLE: Text("the files go round in a circle ({circle}); extend a preset instead"),
    Problem.UNKNOWN_BASE: Text("{found} is neither a preset nor a file beside this one; {advice}"),
    Problem.AMBIGUOUS_RULES: _listing(
        Text("this name fits more than one set of rules; say which: {items}"), either=True
    ),
    Problem.UNKNOWN_RULES: Text("there is no such preset or rule file; {advice}"),
    Problem.RULES_NAME_TAKEN: Text("you already have rules called {name}; replace them, or choose another name"),
    Problem.RULES_NAME_IN_USE: Text("you already have rules called {name}; choose another name"),
    Problem.CHANGED_OUTSIDE: _listing(Text("the file was changed while you were editing it ({items})")),
    Problem.PRESET_IS_FIXED: Text("a preset cannot be changed; make a copy of it"),
    Problem.STILL_EXTENDED: _listing(Text("other rules are built on these ({items}); change or delete those first")),
    Problem.SEAT_COUNT: Text("a table has {least} to {most} seats, not {seats}"),
    Problem.TOO_MANY_PLAYERS: Text("there are too many players; the table seats {most}"),
    Problem.TOO_MANY_OPPONENTS: Text("there are {number}; list at most {most}, to leave a seat for you"),
    Problem.NOT_A_CHARACTER: Text('{found} is not a character (your own need a "name" and a "skill"); {advice}'),
    Problem.NOT_AN_OPPONENT: Text("{found} is neither a character nor a skill; {advice}"),
    Problem.NOT_A_PORTRAIT: Text("{found} is not a portrait; {advice}"),
    Problem.NO_PERSON: Text("at least one seat must be a person’s"),
    Problem.PERSON_NAME_TAKEN: Text("someone is already called {name}; choose another name, or merge the two"),
    Problem.NOT_FINISHED: Text("this game is not finished"),
    Problem.NO_SEED: Text("this record has no seed or is not finished, so its deals cannot be made again"),
    Problem.PACK_TOO_SMALL: Text("these rules have enough cards for {least} to {most} seats, not {seats}"),
    Problem.GAME_OVER: Text("that game is already over"),
    Problem.NOT_A_COMMAND: Text("{found} is not a command; {advice}"),
    Problem.NOT_A_SPEED: Text("{found} is not a speed; {advice}"),
    Problem.NOT_EXPECTED: Text('{found} is not expected; see "{command} --help"'),
    Problem.INCOMPLETE_COMMAND: Text('something is missing or misspelt; write "{usage}", or see "{command} --help"'),
    Problem.NO_TURN_AFTER_END: Text("the game is over, so it is nobody's turn; give a record that stops in mid-round"),
    Problem.NO_TURN_BETWEEN_ROUNDS: Text(
        "no round is being played, so it is nobody's turn; give a record that stops in mid-round"
    ),
    Problem.ADVICE_IS_SECRET: Text("this game may still be played, and advice would give away what {name} holds"),
    Problem.NOT_AN_ADDRESS: Text(
        "found {found}; use one IPv4 address of this computer, like 192.168.1.20 or 192.168.1.20:4242"
    ),
    Problem.CANNOT_LISTEN: Text(
        "cannot listen at {found} ({reason}); use an address of this computer, and a free port"
    ),
    Problem.NO_DISPLAY: Text("there is no display to open the game on; start it from a desktop"),
    Problem.NO_DISPLAY_BECAUSE: Text("there is no display to open the game on ({reason})"),
    # Translators: {where} is a whole sentence about where the report is.
    Problem.CRASHED: Text("Something went wrong. {where}"),
    Problem.OUTPUT_LOST: Text("the output could not be written ({reason})"),
}
