"""Characters, and opponents as users name them."""

import pytest

from game.storage.cast import cast, check_names, find_character, named_opponents
from game.storage.errors import BadInput
from tests.bad_input import refused


def test_characters_are_found_in_any_letter_case():
    assert all(find_character(each.player.name.upper()) is each for each in cast())
    assert (find_character("colonel").player.name, find_character("Nobody")) == ("The Colonel", None)


def test_a_skill_borrows_the_name_of_a_character_who_is_not_at_the_table():
    names = [each.player.name for each in cast()]
    *experts, named = named_opponents(["expert", "Expert", names[0]], taken=names[1:-2])
    assert named == cast()[0].player
    assert {each.name for each in experts} == set(names[-2:])
    assert all((each.skill, each.nerve, each.tells) == ("expert", 0, 0) and each.portrait for each in experts)


@pytest.mark.parametrize(
    ("words", "why"), [(["expret"], '"expert"'), (["Mabel", "mabel"], "two players"), (["book"] * 25, "too many")]
)
def test_opponents_who_cannot_sit_down(words, why):
    with refused(why):
        named_opponents(words, [])


@pytest.mark.parametrize(
    "names", [[""], [" "], ["x" * 25], ["Zoë", "ZOE\u0308"], ["a\nb"], ["a\0"], ["\udcff"]], ids=ascii
)
def test_names_that_will_not_do(names):
    with pytest.raises(BadInput):
        check_names(names)
