"""Does what a phone asks for, if that phone may."""

from game.host.host import Host
from game.phones.actions import Action, Do
from game.phones.guests import Guests
from game.phones.phone import Phone
from game.phones.seating import Seating
from game.phones.snapshot import Pick
from game.phones.votes import Votes
from game.rules.moves import Move


class ActionHandler:
    """A phone acts only for its own people, and moves only for the one who is holding it."""

    def __init__(self, host: Host, seating: Seating, guests: Guests, votes: Votes) -> None:
        self._host, self._seating, self._guests, self._votes = host, seating, guests, votes

    def handle(self, phone: Phone, action: Action, now: float) -> None:
        seating, guests = self._seating, self._guests
        person = action.person if action.person in phone.people else None
        phone.refusal = None
        match action.do:
            case Do.SIT if phone.choosing:
                phone.shared, phone.holder = True, None  # whoever asks has it in their hand
                phone.refusal = guests.sit(phone, action.person, action.name, action.face)
            case Do.WATCH | Do.CHOOSE:
                phone.choosing, phone.claim = action.do is Do.CHOOSE, None
            case Do.BACK:
                phone.choosing, phone.claim = bool(phone.claim), None
            case Do.ADD_COMPUTER if phone is guests.starter() and seating.seats.can_add:
                seating.seats.add_computer()
            case Do.DEAL if phone is guests.starter():
                seating.deal()
            case Do.ANSWER:
                self._votes.vote(phone, action.prompt, now)
                self._answer(phone, action)
            case Do.PICK | Do.POINT:
                phone.pick = Pick(action.prompt, action.place, action.do is Do.POINT)
            case Do.HINT if client := phone.client(self._host):
                phone.pick = Pick()
                client.ask_for_hint(action.prompt)
            case Do.HIDE | Do.PASS:
                phone.holder, phone.passing_to = None, person
            case Do.SHOW if person and person == phone.passing_to:
                phone.holder, phone.passing_to = person, None
            case Do.TO_COMPUTER if person:
                seating.hand_to_computer(person)
            case Do.PLAY if person:
                guests.use_phone(person, True)
                phone.refusal = seating.seat(guests.player(person))
            case Do.LEAVE if person and self._host.table:
                seating.unseat(person)
            case Do.LEAVE if person:
                guests.release(phone, person)

    def _answer(self, phone: Phone, action: Action) -> None:
        if not (client := phone.client(self._host)):
            return
        prompt = next((each for each in (client.prompt, client.aside) if each and each.id == action.prompt), None)
        move = prompt.moves[action.place] if prompt and action.place < len(prompt.moves) else None
        if isinstance(move, Move) and client.answer(action.prompt, move) and move.kind == "keep":
            phone.holder = None  # there is nothing new to look at before the phone is passed on
