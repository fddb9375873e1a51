"""Keeps random input away from the network and from other programs, and takes all chance from one seed."""

from contextlib import ExitStack, contextmanager
from datetime import date
from functools import partial
from random import Random
from unittest.mock import Mock, patch

from game.phones.channels import Channels
from game.phones.codes import CODE_LENGTH, LETTERS
from game.ui.paint import fonts
from game.ui.paint.stage import Theme, stage


class Today(date):
    """The day decides the puzzles."""

    @classmethod
    def today(cls):
        return date(2027, 3, 1)


@contextmanager
def sandbox(seed, clock):
    """`clock` is the phones'. Files, copies included, stay in CHASE_THE_ACE_HOME, which the caller sets."""
    dice = Random(seed)
    stand_ins = {
        "game.phones.addresses.adapters": list,
        "game.storage.tidy_rules.show_folder": Mock(),
        "game.ui.paint.fonts._system_fonts": lambda emoji_first: [],  # pygame runs a program to list them
        "game.host.seating.fresh_seed": lambda: dice.randrange(10**9),
        "game.host.host.fresh_seed": lambda: dice.randrange(10**9),
        "game.solo.solo.Random": lambda: Random(dice.random()),
        "game.solo.remarks.Random": lambda: Random(dice.random()),
        "game.phones.room.new_code": lambda: "".join(dice.choices(LETTERS, k=CODE_LENGTH)),
        "game.phones.room.Channels": partial(Channels, clock=clock),
        "game.storage.disk.os.fsync": lambda file: None,  # waiting for the disk finds no fault
        "game.ui.solo.daily.date": Today,
    }
    with ExitStack() as stack:
        stack.callback(_forget_letters)
        for name, stand_in in stand_ins.items():
            stack.enter_context(patch(name, stand_in))
        yield


def _forget_letters():
    """They were drawn without the system's fonts."""
    stage.set((1, 1), Theme())
    for each in vars(fonts).values():
        if hasattr(each, "cache_clear"):
            each.cache_clear()
