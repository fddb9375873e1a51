"""Runs one game for any mix of people, devices and computers."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import count

from game.host import asking
from game.host.asides import Asides
from game.host.game import Game
from game.host.places import Place, Places
from game.host.prompts import Answer, Ask, Prompt, Step
from game.host.shared_screen import SharedScreen
from game.host.telling import Telling
from game.host.thinking import Thinking
from game.host.told import Note, ToldView
from game.opponents.tells import Manner
from game.rules import events as e
from game.rules.changes import changed
from game.rules.facts import Fact
from game.rules.moves import Change, Hinted, Join, Leave, Move, Sit
from game.rules.players import Seat
from game.rules.record import Record
from game.rules.referee import allows
from game.rules.state import State
from game.rules.value import Value


class Services(Value):
    """What a match needs from the program round it."""

    save: Callable[[Record], object] = lambda record: None
    ended: Callable[[Record], object] = lambda record: None  # called once, when no move can be undone any more
    rematch: Callable[[], object] = lambda: None
    ask_to_block: Callable[[], bool] = lambda: False
    allows: Callable[[int, Move], bool] = lambda round, move: True  # a lesson offers only the move that it teaches


class Match:
    """Makes every decision about play, and trusts no caller. Clients reach it only through `game.host.clients`."""

    def __init__(
        self, game: Game, services: Services, ids: Iterator[int] | None = None, phones: Iterable[str] = ()
    ) -> None:
        self.game, self._services, self._ids = game, services, ids or count(1)
        self.telling, self.thinking, self.screen = Telling(game), Thinking(game), SharedScreen()
        self.places = Places(game, _people_of_round(self.telling.view(None)), phones)
        self.waiting: list[Change] = list(game.record.waiting)  # for the next deal
        self.prompt: Prompt | None = None  # the one that play waits for
        self.manners: dict[Seat, Manner] = {}  # what the characters have given away this round
        self.dealing = not any(game.state.hands)  # the next deal is agreed
        self.watching = False  # every person is out, and rounds follow by themselves
        self._ended = False
        self.asides = Asides(game, self.telling, self._ids)
        self.asides.renew(self.places.people)

    def tell(self, told: int) -> None:
        """The table has told so many of the round's public events."""
        if news := self.telling.tell(told):
            self.asides.told(news, self.places.people)
            self._report_end(final=not self.asides.can_undo)

    def close(self) -> None:
        """The table is left, so no King can undo the last move any more."""
        self._report_end(final=True)

    def advance(self) -> bool:
        """Take the next step that needs no person, once all is told. False while the match waits."""
        if self.prompt or self.screen.visit or not self.telling.caught_up:
            return False
        state, screen = self.game.state, self.screen
        mover = state.mover
        if mover is not None and state.asked and not self._offer(mover):
            self._play_on(mover)
        elif screen.holder is not None and not (screen.holder == mover and screen.owed is None):
            self._ask(screen.holder, Ask.HAND_OVER, Step.PASS_ON)
        elif screen.owed is not None:
            screen.give_to(screen.owed)
            screen.owed = None
        elif self.telling.holds_showdown and self.places.seats(Place.SHARED):
            self._ask(None, Ask.TURN_OVER, Step.TURN_OVER)
        elif self.telling.holds_showdown:
            self.telling.turn_over()
        elif mover is not None:
            self._play_on(mover)
        elif state.score.winners:
            self._ask(None, Ask.GAME_OVER, Step.REMATCH)
        elif self.dealing:
            self._deal()
        elif self.watching and not self.telling.view(None).people_in:
            self.dealing = True
        else:
            self.watching = False
            self._ask(None, Ask.NEXT_ROUND, Step.NEXT_ROUND)
        return True

    def answer(self, id: int, answer: Answer) -> bool:
        """Answer the prompt that play waits for. False, with nothing changed, unless that prompt takes the answer."""
        prompt, screen = self.prompt, self.screen
        if not prompt or not prompt.takes(id, answer):
            return False
        shared = self.places.of(prompt.seat) is Place.SHARED
        # Nobody moves unseen, so a stray key cannot move for the next person.
        if shared and (screen.visit or (prompt.is_decision and not screen.has_looked)):
            return False
        self.prompt = None
        self.thinking.forget_hint()
        self.telling.changed()
        match answer:
            case Move("keep") if shared:
                screen.kept = answer
                self._ask(prompt.seat, Ask.HAND_OVER, Step.PASS_ON, Step.TAKE_BACK)
            case Move():
                self._apply(asking.as_played(self.game.state, answer))
            case Step.TAKE_BACK:
                assert screen.holder is not None
                screen.kept = None
                self._ask(screen.holder, Ask.TURN, *self._offer(screen.holder))
            case Step.PASS_ON:
                if screen.kept:
                    self._apply(screen.kept)
                screen.give_to(None)
            case Step.TURN_OVER:
                self.telling.turn_over()
            case Step.NEXT_ROUND:
                self.dealing, self.watching = True, not self.telling.view(None).people_in
            case Step.REMATCH:
                self._services.rematch()
        return True

    def answer_aside(self, seat: Seat, id: int, answer: Answer) -> bool:
        if not (move := self.asides.accept(seat, id, answer)):
            return False
        if move.kind == "stop":
            self.prompt, self.screen = None, SharedScreen(holder=seat if seat == self.screen.holder else None)
            self.thinking.forget_hint()
        self._apply(move)
        return True

    def ask_for_hint(self, prompt: Prompt) -> bool:
        if prompt.seat is None or not prompt.is_decision or self.thinking.was_asked(prompt):
            return False
        self.thinking.ask_coach(prompt)
        self.game.apply(Hinted(prompt.seat))
        self.save()
        return True

    def think(self) -> bool:
        """Do one slice of the opponents' or the coach's thinking; False if there was none to do."""
        prompt = self.prompt
        had_advice = prompt and self.thinking.advice(prompt)
        worked = self.thinking.work()
        if prompt and not had_advice and self.thinking.advice(prompt):
            self.telling.changed()
        return worked

    def start_visit(self, seat: Seat) -> bool:
        """Give the shared screen to someone out of turn, and tell the room."""
        view = self.telling.view(None)
        if self.places.of(seat) is not Place.SHARED or self.screen.visit or not view.face_down(seat):
            return False
        self.screen.set_visit(Prompt(next(self._ids), seat, Ask.HAND_OVER, (Step.PASS_ON,)))
        self.note(Note.LOOKED, seat)
        return True

    def end_visit(self, id: int, answer: Answer) -> bool:
        if not (self.screen.visit and self.screen.visit.takes(id, answer)):
            return False
        self.screen.set_visit(None)
        self.telling.changed()
        return True

    def use_phone(self, person: str, phone: bool) -> None:
        """Send a person's secrets to their phone from now on, or back to the table."""
        if phone == (person in self.places.phones):
            return
        self.places.phones ^= {person}
        if (seat := self.places.seat_of(person)) is not None:
            self.withdraw(seat)
            self.note(Note.TO_PHONE if phone else Note.TO_TABLE, seat)

    def note_about(self, person: str, note: Note) -> None:
        if (seat := self.places.seat_of(person)) is not None:
            self.note(note, seat)

    def seat_player(self, change: Sit) -> None:
        """Change who plays a seat, now."""
        if change.player.is_person != self.game.players[change.seat].is_person:
            self.withdraw(change.seat)
            self.asides.renew([change.seat])
        self._apply(change)

    def save(self) -> None:
        self.telling.changed()
        self._services.save(replace(self.game.record, waiting=tuple(self.waiting)))
        self._report_end(final=not self.asides.can_undo)

    def withdraw(self, seat: Seat) -> None:
        """Take back whatever the seat is being asked, because someone or somewhere else is to answer."""
        self.screen.forget(seat)
        if self.prompt and self.prompt.seat == seat:
            self.prompt = None
            self.thinking.forget_hint()

    def note(self, note: Note, seat: Seat) -> None:
        self.telling.note(Fact(note, name=self.game.players[seat].name))

    def _report_end(self, final: bool) -> None:
        if final and self.game.state.score.winners and not self._ended:
            self._ended = True
            self._services.ended(self.game.record)

    def _offer(self, seat: Seat) -> list[Move]:
        state = self.game.state
        if not self.game.players[seat].is_person:
            return []
        moves = asking.offered(state, seat, self.places.several, self._services.ask_to_block())
        return [move for move in moves if self._services.allows(state.score.round, move)]

    def _ask(self, seat: Seat | None, ask: Ask, *moves: Answer) -> None:
        neighbour = self.game.view(None).neighbour if ask is Ask.TURN else None
        self.prompt = Prompt(next(self._ids), seat, ask, moves, neighbour)
        self.telling.changed()

    def _play_on(self, mover: Seat) -> None:
        """Let a computer move, in turn or out of it; failing that, ask the person or answer for them."""
        if not self.thinking.is_ready() or self._computer_moves(mover):
            return
        if not (moves := self._offer(mover)):
            self._apply(asking.turn_moves(self.game.state, mover)[0])
            return
        if self.places.of(mover) is Place.SHARED:
            self.screen.give_to(mover)
        self._ask(mover, Ask.ANSWER if self.game.state.asked else Ask.TURN, *moves)

    def _computer_moves(self, mover: Seat) -> bool:
        before = self.game.state
        # Among several people, a tell would let one read a card that is about to become another's.
        seats = () if self.places.several else (mover, before.score.left_of(mover))
        manners = {seat: self.game.manner(seat) for seat in seats if not self.game.players[seat].is_person}
        if not self.game.advance():
            return False
        self._moved(before)
        deciders = {mover, *(event.holder for event in self.telling.untold if isinstance(event, e.Swapped))}
        self.manners |= {seat: manner for seat, manner in manners.items() if seat in deciders}
        return True

    def _apply(self, input: Move | Sit) -> None:
        self.game.apply(input)
        self._moved()

    def _moved(self, before_computer: State | None = None) -> None:
        self.telling.moved()
        self.asides.moved(before_computer)
        self.thinking.start_again()
        takers = [event.seat for event in self.telling.untold if isinstance(event, e.Swapped | e.Cut)]
        for seat in set(takers) - {self.screen.holder}:
            if self.game.players[seat].is_person and self.places.of(seat) is Place.SHARED:
                self.screen.owed = seat
        self.save()

    def _deal(self) -> None:
        players = self.game.players
        # If a leaver ends the game, the changes after that one wait for the next game.
        while self.waiting and not self.game.state.score.winners:
            for change in _as_meant(self.game.state, self.waiting.pop(0)):
                if allows(self.game.state, change):
                    self.game.apply(change)
        before, self.dealing = self.game.state, False
        if self.game.advance():  # unless all but one have left
            self.telling.dealt(before, players)
            self.places.people = _people_of_round(self.telling.view(None))
            self.manners = {}
        self._moved()


def _as_meant(state: State, change: Change) -> list[Change]:
    """Someone who was to take over a seat that has since gone out joins in its place, and so gets to play."""
    score = state.score
    if isinstance(change, Sit) and change.seat in score.circle and not score.is_in(change.seat):
        leave, join = Leave(change.seat), Join(change.player, score.circle[score.circle.index(change.seat) - 1])
        if allows(changed(state, leave), join):  # never to the seat's own player
            return [leave, join]
    return [change]


def _people_of_round(view: ToldView) -> set[Seat]:
    """The seats that were dealt in, and that a person has played at any time since."""
    handed_over = {event.seat for event in view.events if isinstance(event, e.Sat) and event.before.is_person}
    return {seat for seat in (*view.people, *handed_over) if view.dealt.is_in(seat)}
