"""What a person's slips in one game cost, for the par star."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from game.analysis.review import Decision, review
from game.host.game import Game
from game.opponents import tells
from game.opponents.sampling.deals import Deals
from game.opponents.sampling.evaluator import WARM_UP
from game.opponents.sampling.model import Model
from game.opponents.sampling.playouts import Playouts
from game.opponents.slices import Sliced
from game.opponents.solutions import Solutions
from game.rules.cards import Hand
from game.rules.moves import ANSWERS, ASIDES, Deal, Input, Move
from game.rules.players import Player, Seat
from game.rules.record import Record
from game.rules.view import View
from game.solo.progress import Scorecard

MOST_DEALS, BATCH = 4000, 100
DOUBT = 2  # a slip is forgiven unless it is worse by more than this many standard errors


class Tell(NamedTuple):
    """What a character's manner gave away about some cards."""

    cards: Hand
    mood: str


def scorecard(record: Record, seat: Seat, solutions: Solutions) -> Sliced[Scorecard]:
    """Turning a swap down with a good card is no real choice, so answers count only when they are slips."""
    decisions = (yield from review(record, [seat], solutions))[seat].decisions
    cost = 0.0
    for slip in filter(lambda each: each.is_slip, decisions):
        if not (yield from _a_tell_made_right(record, slip, solutions)):
            cost += slip.cost
    return Scorecard(sum(each.is_slip or each.made.kind not in ANSWERS for each in decisions), round(cost, 4))


def _a_tell_made_right(record: Record, slip: Decision, solutions: Solutions) -> Sliced[bool]:
    """Play both moves out, on only those deals that fit what the faces and pauses of the round gave away."""
    began = max(at for at, input in enumerate(record.inputs[: slip.input]) if isinstance(input, Deal)) + 1
    game = Game(replace(record, inputs=record.inputs[:began]), solutions=solutions)
    shown = list(_tells(game, record.inputs[began : slip.input]))
    if not shown:
        return False
    beliefs = yield from game.beliefs(slip.made.seat)
    model, dice, mood = Model(beliefs), Random(slip.input), cache(lambda cards: _mood(beliefs.view, cards))
    yield from model.prepare()
    deals, playouts = Deals(beliefs, model, dice), Playouts(beliefs, model)
    place = {card: (seat, at) for seat, hand in enumerate(game.state.hands) for at, card in enumerate(hand)}
    extra: list[float] = []  # what the move cost beyond the coach's, deal by deal
    for count in range(-WARM_UP, MOST_DEALS):
        deals.redeal()
        hands = deals.hands()
        if not count % 20:
            yield
        if count < 0 or any(
            mood(tuple(hands[seat][at] for seat, at in map(place.__getitem__, tell.cards))) != tell.mood
            for tell in shown
        ):
            continue
        case = dice.choice(deals.deck()), [dice.random() for _ in hands]
        extra.append(playouts.play(hands, slip.made, *case).cost - playouts.play(hands, slip.better, *case).cost)
        if not len(extra) % BATCH and abs(fmean(extra)) >= 2 * DOUBT * _error(extra):
            break
    return len(extra) < 2 or fmean(extra) <= DOUBT * _error(extra)


def _tells(game: Game, inputs: Sequence[Input]) -> Iterator[Tell]:
    """Play the inputs, and give what the characters showed as they moved."""
    for input in inputs:
        if isinstance(input, Move) and input.kind not in ASIDES and game.manner(input.seat) != tells.Manner():
            hand, asked = game.state.hands[input.seat], game.state.asked
            yield Tell((hand[asked.theirs],) if asked else hand, game.manner(input.seat).mood)
        game.apply(input)


def _mood(view: View, cards: Hand) -> str:
    """The face that a character with these cards makes when it gives them away."""
    return tells.manner(view._replace(hand=cards, asked=None), Player("", tells=1.0), Random).mood


def _error(values: list[float]) -> float:
    return stdev(values) / sqrt(len(values))
