"""Looking at one's card on a shared screen. One person looks at a time, and only while they mean to."""

from game.rules.players import Seat

FLIP = 0.12  # seconds
MOUSE_HOLD = 0.25  # longer than any stray click


class Peek:
    def __init__(self) -> None:
        self.seat: Seat | None = None
        self.amount = 0.0  # how far the card is turned up
        self.latest: Seat | None = None  # who last saw their card, until the turn passes
        self._wait = 0.0
        self._opening = self._latched = False

    @property
    def looker(self) -> Seat | None:
        """Whose card can be read just now."""
        return self.seat if self.amount > 0.5 else None

    def press(self, seat: Seat, wait: float = 0.0) -> None:
        if self._latched and seat == self.seat:
            self._opening = self._latched = False
            return
        if seat != self.seat:
            self.amount = 0.0
        self.seat, self._wait, self._opening, self._latched = seat, wait, True, False

    def release(self, toggle: bool) -> None:
        if self._opening:
            self._opening = self._latched = toggle and self._wait <= 0

    def conceal(self) -> None:
        self.seat, self.amount, self._opening, self._latched = None, 0.0, False, False

    def unlatch(self) -> None:
        if self._latched:
            self.conceal()

    def tick(self, seconds: float) -> bool:
        if self.seat is None:
            return False
        before = self.amount
        self._wait -= seconds
        if self._wait <= 0 or not self._opening:
            self.amount = max(0.0, min(1.0, before + (seconds if self._opening else -seconds) / FLIP))
        if self.looker is not None:
            self.latest = self.seat
        if not self._opening and not self.amount:
            self.conceal()
            return True
        return self.amount != before
