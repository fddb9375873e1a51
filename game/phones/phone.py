"""One phone, as the window's thread knows it."""

from dataclasses import dataclass, field

from game.host.clients import SeatClient
from game.host.host import Host
from game.phones.channels import Channel
from game.phones.snapshot import Hand, Pick, Refusal
from game.rules.moves import Move


@dataclass(eq=False)
class Phone:
    """Its people, and which of them is holding it. People are known by their ids."""

    channel: Channel
    dealt: list[str] = field(default_factory=list)  # those of its people who have cards
    shared: bool = False  # several have had cards on it in this round, and any of them may have it in their hand
    holder: str | None = None  # the one person whose secrets it is sent
    passing_to: str | None = None
    choosing: bool = True  # it is asked "Who are you?"
    claim: str | None = None
    refusal: Refusal | None = None
    pick: Pick = field(default_factory=Pick)

    @property
    def people(self) -> list[str]:
        return list(self.channel.seats.keys)

    def add(self, person: str) -> None:
        self.channel.seats.grant(person)
        self.choosing, self.claim = False, None

    def remove(self, person: str) -> None:
        self.channel.seats.end(person)
        if person in (self.holder, self.passing_to):
            self.holder = self.passing_to = None

    def follow(self, host: Host, new_round: bool) -> None:
        """Where several people share the phone, a card shows only once its owner has said that they have it."""
        dealt = [person for person in self.people if _has_cards(host, person)]
        self.shared = len(dealt) > 1 or (self.shared and bool(dealt) and not new_round)
        if not self.shared:
            self.holder, self.passing_to = next(iter(dealt + self.people), None), None
        elif new_round or dealt != self.dealt:
            self.holder = self.passing_to = None
        if self.holder is None and self.passing_to not in dealt:
            self.passing_to = dealt[0] if len(dealt) == 1 else self.wanted(host)
        self.dealt = dealt

    def wanted(self, host: Host) -> str | None:
        """Another of its people, for whom the table is waiting."""
        others = ((person, host.seat(person)) for person in self.people if person != self.holder)
        return next((person for person, seat in others if seat and seat.prompt and seat.prompt.is_decision), None)

    def client(self, host: Host) -> SeatClient | None:
        return host.seat(self.holder) if self.holder else None

    def hand(self, host: Host) -> Hand | None:
        client = self.client(host)
        if not client or client.seat is None:
            return None
        prompt = client.prompt if client.prompt and client.prompt.is_decision else None
        if not prompt:
            return Hand(client.view, None, client.aside, frozenset(), None, False, None)
        allowed = frozenset(move for move in prompt.moves if isinstance(move, Move) and client.can(move))
        pick = self.pick if self.pick.prompt == prompt.id else None
        return Hand(client.view, prompt, client.aside, allowed, pick, client.wants_hint, client.hint)


def _has_cards(host: Host, person: str) -> bool:
    client, onlooker = host.seat(person), host.onlooker()
    return bool(client and onlooker and client.seat is not None and onlooker.view.hands[client.seat])
