"""Finds every message: those declared in game/words, and the text in config/ that a player reads."""

from collections.abc import Iterator
from typing import Any

import yaml
from babel.messages import Catalog
from babel.messages.extract import extract_from_dir

from catalogues.compiling import ROOT

_KEYWORDS: dict[str, Any] = {"Text": (1,), "Sense": ((1, "c"), 2), "Plural": (1, 2)}
_PUB_KEYS = ("setting", "house_rule", "greeting", "lesson", "after_win", "after_ahead", "after_behind", "ending")
# By file: the keys whose text is read, or None for all of its text.
_CONFIG = {
    "rules/*.yaml": ("name", "description"),
    "opponents.yaml": ("bio",),
    "remarks.yaml": None,
    "tour.yaml": ("name", "story", *_PUB_KEYS),
    "trophies.yaml": ("name", "story"),
}


def template() -> Catalog:
    catalogue = Catalog(project="Chase the Ace", charset="utf-8", fuzzy=False)
    found = extract_from_dir(
        ROOT / "game" / "words", keywords=_KEYWORDS, comment_tags=["Translators:"], strip_comment_tags=True
    )
    for file, _, message, comments, context in found:
        catalogue.add(message, locations=[(f"game/words/{file}", 0)], auto_comments=comments, context=context)
    for pattern, keys in _CONFIG.items():
        for path in sorted((ROOT / "config").glob(pattern)):
            for place, text in _texts(yaml.load(path.read_text("utf-8"), yaml.BaseLoader)):
                if keys is None or place[-1] in keys:
                    where = path.relative_to(ROOT).as_posix()
                    catalogue.add(text, locations=[(where, 0)], auto_comments=[", ".join(place)])
    return catalogue


def _texts(value: Any, place: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], str]]:
    """Each text, with the keys that lead to it. A mapping in a list goes by its id or name."""
    if isinstance(value, str):
        yield place, value
    elif isinstance(value, dict):
        for key, each in value.items():
            if key != "opponents":  # a pub's players have names too, but those stay as they are
                yield from _texts(each, (*place, key))
    else:
        for each in value:
            label = each.get("id") or each.get("name") if isinstance(each, dict) else None
            yield from _texts(each, (*place, label) if label else place)
