"""Turns a fact from a lower layer into its sentence."""

from collections.abc import Callable, Mapping
from enum import Enum
from typing import Any

from game.rules.facts import Fact
from game.words.translator import Message, Translator

# By code: a message whose blanks are the fact's values, or a function of the translator and those values.
Sentences = Mapping[Enum, Message | Callable[..., str]]


def tell(t: Translator, fact: Fact, sentences: Sentences) -> str:
    """A value that is itself a fact is told first."""
    values: dict[str, Any] = {
        key: tell(t, value, sentences) if isinstance(value, Fact) else value for key, value in fact.values.items()
    }
    sentence = sentences[fact.code]
    return sentence(t, **values) if callable(sentence) else t(sentence, **values)
