"""Expects bad input to be refused, in certain words."""

import re
from contextlib import contextmanager

import pytest

from game.storage.errors import BadInput
from game.words.errors import in_full
from game.words.translator import ENGLISH


@contextmanager
def refused(pattern):
    with pytest.raises(BadInput) as caught:
        yield caught
    assert re.search(pattern, in_full(ENGLISH, caught.value))
