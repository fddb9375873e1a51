"""Writing to a console that may be missing, narrow in its alphabet, or gone."""

import codecs
import errno
import io
import os
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.rules.facts import Fact
from game.storage.errors import BadInput, blaming, printable, reason
from game.storage.problems import Problem
from game.words.translator import ENGLISH, Translator

BAD_INPUT = 2
_PIPE_CLOSED = 141  # as a shell reports it
_PLAIN = dict(zip("♣♦♥♠“”‘’–—−", "CDHS\"\"''---", strict=True))


class OutputLost(Exception):
    """Standard output takes no more."""

    def __init__(self, status: int, error: BadInput | None = None) -> None:
        self.status, self.error = status, error


def prepare_streams() -> None:
    codecs.register_error("plain", _plainly)
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors="plain")


def _plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_PLAIN.get(sign, ascii(sign)[1:-1]) for sign in error.object[error.start : error.end]), error.end


def say(text: str) -> None:
    try:
        print(text, flush=True)
    except OSError as error:
        # Or Python would try again, and complain, as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows gives the second for a closed pipe
            raise OutputLost(_PIPE_CLOSED) from None
        raise OutputLost(1, BadInput(Fact(Problem.OUTPUT_LOST, reason=reason(error)))) from None


def say_json(value: object) -> None:
    import json

    say(json.dumps(value))


def complain(t: Translator, error: BadInput) -> None:
    with suppress(OSError):
        print(_in_full(t, error), file=sys.stderr, flush=True)


def _in_full(t: Translator, error: BadInput) -> str:
    from game.words import errors  # it loads all of the rules

    return errors.in_full(t, error)


def each_file(
    files: Iterable[Path | str],
    as_json: bool,
    report: Callable[[Path], tuple[dict[str, Any], str]],
    t: Translator,
) -> int:
    """Print each file's report, as JSON or as text; a bad file does not stop the others."""
    paths, status, gap = list(map(Path, files)), 0, ""
    for path in paths:
        try:
            with blaming(path):
                facts, text = report(path)
        except BadInput as error:
            complain(t, error)
            facts, text, status = {"error": _in_full(ENGLISH, error)}, "", BAD_INPUT
        if as_json:
            say_json(facts)
        elif text:
            say(f"{gap}{printable(str(path))}\n{text}" if len(paths) > 1 else text)
            gap = "\n"
    return status
