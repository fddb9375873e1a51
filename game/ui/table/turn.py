"""A person's turn or answer: what they are asked, which cards they have picked, and the buttons."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Vector2

from game.rules.moves import ASIDES, Move
from game.rules.players import Seat
from game.rules.view import View, follow
from game.rules.words import a_card, capital
from game.ui.frame import Frame
from game.ui.input.control import Action, Control
from game.ui.paint import palette
from game.ui.table.layout import Layout, seat_rects
from game.ui.table.narration import Voice, take_word
from game.ui.table.scene import Scene
from game.ui.table.shared import Shared
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import around, focus_ring, key_cap


def move_words(view: View, voice: Voice, move: Move) -> str:
    """A move as advice."""
    assert view.seat is not None
    mine = f" your {view.hand[move.mine].short}" if view.rules.cards > 1 else ""
    if move.kind == "swap":
        neighbour = view.score.left_of(view.seat)
        theirs = f"for {voice.whose(neighbour)} card {move.theirs + 1}" if mine else f"with {voice.name(neighbour)}"
        return f"Swap{mine} {theirs}"
    if move.kind == "cut":
        return capital(take_word(view.rules)) + (f" for{mine}" if mine else " a new card")
    return {"keep": "Keep", "block": "Block", "stop": "Throw your King"}.get(move.kind, "Hand it over")


class Turn:
    def __init__(self, shared: Shared, seat: Seat, voice: Voice) -> None:
        self._shared, self.seat, self._voice = shared, seat, voice
        self.view = view = shared.director.game.view(seat)
        self.step = shared.director.game.step
        # While others are watching, nothing here may depend on the cards held.
        self._secret = secret = shared.in_force
        self.moves = [move for move in view.moves if move.kind not in ASIDES]
        self.changes = [move for move in self.moves if move.kind in ("swap", "cut")]
        self.neighbour = view.score.left_of(self.seat)
        self.pointing = False  # at the neighbour's cards, having picked one's own
        places = sorted({move.mine for move in self.changes}) or [0]
        self.mine = places[0] if secret else view.hand.index(view.rules.lowest(view.hand[place] for place in places))

    @property
    def is_dealer(self) -> bool:
        return self.seat == self.view.score.dealer

    def question(self) -> tuple[str, str]:
        """A heading, and what the choices mean."""
        view, name = self.view, self._voice.name
        if view.asked:
            which = f" card {view.asked.theirs + 1}" if view.rules.cards > 1 else " card"
            card = "it if you can" if self._secret else f"with {a_card(view.hand[view.asked.theirs])}"
            heading = capital(f"{name(view.asked.seat)} asks for your{which}")
            return heading, f"{self._denial()} {card}, or hand it over."
        if self.pointing:
            return f"Which of {self._voice.whose(self.neighbour)} cards?", "Click one, or press its number."
        if not self.changes:
            blocker = follow(view.rules, view.events)[self.neighbour][0].public
            held = f"{blocker.short} is" if blocker and view.rules.cards == 1 else "cards are"
            return "Your turn", capital(f"{self._voice.whose(self.neighbour)} {held} face-up, so you can only keep.")
        change = f"{take_word(view.rules)} a new one" if self.is_dealer else f"swap with {name(self.neighbour)}"
        if view.rules.cards > 1:
            return "Your turn", f"Keep your cards, or pick one and {change}."
        return "Your turn", f"Lowest loses: keep it, or {change}."

    def pose(self, scene: Scene) -> None:
        asked = self.view.asked
        if asked or self.changes:
            picked = scene.cards[self.seat, asked.theirs if asked else self.mine]
            picked.ring = palette.BRASS
            if self.view.rules.cards > 1:
                picked.at += (0, -12)

    def draw(
        self, frame: Frame, layout: Layout, rects: tuple[Rect, Rect], allows: Callable[[Move], bool], best: Move | None
    ) -> None:
        """The two buttons and, with several cards, their numbers."""

        def offer(side: int, kind: str, label: str, key: str, move: Move | None, press: Action | None = None) -> None:
            press = (press or partial(self._play, move)) if move and allows(move) else None
            lit = bool(best and move and best.kind == move.kind)
            button(frame, (kind, self.seat, len(self.view.events)), rects[side], label, press, key, lit)

        if self.view.asked:
            # Someone with no choice has the same buttons, and either hands the card over.
            offer(0, "accept", "Hand over", "s", self.moves[-1])
            offer(1, "block", self._denial(), "b", self.moves[0])
        elif self.pointing:
            button(frame, "back", rects[1], "Back", partial(self._pick, self.mine, False), "escape")
        else:
            ways = [move for move in self.changes if move.mine == self.mine]
            label = capital(take_word(self.view.rules) if self.is_dealer else self.view.rules.call)
            point = partial(self._pick, self.mine, True) if len(ways) > 1 else None
            offer(0, "swap", label, "s", next(iter(ways), None), point)
            offer(1, "keep", "Keep", "k", self.moves[0])
        if self.view.rules.cards > 1 and self.changes and allows(self.changes[0]):
            self._numbers(frame, layout, best)

    def _play(self, move: Move) -> None:
        if self._shared.may_act(self.seat):
            self._shared.director.play(move, self.step)

    def _pick(self, mine: int, pointing: bool) -> None:
        if self._shared.may_act(self.seat):
            self.mine, self.pointing = mine, pointing

    def _denial(self) -> str:
        rules, asked = self.view.rules, self.view.asked
        cards = rules.deniers if self._secret or not asked else {self.view.hand[asked.theirs]}
        return "Block" if cards & rules.blockers else "Refuse"

    def _numbers(self, frame: Frame, layout: Layout, best: Move | None) -> None:
        if self.pointing:
            for move in self.changes:
                if move.mine == self.mine:
                    self._number(frame, layout, self.neighbour, move.theirs, partial(self._play, move), move == best)
            return
        for place in sorted({move.mine for move in self.changes}):
            self._number(frame, layout, self.seat, place, partial(self._pick, place, False), place == self.mine)

    def _number(self, frame: Frame, layout: Layout, seat: Seat, place: int, press: Action, lit: bool) -> None:
        card, step = layout.card_rect(seat, place), layout.spots[seat].step
        uncovered = min(card.width, step)
        strip = card if place == layout.cards - 1 else Rect(card.topleft, (uncovered, card.height))
        at = Vector2(card.left + uncovered / 2 + (place - 1) * max(0, 38 - step), card.top - 30)
        if layout.hand_rect(seat).move(0, -48).collidelist(seat_rects(layout.spots[seat].seat)) >= 0:
            at.y = card.bottom + 26  # above, it would cover the name plate
        cap = around(at, 36, 36)
        # On a shared screen one's own cards are for holding to look.
        area = cap if self._secret and seat == self.seat else strip.union(cap)
        touch = frame.control(Control(("place", seat, place), area, press, str(place + 1)))
        colours = (palette.ON_BRASS, palette.BRASS) if lit or touch.hover else (palette.CREAM, palette.PANEL)
        frame.put(key_cap(str(place + 1), *colours), at)
        if touch.focus:
            focus_ring(frame, cap, 8)
