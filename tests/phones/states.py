"""Every state of the page. Each gives a table, the phone to look at, and anything still to be done in the browser."""

from random import Random

from game.rules.cards import Card
from game.words.phone import PAGE
from tests.phones.rooms import NAMES, Table, moves

DECK = "3H 7C 9D QS 8H KS 5D 6C 4S 10D JH 2C 9S 8D 6H 5S 4D JC QD 10S 7H"
THREES = "9S 5C 6D 7H 8C 2D 4H JD KC QH 3S 10C 5H 6S 9C 8D"
STATES = {}


def state(make):
    STATES[make.__name__] = make
    return make


def dealt(seats=5, deck=DECK, preset="classic", names=NAMES, **options):
    table = Table(preset, **options).stop_the_clock()
    phones = [table.phone(name) for name in names[:seats]]
    return table.deal(deck), phones


def keep(phones):
    for phone in phones:
        phone.press("Keep")


def play_until(table, phones, done):
    dice = Random(1)
    while not done():
        phone = next(phone for phone in phones if moves(phone.view))
        phone.send(**dice.choice(moves(phone.view)))


def click(key):
    return lambda page, t: page.get_by_role("button", name=t(PAGE[key])).first.click()


def hold_covered(page, t):
    click("cover")(page, t)
    page.locator(".held").first.hover()
    page.mouse.down()


@state
def code():
    return Table(), None, None


@state
def join():
    table = Table()
    for name in NAMES[:4]:
        table.host.people.add(name)
    return table, table.phone(), None


@state
def join_among_many():
    table, _ = dealt(9)
    return table, table.phone(), None


@state
def newcomer():
    table, _ = dealt(3)
    return table, table.phone(), click("newHere")


@state
def claim():
    table, _ = dealt(3)
    return table, table.phone("Ann"), None


@state
def lobby():
    table = Table().stop_the_clock()
    ann, _, cy = table.seat("Ann Ben Cy")
    cy.asleep = True
    return table.wait(9), ann.press("Add a computer"), None


@state
def lobby_alone():
    table = Table()
    return table, table.phone("Ann"), None


@state
def watching():
    table, phones = dealt(7)
    keep(phones[:3])
    phones[3].press("Swap")
    phones[4].press("Swap")
    return table, phones[0], None


@state
def turn():
    table, phones = dealt()
    phones[0].press("Swap")
    return table, phones[1], None


@state
def covered():
    return *turn()[:2], click("cover")


@state
def looking():
    return *turn()[:2], hold_covered


@state
def hint():
    table, phone, _ = turn()
    return table, phone.send(**phone.view["table"]["open"]["hint"]["action"]), None


@state
def asked():
    table, phones = dealt(deck="3H KH 9D QS 8H 5D", king_stop=True)
    phones[0].press("Swap")
    return table, phones[1], None


@state
def passed_on():
    table, phones = dealt(deck="3H QH 6D 7S 5H 5D", pass_with=(Card(12),), direction="anticlockwise")
    phones[0].press("Swap")
    phones[1].press("Pass it on")
    return table, phones[0], None


@state
def pick():
    table, phones = dealt(deck=THREES, preset="three-card")
    return table, phones[0], None


@state
def point():
    table, phone, _ = pick()
    return table, phone.press("Swap"), None


@state
def showdown():
    table, phones = dealt()
    keep(phones)
    phones[1].press("Next round")
    return table, phones[0], None


@state
def showdown_of_threes():
    table, phones = dealt(deck=THREES, preset="three-card")
    keep(phones)
    return table, phones[0], None


@state
def showdown_of_six():
    table, phones = dealt(6, double_with=(Card(3),), shuffle="when_empty")
    keep(phones)
    return table, phones[2], None


@state
def chase():
    table, phones = dealt()
    for phone in phones[:3]:
        phone.press("Swap")
    keep(phones[3:])
    return table, phones[3], None


@state
def chase_among_many():
    table, phones = dealt(9)
    for phone in phones[:4]:
        phone.press("Swap")
    keep(phones[4:])
    return table, phones[1], None


@state
def chase_round_a_crowd():
    table, phones = dealt(14, " ".join(["AS", *DECK.replace("KS", "AH").split()[:5], *DECK.split()[6:]]))
    for phone in phones[:-1]:
        phone.press("Swap")
    keep(phones[-1:])
    return table, phones[0], None


@state
def paused():
    table, phone, _ = turn()
    table.paused = True
    return table.settle(), phone, None


@state
def out():
    table, phones = dealt(lives=1)
    keep(phones)
    for phone in phones:
        phone.press("Next round")
    return table, phones[0], None


@state
def result():
    table, phones = dealt(6, lives=1)
    play_until(table, phones, lambda: "result" in phones[0].view)
    return table, phones[0], None


@state
def hand_over():
    table = Table()
    phone = table.phone("Tom", "Lily")
    return table.deal(DECK), phone, None


@state
def shared_and_idle():
    table = Table()
    table.phone("Ann")
    phone = table.phone("Tom", "Lily")
    return table.deal(DECK), phone, None


@state
def offline():
    table, phone, _ = turn()
    return table, phone, lambda page, t: (table.room.close(), page.get_by_text(t(PAGE["wifi"])).wait_for())


@state
def menu():
    return *turn()[:2], click("menu")


@state
def latecomer():
    table, _ = dealt()
    return table, table.phone().press("Watch"), None


@state
def ten():
    table, phones = dealt(10)
    keep(phones[:4])
    phones[4].press("Swap")
    keep(phones[6:8])
    return table, phones[9], None


@state
def twelve():
    table, phones = dealt(12, lives=5)
    keep(phones[:3])
    return table, phones[3], None


@state
def eight_with_threes():
    table, phones = dealt(8, "", "three-card")
    return table, phones[0], None


@state
def twenty():
    table, phones = dealt(20)
    keep(phones[:4])
    phones[4].press("Swap")
    keep(phones[6:12])
    return table, phones[12], None


@state
def showdown_of_twenty():
    table, phones = dealt(20)
    keep(phones)
    return table, table.phone().press("Watch"), None


@state
def long_names():
    names = ["Bartholomew Featherstone", "<img src=x onerror=a()>", "שרה כהן", "🦊", "WWWWWWWWWWWWWWWWWWWWWWWW"]
    table, phones = dealt(names=names)
    keep(phones[:2])
    phones[2].press("Swap")
    return table, phones[3], None
