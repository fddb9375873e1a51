"""Looking back: the history, watching a game again, and the statistics."""

from pathlib import Path
from random import Random

import pygame
import pytest

from game.rules.cards import Card
from game.rules.players import Player
from game.storage.home import Home
from game.storage.record import read_game


def open_page(ui, page):
    ui.click(page)
    ui.step()
    ui.work()
    return ui


@pytest.fixture
def won(table, start):
    """Ann gave her Two to Ben, and won."""
    ui = table("2H 9S AC", options={"lives": 1})
    ui.press("s")
    ui.settle()
    return start(speed="instant")


def test_a_game_is_watched_with_all_cards_up_and_stepped_both_ways(won):
    ui = open_page(won, "history")
    assert "Ann won" in ui.words()
    ui.click("watch")
    hands = []
    for key in ("p", "n", "right", "right", "right", "left", "p"):
        ui.press(key)
        hands.append(ui.sees())
    assert hands[1] == hands[-1] == hands[-2] == {"2H", "9S"}
    assert hands[-3] == {"9S", "AC"}
    ui.press("escape")
    assert ui.where == "History"


@pytest.mark.parametrize("preset", ["three-card", "high-stakes", "screw-your-neighbor"])
def test_a_watched_game_plays_itself_to_the_end(ui, start, preset):
    game = ui.deal(preset, opponents=[Player("Nell", "novice")]).game
    ui.play_out(Random(1))
    ui = open_page(start(speed="fast"), "history")
    ui.click("watch")
    ui.until(lambda: not ui.find("forward"), each=0.1)
    assert f"move {game.step} of {game.step}" in ui.words()


@pytest.mark.parametrize("path", sorted(Path(__file__).parents[2].glob("examples/*.yaml")), ids=lambda path: path.stem)
def test_a_record_written_by_hand_is_listed_watched_and_counted(start, home, path):
    (home / "games").mkdir()
    (home / "games" / path.name).write_bytes(path.read_bytes())
    ui = open_page(start(speed="instant"), "history")
    assert "cannot be read" not in ui.words()
    ui.click("watch")
    while ui.find("forward"):
        ui.find("forward").press()
        ui.step()
    assert ui.faces() == {card for hand in read_game(path)[1].hands for card in hand}
    ui.press("escape", "escape")
    assert "Going through" not in open_page(ui, "statistics").words()


def test_watching_an_unfinished_game_shows_nothing_of_its_last_round(table, start):
    ui = table("2H 9S 4C 5D", people="Ben")
    ui = open_page(start(speed="fast"), "history")
    ui.click("watch")
    for _ in range(60):
        ui.step(0.1)
        assert not ui.sees()
    assert "Ann swaps with Ben." in ui.words()


def test_a_called_joker_in_an_unfinished_round_is_watched_face_down(table, start):
    table("2H XB 4C 5D", people="Cy", options={"jokers": 1, "call_low_cards": True})
    ui = open_page(start(speed="fast"), "history")
    ui.click("watch")
    ui.wait(8)
    assert "It is called: Ann has a Joker now." in ui.words()
    assert not ui.faces() & {Card(0, "B"), Card(2, "H")}


def test_a_game_is_dealt_again_from_its_seed_into_a_new_file(won):
    ui = open_page(won, "history")
    ui.click("play")
    assert (ui.settle().game.record.seed, ui.phase, len(Home().games.paths())) == (1, "move", 2)


def test_an_unfinished_game_is_continued_in_its_own_file(table, start):
    table("2H 9S 4C 5D")
    ui = open_page(start(speed="instant"), "history")
    ui.click("play")
    ui.press("k")
    assert (ui.settle().phase, len(Home().games.paths())) == ("round over", 1)


def test_a_long_history_scrolls_to_an_unreadable_file_and_says_so(won, home):
    record = Home().games.paths()[0].read_bytes()
    for number in range(300):
        (home / "games" / f"2020-{number:03}.yaml").write_bytes(record if number else b"\0")
    ui = open_page(won, "history")
    assert "301 games" in ui.words()
    ui.post(pygame.MOUSEWHEEL, y=-900)
    ui.step()
    ui.work()
    assert "2020-000.yaml cannot be read" in ui.words()
    ui.click(("watch", home / "games" / "2020-000.yaml"))
    assert (ui.where, len(ui.notices)) == ("History", 1)


def test_the_statistics_come_from_the_records(won):
    words = open_page(won, "statistics").words()
    assert "Ann" in words
    assert "Ben" not in words
    assert "1 1 1 100% played a fair share is 0.5" in words


@pytest.mark.parametrize(("page", "words"), [("history", "is kept here"), ("statistics", "Finish a game")])
def test_with_no_games_each_page_says_so(ui, page, words):
    assert words in open_page(ui, page).words()


def test_the_statistics_go_by_rules_and_by_opponent(won):
    ui = open_page(won, "statistics")
    ui.click(("view", "part", 1))
    assert "Classic 1 1 0.5" in ui.words()
    ui.click(("view", "part", 2))
    assert "Ben 1 1 0" in ui.words()


def test_a_game_dealt_again_is_practice_and_is_not_counted(won):
    open_page(won, "history").click("play")
    won.play_out(Random(1)).press("escape")
    assert "practice" in open_page(won, "history").words()
    won.press("escape")
    assert "Ann 1 game" in open_page(won, "statistics").words()


@pytest.mark.parametrize("deed", ["give up", "delete"])
def test_an_unfinished_game_leaves_the_title_when_asked_and_comes_back_on_undo(table, start, deed):
    table("2H 9S 4C 5D")
    ui = open_page(start(speed="instant"), "history")
    ui.click("bin")
    assert ui.host.unfinished()
    ui.click(deed)
    assert not ui.host.unfinished()
    ui.click("undo")
    assert ui.host.unfinished()
    ui.click("bin")
    ui.click(deed)
    ui.press("escape")
    assert "is waiting" not in ui.words()
    assert len(Home().games.paths()) == (deed == "give up")


def test_a_finished_game_gives_the_persons_place_and_reopens_its_review(won):
    ui = open_page(won, "history")
    assert "Ann: place 1 of 2" in ui.words()
    assert "Lives lost: 0" in open_page(ui, "review").words()
    ui.press("escape")
    assert ui.where == "History"
