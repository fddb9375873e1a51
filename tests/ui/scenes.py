"""Every screen but the table, in a home that has been played in, with tables small and large."""

from dataclasses import replace

import pygame

from game.host.game import Game
from game.host.seating import new_record, seat_players
from game.opponents.slices import finish
from game.rules.players import MOST_SEATS, Player
from game.solo.solo import Solo
from game.storage.folders import rules_folder
from game.storage.house_rules import find_rules
from game.ui import routes

PEOPLE = ("Ann", "Benedict", "Lily", "Grandad")
OUR_RULES = "name: Friday\nlives: 4\npass_with: [Q]\nlast_tie: styner\nstake: 50\n"


def finished(host, people, seats, preset="classic", seed=1):
    """A record in which the people played by the book."""
    players = host.people.identify(seat_players(people, [Player(f"P{n}", "book") for n in range(seats - len(people))]))
    rules = replace(find_rules(preset).rules, lives=1)
    game = Game(new_record(rules, [each._replace(skill="book") for each in players], seed))
    while game.advance():
        pass
    return replace(game.record, players=players)


def furnish(ui):
    """Three games of an evening, an unfinished one, and rules of the family's own."""
    for seed, preset in enumerate(("classic", "high-stakes", "cuckoo")):
        record = finished(ui.host, PEOPLE[seed:], 4, preset, seed)
        ui.home.games.new().save(record)
        ui.host.evening.add(record)
    ui.home.games.new().save(new_record(find_rules("classic").rules, ui.host.people.identify(seat_players(["Ann"]))))
    finish(Solo(ui.host).catch_up())  # as on an earlier day, so that no trophy is announced over a scene
    rules_folder().mkdir(exist_ok=True)
    (rules_folder() / "friday.yaml").write_text(OUR_RULES)
    ui.app.context.change(last_rules=find_rules("friday").key)


def press(ui, *controls):
    """Work controls wherever they are scrolled to."""
    for control in controls:
        ui.step()
        for _ in range(40):
            if not ui.find(control):
                ui.post(pygame.MOUSEWHEEL, y=-2)
        ui.find(control).press()
        ui.post(pygame.WINDOWLEAVE)
        ui.work()
    return ui


def title(*way):
    def open(ui):
        ui.app.nav.go(routes.Title())
        press(ui, *way) if way else ui.work()

    return open


def title_of(seats):
    def open(ui):
        ui.home.games.new().save(new_record(find_rules("classic").rules, seat_players(["Ann"], seats - 1)))
        title()(ui)

    return open


def setup(seats, *way):
    def open(ui):
        ui.app.nav.go(routes.Setup(seat_players([Player("Ann"), Player("Lily", extra_lives=2)], seats - 2)))
        press(ui, *way)

    return open


def paused(*way):
    def open(ui):
        ui.deal("classic", PEOPLE[:2], 3).settle()
        ui.app.nav.open(routes.Menu())
        press(ui, *way)

    return open


def gamepads(ui):
    paused()(ui)
    ui.app.nav.open(routes.Gamepads(ui.table.view.players))
    ui.step()


def result(seats, preset, *way):
    def open(ui):
        ui.resume(finished(ui.host, PEOPLE[:2], seats, preset)).settle()
        ui.app.nav.go(routes.Result())
        if seats < MOST_SEATS:  # a full table's review takes seconds, and adds nothing new to read
            ui.work()
        ui.wait(1)  # for a trophy to slide in
        press(ui, *way)

    return open


def letters(ui):
    setup(5, ("seat", 0))(ui)
    ui.app.context.spell(ui.screen.name)


SCENES = {
    "title": title(),
    "rules": title("setup", "help"),
    "settings": title("settings"),
    "history": title("history"),
    "review": title("history", "review"),
    "give up": title("history", "bin"),
    "statistics": title("statistics"),
    "by rules": title("statistics", ("view", "part", 1)),
    "by opponent": title("statistics", ("view", "part", 2)),
    "people": title("person"),
    "rename": title("person", "rename"),
    "merge": title("person", "merge"),
    "setup": setup(5),
    "setup of ten": setup(10),
    "full setup": setup(MOST_SEATS),
    "add a person": setup(5, "add person"),
    "person's seat": setup(5, ("seat", 1)),
    "computer's seat": setup(5, ("seat", 2)),
    "letters": letters,
    "more": setup(5, "more"),
    "editor": setup(5, "change rules"),
    "menu": paused(),
    "players": paused("players", "add computer", ("to computer", 1), ("leave", 3)),
    "where to sit": paused("players", "add person", "person"),
    "tonight": paused("tonight"),
    "gamepads": gamepads,
    "result": result(3, "high-stakes"),
    "tonight's result": result(2, "classic", ("view", "part", 1)),
    "full result": result(MOST_SEATS, "classic"),
    "undo": title("history", "bin", "delete"),
    **{f"title of {seats}": title_of(seats) for seats in (2, 8, MOST_SEATS)},
    "crash": lambda ui: ui.app.nav.go(routes.Crash(ZeroDivisionError())),
}
