"""Every move, from a phone's own buttons."""

from random import Random

import pytest

from game.phones.page import view
from game.phones.votes import PATIENCE
from game.rules.cards import QUEEN, Card
from game.storage.house_rules import PRESETS
from game.words.translator import ENGLISH
from tests.phones.rooms import NAMES, moves

DECK = "3H 7C 9D QS"


def kinds(phone):
    return [motion["kind"] for motion in phone.view["table"]["motions"]]


def motion(phone, kind):
    return [each for each in phone.view["table"]["motions"] if each["kind"] == kind][-1]


def banners(phone):
    return [(each["title"], each.get("text")) for each in phone.view["table"]["motions"] if "title" in each]


@pytest.mark.parametrize("preset", PRESETS)
def test_a_whole_game_and_a_rematch_need_nothing_but_the_phones(table, preset):
    table, dice = table(preset, lives=1), Random(preset)
    phones = [table.phone("Ann", "Ben"), table.phone("Cy")]
    phones[0].press("Add a computer")
    first = table.deal().host.table
    for _ in range(600):
        if table.host.table is not first:
            break
        phone = dice.choice([phone for phone in phones if moves(phone.view)])
        phone.send(**dice.choice(moves(phone.view)))
    assert table.host.table is not first and len(table.host.evening.games()) == 1


def test_a_swap_tells_both_what_happened_to_their_card(table):
    table = table()
    ann, ben, cy = table.seat("Ann Ben Cy")
    table.deal(DECK)
    ann.press("Swap")
    assert (ann.message["text"], ann.message["cards"]) == ("You gave Ben your 3 and got a 7.", ["3H", "7C"])
    assert (ben.message["heading"], ben.message["text"]) == ("Your turn", "Ann took your 7 and gave you a 3.")
    assert cy.message["text"] == "Ann swaps with Ben." and kinds(cy)[-1] == "swap"
    assert cy.view["table"]["open"]["dock"]["well"]["text"] == "You are next"


def test_a_doubled_late_or_forged_move_changes_nothing(table):
    table = table()
    ann, ben, _ = table.seat("Ann Ben Cy")
    table.deal(DECK)
    swap = moves(ann.view)[0]
    ben.send(**swap), table.phone().press("Watch").send(**swap), ann.send(**swap | {"place": 9})
    assert ann.cards == ["3H"]
    ann.send(**swap).send(**swap)
    assert (ann.cards, ben.labels) == (["7C"], ["Swap", "Keep"])


def test_a_swap_is_passed_on_to_the_deck(table):
    table = table(pass_with=(Card(QUEEN),))
    ann, ben = table.seat("Ann Ben")
    table.deal("3H QC 9D")
    ann.press("Swap")
    assert ben.labels == ["Hand over", "Pass it on"]
    ben.press("Pass it on")
    assert ann.labels == ["Cut"] and ann.view["table"]["seats"][0]["tag"]["text"] == "Passes on"
    ann.press("Cut")
    assert ann.view["table"]["me"]["cards"][0]["card"] == "9D"


def test_only_a_real_choice_has_a_button_but_a_cover_shows_them_all(table):
    table = table(king_stop=True)
    ann, ben, cy = table.seat("Ann Ben Cy")
    table.deal("3H 7C KD QS")
    ann.press("Swap")
    covered = ben.view["table"]["covered"]["dock"]["buttons"]
    assert ben.labels == ["Hand over"] and [it["label"] for it in covered] == ["Hand over", "Throw King", "Block"]
    ben.send(**covered[1]["action"])
    assert not ben.view["table"].get("showdown")
    assert cy.press("Throw King").view["table"]["showdown"]


def test_with_three_cards_the_worst_is_lifted_and_a_neighbours_is_pointed_at(table):
    table = table("three-card")
    ann, _ = table.seat("Ann Ben")
    table.deal("9S 5C 6D 7H 8C 2D 4H")
    hand = ann.view["table"]["open"]["hand"]
    assert [each.get("picked") for each in hand] == [None, True, None]
    ann.send(**hand[2]["action"]).press("Swap").press("Take Ben’s card 1")
    assert ann.cards == ["9S", "5C", "7H"]


def test_a_hint_gives_the_reason_and_the_odds_and_lights_one_move(table):
    table = table()
    ann, _, _ = table.seat("Ann Ben Cy")
    table.deal("AH 7C 9D QS")
    ann.send(**ann.view["table"]["open"]["hint"]["action"])
    swap, keep = ann.view["table"]["open"]["dock"]["buttons"]
    assert ann.message["heading"] == "Swap with Ben" and (swap["tone"], keep.get("tone")) == ("go", None)
    assert keep["detail"] == "100% to lose"


def test_the_next_round_waits_for_everyone_but_not_for_long(table):
    table = table()
    ann, ben = table.seat("Ann Ben")
    table.deal(DECK)
    ann.press("Keep"), ben.press("Keep"), ann.press("Next round")
    assert ben.view["table"]["open"]["dock"]["buttons"][0]["detail"] == "1 of 2 is ready" and not ann.labels
    assert table.wait(PATIENCE - 1).host.onlooker().view.showdown
    assert table.wait(1).host.onlooker().view.dealt.round == 2


def test_a_shared_phone_shows_a_card_only_to_the_one_who_says_that_they_have_it(table):
    table = table()
    phone, _ = table.phone("Tom", "Lily"), table.phone("Cy")
    table.deal(DECK)
    assert phone.view["pass"]["heading"] == "Pass to Tom" and "3H" not in phone.text
    phone.press("I am Tom").press("Swap")
    assert (phone.cards, phone.labels) == (["7C"], ["Pass to Lily"])
    phone.press("Pass to Lily")
    assert "7C" not in phone.text and "3H" not in phone.text
    assert phone.press("I am Lily").cards == ["3H"]
    assert phone.press("Keep").cards == [] and phone.labels == ["Tom", "Lily"]


def test_a_shared_phone_hides_the_new_deal_from_whoever_held_it_last(table):
    table = table()
    phone = table.phone("Tom", "Lily")
    table.deal(DECK)
    phone.press("I am Tom").press("Keep").press("I am Lily").press("Cut").press("Next round")
    assert "pass" in phone.view


def test_a_shared_phone_hides_the_new_deal_even_if_it_is_told_between_two_snapshots(table):
    table = table()
    phone = table.phone("Tom", "Lily")
    table.deal(DECK)
    phone.press("I am Tom").press("Keep").press("I am Lily").press("Cut")
    window = table.host.table
    window.answer(window.prompt.id, window.prompt.moves[0])
    window.advance()
    window.tell(1)
    table.room.publish(may_deal=False)
    assert phone.channel.snapshot.hand is None


def test_a_late_press_shows_no_card_on_a_phone_that_is_on_its_way_to_another(table):
    table = table()
    phone = table.phone("Tom", "Lily")
    table.deal(DECK)
    late = phone.view["pass"]["button"]["action"]
    phone.press("I am Tom").press("Keep").send(**late)
    assert phone.view["pass"]["heading"] == "Pass to Lily"


def test_a_late_press_is_no_vote_for_the_next_round(table):
    table = table()
    ann, ben = table.seat("Ann Ben")
    table.deal(DECK)
    late = moves(ann.view)[0]
    ann.press("Keep"), ben.press("Keep"), ben.press("Next round"), ann.send(**late)
    assert ann.labels == ["Next round"] and ben.labels == []


def test_the_new_rules_can_be_seen(table):
    table = table("long-memory", direction="anticlockwise", double_with=(Card(3),))
    ann, ben = table.seat("Ann Ben")
    table.deal(DECK)
    shown = ann.view["table"]
    assert shown["mirrored"] and shown["corners"][1] == "50 in the deck"
    assert kinds(ann) == ["shuffle", "deal", "lap", "banner"] and banners(ann)[0][1] == "Play goes to the right."
    ann.press("Keep"), ben.press("Keep")
    assert motion(ann, "lose")["count"] == 2 == ann.view["table"]["me"]["lives"]["lost"]
    assert banners(ann)[:2] == [("Double loss", "The Three costs two lives."), ("Last life", "You have one life left.")]
    assert any("anticlockwise" in line for line in view.lists(ENGLISH, ann.channel.snapshot)["rules"])


def test_a_swap_that_is_passed_on_leaps_from_seat_to_seat(table):
    table = table(pass_with=(Card(QUEEN),))
    ann, ben, cy = table.seat("Ann Ben Cy")
    table.deal("3H QC QD 9D")
    ann.press("Swap"), ben.press("Pass it on")
    assert motion(cy, "ask")["way"] == [1, 2] and banners(cy) == [("The swap leaps over Ben", None)]
    assert banners(ben) == [("The swap leaps over you", None)]
    cy.press("Pass it on")
    assert motion(ann, "ask")["way"] == [2, None] and banners(ann)[-1][0] == "The swap goes on to the deck"


def test_the_deck_runs_down_and_turns_short_before_it_is_shuffled(table):
    table = table("long-memory", lives=9)
    phones, decks = table.seat(" ".join(NAMES[:12])), []
    table.deal()
    while not banners(phones[0]):
        decks.append(phones[0].view["table"]["deck"])
        for label in ("Keep", "Next round"):
            while phone := next((each for each in phones if label in each.labels), None):
                phone.press(label)
    assert [deck["short"] for deck in decks] == [False, False, False, True] and decks[0]["share"] > decks[1]["share"]
    assert banners(phones[0]) == [("The whole pack is shuffled", None)] and "shuffle" in kinds(phones[0])


def test_the_showdown_shows_the_chase(table):
    table = table()
    ann, ben, cy, di = table.seat("Ann Ben Cy Di")
    table.deal("3H 7C 9D QS 5S")
    ann.press("Swap"), ben.press("Swap"), cy.press("Keep")
    assert "trails" not in di.view["table"]
    di.press("Keep")
    assert cy.message["more"] == "The Three went from Ann to you in 2 swaps."
    assert cy.view["table"]["trails"] == [[0, 1, 2]] and motion(di, "chase")["card"] == "3H"


def test_a_paused_table_says_so_and_offers_no_move_until_it_goes_on(table):
    table = table()
    ann, ben = table.seat("Ann Ben")
    table.deal(DECK).paused = True
    table.settle()
    assert ann.message["heading"] == ben.message["heading"] == "Paused" and (ann.labels, ann.cards) == ([], ["3H"])
    table.paused = False
    assert table.settle() and ann.labels == ["Swap", "Keep"]


def test_the_others_are_told_that_the_table_waits_for_a_phone_which_is_away(table):
    table = table()
    ann, ben = table.seat("Ann Ben")
    table.deal(DECK)
    ann.asleep = True
    assert table.wait(6) and ben.message["text"] == "Ann’s phone is away."


def test_a_phone_that_is_adding_a_player_is_told_of_its_turn(table):
    table = table()
    ann, ben = table.seat("Ann Ben")
    table.deal(DECK)
    assert "problem" not in ben.press("Add a player").view
    assert ann.press("Keep") and ben.view["problem"] == "The table is waiting for Ben."


def test_one_of_a_shared_phones_people_comes_back_to_it_from_the_table(table):
    table = table()
    phone = table.phone("Tom", "Lily")
    table.deal(DECK).room.use_phone(table.room.seating.players[1].id, False)
    table.settle()
    assert len(phone.press("I am Tom").press("Lily plays on this phone").table.room.marks()) == 2


def test_a_latecomer_who_borrows_a_phone_is_not_shown_its_owners_card(table):
    table = table()
    ann, _ = table.seat("Ann Ben")
    table.deal(DECK)
    ann.press("Add a player").send(do="sit", name="Cy")
    assert "3H" not in ann.text and ann.press("I am Ann").cards == ["3H"]


def test_someone_who_is_out_is_told_their_place(table):
    table = table(lives=1)
    phones = table.seat("Ann Ben Cy")
    table.deal(DECK)
    for label in ("Keep", "Next round"):
        for phone in phones:
            phone.press(label)
    assert phones[0].view["table"]["middle"]["place"] == ["3rd", "of 3"]
