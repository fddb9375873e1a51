"""A person's turn or answer: which cards they have picked, and the buttons."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect, Vector2

from game.host.clients import TableClient
from game.host.prompts import Ask, Prompt
from game.rules import events as e
from game.rules.moves import Move
from game.rules.players import Seat
from game.ui.frame import Frame
from game.ui.input.control import Action, Control
from game.ui.paint import palette
from game.ui.paint.stage import grown
from game.ui.table.controls.looking import Looking
from game.ui.table.layout import Layout
from game.ui.table.moving.scene import Scene
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import around, focus_ring, key_cap
from game.words.table import questions
from game.words.table import window as words

if TYPE_CHECKING:
    from game.opponents.advice import Odds


class Turn:
    """The controls for one prompt. While others are watching, nothing here depends on the cards held."""

    def __init__(self, table: TableClient, looking: Looking, prompt: Prompt) -> None:
        assert prompt.seat is not None
        self._table, self._looking, self.prompt, self.seat = table, looking, prompt, prompt.seat
        self._secret = bool(table.shared_seats)
        self.moves = [move for move in prompt.moves if isinstance(move, Move)]
        self.changes = [move for move in self.moves if move.kind in ("swap", "cut")]
        self.pointing = False  # at the neighbour's cards, having picked one's own
        self.mine = min((move.mine for move in self.changes), default=0) if self._secret else self._worst_place()

    @property
    def _numbered(self) -> Seat | None:
        """Whose cards are being picked from."""
        if not (self._table.public.rules.cards > 1 and self.changes and self._table.may_move):
            return None
        return self.prompt.neighbour if self.pointing else self.seat

    def pose(self, scene: Scene) -> None:
        asked = scene.view.last(e.Asked) if self.prompt.ask is Ask.ANSWER else None
        if asked or self.changes:
            picked = scene.cards[self.seat, asked.theirs if asked else self.mine]
            picked.ring = palette.BRASS
            if scene.view.rules.cards > 1:
                picked.at += (0, -8)
        if self._numbered is not None:
            scene.tags.pop(self._numbered, None)  # the numbers take its place

    def follow_advice(self, best: Move) -> None:
        if not self._secret and best in self.changes:
            self.mine = best.mine

    def draw(self, frame: Frame, layout: Layout, best: Move | None, odds: "Mapping[Move, Odds]") -> None:
        """The buttons and, with several cards, their numbers."""
        view = self._table.public if self._secret else self._table.view
        left, right = layout.buttons

        def offer(rect: Rect, key: str, kind: Move, ways: list[Move]) -> None:
            press = partial(self.pick, self.mine, True) if ways[1:] else partial(self.play, *ways)
            label, lit = questions.label(frame.t, view, kind), bool(best and _same_button(best, kind))
            able = ways and self._table.may_move
            note = odds_note(frame, odds, kind)
            button(frame, (kind.kind, self.prompt.id), rect, label, press if able else None, key, lit, note)

        if self.prompt.ask is Ask.ANSWER:
            accept, denials = Move("accept", self.seat), [move for move in self.moves if move.kind != "accept"]
            offer(left, "s", accept, [move for move in self.moves if move == accept])
            for move, rect, key in zip(denials, (right, layout.foot.third), "bp", strict=False):
                offer(rect, key, move, [move])
        elif self.pointing:
            button(frame, "back", right, frame.t(words.BACK), partial(self.pick, self.mine, False), "escape")
        else:
            cuts = self.seat == view.dealt.dealer or view.last(e.ReachedDeck) is not None
            change, keep = Move("cut" if cuts else "swap", self.seat, self.mine), Move("keep", self.seat)
            offer(left, "s", change, [move for move in self.changes if move.mine == self.mine])
            offer(right, "k", keep, [move for move in self.moves if move == keep])
        if self._numbered is not None:
            self._numbers(frame, layout, best)

    def _worst_place(self) -> int:
        view = self._table.view
        cards = {
            known.card: place for place, known in enumerate(view.hands[self.seat]) if known.card and not known.face_up
        }
        return cards[view.rules.counts_as(cards)] if cards else 0

    def play(self, move: Move) -> None:
        self._looking.answer(self.prompt, move)

    def pick(self, mine: int, pointing: bool) -> None:
        if self._looking.may_act(self.seat):
            self.mine, self.pointing = mine, pointing

    def _numbers(self, frame: Frame, layout: Layout, best: Move | None) -> None:
        if self.pointing and (neighbour := self.prompt.neighbour) is not None:
            for move in self.changes:
                if move.mine == self.mine:
                    self._number(frame, layout, neighbour, move.theirs, partial(self.play, move), move == best)
            return
        for place in sorted({move.mine for move in self.changes}):
            self._number(frame, layout, self.seat, place, partial(self.pick, place, False), place == self.mine)

    def _number(self, frame: Frame, layout: Layout, seat: Seat, place: int, press: Action, lit: bool) -> None:
        card, step = layout.card_rect(seat, place), layout.chairs[seat].step
        uncovered = min(card.width, step)
        strip = card if place == layout.cards - 1 else Rect(card.topleft, (uncovered, card.height))
        size, chair = grown(20) + 16, layout.chairs[seat]
        at = Vector2(chair.hand.x + (place - (layout.cards - 1) / 2) * max(size + 2, step), chair.tag.y + 4)
        cap = around(at, size, size)
        # On a shared screen one's own cards are for holding to look.
        area = cap if self._secret and seat == self.seat else strip.union(cap)
        touch = frame.control(Control(("place", seat, place), area, press, str(place + 1)))
        colours = (palette.ON_BRASS, palette.BRASS) if lit or touch.hover else (palette.CREAM, palette.PANEL)
        frame.put(key_cap(str(place + 1), *colours), at)
        if touch.focus:
            focus_ring(frame, cap, 8)


def odds_note(frame: Frame, odds: "Mapping[Move, Odds]", offered: Move) -> str:
    """For a button: the least chance of losing among the moves that it leads to."""
    chances = [it.lose for move, it in odds.items() if _same_button(move, offered) and move.mine == offered.mine]
    return frame.t(words.ODDS, percent=frame.t.percent(min(chances))) if chances else ""


def _same_button(move: Move, offered: Move) -> bool:
    return move.kind == offered.kind or (move.kind, offered.kind) == ("give", "accept")
