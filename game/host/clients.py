"""All that the window, a phone or a test is given of a match. No route leads from here to a hidden card."""

from collections.abc import Mapping
from dataclasses import replace

from game.host import asking
from game.host.match import Match
from game.host.places import Place
from game.host.prompts import Answer, Ask, Prompt
from game.host.told import ToldView
from game.opponents.advice import Advice
from game.opponents.tells import Manner
from game.rules.events import Event
from game.rules.moves import ASIDES, Move
from game.rules.players import Seat


class Client:
    """An onlooker: sees what is public, and answers nothing."""

    def __init__(self, match: Match) -> None:
        self._match = match

    @property
    def seat(self) -> Seat | None:
        """Whose secrets this client is given just now."""
        return None

    @property
    def version(self) -> int:
        """Changes whenever anything here may have. It counts hidden things too, so it is never shown or sent."""
        return self._match.telling.version

    @property
    def view(self) -> ToldView:
        return self._match.telling.view(self.seat)

    @property
    def public(self) -> ToldView:
        """The same, with nobody's secrets."""
        return self._match.telling.view(None)

    def earlier_rounds(self, most: int | None = None) -> list[ToldView]:
        return self._match.telling.earlier(self.seat, most)

    @property
    def waiting(self) -> Prompt | None:
        """Who the table is waiting for, and why, without the means to answer."""
        prompt = self._match.screen.visit or self._match.prompt
        return prompt and replace(prompt, id=0, moves=())

    @property
    def actor(self) -> Seat | None:
        """The person who is waited for or else whose turn it is, as far as has been told."""
        return self.waiting.seat if self.waiting else self._match.telling.turn

    def place(self, seat: Seat) -> Place | None:
        return self._match.places.of(seat)

    @property
    def prompt(self) -> Prompt | None:
        """The question that this client can answer: its own seat's, or the whole table's."""
        prompt = self._match.prompt
        return prompt if prompt and self._answers_for(prompt.seat) else None

    @property
    def aside(self) -> Prompt | None:
        """What its seat may do at any moment."""
        return None if self.seat is None else self._match.asides.prompt(self.seat)

    def answer(self, id: int, answer: Answer) -> bool:
        """A late, doubled or forged answer changes nothing, and gives False."""
        if self.prompt and self.prompt.id == id:
            return self._match.answer(id, answer)
        return self.seat is not None and self._match.answer_aside(self.seat, id, answer)

    def can(self, move: Move) -> bool:
        """Whether the seat's cards really allow a move on offer. It is as secret as they are."""
        if move.seat != self.seat:
            return False
        if move.kind in ASIDES:
            return self._match.asides.allows(move)
        on_offer = self.prompt is not None and move in self.prompt.moves
        return on_offer and (move.kind == "accept" or move in asking.turn_moves(self._match.game.state, move.seat))

    def ask_for_hint(self, id: int) -> bool:
        prompt = self.prompt
        return bool(prompt and prompt.id == id and self._match.ask_for_hint(prompt))

    @property
    def wants_hint(self) -> bool:
        return self.prompt is not None and self._match.thinking.was_asked(self.prompt)

    @property
    def hint(self) -> Advice | None:
        """None until it has been asked for and worked out."""
        prompt = self.prompt
        return self._match.thinking.advice(prompt) if prompt and prompt.seat == self.seat else None

    def _answers_for(self, seat: Seat | None) -> bool:
        return False


class SeatClient(Client):
    """One person's seat on a phone. While they are not seated, or play at the table, this is an onlooker."""

    def __init__(self, match: Match, person: str) -> None:
        super().__init__(match)
        self._person = person

    @property
    def seat(self) -> Seat | None:
        places = self._match.places
        return places.seat_of(self._person) if self._person in places.phones else None

    def _answers_for(self, seat: Seat | None) -> bool:
        return self.seat is not None and seat in (None, self.seat)


class TableClient(Client):
    """The window: it tells the game to the room, and holds the seats of those who have no phone."""

    @property
    def seat(self) -> Seat | None:
        screen = self._match.screen
        return screen.named if screen.looking else self._match.places.open_seat

    @property
    def onlooker(self) -> Client:
        return Client(self._match)

    @property
    def named(self) -> Seat | None:
        """The one person whose card the shared screen will show."""
        return self._match.screen.named

    @property
    def shared_seats(self) -> list[Seat]:
        return self._match.places.seats(Place.SHARED)

    def look(self, looking: bool) -> None:
        """Turn the named person's card up or down. It goes down by itself when another is named."""
        self._match.screen.look(looking)

    @property
    def may_move(self) -> bool:
        """On the shared screen, only once the person asked has looked."""
        return self.named is None or self._match.screen.has_looked

    def look_out_of_turn(self, seat: Seat) -> bool:
        """Name this person until they pass the screen on. The log tells the room."""
        return self._match.start_visit(seat)

    @property
    def prompt(self) -> Prompt | None:
        return self._match.screen.visit or super().prompt

    @property
    def aside(self) -> Prompt | None:
        seat = self.seat if self.named is None else self.named
        return None if seat is None else self.aside_of(seat)

    def aside_of(self, seat: Seat) -> Prompt | None:
        """For someone with a gamepad of their own, who need not wait to be named."""
        return self._match.asides.prompt(seat) if self._answers_for(seat) else None

    def answer(self, id: int, answer: Answer) -> bool:
        if isinstance(answer, Move) and answer.kind in ASIDES:
            return self._answers_for(answer.seat) and self._match.answer_aside(answer.seat, id, answer)
        return self._match.end_visit(id, answer) or super().answer(id, answer)

    @property
    def tellable(self) -> list[Event]:
        """The round's public events so far, with those that the table has yet to tell."""
        return list(self._match.telling.tellable)

    def tell(self, told: int) -> None:
        self._match.tell(told)

    def advance(self) -> bool:
        """All is told: let the match go on by one step. False while it waits for someone."""
        return self._match.advance()

    def think(self) -> bool:
        """Lend the opponents and the coach a moment; False if they need none."""
        return self._match.think()

    @property
    def manners(self) -> Mapping[Seat, Manner]:
        return self._match.manners

    @property
    def dealing(self) -> bool:
        """The next step is a deal."""
        return self._match.dealing

    @property
    def watching(self) -> bool:
        """Every person is out, and rounds follow by themselves."""
        return self._match.watching and not self.public.people_in

    @property
    def may_skip_ahead(self) -> bool:
        """Not while a person might want to throw a King between two moves."""
        return not (self.view.rules.king_stop and self.view.people_in)

    @property
    def is_over(self) -> bool:
        return self.prompt is not None and self.prompt.ask is Ask.GAME_OVER

    def _answers_for(self, seat: Seat | None) -> bool:
        return seat is None or self.place(seat) in (Place.OPEN, Place.SHARED)
