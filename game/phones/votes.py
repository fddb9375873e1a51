"""The buttons that are for the whole table: Turn them over, Next round and Rematch."""

from collections.abc import Iterable

from game.host.clients import SeatClient
from game.host.host import Host
from game.host.prompts import Ask
from game.phones.phone import Phone
from game.rules.moves import Leave

PATIENCE, PATIENCE_AT_THE_END = 5.0, 10.0  # seconds


class Votes:
    """Play goes on when every phone is ready, or soon after the first is: nobody is rushed, and nobody holds it up."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._prompt, self._deadline = 0, 0.0
        self._ready: list[Phone] = []
        self.paused = False  # then nothing is settled, so that a rematch takes nobody away from what they are typing

    def client(self, phone: Phone) -> SeatClient | None:
        """The seat through which a phone has a say. Those who are out have none while any person is still in."""
        for client in filter(None, map(self._host.seat, phone.people)):
            prompt, seat, roster = client.prompt, client.seat, self._host.roster
            if not prompt or prompt.seat is not None or seat is None or (roster and Leave(seat) in roster.waiting):
                continue
            view = client.view
            if prompt.ask is Ask.GAME_OVER or not view.people_in or (seat in view.people and view.dealt.is_in(seat)):
                return client
        return None

    def has_voted(self, phone: Phone) -> bool:
        client = self.client(phone) if phone in self._ready else None
        return bool(client and client.prompt and client.prompt.id == self._prompt)

    def vote(self, phone: Phone, prompt: int, now: float) -> None:
        client = self.client(phone)
        if not (client and client.prompt and client.prompt.id == prompt):
            return
        if prompt != self._prompt:
            patience = PATIENCE_AT_THE_END if client.prompt.ask is Ask.GAME_OVER else PATIENCE
            self._prompt, self._deadline, self._ready = prompt, now + patience, []
        self._ready += [phone] * (phone not in self._ready)

    def settle(self, present: Iterable[Phone], now: float) -> bool:
        """Answer the prompt if it is time; say whether it was."""
        if self.paused or not self._ready:
            return False
        if now < self._deadline and any(phone not in self._ready and self.client(phone) for phone in present):
            return False
        ready, self._ready, prompt, self._prompt = self._ready, [], self._prompt, 0
        client = next(filter(None, map(self.client, ready)), None)
        if client and client.prompt:
            client.answer(prompt, client.prompt.moves[0])
        return True
