"""Small games to store, and what the stores say."""

from dataclasses import replace

from game.analysis.statistics import Statistics
from game.rules.moves import Deal, Move
from game.rules.options import Rules
from game.rules.players import Player
from game.rules.record import Record, final_state
from game.words.notices import notice
from game.words.translator import ENGLISH
from tests.rules.notation import card


def game(names, *steps, day=1, **rules):
    """Each step is an input, or the name of the player who loses a round in which all keep. One life by default."""
    players = tuple(Player(each) if isinstance(each, str) else each for each in names)
    rules = Rules(**{"lives": 1, **rules})
    record = Record(rules, players, len(players) - 1, seed=day, started=f"2026-01-{day:02}T20:00:00")
    for step in steps:
        inputs, state = [step], final_state(record)
        if isinstance(step, str):
            good = map(card, ("QH", "QS", "QD", "QC", "JH", "JS"))
            order = state.score.order
            hands = [(card("2C") if state.players[seat].name == step else next(good),) for seat in order]
            inputs = [Deal(tuple(hands)), *(Move("keep", seat) for seat in order)]
        record = replace(record, inputs=(*record.inputs, *inputs))
    return record


def stored(home, *records):
    """The file of a new game, once the disk has caught up with each record in turn."""
    file = home.games.new()
    for record in records:
        assert file.save(record)
        home.games.wait()
    return file


def told(home):
    return [notice(ENGLISH, fact) for fact in home.notices.take()]


def figures(home):
    """The statistics, by name."""
    statistics = Statistics(home.library)
    for _ in statistics.work():
        pass
    return {each.person.name: each for each in statistics.people}
