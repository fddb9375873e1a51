"""Checks every frame, and all that each phone would be sent, for a card that is not its reader's to see.

A rank in words could be any of four cards, so the rank of each secret card is marked with its owner as it leaves the
match, and the marks are noticed wherever a rank becomes a face or a word.
"""

import json
import re
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from unittest.mock import patch

from game.host import telling
from game.phones.page import view as page
from game.rules import events as e
from game.rules.cards import RANKS, Card
from game.ui.paint import cards as faces
from game.ui.table.screen import TableScreen
from game.words import cards as words
from game.words import hints

WORDS_BY_RANK = [name for name, it in vars(words).items() if type(it) is tuple and len(it) == len(RANKS)]
LISTS_EVERY = 5  # views; the log is slow to word, and keeps for the whole round whatever gets into it
CARD_IN_JSON = re.compile(r'"((?:[2-9AJQKX]|10)[CDHSBR])"')


def cards_among(events, kind):
    return {
        card
        for event in events
        if isinstance(event, kind)
        for hand in getattr(event, "hands", None) or [getattr(event, "hand", None) or [event.card]]
        for card in hand
    }


class SecretRank(int):
    """A rank whose `owner` is the seat that saw it, and the round."""


def marked(events):
    def mark(card, seat):
        rank = SecretRank(card.rank)
        rank.owner = seat, events[0].score.round
        return Card(rank, card.suit)

    def secret(event):
        if isinstance(event, e.Looked):
            return replace(event, hand=tuple(mark(card, event.seat) for card in event.hand))
        return replace(event, card=mark(event.card, event.seat))

    return tuple(secret(event) if isinstance(event, e.Secret) else event for event in events)


class Leaks:
    """Notices the cards that are drawn or named, and judges them by the match's true state."""

    def __init__(self):
        self.at_table = self.on_phones = 0  # frames and views that rightly held a secret
        self._owners, self._drawn = set(), set()
        self._reads = 0
        self._sent = {}  # by channel: its snapshot, and whose secrets were in it

    @contextmanager
    def noticing(self):
        note, seen_by, why = self._note, telling.seen_by, hints.why

        class ByRank(tuple):
            def __getitem__(self, rank):
                note(rank)
                return super().__getitem__(rank)

        def noting(draw):
            return lambda card, *rest: (note(card.rank) or self._drawn.add(card), draw(card, *rest))[1]

        def hint(t, advice, names):
            self._owners.add((advice.best.seat, None))
            return why(t, advice, names)

        with ExitStack() as stack:
            stack.enter_context(patch.object(telling, "seen_by", lambda *given: marked(seen_by(*given))))
            stack.enter_context(patch.object(hints, "why", hint))
            stack.enter_context(patch.multiple(faces, face=noting(faces.face), index=noting(faces.index)))
            stack.enter_context(patch.multiple(words, **{it: ByRank(getattr(words, it)) for it in WORDS_BY_RANK}))
            stack.enter_context(patch("game.rules.cards.RANKS", ByRank(RANKS)))
            yield

    def _note(self, rank):
        if secret := isinstance(rank, SecretRank):
            self._owners.add(rank.owner)
        return secret

    def take(self):
        """Whose secrets have been used since the last call, and which other cards have been drawn."""
        taken, self._owners, self._drawn = (self._owners, self._drawn), set(), set()
        return taken

    def check_frame(self, ui, someone_looks):
        owners, drawn = self.take()
        screen = next((it for it in reversed(ui.app.nav.screens) if isinstance(it, TableScreen)), None)
        if not screen:
            return
        match, companion = screen.table._match, ui.app.context.companion
        if screen is ui.ground:
            hidden = drawn - cards_among(screen.table.tellable, e.Exposed | e.Showdown)
            assert not hidden, f"{hidden} is on the table"
        view = match.telling.view(None)
        players, on_phones = match.game.players, companion.marks() if companion and match is ui.host._match else {}
        for seat, round in owners:
            player = players[seat]
            assert player.is_person or player.id, f"the table shows a card of {player.name}, a computer"
            assert player.id not in on_phones, f"the table shows a card of {player.name}, who has a phone"
            if round not in (None, view.dealt.round):
                others = [each for each in players if each.is_person and each != player]
                assert not others, f"the table shows an earlier card of {player.name} to {others}"
            elif any(players[other].is_person and view.face_down(other) for other in view.dealt.order if other != seat):
                assert seat == screen.table.named, f"the table shows a card of {player.name}, who is not named"
                assert someone_looks, f"a card of {player.name} is up, though nobody looks"
        self.at_table += bool(owners)

    def check_phones(self, ui, crowd):
        room, match, sent = crowd.room, ui.host._match, {}
        for phone in crowd.phones:
            if not (snapshot := phone.channel.snapshot):
                continue
            before, owners = self._sent.get(phone.channel, (None, None))
            if snapshot is not before:
                owners = self._read(phone.t, snapshot, match)
                self.on_phones += bool(owners)
            sent[phone.channel] = snapshot, owners
            for seat, round in owners:
                person = match.game.players[seat].id
                holder = room._guests.phone_of(person)
                assert holder and holder.channel is phone.channel, (
                    f"a phone has a card of seat {seat}, which is not its own"
                )
                assert holder.holder == person, f"a phone has a card of seat {seat}, who is not holding it"
                assert round in (None, match.telling.view(None).dealt.round), "a phone has a card of another round"
        self._sent = sent

    def _read(self, t, snapshot, match):
        self.take()
        shown = page.view(t, snapshot)
        self._reads += 1
        if not self._reads % LISTS_EVERY:
            page.lists(t, snapshot)
        owners, _ = self.take()
        if match:
            told = match.telling.view(None).events
            known = cards_among(told, e.Exposed | e.Showdown)
            for seat, _ in owners:
                known |= cards_among([it for it in match.telling.view(seat).events if seat == _seer(it)], e.Secret)
            _check_json(shown, known)
            _check_json(shown.get("table", {}) | {"open": None}, cards_among(told, e.Exposed | e.Showdown))
        else:
            _check_json(shown, ())
        return owners


def _seer(event):
    return event.seat if isinstance(event, e.Secret) else None


def _check_json(shown, known):
    hidden = set(CARD_IN_JSON.findall(json.dumps(shown))) - set(map(str, known))
    assert not hidden, f"a phone is sent {hidden}"
