"""Speaking of the players, and to one of them as "you"."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from game.rules.players import Player, Seat
from game.words.names import UNNAMED, in_sentence, is_unnamed
from game.words.translator import Message, Translator, capital


class OfOne(NamedTuple):
    """One thing said of the reader, and of someone else, whose blank is `name`."""

    you: Message
    other: Message


class OfTwo(NamedTuple):
    """One thing that `name` does to `other`: with the reader doing it, having it done, and looking on."""

    by_you: Message
    to_you: Message
    others: Message


class OfSome(NamedTuple):
    """One thing said of one player, as in `OfOne`, or of several `names`: with the reader, and without."""

    you: Message
    other: Message
    with_you: Message
    others: Message


class Voice:
    """Chooses each sentence by who reads it."""

    def __init__(self, t: Translator, players: Sequence[Player], you: Seat | None = None) -> None:
        self.t, self.players = t, players
        named_you = (seat for seat, player in enumerate(players) if is_unnamed(t, player.name))
        self.you = next(named_you, None) if you is None else you

    def name(self, seat: Seat) -> str:
        return in_sentence(self.t, self.players[seat].name)

    def says(self, message: Message, **blanks: str | int) -> str:
        return capital(self.t(message, **blanks))

    def of_one(self, forms: OfOne, seat: Seat, **blanks: str | int) -> str:
        return self.says(forms.you if seat == self.you else forms.other, name=self.name(seat), **blanks)

    def of_two(self, forms: OfTwo, seat: Seat, other: Seat, **blanks: str | int) -> str:
        message = forms.by_you if seat == self.you else forms.to_you if other == self.you else forms.others
        return self.says(message, name=self.name(seat), other=self.name(other), **blanks)

    def of_some(self, forms: OfSome, seats: Collection[Seat], **blanks: str | int) -> str:
        """An empty string if there are no seats."""
        if len(seats) < 2:
            return "".join(self.of_one(OfOne(forms.you, forms.other), seat, **blanks) for seat in seats)
        names = [self.name(seat) for seat in seats if seat != self.you]
        if self.you in seats:
            you_first = self.t.listed([self.t(UNNAMED), *names])
            return self.says(forms.with_you, names=self.t.series(names), you_and_names=you_first, **blanks)
        return self.says(forms.others, names=self.t.listed(names), **blanks)


def room_voice(t: Translator, players: Sequence[Player]) -> Voice:
    """For what everyone reads: it says "you" only to someone who plays alone."""
    people = [seat for seat, player in enumerate(players) if player.belongs_to_person]
    return Voice(t, players, people[0] if len(people) == 1 else None)


def of_player(t: Translator, forms: OfOne, player: Player) -> str:
    """Where no one reader is known: it says "you" only to someone who has given no name."""
    return Voice(t, [player]).of_one(forms, 0)


def of_players(t: Translator, forms: OfSome, players: Sequence[Player]) -> str:
    return Voice(t, players).of_some(forms, range(len(players)))


def paragraph(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
