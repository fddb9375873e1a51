from datetime import date, timedelta

import pytest

from game.data import data_path
from game.host.seating import new_record, seat_players
from game.rules.options import Rules
from game.rules.players import Player
from game.solo.journal import Answered, Played
from game.solo.progress import Progress
from game.solo.tour import Star, tour
from game.solo.trophies import trophies
from tests.solo.games import ANN, judged, played_out, scripted, simulated
from tests.storing import game

B, C, D = (Player(name, "book") for name in "BCD")
EXPERTS = [each._replace(skill="expert") for each in (B, C, D)]


def duel(*losers, **rules):
    return game([ANN, B], *losers, **rules)


def many(games, **details):
    return [Played("ann", str(at), "Classic", True, [], [], [], [])._replace(**details) for at in range(games)]


def answers(days, right=True):
    dates = [str(date(2027, 2, 26) + timedelta(day)) for day in range(days)]
    return [Answered("ann", f"{day} {at}", right, 1000, day, at) for day in dates for at in range(5)]


def won_against(others):
    players = seat_players([ANN._replace(extra_lives=5)], others)
    games = (played_out(new_record(Rules(lives=1), players, seed), "regular") for seed in range(20))
    return next(each for each in games if judged(each).won)


BLOCK = ("2C KH", "swap, block")

# By trophy: what earns it, and what nearly does.
STORIES = {
    "first-win": (duel("B"), duel("Ann")),
    "hot-potato": tuple(
        scripted([ANN, B, C], (f"{card} 9S 5D", "swap, give, swap, give, keep"), dealer=1) for card in ("AH", "2H")
    ),
    "nerve": tuple(scripted([ANN, B], ("3H 2C", "keep, keep"), lives=lives) for lives in (1, 2)),
    "lucky-cut": tuple(scripted([ANN, B], (f"8H {card}", "keep, cut QS"), lives=1, dealer=0) for card in ("2C", "9C")),
    "brick-wall": tuple(scripted([ANN, B], *[BLOCK, ("QH 9C", "keep, keep")] * n, lives=9, dealer=0) for n in (3, 2)),
    "chase": tuple(
        scripted([ANN, B, C, D], (f"{card} 9S 5D 7C", "swap, give, swap, give, swap, give, cut QS"))
        for card in ("AH", "2H")
    ),
    "full-marks": (answers(1), [*answers(1, right=False)[:1], *answers(1)]),
    "thread": (duel(*["Ann"] * 4, *"BBBBB", lives=5), duel("B", *["Ann"] * 4, *"BBBB", lives=5)),
    "company": (game(["Ann", "Ben", "Cy"], "Ben", "Cy"), game(["Ann", "Ben", C], "Ben", "C")),
    "royal-decree": tuple(scripted([ANN, B], ("KH 2C", "stop 1"), king_stop=True, lives=lives) for lives in (1, 2)),
    "grace": (duel("Ann", "B", "B", grace=True), duel("B", "B", grace=True)),
    "untouched": (game([ANN, B, C, D], *"BCD"), game([ANN, B, C, D], "Ann", *"BBCCDD", lives=2)),
    "week": (answers(7, right=False), [*answers(3), *answers(8)[16:]]),
    "house-guest": tuple([it._replace(rules=it.key) for it in many(games)] for games in (5, 4)),
    "giant-killer": (game([ANN, *EXPERTS], *"BCD"), game([ANN, *EXPERTS[:2], D], *"BCD")),
    "full-house": (won_against(9), won_against(8)),
    "hat-trick": (many(3), [it._replace(won=it.key != "2") for it in many(5)]),
    "last-orders": tuple(
        [it._replace(pub=pub.id, stars=stars) for it, pub in zip(many(8), tour().pubs, strict=True)]
        for stars in ([Star.OUTLAST, Star.PAR], [Star.OUTLAST])
    ),
    "mantelpiece": tuple(many(games, ahead_of=[it.regular.portrait for it in tour().keepsakes]) for games in (6, 5)),
    "constellation": tuple(
        [it._replace(pub=pub.id, stars=stars) for it, pub in zip(many(8), tour().pubs, strict=True)]
        for stars in (list(Star), [Star.OUTLAST, Star.WIN])
    ),
}


def earned(story):
    return {each.id for each in Progress(story if isinstance(story, list) else [judged(story)]).trophies}


@pytest.mark.parametrize("trophy", trophies(), ids=lambda trophy: trophy.id)
def test_each_trophy_is_earned_by_its_story_and_not_by_a_near_miss(trophy):
    story, near_miss = STORIES[trophy.id]
    assert trophy.id in earned(story)
    assert trophy.id not in earned(near_miss)
    assert data_path("assets", "art", "trophies", f"{trophy.id}.svg").is_file()


def test_no_trophy_comes_of_every_first_game():
    firsts = [earned(simulated("classic", 4, seed)) for seed in range(12)]
    assert any(firsts)
    assert not set.intersection(*firsts)


def test_after_the_tour_the_goal_is_the_nearest_trophy():
    assert Progress(STORIES["last-orders"][0]).goal.id == "constellation"
