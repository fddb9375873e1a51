from dataclasses import replace
from datetime import date, timedelta
from random import Random
from unittest.mock import patch

import pytest

from game.rules.record import final_state
from game.solo.journal import Answered, Played
from game.solo.puzzles import puzzles_of
from game.solo.tour import Star, tour
from game.ui import routes
from game.ui.solo import attempt
from game.words.translator import ENGLISH
from tests.solo.games import ANN, asked, pub_game, simulated
from tests.storing import game, stored
from tests.ui.pseudo import PSEUDO
from tests.ui.test_reading import faults_of, left_in_english

FIRST, SECOND, *_, LAST = PUBS = tour().pubs


def progress(ui):
    solo = ui.app.context.solo
    return solo.progress(solo.player("You").player)


def seasoned(ui, pubs=PUBS[:-1]):
    """Ann has passed some pubs, and answered last week's puzzles."""
    ui.host.people.add("Ben")
    ann = ui.host.people.identify([ANN])[0]
    games = [Played(ann.id, pub.id, "Classic", False, ["nell"], [], ["tom"], [], pub.id, [Star.PAR]) for pub in pubs]
    days = [str(date.today() - timedelta(back)) for back in range(1, 7)]
    answers = [Answered(ann.id, f"{day} {at}", at != 2, 1000, day, at) for day in days for at in range(5)]
    ui.app.context.solo._journal.add(*games, *answers)
    return ann


def ends(ui, record):
    """The record's last showdown has just been seen."""
    ui.resume(record)
    ui.settle()
    ui.press("enter")
    ui.work()
    ui.wait(2.5)


def won_at(pub, person=ANN, skill="expert"):
    games = (pub_game(pub, skill, seed, person) for seed in range(40))
    return next(each for each in games if final_state(each).score.winners == (0,))


def answer(ui, right=True):
    ui.until(lambda: ui.screen.turn, 0.1).step()
    best = asked(ui.screen.puzzle.record(ANN))[1].best
    ui.press("k" if (best.kind == "keep") == right else "s")


def test_from_the_title_to_a_pubs_table_and_its_stars(start):
    ui = start(speed="instant")
    ui.work()
    ui.step()
    ui.click("goal")
    ui.click(("pub", SECOND.id))
    assert not ui.keyed("enter")
    ui.click(("pub", FIRST.id))
    ui.press("enter")
    assert FIRST.lesson.split()[-1] in ui.words()
    ui.press("enter")
    assert (ui.where, ui.host.pub) == ("Play", FIRST.id)
    ui.play_out(Random(1))
    ui.work()
    ui.wait(2)
    assert ui.where == "PubResult"
    assert [each.pub for each in progress(ui).games] == [FIRST.id]
    ui.click("again")
    assert (ui.where, ui.host.pub) == ("Play", FIRST.id)


def test_a_win_at_the_first_pub_opens_the_second_and_its_review_is_one_step_away(start):
    ui = start(speed="instant")
    ends(ui, won_at(FIRST))
    assert ui.heard.count("star") == len(progress(ui).stars(FIRST)) >= 2
    assert "Last One Standing" in ui.words()
    ui.press("enter")
    assert (ui.where, ui.screen.pub) == ("TourMap", SECOND)
    ui.app.nav.open(routes.Settings())
    for part, table in ((4, ("green", FIRST.id)), (1, ("blue", ""))):
        ui.click(("felt", "part", part))
        assert (ui.host.settings.current.felt, ui.host.settings.current.room) == table
    assert not ui.find(("felt", "part", 5))


def test_a_pubs_result_can_be_left_before_the_coach_has_judged_it_and_nothing_is_lost(start):
    ui = start(speed="instant")
    ui.host.play(record := won_at(FIRST), stored(ui.home, record))
    ui.app.nav.go(routes.Play())
    ui.settle().press("enter")
    ui.click("map", pause=1.5)
    ui.work()
    assert (ui.where, len(ui.screen.progress.open_pubs)) == ("TourMap", 2)


def test_a_trophy_from_a_game_whose_result_was_never_seen_is_announced_once_on_the_title(start):
    ui = start(speed="instant")
    stored(ui.home, won_at(FIRST))
    for expected in (True, False):
        ui.app.nav.go(routes.Title())
        ui.work()
        ui.step()
        assert ("Last One Standing" in ui.words()) == expected


def test_or_with_the_next_result_after_a_rematch_from_the_table_or_a_phone(start):
    ui = start(speed="instant")
    stored(ui.home, won_at(FIRST))
    ends(ui, game(["Ann", "Ben"], "Ann"))
    assert "Last One Standing" in ui.words()


def test_many_trophies_from_old_games_are_announced_together(start):
    ui = start(speed="instant")
    for day in range(1, 11):
        stored(ui.home, game(["Ann", "Ben", "Cy"], "Ben", "Cy", day=day, name=f"Rules {day}"))
    ui.app.nav.go(routes.Title())
    ui.work()
    ui.step()
    assert ui.heard.count("trophy") == 1
    ui.wait(1)
    assert not any(fault.startswith("off the screen") for fault in faults_of(ui))
    assert "TROPHIES · ANN Last One Standing," in ui.words()


def test_a_table_without_its_host_earns_no_stars_and_says_so(start):
    ui = start(speed="instant")
    ends(ui, replace(simulated("classic", 1, 1), pub=LAST.id))
    assert "earns no stars" in ui.words()


def test_a_game_left_at_a_pub_is_continued_from_the_map(start):
    ui = start(speed="instant")
    ui.press("t", "enter", "enter")
    ui.settle()
    record = ui.game.record
    ui.app.nav.go(routes.Tour())
    ui.step()
    ui.press("enter")
    assert (ui.where, ui.game.record.seed) == ("Play", record.seed)


def test_the_last_pub_leads_to_the_ending(start):
    ui = start(speed="instant")
    ann = seasoned(ui)
    ui.app.context.solo._journal.add(Played(ann.id, "x", "", False, [], [], [], [], LAST.id, choices=LAST.choices))
    ends(ui, pub_game(LAST, "expert", 1, ann))
    ui.press("enter")
    assert ui.where == "Ending"
    ui.press("enter")
    assert ui.where == "TourMap"


def test_a_days_five_are_played_through_and_counted_once(start):
    ui = start(speed="instant")
    seasoned(ui)
    ui.press("d", "enter")
    for number in range(5):
        answer(ui, right=number != 1)
        assert ("Not the best move" in ui.words()) == (number == 1)
        ui.press("k", "s", "h")
        assert ui.screen.verdict
        ui.press("enter")
    assert ui.where == "Daily"
    assert "A Week of Evenings" in ui.words()
    ui.click(("puzzle", 1))
    answer(ui)
    assert "Only your first answer counted." in ui.words()
    ui.press("w")
    ui.until(lambda: ui.screen.table.public.showdown and ui.keyed("enter"), 0.1)
    assert progress(ui).days[date.today()] == {number: number != 1 for number in range(5)}
    assert not ui.host.library.paths()


@pytest.mark.parametrize("t", [ENGLISH, PSEUDO], ids=["english", "longer"])
def test_a_verdict_leaves_the_card_in_view_at_the_largest_size(start, t):
    ui = start(speed="instant", text_size=150)
    ui.app.context.t = t
    for puzzle in puzzles_of(date(2027, 3, 1)):
        ui.app.nav.go(routes.Puzzle(puzzle))
        answer(ui)
        with patch.object(attempt, "panel") as panel:
            ui.words()
        hand, covered = ui.screen.layout.hand_rect(ui.screen.verdict.made.seat), panel.call_args.args[1]
        assert covered.top > 0 and covered.bottom < hand.top


def test_practice_goes_on_from_one_puzzle_to_the_next(start):
    ui = start(speed="instant")
    ui.press("d", "p")
    for _ in range(2):
        ui.work()
        answer(ui)
        ui.press("enter")
    assert len(progress(ui).answers) == 2


def test_every_control_of_a_puzzle_can_be_pressed(start):
    ui = start(speed="instant")

    def at_the_turn():
        ui.app.nav.go(routes.Puzzle(puzzles_of(date(2027, 3, 1))[0]))
        ui.until(lambda: ui.screen.turn, 0.1).step()
        return list(ui.app.context.input.controls.values())

    reached = set()
    for index in range(len(at_the_turn())):
        control = at_the_turn()[index]
        ui.wait(0.7)
        ui.click(control.id) if control.rect else ui.press(control.key)
        reached.add(ui.where)
    assert reached == {"PuzzleScreen", "LogPage", "RulesPage", "Title"}


def test_a_slip_is_tried_again_and_the_result_is_still_there(start):
    ui = start(speed="instant")
    ends(ui, simulated("classic", 3, 2, "novice"))
    ui.click("retry")
    ui.until(lambda: ui.screen.turn, 0.1).step()
    ui.press("k")
    assert "CHANCE OF LOSING" in ui.words().upper()
    ui.press("enter")
    assert ui.where == "Result"
    assert ui.host.finished


@pytest.mark.parametrize(("t", "size"), [(ENGLISH, 100), (PSEUDO, 150)], ids=["english", "longer and largest"])
def test_every_solo_screen_can_be_read(start, home, written, t, size):
    ui = start(size=(1024, 600), speed="instant", text_size=size)
    ui.app.context.t, nav, faults = t, ui.app.nav, {}
    ann = seasoned(ui, PUBS[:2])
    written.clear()
    pages = [routes.Tour(pub.id) for pub in PUBS] + [routes.Regulars(who) for who in ("nell", "colonel", "mabel")]
    for route in (*pages, routes.Trophies(), routes.Daily(), routes.Ending()):
        nav.go(route)
        faults[repr(route)] = faults_of(ui)
    nav.go(routes.Tour())
    ui.step()
    ui.press("enter")
    faults["welcome"] = faults_of(ui)
    ends(ui, won_at(PUBS[2], ann))
    faults["result"] = faults_of(ui)
    nav.go(routes.Puzzle(puzzles_of(date(2027, 3, 1))[4]))
    answer(ui)
    # The verdict lies over the table's own words.
    faults["verdict"] = {fault for fault in faults_of(ui) if not fault.startswith(("overlapping", "across"))}
    ends(ui, simulated("classic", 3, 2, "novice"))
    ui.click("retry")
    ui.until(lambda: ui.screen.turn, 0.1).step()
    faults["retry"] = faults_of(ui)
    assert {name: found for name, found in faults.items() if found} == {}
    assert t is ENGLISH or left_in_english(written - {"Ben"}, home) == {}
