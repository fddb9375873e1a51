from game.rules.events import Exchange, Kept, Swapped


def test_values_are_equal_only_with_the_same_class_and_fields():
    assert len({Swapped(0, 1, 0, 0), Swapped(0, 1, 0, 0), Swapped(0, 2, 0, 0), Exchange(0, 1, 0, 0)}) == 3


def test_a_value_prints_its_fields():
    assert repr(Kept(2)) == "Kept(seat=2)"
