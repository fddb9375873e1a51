from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from game.analysis.review import review
from game.host.host import Finished
from game.opponents.slices import finish
from game.rules.players import Player
from game.rules.record import final_state
from game.solo.attempt import retry
from game.solo.close_calls import LEAST_GAP, MOST_GAP, gap, rating
from game.solo.journal import Answered
from game.solo.progress import FIRST_RATING, Progress
from game.solo.puzzles import puzzles_of
from game.solo.verdicts import verdicts
from tests.solo.games import ANN, SOLUTIONS, asked, simulated, true_gain
from tests.storing import stored

DAY = date(2027, 3, 1)


def reach_prompt(table):
    for _ in range(200):
        table.tell(len(table.tellable))
        if table.prompt:
            return table.prompt
        table.advance()
    raise AssertionError("nobody is asked")


def answer(attempt, move):
    assert attempt.table.answer(reach_prompt(attempt.table).id, move)
    return attempt.verdict


def wrong_move(puzzle):
    advice = asked(puzzle.record(ANN))[1]
    return next(move for move in advice.odds if move != advice.best)


def days(*offsets, each=5):
    dates = [str(DAY + timedelta(offset)) for offset in offsets]
    return [Answered("ann", f"{day} {at}", False, 1000, day, at) for day in dates for at in range(each)]


def test_a_date_has_the_same_five_everywhere_and_a_year_has_none_twice():
    year = [puzzle.position for day in range(366) for puzzle in puzzles_of(DAY + timedelta(day))]
    assert len(set(year)) == 5 * 366
    assert len(puzzles_of(date.min)) == len(puzzles_of(date.max)) == 5


@pytest.mark.parametrize("offset", range(0, 400, 50))
def test_each_is_a_close_call_and_harder_than_the_last(offset):
    positions = [asked(puzzle.record(ANN)) for puzzle in puzzles_of(DAY + timedelta(offset))]
    assert all(LEAST_GAP <= gap(advice) <= MOST_GAP for _, advice in positions)
    assert (ratings := [rating(*each) for each in positions]) == sorted(ratings)


def test_play_outs_confirm_an_answer_and_refute_the_other_move():
    puzzle = puzzles_of(DAY)[0]
    record = puzzle.record(ANN)
    for move, sign in ((asked(record)[1].best, 1), (wrong_move(puzzle), -1)):
        gain, noise, _ = true_gain(record, move, Random(1), 2000)
        assert sign * gain > 2 * noise


def test_a_puzzle_is_told_from_the_deal_and_shows_only_the_solvers_card(solo):
    puzzle = puzzles_of(DAY)[2]
    table = solo.attempt(puzzle, solo.player("Ann")).table
    assert table.view.told == 0
    seat = reach_prompt(table).seat
    assert table.view.hands[seat][0].card == puzzle.card
    assert not any(hand[0].card for hand in table.view.hands[seat + 1 :])


def test_only_a_first_answer_counts_and_it_is_saved_at_once(run):
    solo, puzzle = run(), puzzles_of(DAY)[0]
    ann = solo.player("Ann")
    wrong = answer(solo.attempt(puzzle, ann), wrong_move(puzzle))
    assert not wrong.right
    assert answer(solo.attempt(puzzle, ann), wrong.advice.best).right
    later = run()
    progress = later.progress(later.player("Someone else").player)
    assert progress.days == {DAY: {0: False}}
    assert progress.rating < FIRST_RATING
    assert not later.host.library.paths()


def test_practice_is_endless_and_moves_the_rating_but_not_the_calendar(solo):
    ann, puzzles = solo.player("Ann"), [finish(solo.practice()) for _ in range(3)]
    for puzzle in puzzles:
        assert answer(solo.attempt(puzzle, ann), asked(puzzle.record(ANN))[1].best).right
    progress = solo.progress(ann.player)
    assert (len(progress.answers), progress.days) == (3, {})
    assert progress.rating > FIRST_RATING


def test_a_streak_waits_for_today_and_a_missed_day_can_be_made_up():
    assert Progress(days(-2, -1) + days(0, each=4)).streak(DAY) == 2
    assert Progress(days(-3, -2, 0)).streak(DAY) == 1
    assert Progress(days(-3, -2, 0, -1)).streak(DAY) == 4
    assert Progress(days(-3, -2)).streak(DAY) == 0


def test_a_day_played_under_a_wrong_clock_spoils_no_streak():
    assert Progress(days(-2, 4000, -1, -9000, 0)).streak(DAY) == 3


@pytest.mark.parametrize("rules", ["classic", "scottish"])
def test_a_slip_opens_its_moment_with_the_reviews_odds_and_earns_nothing(solo, rules):
    record = simulated(rules, 3, 2, "novice")
    record = replace(record, players=(*record.players[:3], Player("Ben")))
    state, slips = final_state(record), finish(review(record, [0], SOLUTIONS))[0].slips
    assert slips
    for slip in slips:
        attempt = retry(Finished(record, state.score, state.players), slip, SOLUTIONS)
        verdict = answer(attempt, slip.made)
        assert (verdict.view.hand, verdict.right, verdict.advice.best) == (slip.hand, False, slip.better)
        assert not reach_prompt(attempt.table).is_decision or attempt.table.prompt.seat == 0
    assert not solo.progress(ANN).entries


def test_a_replay_has_the_reviews_slips_but_nothing_of_an_unfinished_game(solo):
    record = simulated("classic", 3, 2, "novice")
    found = dict(filter(None, verdicts(solo.host, stored(solo.home, record).path)))
    slips = finish(review(record, [0], SOLUTIONS))[0].slips
    assert {at for at, verdict in found.items() if not verdict.right} == {slip.input for slip in slips} != set()
    assert not list(verdicts(solo.host, stored(solo.home, replace(record, inputs=record.inputs[:-1])).path))
