"""Finds positions in which one move is clearly, but only just, the better."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from game.host.game import Game
from game.opponents import rote
from game.opponents.advice import Advice
from game.opponents.chain.evaluator import chain_is_accurate
from game.opponents.coach import advise
from game.opponents.solutions import Solutions
from game.rules import events as e
from game.rules.moves import Deal, Move
from game.rules.options import CLASSIC
from game.rules.players import Player
from game.rules.record import Record
from game.rules.view import View
from game.storage.notation import hand_text, move_text, parse_hand, parse_move
from game.storage.rule_file import preset

LEAST_GAP, MOST_GAP = 0.03, 0.15  # between the two moves' chances of losing
PRESETS = ("classic", "classic", "classic", "cuckoo", "cuckoo", "scottish", "card-room", "coucou")
SEATS = (3, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9)
SURE_THINGS = 0.12  # the share of positions with a safe card that are used, or Keep would usually be right
EXPERT = Player("", "expert")  # the coach's odds are true of Experts, whom it expects in a first round
_BOOK = Player("", "book")


class Position(NamedTuple):
    """A first round among Experts, up to someone's turn. Its text is like "classic: 4H 9S KD: swap, give"."""

    preset: str
    cards: str  # in turn order
    moves: str

    def __str__(self) -> str:
        return ": ".join(self)

    def record(self, seed: int = 0) -> Record:
        hands = tuple((card,) for card in parse_hand(self.cards))
        game = Game(_table(self.preset, len(hands), seed))
        game.apply(Deal(hands))
        for text in filter(None, self.moves.split(", ")):
            assert game.state.mover is not None
            game.apply(parse_move(text, game.state.mover, 1))
        return game.record


class CloseCall(NamedTuple):
    """A position, and what the coach makes of it."""

    position: Position
    view: View
    advice: Advice


def parse_position(text: str) -> Position:
    return Position(*(part.strip() for part in text.split(":")))


def gap(advice: Advice) -> float:
    """By how much the best move is safer than the other."""
    return min(odds.lose for move, odds in advice.odds.items() if move != advice.best) - advice.odds[advice.best].lose


def fools_the_book(view: View, advice: Advice) -> bool:
    return rote.choose(view, _BOOK, Random) != advice.best


def rating(view: View, advice: Advice) -> int:
    """How hard it is: the closer the harder, and more so against the rule of thumb or under house rules."""
    closeness = (MOST_GAP - gap(advice)) / (MOST_GAP - LEAST_GAP)
    twists = fools_the_book(view, advice) + (view.rules != CLASSIC) - _is_sure(advice)
    return round(750 + 550 * closeness + 100 * twists)


def gist(view: View) -> object:
    """The same for two positions that differ only in suits and hidden cards."""
    seen = [
        event.hand[0].rank if isinstance(event, e.Looked) else (type(event), getattr(event, "card", (0,))[0])
        for event in view.events
    ]
    return view.rules.name, len(view.players), *seen


def close_calls(dice: Random, solutions: Solutions) -> Iterator[CloseCall | None]:
    """Without end, and never the same twice. It gives None at each pause in the search."""
    tried: set[object] = set()
    while True:
        stem = dice.choice(PRESETS)
        game = Game(_table(stem, dice.choice(SEATS), dice.getrandbits(64)), solutions=solutions)
        while game.advance() and (seat := game.state.mover) is not None:
            view = game.view(seat)
            if _may_be_close(view) and gist(view) not in tried:
                tried.add(gist(view))
                if not chain_is_accurate(beliefs := (yield from game.beliefs(seat))):
                    break  # sampled odds are too rough to tell three points from two
                advice = yield from advise(beliefs)
                if _is_close(view, advice) and (not _is_sure(advice) or dice.random() < SURE_THINGS):
                    yield CloseCall(_position(stem, game.record), view, advice)
            yield from game.get_ready()
            yield None


def _is_close(view: View, advice: Advice) -> bool:
    """The coach's odds are rougher at a large table, so each seat past the sixth asks for one more point."""
    return LEAST_GAP + 0.01 * max(0, len(view.players) - 6) <= gap(advice) <= MOST_GAP


def _is_sure(advice: Advice) -> bool:
    return advice.odds[advice.best].lose < 0.001


def _may_be_close(view: View) -> bool:
    """A turn with a choice, and neither the worst card nor one of the best."""
    ranks = view.rules.ranks
    has_choice = any(move.kind in ("swap", "cut") for move in view.moves)
    return has_choice and view.hand[0].rank in ranks[1:-3]


def _table(stem: str, seats: int, seed: int) -> Record:
    rules = preset(stem).rules
    assert rules
    return Record(rules, (EXPERT,) * seats, seats - 1, seed=seed)


def _position(stem: str, record: Record) -> Position:
    deal, *moves = record.inputs
    assert isinstance(deal, Deal)
    texts = [move_text(move, 1) for move in moves if isinstance(move, Move)]
    return Position(stem, " ".join(map(hand_text, deal.hands)), ", ".join(texts))
