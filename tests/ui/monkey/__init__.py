"""Seeded random input for the window and its phones. It fails on a crash, a stuck screen or game, or a leaked card."""

from tests.ui.monkey.leaks import cards_among
from tests.ui.monkey.monkey import Monkey

__all__ = ["Monkey", "cards_among"]
