"""A card that is being turned up for a look, and only while the looker means it to be."""

FLIP = 0.12  # seconds
MOUSE_HOLD = 0.25  # longer than any stray click


class Peek:
    """How far the card is up, and whether it is rising, held or latched."""

    def __init__(self) -> None:
        self.amount = 0.0
        self._wait = 0.0
        self._opening = self._latched = False

    @property
    def readable(self) -> bool:
        return self.amount > 0.5

    @property
    def closed(self) -> bool:
        return not self._opening and not self.amount

    def press(self, wait: float = 0.0) -> None:
        self._wait, self._opening, self._latched = wait, not self._latched, False

    def release(self, toggle: bool) -> None:
        if self._opening:
            self._opening = self._latched = toggle and self._wait <= 0

    def conceal(self) -> None:
        self.amount, self._opening, self._latched = 0.0, False, False

    def unlatch(self) -> None:
        if self._latched:
            self.conceal()

    def tick(self, seconds: float) -> bool:
        before = self.amount
        self._wait -= seconds
        if self._wait <= 0 or not self._opening:
            self.amount = max(0.0, min(1.0, before + (seconds if self._opening else -seconds) / FLIP))
        return self.amount != before
