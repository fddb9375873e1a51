"""Where a spell of random input begins, so that screens far from the title get their share."""

from dataclasses import replace

from game.host.game import Game
from game.host.seating import new_record, seat_players
from game.rules.moves import Deal
from game.rules.options import CLASSIC
from game.rules.players import Player
from game.solo.journal import Played
from game.solo.tour import Star, tour
from game.storage.settings import CHOICES
from game.ui import routes
from game.words import languages
from tests.phones.rooms import LOOPBACK, NAMES
from tests.rules.random_games import random_rules

ODD_NAMES = ("You", "Ann", "さくら", "W" * 24, "The Boss", "Ёж", "0", "O'Neil: #1", "é", "No")
SWITCHES = ("reduced_motion", "ask_to_block", "peek_toggle", "peek_corner", "table_talk", "hints")
REVIEW_SLICES = 150  # enough for a small table; a large one's review takes seconds
PAGES = (  # a route, and the controls to press there
    *((routes.Setup(), *way) for way in ((), ("more",), ("change rules",), ("change rules",), ("seat",))),
    *((routes.History(), *way) for way in ((), ("watch",), ("watch",), ("review", "retry"))),
    *((routes.Daily(), *way) for way in ((), ("puzzle",))),
    *((page(),) for page in (routes.Lesson, routes.Settings, routes.Statistics, routes.People, routes.Tour)),
    *((page,) for page in (routes.Trophies(), routes.Regulars(), routes.Ending(), routes.Crash(ZeroDivisionError()))),
)


class Openings:
    """Each public method but `settings` opens something from the title."""

    def __init__(self, dice, crowd, skills, most_seats):
        self.dice, self.crowd, self.skills, self.most_seats, self.ui = dice, crowd, skills, most_seats, None

    def settings(self):
        dice = self.dice
        chosen = {key: dice.random() < 0.4 for key in SWITCHES} | {"speed": dice.choice(CHOICES["speed"])}
        if dice.random() < 0.3:  # seldom, since every sprite is then made again
            chosen |= {"language": dice.choice(languages.codes()), "text_size": dice.choice((100, 100, 125, 150))}
        self.ui.app.context.change(**chosen)

    def page(self):
        route, *way = self.dice.choice(PAGES)
        self._open(route)
        self._press(*way)

    def table(self):
        self.ui.resume(self._record())
        people = [player for player in self.ui.table.public.players if player.is_person]
        self.ui.app.context.pads.claim(0, self.dice.choice(people).id)

    def players(self):
        self.table()
        self._open(routes.Menu(), self.dice.choice((routes.Players(),) * 3 + (routes.Phones(listen=LOOPBACK),)))

    def lobby(self):
        dice, crowd, rules = self.dice, self.crowd, random_rules(self.dice)
        seats = self._seats(rules)
        people = dice.sample(NAMES, dice.randint(1, seats))
        at_table = people[: dice.choice((0, 0, 1, 2))]
        players = [*map(Player, at_table), *self._opponents(seats - len(people))]
        players = self.ui.host.people.identify(seat_players([], players)) if len(players) > 1 else ()
        self._open(routes.Phones(rules, players, listen=LOOPBACK))
        crowd.room.lock(False)
        for name in people[len(at_table) :]:
            if crowd.awake and dice.random() < 0.2:
                phone = dice.choice(crowd.awake)
                crowd.send(phone, {"do": "choose"}, "choose")
                crowd.send(phone, {"do": "sit", "name": name}, "sit")
            else:
                crowd.join(name)

    def phones(self):
        self.lobby()
        self.crowd.room.seating.deal()
        self.ui.step()

    def last_round(self):
        self._resume_late(self._record(lives=1))

    def slip(self):
        """At a table whose review is quick."""
        self._resume_late(new_record(CLASSIC, seat_players(["Ann"], self._opponents(2))), over=True)
        self.ui.work()
        self._press("retry")

    def pub(self):
        """With every pub before it passed."""
        context, pubs = self.ui.app.context, tour().pubs
        number, person = self.dice.randrange(len(pubs)), context.solo._known(context.solo.player("You"))
        passed = [Played(person.id, it.id, "", False, [], [], [], [], it.id, [Star.PAR]) for it in pubs[:number]]
        context.solo._journal.add(*passed)
        pub = pubs[number]
        if self.dice.random() < 0.3:
            self._open(routes.Tour(pub.id))
            return self.ui.press("enter")
        return self._resume_late(new_record(pub.rules, seat_players([person], pub.opponents), pub=pub.id))

    def _resume_late(self, record, over=False):
        """Everyone has played like a novice, and so made slips, up to the last deal or to the end."""
        novices = tuple(it._replace(skill="novice") for it in record.players)
        game = Game(replace(record, players=novices), solutions=self.ui.host.solutions)
        while game.advance():
            pass
        inputs = game.record.inputs
        last_deal = max(at for at, input in enumerate(inputs) if isinstance(input, Deal))
        over |= self.dice.random() < 0.6
        self.ui.resume(replace(record, inputs=inputs if over else inputs[:last_deal]))
        if over:
            self.ui.settle().press("enter")

    def _press(self, *way):
        """Each of these controls, if it is there."""
        for wanted in way:
            for _ in range(REVIEW_SLICES * bool(self.ui.screen.chores)):
                self.ui.app.work()
            self.ui.step()
            if (control := self.ui.find(wanted)) and control.press:
                control.press()
                self.ui.step()

    def _open(self, *way):
        for route in way:
            self.ui.app.nav.open(route)
            self.ui.step()

    def _seats(self, rules):
        return min(self.dice.choice((2, 2, 3, 3, 3, 4, 4, 5, 5, 7, 10, 13, 20)), rules.most_seats, self.most_seats)

    def _opponents(self, count):
        dice = self.dice
        return [Player(f"Nell {at}", dice.choice(self.skills), tells=dice.random()) for at in range(count)]

    def _record(self, **options):
        dice, rules = self.dice, random_rules(self.dice)
        rules = rules if replace(rules, **options).conflicts() else replace(rules, **options)
        seats = self._seats(rules)
        names = ODD_NAMES if seats <= len(ODD_NAMES) else NAMES
        people = dice.sample(names, dice.choice((1, 2, dice.randint(2, seats))))
        return new_record(rules, dice.sample(seat_players(people, self._opponents(seats - len(people))), seats))
