"""`advise`: the odds of each move, for a record that stops in mid-round."""

from argparse import Namespace
from pathlib import Path
from typing import Any

from game.cli.output import each_file
from game.opponents.coach import advise
from game.opponents.memory import Memory
from game.rules.moves import Move
from game.rules.players import MOST_SEATS
from game.rules.state import view_for
from game.rules.view import seen_by
from game.storage.errors import BadInput
from game.storage.notation import hand_text, move_text
from game.storage.record import Record, read_game, states

QUICKLY_SOLVED = 5  # seats


def run(args: Namespace) -> int:
    return each_file(args.files, args.json, _report)


def _report(path: Path) -> tuple[dict[str, Any], str]:
    record, state = read_game(path)
    if state.mover is None:
        over = "the game is over" if state.score.winners else "no round is being played"
        raise BadInput(f"{over}, so it is nobody's turn; give a record that stops in mid-round")
    view, names = view_for(state, state.mover), [player.name for player in record.players]
    name, advice = names[state.mover], advise(view, _memory(record, len(state.score.order)), names)
    odds = {_named(move, record.rules.cards): each for move, each in advice.odds.items()}
    moves = {move: {"lose": round(each.lose, 6), "play": round(each.play, 6)} for move, each in odds.items()}
    width = max(map(len, odds))
    lines = [
        f"{name}, holding {hand_text(view.hand)}, should {_named(advice.best, record.rules.cards)}.",
        advice.why,
        f"  {'':{width}}   loses  an Expert plays it",
        *(f"  {move:{width}}  {each.lose:6.1%}  {each.play:6.1%}" for move, each in odds.items()),
    ]
    return {"player": name, "moves": moves}, "\n".join(lines)


def _memory(record: Record, players: int) -> Memory:
    """Solving every large table that the game has passed through would take several times as long as all the rest."""
    memory = Memory(record.rules, unsolved=range(max(players, QUICKLY_SOLVED) + 1, MOST_SEATS + 1))
    for state, _ in states(record):
        if state.turn is None:
            memory.watch(seen_by(state.events, None))
    return memory


def _named(move: Move, cards: int) -> str:
    """As in a record, but a cut has no card yet, and a card that cannot block is accepted like one that could."""
    if move.kind == "cut":
        return f"cut for {move.mine + 1}" if cards > 1 else "cut"
    return "accept" if move.kind == "give" else move_text(move, cards)
