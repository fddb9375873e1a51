"""`advise`: the odds of each move, for a record that stops in mid-round."""

from argparse import Namespace
from functools import partial
from pathlib import Path
from typing import Any

from game.cli.output import each_file
from game.host.game import Game
from game.host.replay import is_secret
from game.opponents.solutions import Solutions
from game.rules.facts import Fact
from game.rules.moves import Move
from game.storage.errors import BadInput
from game.storage.notation import hand_text, move_text
from game.storage.problems import Problem
from game.storage.record import read_record
from game.words import hints, odds
from game.words.table.voice import Voice
from game.words.translator import Translator


def run(args: Namespace, t: Translator) -> int:
    return each_file(args.files, args.json, partial(_report, t, Solutions()), t)


def _report(t: Translator, solutions: Solutions, path: Path) -> tuple[dict[str, Any], str]:
    record = read_record(path)
    game = Game(record, solutions=solutions)
    mover, cards, names = game.state.mover, record.rules.cards, [player.name for player in game.players]
    if mover is None:
        raise BadInput(Fact(Problem.NO_TURN_AFTER_END if game.state.score.winners else Problem.NO_TURN_BETWEEN_ROUNDS))
    people = [seat for seat, player in enumerate(game.players) if player.belongs_to_person]
    if is_secret(record, path) and people != [mover]:
        raise BadInput(Fact(Problem.ADVICE_IS_SECRET, name=names[mover]))
    advice = game.advice(mover)
    moves = {_named(move, cards): each for move, each in advice.odds.items()}
    width, column = max(map(len, moves)), max(len(t(odds.LOSES)), len(t.percent(1, 1)))
    lines = [
        Voice(t, game.players).of_one(
            odds.SHOULD, mover, hand=hand_text(game.view(mover).hand), move=_named(advice.best, cards)
        ),
        hints.why(t, advice, names),
        f"  {'':{width}}  {t(odds.LOSES):>{column}}  {t(odds.EXPERT_PLAYS)}",
        *(
            f"  {move:{width}}  {t.percent(each.lose, 1):>{column}}  {t.percent(each.play, 1):>{column}}"
            for move, each in moves.items()
        ),
    ]
    figures = {move: {"lose": round(each.lose, 6), "play": round(each.play, 6)} for move, each in moves.items()}
    return {"player": names[mover], "moves": figures}, "\n".join(lines)


def _named(move: Move, cards: int) -> str:
    """As in a record, but a cut has no card yet, and a card that cannot block is accepted like one that could."""
    if move.kind == "cut":
        return f"cut for {move.mine + 1}" if cards > 1 else "cut"
    return "accept" if move.kind == "give" else move_text(move, cards)
