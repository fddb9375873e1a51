"""A game, and the phone that is reading about it."""

from game.host.told import ToldView
from game.phones.snapshot import Hand, Play, Snapshot
from game.rules.players import Seat
from game.words.table.voice import Voice
from game.words.translator import Translator


class Reader:
    """With `covered`, it is given only what the whole room knows, so nothing made from it can depend on a secret."""

    def __init__(self, t: Translator, snapshot: Snapshot, play: Play, covered: bool = False) -> None:
        self.t, self.snapshot, self.play, self.covered = t, snapshot, play, covered
        self.public = play.view
        self.hand = _without_secrets(snapshot.hand, play.view) if covered and snapshot.hand else snapshot.hand
        if play.paused and self.hand:  # a move would not be told, and would seem to be lost
            self.hand = self.hand._replace(prompt=None, aside=None)
        self.view = self.hand.view if self.hand else self.public
        self.seat = self.seat_of(snapshot.me.id) if snapshot.me else None
        self.voice = Voice(t, self.public.players, self.seat)
        if self.seat is None:
            self.voice.you = None  # a player whose name is You is not the reader

    def seat_of(self, person: str) -> Seat | None:
        return next((seat for seat in self.public.score.circle if self.public.players[seat].id == person), None)

    @property
    def is_coming(self) -> bool:
        return bool(self.snapshot.me and self.snapshot.me.id in self.play.coming)

    @property
    def holds_cards(self) -> bool:
        return bool(self.hand and self.seat is not None and self.view.hands[self.seat] and not self.view.showdown)


def _without_secrets(hand: Hand, public: ToldView) -> Hand:
    return hand._replace(view=public, allowed=None, wants_hint=False, hint=None)
