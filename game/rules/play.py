"""The state machine: `apply`, and one small function for each clause."""

from game.rules import events as e
from game.rules.cards import Card, Hand
from game.rules.changes import changed
from game.rules.moves import Deal, Hinted, Input, Move
from game.rules.players import Seat
from game.rules.referee import verify
from game.rules.showdown import judge, lost_by_king, settle
from game.rules.state import State, discards_at_deal, face_down, reach


def apply(state: State, input: Input) -> tuple[State, tuple[e.Event, ...]]:
    """Advance the game by one input, and say what happened; raise IllegalMove if the rules refuse it."""
    verify(state, input)
    after = advance(state, input)
    return after, after.events if isinstance(input, Deal) else after.events[len(state.events) :]


def advance(state: State, input: Input) -> State:
    """The state after an input that is known to be legal."""
    if isinstance(input, Move):
        return _CLAUSES[input.kind](state, input)
    if isinstance(input, Deal):
        return _deal(state, input)
    return state if isinstance(input, Hinted) else changed(state, input)


def _deal(state: State, deal: Deal) -> State:
    rules, score, discards = state.rules, state.score, discards_at_deal(state)
    held = dict(zip(score.order, deal.hands, strict=True))
    hands = tuple([held.get(seat, ()) for seat in range(len(state.hands))])
    looks = [e.Looked(seat, hand) for seat, hand in held.items()]
    kings = [
        e.TurnedUp(seat, place, card)
        for seat, hand in (held.items() if rules.kings_up else ())
        for place, card in enumerate(hand)
        if card.rank == rules.king
    ]
    shuffled = not discards.shown
    deck = (len(rules.deck) if shuffled else state.deck) - len(held) * rules.cards
    face_up = frozenset([king.card for king in kings])
    dealt = State(rules, score, hands, face_up=face_up, players=state.players, discards=discards, deck=deck)
    return _next_turn(dealt, e.Dealt(score, shuffled, deck), *looks, *kings)


def _keep(state: State, move: Move) -> State:
    return _next_turn(state, e.Kept(move.seat))


def _ask(state: State, move: Move) -> State:
    """Carry a swap to the next player who can answer it, from the asker or from the player who has just passed it."""
    assert state.turn is not None
    holder, over = reach(state, move.seat)
    if holder is None:
        return state._replace(asked=None, at_deck=True, events=(*state.events, e.ReachedDeck(state.turn, over)))
    if state.hands[holder][move.theirs] in state.face_up:
        return _next_turn(state, e.Halted(state.turn, holder, over))
    asked = e.Asked(state.turn, holder, move.mine, move.theirs, over, move.kind == "pass")
    state = _waiting(state, state.turn, asked, (asked,))
    return state if state.rules.asks else _swap(state, move)


def _swap(state: State, _: Move) -> State:
    assert state.asked
    seat, holder, mine, theirs = state.asked.seat, state.asked.holder, state.asked.mine, state.asked.theirs
    given, taken = state.hands[seat][mine], state.hands[holder][theirs]
    hands = _put(_put(state.hands, seat, mine, taken), holder, theirs, given)
    looks = e.Looked(seat, hands[seat]), e.Looked(holder, hands[holder])
    call = [e.Called(seat, mine, Card(taken.rank), holder)] if state.rules.calls(taken.rank) else []
    return _next_turn(state._replace(hands=hands), e.Swapped(seat, holder, mine, theirs), *looks, *call)


def _block(state: State, _: Move) -> State:
    blocked = _denial(state, e.Blocked)
    if blocked.card not in state.rules.blockers:
        return _next_turn(state, _denial(state, e.Refused))
    return _next_turn(state._replace(face_up=state.face_up | {blocked.card}), blocked)


def _pass(state: State, move: Move) -> State:
    passed = _denial(state, e.Passed)
    return _ask(state._replace(face_up=state.face_up | {passed.card}, events=(*state.events, passed)), move)


def _denial(state: State, kind: type[e.Denied]) -> e.Denied:
    asked = state.asked
    assert asked
    return kind(asked.holder, asked.theirs, state.hands[asked.holder][asked.theirs], asked.seat, asked.mine)


def _cut(state: State, move: Move) -> State:
    assert move.card
    seat, fate = move.seat, state.rules.dealer_king if move.card.rank == state.rules.king else "taken"
    cut = e.Cut(seat, move.mine, returned=fate == "returned")
    if cut.returned:
        return _show_down(state, cut, e.Glimpsed(seat, move.card))
    hands = _put(state.hands, seat, move.mine, move.card)
    verdict = lost_by_king(state.rules, hands, cut) if fate == "loses" else None
    taken = state._replace(hands=hands, deck=state.deck - 1)
    return _show_down(taken, cut, e.Looked(seat, hands[seat]), verdict=verdict)


def _stop(state: State, move: Move) -> State:
    hand = state.hands[move.seat]
    place = next(place for place in face_down(state, move.seat) if hand[place].rank == state.rules.king)
    return _show_down(state, e.Thrown(move.seat, place, hand[place]))


def _show(state: State, move: Move) -> State:
    return state._replace(events=(*state.events, e.Shown(move.seat, move.mine, state.hands[move.seat][move.mine])))


def _next_turn(state: State, *events: e.Event) -> State:
    """Pass the turn to the next player who has a face-down card; with no turn left, the showdown follows."""
    order = state.score.order
    for seat in order if state.turn is None else order[order.index(state.turn) + 1 :]:
        if not state.face_up.issuperset(state.hands[seat]):
            return _waiting(state, seat, None, events)
    return _show_down(state, *events)


def _waiting(state: State, turn: Seat, asked: e.Asked | None, events: tuple[e.Event, ...]) -> State:
    # Nearly every move ends here, and building the state is twice as fast as `_replace`.
    rules, score, hands, _, _, face_up, earlier, players, discards, deck, _ = state
    return State(rules, score, hands, turn, asked, face_up, earlier + events, players, discards, deck)


def _show_down(state: State, *events: e.Event, verdict: e.Showdown | None = None) -> State:
    rules, score, hands = state.rules, state.score, state.hands
    showdown = verdict or judge(rules, score, hands)
    settled = settle(rules, score, showdown)
    round = (*state.events, *events, showdown, settled)
    discards = state.discards.after(round) if rules.shuffle == "when_empty" else state.discards
    return State(rules, settled.score, hands, events=round, players=state.players, discards=discards, deck=state.deck)


def _put(hands: tuple[Hand, ...], seat: Seat, place: int, card: Card) -> tuple[Hand, ...]:
    hand = hands[seat]
    return (*hands[:seat], (*hand[:place], card, *hand[place + 1 :]), *hands[seat + 1 :])


_CLAUSES = {
    "keep": _keep,
    "swap": _ask,
    "accept": _swap,
    "give": _swap,
    "block": _block,
    "pass": _pass,
    "cut": _cut,
    "stop": _stop,
    "show": _show,
}
