from collections import defaultdict
from random import Random

import pytest

from game.host.told import public_events
from game.rules.players import Player
from game.rules.record import states
from game.solo.remarks import CHANCES, Chatter, Rota, lines
from game.storage.cast import cast, find_character
from game.storage.folders import progress_folder
from game.words.solo.remarks import spoken
from game.words.translator import ENGLISH
from tests.solo.games import ANN, remarks_in_games, scripted

NELL, MABEL = (find_character(name).player for name in ("Nell", "Mabel"))
OCCASIONS = {(speaker, line): occasion for (speaker, occasion), said in lines().items() for line in said}


class Talkative(Random):
    def random(self):
        return 0.0


def talk(record, run=0, you=None):
    chatter, said = Chatter(Rota(), lambda person, regular: run, Talkative()), []
    for state, news in states(record):
        events = public_events(state.events)
        for end in range(len(events) - len(public_events(news)), len(events)):
            said += chatter.remarks(record.players, events[: end + 1], you)
    return said


def heard(record, **details):
    names = [player.name for player in record.players]
    return [(names[it.seat], OCCASIONS[names[it.seat], it.line]) for it in talk(record, **details)]


@pytest.mark.parametrize("name", [each.player.name for each in cast()])
def test_each_regular_has_six_lines_for_the_common_occasions_and_one_for_someone_with_no_name(name):
    assert all(len(set(lines()[name, each])) >= 6 for each in ("deal", "block", "blocked", "lose", "safe"))
    assert all(any("{" not in line for line in lines()[name, each]) for each in CHANCES)


def test_in_ten_games_no_line_comes_again_until_the_others_are_used():
    said = defaultdict(list)
    for speaker, line in remarks_in_games(10):
        said[speaker, OCCASIONS[speaker, line]].append(line)
    assert any(len(each) > len(lines()[key]) > 2 for key, each in said.items())
    for key, each in said.items():
        size = min(len(each), len(lines()[key]))
        assert all(len(set(each[at : at + size])) == size for at in range(len(each) - size + 1))


def test_they_notice_what_happens_to_a_person():
    ace = scripted([ANN, NELL], ("AH 9S", "swap, give, keep"), dealer=0)
    assert heard(ace) == [("Nell", "ace")]
    assert heard(scripted([ANN, NELL], ("2H 9S", "keep, keep"), lives=2, dealer=1))[-1] == ("Nell", "last_life")
    block, quiet = ("2C KH", "swap, block"), ("QH 9C", "keep, keep")
    twice = heard(scripted([ANN, NELL], block, quiet, block, lives=9, dealer=0))
    assert [each for _, each in twice if each in ("blocked", "twice")] == ["blocked", "twice"]
    assert heard(ace, run=3)[0] == ("Nell", "run")


def test_a_name_is_used_only_if_there_is_one():
    ace = scripted([ANN, NELL], ("AH 9S", "swap, give, keep"), dealer=0)
    assert any("Ann" in spoken(ENGLISH, remark) for _ in range(2) for remark in talk(ace))
    assert not any("{" in remark.line for _ in range(2) for remark in talk(ace, you=0))


def test_one_answers_another():
    assert heard(scripted([ANN, NELL, MABEL], ("9H 2S QD", "keep, keep, keep")))[-2:] == [
        ("Nell", "lose"),
        ("Mabel", "Nell"),
    ]


def test_nobody_else_speaks_in_a_regulars_voice():
    assert not heard(scripted([Player("Nell"), Player("Kit", "book")], ("2H 9S", "keep, keep")))


@pytest.mark.parametrize("damage", [b"{", b"[1]", b'{"Nell: win": "x"}', b'{"Nell: win": Infinity}', b"\xff"])
def test_a_damaged_rota_starts_again(damage):
    progress_folder().mkdir()
    (progress_folder() / "remarks.json").write_bytes(damage)
    assert Rota().next_line("Nell", "win", False) == lines()["Nell", "win"][0]
