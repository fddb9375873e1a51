"""Putting a position, in record notation, to a computer seat or the coach."""

from dataclasses import replace
from random import Random

from game.host.game import Game
from game.opponents import rote
from game.opponents.advice import Advice
from game.opponents.reasoning import Reasoning
from game.opponents.slices import finish
from game.opponents.solutions import Solutions
from game.rules.moves import Move
from game.rules.options import CLASSIC, Rules
from game.rules.players import Player
from game.rules.record import Record
from game.rules.state import view_for
from tests.rules.notation import parsed, play, record_text

SOLUTIONS = Solutions()  # shared by the tests, for speed


def chosen(skill: str, position: str, rules: str = "classic", nerve: int = 0, seed: int = 0) -> Move:
    state = play(position, rules=rules)
    player = Player("", skill, nerve)
    given = view_for(state, state.mover), player, lambda _: Random(seed)
    return finish(Reasoning(state.rules, SOLUTIONS).choose(*given)) if skill == "expert" else rote.choose(*given)


def advice(*rounds: str, rules: str = "classic") -> Advice:
    game = Game(parsed(record_text(*rounds, rules=rules))[0], solutions=SOLUTIONS)
    return game.advice(game.view(None).mover)


def losing(advice: Advice) -> dict[str, float]:
    return {move.kind: odds.lose for move, odds in advice.odds.items()}


def seated(*skills: str | None) -> tuple[Player, ...]:
    return tuple(Player(f"Seat {seat + 1}", skill) for seat, skill in enumerate(skills))


def new_game(*skills: str | None, rules: Rules = CLASSIC, seed: int = 0) -> Game:
    return Game(Record(rules, seated(*skills), len(skills) - 1, seed=seed), solutions=SOLUTIONS)


def game_at(*rounds: str, skills: tuple[str | None, ...], rules: str = "classic") -> Game:
    return Game(
        replace(parsed(record_text(*rounds, rules=rules))[0], players=seated(*skills), seed=0), solutions=SOLUTIONS
    )


def finished(game: Game) -> Game:
    while game.advance():
        pass
    return game
