"""The state machine: `apply`, and one small function for each clause."""

from game.rules import events as e
from game.rules.cards import KING, Card, Hand
from game.rules.moves import Deal, Input, Move
from game.rules.players import Seat
from game.rules.referee import verify
from game.rules.showdown import judge, settle
from game.rules.state import State, face_down


def apply(state: State, input: Input) -> tuple[State, tuple[e.Event, ...]]:
    """Advance the game by one deal or one seat's move; raise IllegalMove for any other."""
    verify(state, input)
    if isinstance(input, Deal):
        dealt = _deal(state, input)
        return dealt, dealt.events
    after = _CLAUSES[input.kind](state, input)
    return after, after.events[len(state.events) :]


def _deal(state: State, deal: Deal) -> State:
    held = dict(zip(state.score.order, deal.hands, strict=True))
    hands = tuple([held.get(seat, ()) for seat in range(len(state.hands))])
    looks = [e.Looked(seat, hand) for seat, hand in held.items()]
    kings = [
        e.TurnedUp(seat, place, card)
        for seat, hand in (held.items() if state.rules.kings_up else ())
        for place, card in enumerate(hand)
        if card.rank == KING
    ]
    dealt = State(state.rules, state.score, hands, face_up=frozenset([king.card for king in kings]))
    return _next_turn(dealt, e.Dealt(state.score), *looks, *kings)


def _keep(state: State, move: Move) -> State:
    return _next_turn(state, e.Kept(move.seat))


def _ask(state: State, move: Move) -> State:
    asked = e.Asked(move.seat, state.score.left_of(move.seat), move.mine, move.theirs)
    state = state._replace(asked=asked, events=(*state.events, asked))
    return state if state.rules.asks else _swap(state, move)


def _swap(state: State, _: Move) -> State:
    assert state.asked
    seat, holder, mine, theirs = state.asked.seat, state.asked.holder, state.asked.mine, state.asked.theirs
    given, taken = state.hands[seat][mine], state.hands[holder][theirs]
    hands = _put(_put(state.hands, seat, mine, taken), holder, theirs, given)
    looks = e.Looked(seat, hands[seat]), e.Looked(holder, hands[holder])
    call = [e.Called(seat, mine, Card(taken.rank))] if state.rules.calls(taken.rank) else []
    return _next_turn(state._replace(hands=hands), e.Swapped(seat, holder, mine, theirs), *looks, *call)


def _block(state: State, move: Move) -> State:
    assert state.asked
    place = state.asked.theirs
    card = state.hands[move.seat][place]
    if card not in state.rules.blockers:
        return _next_turn(state, e.Refused(move.seat, place, card))
    return _next_turn(state._replace(face_up=state.face_up | {card}), e.Blocked(move.seat, place, card))


def _cut(state: State, move: Move) -> State:
    assert move.card
    seat, fate = move.seat, state.rules.dealer_king if move.card.rank == KING else "taken"
    if fate == "returned":
        return _show_down(state, e.Cut(seat, move.mine, returned=True), e.Glimpsed(seat, move.card))
    hands = _put(state.hands, seat, move.mine, move.card)
    taken = e.Cut(seat, move.mine, returned=False), e.Looked(seat, hands[seat])
    return _show_down(state._replace(hands=hands), *taken, by_king=fate == "loses")


def _stop(state: State, move: Move) -> State:
    hand = state.hands[move.seat]
    place = next(place for place in face_down(state, move.seat) if hand[place].rank == KING)
    return _show_down(state, e.Thrown(move.seat, place, hand[place]))


def _show(state: State, move: Move) -> State:
    return state._replace(events=(*state.events, e.Shown(move.seat, move.mine, state.hands[move.seat][move.mine])))


def _next_turn(state: State, *events: e.Event) -> State:
    """Pass the turn to the next player who has a face-down card; with no turn left, the showdown follows."""
    order = state.score.order
    for seat in order if state.turn is None else order[order.index(state.turn) + 1 :]:
        if not state.face_up.issuperset(state.hands[seat]):
            return State(state.rules, state.score, state.hands, seat, None, state.face_up, state.events + events)
    return _show_down(state, *events)


def _show_down(state: State, *events: e.Event, by_king: bool = False) -> State:
    rules, score, hands = state.rules, state.score, state.hands
    showdown = e.Showdown(hands, (score.dealer,), (), by_king) if by_king else judge(rules, score, hands)
    settled = settle(rules, score, showdown)
    return State(rules, settled.score, hands, events=(*state.events, *events, showdown, settled))


def _put(hands: tuple[Hand, ...], seat: Seat, place: int, card: Card) -> tuple[Hand, ...]:
    hand = hands[seat]
    return (*hands[:seat], (*hand[:place], card, *hand[place + 1 :]), *hands[seat + 1 :])


_CLAUSES = {
    "keep": _keep,
    "swap": _ask,
    "accept": _swap,
    "give": _swap,
    "block": _block,
    "cut": _cut,
    "stop": _stop,
    "show": _show,
}
