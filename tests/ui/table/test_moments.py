"""Each rule and each big moment can be seen and heard, and is told no sooner than it is shown."""

from itertools import pairwise
from random import Random

import pytest

from game.host.prompts import Ask
from game.rules import events as e
from game.rules.moves import Move
from game.rules.players import Player
from game.rules.record import Record
from game.storage.house_rules import find_rules
from game.storage.notation import parse_card
from game.ui.table.layout import layout_for
from game.ui.table.moving.director import Director
from game.ui.table.moving.scene import Scene
from game.words.translator import ENGLISH
from tests.host.matches import BEN, CY, Room, seated
from tests.rules.random_games import random_rules

STEP = 0.05
QUEENS, ACES = (parse_card("QS"), parse_card("QC")), (parse_card("AH"),)


class Film:
    """A director with no window, and every scene, sound and announcement that it has given."""

    def __init__(self, room, reduced=False):
        self.room, self.table, self.heard, self._reduced = room, room.table, [], reduced
        self.director = Director(room.table, self.heard.append)
        self.roll()

    def rest(self):
        view = self.table.view
        layout = layout_for(view.rules, view.players, view.dealt.circle)
        return Scene(view, layout, () if view.seat is None else (view.seat,))

    def roll(self, answer=None):
        """Give an answer, and play on until the table waits and is still."""
        self.scenes, self.announced, self.seconds, timeline = [], [], 0, self.director.timeline
        self.heard.clear()
        if answer is not None:
            prompt = self.table.prompt
            move = next(it for it in prompt.moves if answer in (it, getattr(it, "kind", "next")))
            assert self.table.answer(prompt.id, move)
        while self.director.tick(STEP, "normal", ENGLISH, False):
            self.seconds += STEP * bool(timeline.beats)
            self.scenes.append(timeline.move(self.rest, self._reduced))
            self.announced += [it for it in list(timeline.announcements)[:1] if it not in self.announced]
        return self

    @property
    def titles(self):
        return [said.title for said in self.announced]

    @property
    def banners(self):
        return list(dict.fromkeys(scene.banner for scene in self.scenes if scene.banner))


def film(deck, *answers, **options):
    found = Film(seated(deck, **options))
    for answer in answers:
        found.roll(answer)
    return found


def test_a_swap_that_is_passed_on_leaps_each_seat_and_reaches_the_deck():
    seen = film("3H QS QC 9D", "swap", pass_with=QUEENS)
    layout, (trace,) = seen.rest().layout, seen.rest().traces
    assert trace.stops == tuple(map(tuple, (*(layout.chairs[seat].hand for seat in range(3)), layout.deck)))
    assert (seen.heard.count("leap"), seen.banners) == (2, ["The swap goes on to the deck"])


def test_a_face_up_card_is_seen_to_stop_a_swap_that_was_passed_on():
    seen = film("3H QS KC 9D 5D", "swap", pass_with=QUEENS, kings_up=True)
    assert "A face-up card stops the swap" in seen.banners


def test_rules_that_the_table_would_not_show_are_announced_at_the_first_deal_only():
    seen = film("3H 8S 9C 5D", loser="highest", direction="anticlockwise")
    assert [said.detail for said in seen.announced] == ["The highest card loses. Play goes to the right."]
    assert any(scene.arrows_lit for scene in seen.scenes)
    assert "highest" in seen.roll("keep").heard
    assert not seen.roll("next").announced
    assert film("3H 8S 9C 5D", preset="pass-the-trash").announced[0].detail == "Aces play the King’s part."
    assert not film("3H 8S 9C 5D").announced


def test_the_deck_runs_down_and_is_shuffled_only_when_the_whole_pack_is():
    seen, shuffles = film("9H 9S 10C JD 8S 7D", shuffle="when_empty", pack=32, lives=9), []
    for _ in range(7):
        while seen.table.prompt.ask is not Ask.NEXT_ROUND:
            seen.roll(seen.table.prompt.moves[0])
        left = seen.rest().deck
        shuffled = seen.roll("next").table.tellable[0].shuffled
        decks, heaps = [scene.deck for scene in seen.scenes], [scene.discards for scene in seen.scenes]
        assert ("shuffle" in seen.heard) == ("The whole pack is shuffled" in seen.banners) == shuffled
        assert (max(decks), heaps[-1] == 0) == ((32, True) if shuffled else (left, False))
        assert decks[-1] + heaps[-1] + 5 == 32
        shuffles.append(shuffled)
    assert shuffles.count(True) == 1


@pytest.mark.parametrize(
    ("deck", "options", "titles", "coins"),
    [
        ("AH 8S 9C 5D", {}, [], 1),
        ("AH 8S 9C 5D", {"lives": 2}, ["Last life"], 1),
        ("AH 8S 9C 5D", {"double_with": ACES}, ["Double loss", "Last life"], 2),
        ("AH 8S 9C 5D", {"lives": 1, "grace": True}, ["On grace"], 1),
        ("AH 8S 9C 5D", {"lives": 1}, ["Out: 3rd of 3", "The last two"], 1),
        ("8H 8S 9C JD QD 5D", {"lives": 1}, ["Out: joint 4th of 5"], 2),
        ("AH 8S 5D", {"lives": 1}, [], 1),
        ("8H 8S 5D", {"lives": 1}, [], 0),
    ],
)
def test_what_a_round_comes_to_is_announced(deck, options, titles, coins):
    seen = film(deck, "keep", **options)
    assert (seen.titles, seen.heard.count("coin")) == (titles, coins)


def test_the_deciding_card_turns_last_under_the_lamp_and_only_then_is_the_showdown_told():
    seen = film("10H JS 9C 5D", "keep", lives=1)
    waiting = [scene for scene in seen.scenes if scene.lamp and not scene.cards[CY, 0].card]
    assert len(waiting) * STEP > 1.5
    assert all(scene.cards[BEN, 0].up == 1 and not scene.view.showdown for scene in waiting)
    assert {scene.banner for scene in waiting} == {"For your last life…"}
    assert seen.rest().lamp is None


def test_nobody_can_act_on_what_the_slow_showdown_has_shown():
    seen = film("KH JS 9C 5D", lives=1, king_stop=True)
    assert seen.table.answer(seen.table.prompt.id, Move("keep", 0))
    while not seen.director.timeline.move(seen.rest, False).cards[BEN, 0].card:
        seen.director.tick(STEP, "normal", ENGLISH, False)
    assert not seen.table.view.showdown
    assert not seen.room.throw(0)


def test_an_ordinary_round_has_no_lamp():
    assert not any(scene.lamp for scene in film("10H JS 9C 5D", "keep").scenes)


@pytest.mark.parametrize("reduced", [False, True])
def test_a_showdown_is_never_told_while_a_card_is_still_down(reduced):
    for seed in range(6):
        dice = Random(seed)
        players = (Player("Ann"), Player("Ben", "book"), Player("Cy", "novice"), Player("Di", "novice"))
        seen = Film(Room(Record(random_rules(dice), players, 0, seed=seed)), reduced)
        while seen.table.prompt.is_decision:
            seen.roll(dice.choice(seen.table.prompt.moves))
        first = next(at for at, scene in enumerate(seen.scenes) if scene.view.showdown)
        assert all(pose.card and pose.up > 0.5 for pose in seen.scenes[first - 1].cards.values())


def test_the_chase_runs_once_and_then_stays_on_the_felt():
    seen = film("AH 3S 2C KD", "swap")
    reached = [scene.traces[0].reached for scene in seen.scenes if scene.traces]
    assert reached == sorted(reached) and reached[0] < 0.1
    assert [(str(it.card), len(it.stops), it.reached) for it in seen.rest().traces] == [("AH", 3, 1)]


def test_a_thrown_king_lies_in_the_middle_until_the_showdown():
    seen = film("KH 8S 9C 5D", king_stop=True)
    assert seen.room.throw(0)
    stopped = [it for it in seen.roll().scenes if it.view.last(e.Thrown) and not it.cards[BEN, 0].card]
    assert stopped and all(scene.cards[0, 0].at == scene.layout.middle for scene in stopped)
    assert "slam" in seen.heard
    assert seen.rest().cards[0, 0].at == seen.rest().layout.place(0, 0)


def test_people_walk_to_and_from_their_seats():
    seen = film("9H 8S 10C JD 5D", "keep")
    faces = [{seat: chair.face for seat, chair in seen.rest().layout.chairs.items()}]
    assert seen.room.roster.leave(BEN) and seen.room.roster.join(Player("Zed", "book"))
    faces += [{seat: it.face for seat, it in scene.layout.chairs.items()} for scene in seen.roll("next").scenes]
    assert seen.banners == ["Ben leaves", "Zed joins"]
    for was, now in pairwise(faces):
        assert all(was[seat].distance_to(now[seat]) < 200 for seat in was.keys() & now.keys())
        coming_or_going = [(was | now)[seat] for seat in was.keys() ^ now.keys()]
        assert not any(0 < x < 1920 and 0 < y < 1080 for x, y in coming_or_going)


def test_a_seat_that_goes_to_the_computer_says_so():
    seen = film("9H 8S 10C 5D", "keep")
    assert seen.room.roster.hand_to_computer(0)
    assert seen.roll().banners == ["The computer plays for Ann"]


@pytest.mark.parametrize(("seats", "most"), [(5, 15), (20, 30)])
def test_a_round_in_which_everyone_swaps_is_short_at_any_table(seats, most):
    low = [parse_card(rank + suit) for rank in "A2345" for suit in "CDHS"]
    players = (Player("Ann"), *(Player(f"P{seat}", "book") for seat in range(1, seats)))
    seen = Film(Room(Record(find_rules("classic").rules, players, seats - 1, seed=1), stacked={1: low[: seats + 1]}))
    assert seen.seconds + seen.roll("swap").seconds < most
    assert sum(isinstance(event, e.Swapped) for event in seen.table.tellable) == seats - 1


def test_a_computer_that_needs_longer_to_think_is_seen_to_take_as_long(monkeypatch):
    pauses = []
    for slices in (0, 5):
        seen, unready = film("9H 8S 10C 5D"), iter(range(slices))
        monkeypatch.setattr(seen.room.match.thinking, "is_ready", lambda unready=unready: next(unready, None) is None)
        pauses.append(len(seen.roll("keep").scenes))
    assert abs(pauses[0] - pauses[1]) <= 1
