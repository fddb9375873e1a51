"""Games played by the computer in a person's seat, and the truth about a puzzle."""

from dataclasses import replace
from random import Random
from statistics import fmean, stdev

from game.host.game import Game
from game.host.seating import new_record, seat_players
from game.host.told import public_events
from game.opponents import expert
from game.opponents.memory import Memory
from game.opponents.slices import finish
from game.opponents.solutions import Solutions
from game.rules import events as e
from game.rules.moves import Deal
from game.rules.options import Rules
from game.rules.play import advance
from game.rules.players import Player
from game.rules.record import Record, final_state, opening, states
from game.rules.state import legal_moves, view_for
from game.solo.close_calls import gist
from game.solo.judging import judge
from game.solo.progress import Progress
from game.solo.remarks import Chatter, Rota
from game.storage.notation import parse_hand, parse_move
from game.storage.outcome import outcome_of
from game.storage.rule_file import preset

SOLUTIONS = Solutions()
ANN = Player("Ann", portrait="waves")


def played_out(record, skill):
    """The first seat is played with that skill, and then given back to its person."""
    game = Game(replace(record, players=(record.players[0]._replace(skill=skill), *record.players[1:])), {}, SOLUTIONS)
    while game.advance():
        pass
    return replace(game.record, players=record.players)


def pub_game(pub, skill, seed, person=ANN):
    return played_out(new_record(pub.rules, seat_players([person], pub.opponents), seed, pub=pub.id), skill)


def simulated(rules, opponents, seed, skill="regular"):
    return played_out(new_record(preset(rules).rules, seat_players([ANN], opponents), seed), skill)


def judged(record, seat=0):
    return finish(judge(record, outcome_of(record), seat, "ann", Progress, SOLUTIONS))


def asked(record):
    """The view and the advice where a record stops."""
    game = Game(record, solutions=SOLUTIONS)
    return game.view(game.state.mover), game.advice(game.state.mover)


def remarks_in_games(games):
    """Each game as if in a new run of the program."""
    for seed in range(games):
        record, chatter = simulated("classic", 4, seed), Chatter(Rota(), lambda person, regular: 3, Random(seed))
        for state, news in states(record):
            events = public_events(state.events)
            for end in range(len(events) - len(public_events(news)), len(events)):
                for remark in chatter.remarks(record.players, events[: end + 1]):
                    yield record.players[remark.seat].name, remark.line


_PLANS = {}


def _plan(state, memory):
    """How an Expert moves here."""
    moves = [move for move in legal_moves(state, state.mover) if move.kind != "show"]
    if len(moves) == 1:
        return {moves[0]: 1.0}
    view = view_for(state, state.mover)
    key = gist(view), view.seat, view.hand[0] in view.rules.deniers
    if key not in _PLANS:
        _PLANS[key] = finish(expert.plan(finish(memory.beliefs(view))))
    return _PLANS[key]


def true_gain(record, best, dice, most):
    """How much safer the best move is than the other, its standard error, and the number of deals that showed it.

    Both moves are played out among Experts on the real state machine, on deals that the mover cannot tell from the
    true one, each as often as Experts would have made the moves so far. It stops at four standard errors.
    """
    deal, *moves = record.inputs
    memory, start, deck = Memory(record.rules, SOLUTIONS), opening(record), record.rules.deck

    def replay(cards):
        state, chance = advance(start, Deal(tuple((card,) for card in cards))), 1.0
        for move in moves:
            if not (chance := chance * _plan(state, memory).get(move, 0.0)):
                break
            state = advance(state, move)
        return chance, state

    def loses(state, move, cut):
        while True:
            state = advance(state, move._replace(card=cut) if move.kind == "cut" else move)
            if state.turn is None:
                return best.seat in state.events[-2].losers
            plan = _plan(state, memory)
            move = dice.choices(list(plan), list(plan.values()))[0]

    cards = [hand[0] for hand in deal.hands]
    chance, state = replay(cards)
    view = view_for(state, best.seat)
    seen = {card for event in view.events if isinstance(event, e.Looked) for card in event.hand}
    seen |= {event.card for event in view.events if isinstance(event, e.Exposed)}
    hidden = [at for at, card in enumerate(cards) if card not in seen]
    earlier = [at for at in hidden if at < best.seat]
    other, gains, batches = next(move for move in expert.choices(view) if move != best), [], []
    while len(gains) < most:
        # By Metropolis's rule. The later seats have shown nothing, so their cards are always dealt afresh.
        for places in (dice.sample(earlier, min(2, len(earlier))), earlier[len(gains) % len(earlier or [0]) :][:1], []):
            places = places or [at for at in hidden if at not in earlier]
            fresh = dice.sample(
                [card for card in deck if card not in cards] + [cards[at] for at in places], len(places)
            )
            tried = [fresh.pop() if at in places else card for at, card in enumerate(cards)]
            tried_chance, tried_state = replay(tried)
            if dice.random() * chance < tried_chance and view_for(tried_state, best.seat) == view:
                cards, chance, state = tried, tried_chance, tried_state
        cut = dice.choice([card for card in deck if card not in cards])
        gains.append(loses(state, other, cut) - loses(state, best, cut))
        if not len(gains) % 80:  # neighbouring deals are alike, so the noise is judged by batches
            batches.append(fmean(gains[-80:]))
            noise = stdev(batches) / len(batches) ** 0.5 if len(batches) >= 10 else 1
            if abs(fmean(gains)) > 4 * noise:
                break
    return fmean(gains), noise, len(gains)


def scripted(players, *rounds, dealer=-1, **rules):
    """Each round is the cards in turn order, and the moves."""
    record = Record(Rules(**rules), seat_players(players[:1], players[1:]), dealer % len(players), seed=1)
    for cards, moves in rounds:
        record = replace(record, inputs=(*record.inputs, Deal(tuple((card,) for card in parse_hand(cards)))))
        for move in moves.split(", "):
            record = replace(record, inputs=(*record.inputs, parse_move(move, final_state(record).mover, 1)))
    return record


def progress_of(solo, person=ANN):
    finish(solo.catch_up())
    return solo.progress(person)
