"""The coach's odds for one decision, as bars, and the reason."""

from game.rules.moves import Move
from game.solo.verdicts import Verdict
from game.ui.paint import palette
from game.ui.paint.stage import grown
from game.ui.paint.text import BODY, NAME
from game.ui.solo import parts
from game.ui.widgets.blocks import Block, Box, Line, Row, Stack, Words
from game.ui.widgets.page import caption
from game.words import hints
from game.words.solo import puzzles as words
from game.words.translator import Translator


def explanation(t: Translator, verdict: Verdict, reason: bool = True) -> Block:
    """A bar for the best move of each kind, and for the one that was made."""
    view, made, advice = verdict
    by_kind = {move.kind: move for move in sorted(advice.odds, key=lambda move: -advice.odds[move].cost)}
    by_kind[advice.best.kind] = advice.best
    if verdict.right:
        by_kind[made.kind] = made
    moves = [move for move in advice.odds if move == made or move in by_kind.values()]
    longest = max(0.25, *(advice.odds[move].lose for move in moves))

    def bar(move: Move) -> Block:
        lose = advice.odds[move].lose
        colour = palette.GOOD if move == by_kind[advice.best.kind] else palette.LOSS if move == made else palette.FADED
        label = Box(Line(words.move_name(t, view, move), NAME), across=grown(170))
        share = parts.bar(lose / longest, colour, 18)
        return Row([label, share, Box(Line(t.percent(lose), NAME.inked(colour), 1), across=grown(64))], 12)

    lines = [caption(t(words.CHANCE_OF_LOSING), 0.5), *map(bar, moves)]
    why = hints.why(t, advice, [player.name for player in view.players])
    return Stack([*lines, Box(Words(why, BODY, 0.5), 0, 6)] if reason else lines, 4)
