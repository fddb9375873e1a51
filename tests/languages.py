"""The translations, compiled if they have changed, and a search for words that missed them."""

import subprocess
import sys
from pathlib import Path

from game.storage.cast import stock_opponents
from tests.ui.pseudo import english_runs

ROOT = Path(__file__).parents[1]
_SOURCES = sorted((ROOT / "assets" / "languages").glob("*.po"))
CODES = [path.stem for path in _SOURCES]


def _is_stale(source):
    compiled = source.with_suffix(".mo")
    return not compiled.exists() or compiled.stat().st_mtime < source.stat().st_mtime


if any(map(_is_stale, _SOURCES)):
    subprocess.run([sys.executable, ROOT / "build" / "languages.py", "compile"], check=True)


def stray_english(texts, *allowed):
    """Of texts in the made-up language: their English words, but for the regulars' names and those allowed."""
    known = " ".join([*(each.name for each in stock_opponents() if " " not in each.name), *map(str, allowed)])
    known = {word.casefold() for run in english_runs(known) for word in run.split()}
    words = ((word, text) for text in texts for run in english_runs(text) for word in run.split())
    return {word: text for word, text in words if word.casefold() not in known}
