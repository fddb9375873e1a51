"""What a move costs: the chance of losing, but for the last two players a tie is neither a loss nor a win."""

from math import comb

from game.opponents.beliefs import Beliefs
from game.opponents.odds import chance_of_losing
from game.rules.cards import Card
from game.rules.moves import Move
from game.rules.view import View

COST_TOLERANCE = 1e-7  # costs closer than this are equal


def cost(beliefs: Beliefs, move: Move, enough: float = 1.0) -> float:
    """From 0 for sure safety to 1 for losing alone. The sum may stop once it has reached `enough`."""
    tie = tie_cost(beliefs.view)
    if tie == 1:
        return chance_of_losing(beliefs, move, enough)
    return tie * chance_of_losing(beliefs, move) + (1 - tie) * chance_of_losing(beliefs, move, alone=True)


def tie_cost(view: View) -> float:
    """How far losing together lies from winning the round, 0, to losing it alone, 1."""
    score, rules = view.score, view.rules
    if len(score.order) > 2 or rules.ties != "all_lose":
        return 1.0
    assert view.seat is not None
    mine, theirs = (score.lives[seat] + rules.grace for seat in (view.seat, score.left_of(view.seat)))
    if mine == theirs == 1:
        return 1 - 1 / len(score.lives) if rules.last_tie == "styner" else 0.5
    won, lost, tied = _outlasts(mine, theirs - 1), _outlasts(mine - 1, theirs), _outlasts(mine - 1, theirs - 1)
    return (won - tied) / (won - lost)


def _outlasts(mine: int, theirs: int) -> float:
    """The chance of winning with these lives, if each round were the toss of a coin."""
    rounds = mine + theirs - 1
    return float(sum(comb(rounds, lost) for lost in range(mine)) / 2**rounds)


def changes(beliefs: Beliefs) -> list[list[Move]]:
    """The swaps or cuts that part with the lowest card, in groups that the seat cannot tell apart."""
    view = beliefs.view
    mine = min(beliefs.history.face_down, key=lambda place: view.rules.strength[view.hand[place].rank])
    if beliefs.seat == view.score.dealer:
        return [[Move("cut", beliefs.seat, mine)]]
    neighbour = beliefs.histories[view.score.left_of(beliefs.seat)]
    groups: dict[Card | None, list[Move]] = {}
    for theirs in neighbour.face_down:
        groups.setdefault(neighbour.dealt[theirs], []).append(Move("swap", beliefs.seat, mine, theirs))
    return list(groups.values())
