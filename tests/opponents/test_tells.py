"""Hesitation and faces."""

from random import Random

import pytest

from game.opponents.tells import Manner, manner
from game.rules.cards import RANKS
from game.rules.players import SKILLS, Player
from game.rules.state import view_for
from game.storage.cast import cast
from tests.rules.notation import play


def manners(position: str, tells: float, seat: int = 0, rules: str = "classic") -> list[Manner]:
    view = view_for(play(position, rules=rules), seat)
    return [manner(view, Player("", "book", tells=tells), lambda _, seed=seed: Random(seed)) for seed in range(200)]


def test_without_tells_nothing_depends_on_the_card():
    assert {each for rank in RANKS[1:] for each in manners(f"{rank}H, 9S:", 0)} == {Manner()}


def test_a_low_card_worries_a_middling_one_takes_thought_and_a_high_one_pleases():
    shown = [manners(f"{rank}H, 9S:", 1)[0] for rank in RANKS[1:]]
    assert [each.mood for each in shown] == ["worried"] * 4 + ["calm"] * 4 + ["pleased"] * 5
    assert [each.pause > 0 for each in shown] == [False] * 4 + [True] * 4 + [False] * 5


def test_a_middling_card_shows_when_it_is_asked_for_too():
    assert manners("2H, 7S:", 1, seat=1)[0].pause


def test_a_hand_of_three_is_judged_among_hands_of_three():
    assert manners("6H 9H JH, 2S 3S 4S:", 1, rules="three-card")[0].mood == "pleased"


@pytest.mark.parametrize("tells", [0.2, 0.8])
def test_it_shows_as_often_as_tells_says(tells):
    assert sum(each.mood == "pleased" for each in manners("QH, 9S:", tells)) / 200 == pytest.approx(tells, abs=0.07)


def test_the_twelve_regulars_have_every_skill_and_a_short_bio():
    assert len(cast()) == 12
    assert {each.player.skill for each in cast()} == set(SKILLS)
    for each in cast():
        assert len(each.bio) <= 60
