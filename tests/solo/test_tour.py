from dataclasses import replace
from itertools import count

import pytest

from game.data import data_path
from game.opponents.slices import finish
from game.rules.moves import Hinted, Sit
from game.rules.players import Player
from game.rules.record import final_state
from game.solo.journal import Played
from game.solo.judging import starred
from game.solo.par import scorecard
from game.solo.progress import Progress
from game.solo.tour import Star, tour
from game.storage.cast import cast
from tests.solo.games import ANN, SOLUTIONS, judged, pub_game, scripted

FIRST, SECOND, *_ = PUBS = tour().pubs
KEYS = count()


def game_at(pub, *stars, **details):
    return Played("ann", str(next(KEYS)), "Classic", False, [], [], [], [], pub.id, stars)._replace(**details)


@pytest.fixture(scope="module")
def won():
    games = (pub_game(FIRST, "expert", seed) for seed in range(40))
    return next(game for game in games if final_state(game).score.winners == (0,))


def test_every_pub_and_keepsake_has_its_art():
    names = [f"{kind}/{pub.id}" for pub in PUBS for kind in ("signs", "floors")]
    names += [f"keepsakes/{each.regular.portrait}" for each in tour().keepsakes]
    assert all(data_path("assets", "art", "tour", f"{name}.svg").is_file() for name in names)
    assert {each.regular for each in tour().keepsakes} == {each.player for each in cast()}


@pytest.mark.parametrize("name", ["Ann", "Mabel"])
@pytest.mark.parametrize("pub", PUBS, ids=lambda pub: pub.id)
def test_a_tour_game_is_an_ordinary_game_with_the_host_at_the_table(solo, pub, name):
    solo.play(pub, solo.host.people.add(name, pub.host.portrait))
    players = solo.host.table.public.players
    assert (solo.host.pub, solo.host.table.public.rules) == (pub.id, pub.rules)
    assert players[0].name == name
    assert [each.portrait for each in players[1:]] == [each.portrait for each in pub.opponents]


def test_stars_follow_the_places():
    seen = set()
    for seed in range(12):
        record = pub_game(FIRST, "book", seed)
        score, stars = final_state(record).score, judged(record).stars
        assert (Star.WIN in stars) == (0 in score.winners)
        assert (Star.OUTLAST in stars) == (score.place(0) < score.place(1 + FIRST.opponents.index(FIRST.host)))
        seen.add((Star.WIN in stars, Star.OUTLAST in stars))
    assert len(seen) == 3


def test_par_opens_the_next_pub_and_so_do_enough_other_stars_with_no_win():
    games = [game_at(FIRST, Star.OUTLAST) for _ in range(FIRST.stars)]
    assert Progress([*games[1:], game_at(FIRST)]).open_pubs == (FIRST,)
    assert Progress(games).open_pubs == Progress([game_at(FIRST, Star.PAR)]).open_pubs == (FIRST, SECOND)
    assert Progress(games).goal == SECOND
    whole = Progress(game_at(pub, Star.OUTLAST, Star.PAR) for pub in [*PUBS, FIRST])
    assert (whole.finished_tour, whole.tour_length, whole.next_pub) == (True, len(PUBS), FIRST)


def test_par_needs_enough_choices_which_may_take_several_games():
    half = SECOND.choices // 2 + 1

    def makes_par(*games):
        return Star.PAR in starred(games[-1], SECOND, False, Progress(games[:-1])).stars

    def clean():
        return game_at(SECOND, choices=half)

    assert not makes_par(clean())
    assert makes_par(clean(), clean())
    assert not makes_par(game_at(FIRST, choices=half), clean())
    assert not makes_par(game_at(SECOND, choices=half, cost=0.5), clean())
    assert makes_par(game_at(SECOND, choices=half, cost=0.5), clean(), clean())
    assert not makes_par(clean(), clean(), game_at(SECOND, hinted=True))
    assert not makes_par(clean(), game_at(SECOND, hinted=True), clean())


def test_a_hint_forfeits_only_par(won):
    assert judged(won).choices
    hinted = judged(replace(won, inputs=(won.inputs[0], Hinted(0), *won.inputs[1:])))
    assert (hinted.hinted, hinted.stars) == (True, (Star.OUTLAST, Star.WIN))


def test_a_table_that_is_not_the_pubs_earns_no_stars(won):
    def with_changes(*changes):
        return replace(won, inputs=(*changes, *won.inputs))

    me = won.players[0]
    assert judged(with_changes(Sit(0, me._replace(name="Annie")))).stars
    assert not judged(with_changes(Sit(0, me._replace(skill="regular")), Sit(0, me))).stars
    assert not judged(with_changes(Sit(3, won.players[3]._replace(skill="novice")))).stars
    assert not judged(replace(won, players=(*won.players[:3], won.players[3]._replace(skill="novice")))).stars
    assert not judged(replace(won, pub=SECOND.id)).stars
    assert not judged(replace(won, pub="nowhere")).stars


@pytest.mark.parametrize(
    ("cards", "tells", "forgiven"),
    [("2C 5H 9S", 1.0, True), ("2C 5H 9S", 0.0, False), ("QC 5H 9S", 1.0, False)],
    ids=["a frown", "no tell", "a smile"],
)
def test_par_forgives_a_move_that_a_tell_made_right(cards, tells, forgiven):
    """Keeping a 5 after a keep is a slip, unless the keeper has been seen to hold a worse card."""
    players = [ANN, Player("Dealer", "book"), Player("First", "book", tells=tells)]
    card = finish(scorecard(scripted(players, (cards, "keep, keep, keep"), dealer=1), 0, SOLUTIONS))
    assert (card.choices, card.cost == 0) == (1, forgiven)


def test_par_weighs_a_tell_under_rules_that_need_the_quick_player():
    players = [ANN, Player("Dealer", "book"), Player("First", "book", tells=1.0)]
    record = scripted(players, ("QC 2H 9S", "keep, keep, keep"), dealer=1, ties="first_loses")
    assert finish(scorecard(record, 0, SOLUTIONS)).cost > 0


def test_a_keepsake_comes_of_outlasting_its_regular_often_enough():
    keepsake = tour().keepsakes[0]
    who = keepsake.regular.portrait
    games = [game_at(FIRST, behind=[who]), *(game_at(FIRST, ahead_of=[who]) for _ in range(keepsake.games))]
    assert not Progress(games[:-1]).keepsakes
    assert Progress(games).keepsakes == [keepsake]
    assert Progress(games).rivalry(who) == (keepsake.games + 1, keepsake.games, 1, keepsake.games)
