"""`advise`: the odds of each move, for a record that stops in mid-round."""

from argparse import Namespace
from pathlib import Path
from typing import Any

from game.cli.output import each_file
from game.host.game import Game
from game.rules.moves import Move
from game.storage.errors import BadInput
from game.storage.notation import hand_text, move_text
from game.storage.record import read_record


def run(args: Namespace) -> int:
    return each_file(args.files, args.json, _report)


def _report(path: Path) -> tuple[dict[str, Any], str]:
    record = read_record(path)
    game = Game(record)
    table = game.view(None)
    if table.mover is None:
        over = "the game is over" if table.score.winners else "no round is being played"
        raise BadInput(f"{over}, so it is nobody's turn; give a record that stops in mid-round")
    name, advice = record.players[table.mover].name, game.advice(table.mover)
    odds = {_named(move, record.rules.cards): each for move, each in advice.odds.items()}
    moves = {move: {"lose": round(each.lose, 6), "play": round(each.play, 6)} for move, each in odds.items()}
    width = max(map(len, odds))
    lines = [
        f"{name}, holding {hand_text(game.view(table.mover).hand)}, should {_named(advice.best, record.rules.cards)}.",
        advice.why,
        f"  {'':{width}}   loses  an Expert plays it",
        *(f"  {move:{width}}  {each.lose:6.1%}  {each.play:6.1%}" for move, each in odds.items()),
    ]
    return {"player": name, "moves": moves}, "\n".join(lines)


def _named(move: Move, cards: int) -> str:
    """As in a record, but a cut has no card yet, and a card that cannot block is accepted like one that could."""
    if move.kind == "cut":
        return f"cut for {move.mine + 1}" if cards > 1 else "cut"
    return "accept" if move.kind == "give" else move_text(move, cards)
