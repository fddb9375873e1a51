"""The room code, and the wait that follows wrong guesses at it."""

import math
from random import SystemRandom

# No vowels, so that a code is never a word.
LETTERS, CODE_LENGTH = "BCDFGHJKLMNPQRSTVWXZ", 4
FREE_TRIES, LONGEST_WAIT = 3, 300  # then 2, 4, 8... seconds
_MOST_REMEMBERED = 1024  # addresses; any beyond these share one count


def new_code() -> str:
    return "".join(SystemRandom().choices(LETTERS, k=CODE_LENGTH))


def is_code(text: str) -> bool:
    return len(text) == CODE_LENGTH and set(text) <= set(LETTERS)


class CodeCheck:
    """Checks room codes, and makes an address that keeps getting them wrong wait longer and longer."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.locked = False
        self._wrong: dict[str, tuple[int, float]] = {}  # by address: how often, and when it may try again

    def wait(self, address: str, now: float) -> int:
        """The seconds until a code from this address is looked at."""
        return max(0, math.ceil(self._wrong.get(self._counted_as(address), (0, now))[1] - now))

    def accepts(self, code: str, address: str, now: float) -> bool:
        if self.wait(address, now):
            return False
        if code.strip().upper() == self.code:
            return True
        address = self._counted_as(address)
        count = self._wrong.get(address, (0, now))[0] + 1
        self._wrong[address] = count, now + (min(2 ** (count - FREE_TRIES), LONGEST_WAIT) if count > FREE_TRIES else 0)
        return False

    def _counted_as(self, address: str) -> str:
        return address if address in self._wrong or len(self._wrong) < _MOST_REMEMBERED else ""
