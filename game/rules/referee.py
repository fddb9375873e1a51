"""Refuses what the rules do not allow, and says why."""

from game.rules.cards import Card
from game.rules.moves import ASIDES, Deal, IllegalMove, Input, Move
from game.rules.state import State, face_down, legal_moves
from game.rules.words import counted


def verify(state: State, input: Input) -> None:
    if state.score.winners:
        raise IllegalMove("the game is already over")
    if isinstance(input, Deal):
        return _verify_deal(state, input)
    if not 0 <= input.seat < len(state.hands):
        raise IllegalMove(f"there is no seat {input.seat + 1}; the seats are 1 to {len(state.hands)}")
    choice = input._replace(card=None) if input.kind == "cut" else input
    # The same list makes the buttons, so they and the rules cannot disagree.
    if choice not in legal_moves(state, input.seat):
        raise IllegalMove(_why_not(state, input))
    if input.kind == "cut":
        if input.card is None:
            raise IllegalMove("a cut must name the card that came from the deck")
        _verify_cards(state, [input.card, *[card for hand in state.hands for card in hand]])
    return None


def _verify_deal(state: State, deal: Deal) -> None:
    if state.turn is not None:
        raise IllegalMove("the round before is not finished")
    if len(deal.hands) != len(state.score.order):
        raise IllegalMove(f"{counted(len(deal.hands), 'hand')} dealt, but {len(state.score.order)} players are in")
    for hand in deal.hands:
        if len(hand) != state.rules.cards:
            raise IllegalMove(f"a hand has {counted(len(hand), 'card')}, but these rules deal {state.rules.cards}")
    _verify_cards(state, [card for hand in deal.hands for card in hand])


def _verify_cards(state: State, cards: list[Card]) -> None:
    for card in cards:
        if card not in state.rules.deck:
            raise IllegalMove(f"{card} is not in the deck")
        if cards.count(card) > 1:
            raise IllegalMove(f"{card} comes from the deck twice in one round")


def _why_not(state: State, move: Move) -> str:
    if state.turn is None:
        return "the round is over"
    if move.seat not in state.score.order:
        return f"seat {move.seat + 1} is out"
    if move.kind == "stop":
        return f"seat {move.seat + 1} has no face-down King" if state.rules.king_stop else "King Stop is not in play"
    if move.kind not in ASIDES and (reason := _why_not_now(state, move)):
        return reason
    if move.mine not in face_down(state, move.seat):
        return _why_not_place(state, move.mine, f"seat {move.seat + 1}'s")
    return _why_not_place(state, move.theirs, "the neighbour's")


def _why_not_now(state: State, move: Move) -> str | None:
    if move.seat != state.mover:
        return f"it is not seat {move.seat + 1}'s turn"
    if state.asked:
        can_deny = Move("block", move.seat) in legal_moves(state, move.seat)
        return "the swap waits for its answer: block or accept" if can_deny else "the card asked for cannot block"
    if move.kind in ("block", "accept", "give"):
        return "no swap waits for an answer; there is one only when the card asked for could block or refuse"
    if move.seat == state.score.dealer:
        return "the dealer cannot swap, only keep or cut" if move.kind == "swap" else None
    return "only the dealer cuts; this player may keep or swap" if move.kind == "cut" else None


def _why_not_place(state: State, place: int, whose: str) -> str:
    if not 0 <= place < state.rules.cards:
        return f"there is no card {place + 1} in a hand of {state.rules.cards}"
    return f"{whose} card is face-up, and a face-up card never moves"
