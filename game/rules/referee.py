"""Refuses what the rules do not allow, and says why."""

from enum import Enum, auto
from typing import Any, NoReturn

from game.rules.cards import Card
from game.rules.discards import Discards
from game.rules.facts import Fact
from game.rules.moves import ANSWERS, ASIDES, Deal, Hinted, IllegalMove, Input, Join, Leave, Move, Sit
from game.rules.players import MOST_SEATS_EVER, Player, Seat
from game.rules.state import State, discards_at_deal, face_down, legal_moves


class Illegal(Enum):
    """Why an input is refused. Seats and places in these facts count from 1."""

    GAME_OVER = auto()
    NO_SUCH_SEAT = auto()
    ROUND_UNFINISHED = auto()
    ROUND_OVER = auto()
    WRONG_HANDS = auto()
    WRONG_CARDS = auto()
    NOT_IN_DECK = auto()
    CARD_TWICE = auto()
    CARD_DISCARDED = auto()
    CUT_WITHOUT_CARD = auto()
    SEAT_OUT = auto()
    SEAT_LEFT = auto()
    NO_KING = auto()
    NO_KING_STOP = auto()
    NOT_THEIR_TURN = auto()
    BLOCK_OR_ACCEPT = auto()
    PASS_OR_ACCEPT = auto()
    MUST_GIVE = auto()
    MUST_CUT = auto()
    NOT_ASKED = auto()
    DEALER_SWAPS = auto()
    NOT_THE_DEALER = auto()
    NO_SUCH_PLACE = auto()
    OWN_CARD_UP = auto()
    OTHER_CARD_UP = auto()
    TABLE_FULL = auto()
    TOO_MANY_JOINED = auto()
    HAS_A_SEAT = auto()


def verify(state: State, input: Input) -> None:
    """Raise IllegalMove unless the input may come next."""
    if state.score.winners:
        _refuse(Illegal.GAME_OVER)
    match input:
        case Move():
            _verify_move(state, input)
        case Deal():
            _verify_deal(state, input)
        case Join(player, after):
            _verify_between_rounds(state)
            _verify_at_table(state, after)
            _verify_room(state)
            _verify_no_other_seat(state, player, None)
        case Leave(seat):
            _verify_between_rounds(state)
            _verify_at_table(state, seat)
        case Sit(seat, player):
            _verify_seat(state, seat)
            _verify_no_other_seat(state, player, seat)
        case Hinted(seat):
            _verify_seat(state, seat)
            _verify_playing(state, seat)


def refusal(state: State, input: Input) -> Fact | None:
    """Why the input may not come next, if it may not."""
    try:
        verify(state, input)
    except IllegalMove as error:
        return error.fact
    return None


def allows(state: State, input: Input) -> bool:
    return refusal(state, input) is None


def _refuse(why: Illegal, **values: Any) -> NoReturn:
    raise IllegalMove(Fact(why, **values))


def _verify_move(state: State, move: Move) -> None:
    _verify_seat(state, move.seat)
    choice = move._replace(card=None) if move.kind == "cut" else move
    # The same list makes the buttons, so they and the rules cannot disagree.
    if choice not in legal_moves(state, move.seat):
        _refuse_move(state, move)
    if move.kind == "cut":
        if move.card is None:
            _refuse(Illegal.CUT_WITHOUT_CARD)
        _verify_cards(state, [*[card for hand in state.hands for card in hand], move.card], state.discards)


def _verify_deal(state: State, deal: Deal) -> None:
    _verify_between_rounds(state)
    if len(deal.hands) != len(state.score.order):
        _refuse(Illegal.WRONG_HANDS, count=len(deal.hands), players=len(state.score.order))
    for hand in deal.hands:
        if len(hand) != state.rules.cards:
            _refuse(Illegal.WRONG_CARDS, count=len(hand), cards=state.rules.cards)
    _verify_cards(state, [card for hand in deal.hands for card in hand], discards_at_deal(state))


def _verify_cards(state: State, cards: list[Card], discards: Discards) -> None:
    gone = discards.cards
    if len(state.rules.deck_set.intersection(cards) - gone) == len(cards):
        return
    for card in cards:
        if card not in state.rules.deck:
            _refuse(Illegal.NOT_IN_DECK, card=str(card))
        if cards.count(card) > 1:
            _refuse(Illegal.CARD_TWICE, card=str(card))
        if card in gone:
            _refuse(Illegal.CARD_DISCARDED, card=str(card))


def _verify_between_rounds(state: State) -> None:
    if state.turn is not None:
        _refuse(Illegal.ROUND_UNFINISHED)


def _verify_seat(state: State, seat: Seat) -> None:
    if not 0 <= seat < len(state.hands):
        _refuse(Illegal.NO_SUCH_SEAT, seat=seat + 1, seats=len(state.hands))


def _verify_at_table(state: State, seat: Seat) -> None:
    _verify_seat(state, seat)
    if state.score.has_left(seat):
        _refuse(Illegal.SEAT_LEFT, seat=seat + 1)


def _verify_playing(state: State, seat: Seat) -> None:
    if state.turn is None:
        _refuse(Illegal.ROUND_OVER)
    if seat not in state.score.order:
        _refuse(Illegal.SEAT_OUT, seat=seat + 1)


def _verify_room(state: State) -> None:
    if len(state.score.circle) >= state.rules.most_seats:
        _refuse(Illegal.TABLE_FULL, seats=state.rules.most_seats)
    if len(state.hands) >= MOST_SEATS_EVER:
        _refuse(Illegal.TOO_MANY_JOINED, seats=MOST_SEATS_EVER)


def _verify_no_other_seat(state: State, player: Player, seat: Seat | None) -> None:
    for other, sitting in enumerate(state.players):
        if other != seat and sitting.is_same(player):
            _refuse(Illegal.HAS_A_SEAT, name=sitting.name, seat=other + 1)


def _refuse_move(state: State, move: Move) -> NoReturn:
    _verify_playing(state, move.seat)
    if move.kind == "stop":
        if not state.rules.king_stop:
            _refuse(Illegal.NO_KING_STOP)
        _refuse(Illegal.NO_KING, seat=move.seat + 1, rank=state.rules.king)
    if move.kind not in ASIDES:
        if move.seat != state.mover:
            _refuse(Illegal.NOT_THEIR_TURN, seat=move.seat + 1)
        if why := _why_not_now(state, move):
            _refuse(why)
    own = move.mine not in face_down(state, move.seat)
    if not 0 <= (place := move.mine if own else move.theirs) < state.rules.cards:
        _refuse(Illegal.NO_SUCH_PLACE, place=place + 1, cards=state.rules.cards)
    _refuse(Illegal.OWN_CARD_UP if own else Illegal.OTHER_CARD_UP, seat=move.seat + 1)


def _why_not_now(state: State, move: Move) -> Illegal | None:
    if state.asked:
        by_choice = {"block": Illegal.BLOCK_OR_ACCEPT, "pass": Illegal.PASS_OR_ACCEPT, "give": Illegal.MUST_GIVE}
        return by_choice[legal_moves(state, move.seat)[0].kind]
    if state.at_deck:
        return Illegal.MUST_CUT
    if move.kind in ANSWERS:
        return Illegal.NOT_ASKED
    if move.seat == state.score.dealer:
        return Illegal.DEALER_SWAPS if move.kind == "swap" else None
    return Illegal.NOT_THE_DEALER if move.kind == "cut" else None
