"""The end of a game: the winner, the finishing order, and luck told apart from skill."""

from functools import partial

from pygame import Rect, Vector2

from game.analysis.review import SeatReview, Slip, review
from game.host.game import Game
from game.host.seating import rematch
from game.rules.players import Seat
from game.rules.words import a_rank, capital, counted, listed
from game.ui import routes
from game.ui.context import Chore, Context
from game.ui.frame import Frame
from game.ui.input.control import Control
from game.ui.paint import palette
from game.ui.paint.canvas import CENTRE, RIGHT
from game.ui.paint.portraits import draw_portrait
from game.ui.paint.pose import Pose, draw_card
from game.ui.paint.room import backdrop
from game.ui.paint.text import BODY, HEADING, NAME, SMALL, Style
from game.ui.paint.tokens import token_kind
from game.ui.screen import Screen
from game.ui.screens.result import celebration
from game.ui.table.chatter import remarks
from game.ui.table.narration import Voice, take_word, took_word
from game.ui.widgets.buttons import button, row
from game.ui.widgets.panels import around, caption, meter, panel

WELL, FAIRLY = 0.85, 0.6  # shares of best moves
NOTABLE_LUCK = 0.6  # lives
STAYS = 1.0  # seconds in which a key or click meant to hurry the last showdown cannot sweep the winner away


class Result(Screen):
    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context)
        self.record, self.score = game.record, game.view(None).score
        self.next = rematch(self.record, self.score)
        self.winners = [self.record.players[seat] for seat in sorted(self.score.winners)]
        self.voice = Voice(self.record.players)
        self.order = sorted(range(len(self.record.players)), key=self.score.place)
        self.chosen = next((seat for seat in self.order if self.record.players[seat].is_person), self.order[0])
        self.reviews: tuple[SeatReview, ...] = ()
        self.age = celebration.SECONDS if context.settings.reduced_motion or context.speed == "instant" else 0.0
        self.chores.append(self._review())

    def preload(self) -> Chore:
        return celebration.sprites(token_kind(self.record.rules.stake))

    def tick(self, seconds: float) -> bool:
        moving = self.age < celebration.SECONDS
        self.age += seconds
        return moving

    def draw(self, frame: Frame) -> None:
        frame.cover(backdrop())
        self._draw_winners(frame)
        panel(frame, Rect(790, 32, 1082, 660))
        frame.text("Luck and skill", (826, 78), HEADING)
        for words, x in (("Finishing order", 828), ("Luck, in lives", 1340), ("Best moves", 1630)):
            caption(frame, words, (x, 128))
        for slot, seat in enumerate(self.order):
            self._draw_seat(frame, seat, self._row(slot))
        self._draw_evening(frame)
        frame.shortcut("escape", self._leave)
        ready = self.age >= STAYS
        button(frame, "main menu", Rect(790, 972, 250, 76), "Main menu", self._leave if ready else None)
        button(frame, "change table", Rect(1060, 972, 270, 76), "Change table", self._change_table if ready else None)
        button(
            frame,
            "rematch",
            Rect(1492, 970, 380, 80),
            "Rematch",
            self._rematch if ready else None,
            "enter",
            primary=True,
        )

    def _row(self, slot: int) -> Rect:
        pitch = min(96, 530 // len(self.order))
        return Rect(806, 152 + pitch * slot, 1050, pitch - 1)

    def _review(self) -> Chore:
        self.reviews = yield from review(self.record)
        yield True

    def _rematch(self) -> None:
        self.context.nav.go(routes.Play(self.next))

    def _leave(self) -> None:
        self.context.nav.go(routes.Title())

    def _change_table(self) -> None:
        self._leave()
        self.context.nav.open(routes.Setup())

    def _draw_winners(self, frame: Frame) -> None:
        score, rules, x = self.score, self.record.rules, celebration.CENTRE.x
        winners = self.winners
        celebration.draw_winners(frame, winners, token_kind(rules.stake), self.age)
        words = self.voice.does(sorted(score.winners), "win") if len(winners) < 4 else f"{len(winners)} share the win"
        frame.text(capital(words), (x, 700), Style("serif", 92), CENTRE, 720)
        if self.context.settings.table_talk and (lines := remarks(winners[0], "win")):
            remark = lines[score.round % len(lines)]
            frame.text(f"“{remark}”", (x, 782), Style("italic", 32, palette.BRASS_LIGHT), CENTRE, 720)
        frame.text(f"{rules.name} · {counted(score.round, 'round')}", (x, 836), BODY, CENTRE, 720)
        if score.pot:
            frame.text(f"A pot of {score.pot:,} in play money", (x, 872), BODY, CENTRE, 720)

    def _draw_seat(self, frame: Frame, seat: Seat, rect: Rect) -> None:
        player, place, y = self.record.players[seat], self.score.place(seat), rect.centery
        row(frame, Control(("seat", seat), rect, partial(setattr, self, "chosen", seat)), seat == self.chosen)
        frame.text(str(place), (846, y), HEADING.inked(palette.BRASS if place == 1 else palette.QUIET), CENTRE)
        draw_portrait(frame, player.portrait, (910, y), min(60, rect.height - 12), "pleased" if place == 1 else "calm")
        gap = min(15, rect.height // 4 - 2)
        frame.text(player.name, (956, y - gap), NAME._replace(size=22) if gap < 14 else NAME, width=370)
        frame.text(self._fate(seat), (956, y + gap), SMALL._replace(size=20), width=370)
        if not self.reviews:
            return
        luck, accuracy = round(self.reviews[seat].luck, 1), self.reviews[seat].accuracy
        most = max(2.0, *(abs(each.luck) for each in self.reviews))
        colour = palette.GOOD if luck >= 0 else palette.LOSS
        meter(frame, around((1430, y), 180, 16), 0.5, 0.5 + luck / most / 2, colour)
        meter(frame, around((1430, y), 2, 28), 0, 1, palette.QUIET)
        frame.text(_signed(f"{luck + 0:+.1f}"), (1590, y), Style("semi", 24, colour), RIGHT)
        meter(frame, around((1695, y), 130, 16), 0, accuracy or 0, palette.PARCHMENT)
        frame.text("–" if accuracy is None else f"{accuracy:.0%}", (1838, y), Style("semi", 24), RIGHT)

    def _fate(self, seat: Seat) -> str:
        score, lives = self.score, self.score.lives[seat]
        fate = f"{counted(lives, 'life', 'lives')} left" if lives else "By a whisker"
        fate = fate if score.is_in(seat) else f"Out in round {score.out_in[seat]}"
        money = f" · {score.net(seat):+,}" if score.pot else ""
        if score.pot and self.record.balance:
            money += f", balance {self.next.balance[seat]:+,}"
        return fate + _signed(money)

    def _draw_evening(self, frame: Frame) -> None:
        seat, voice = self.chosen, self.voice
        panel(frame, Rect(790, 712, 1082, 236))
        caption(frame, f"{voice.whose(seat)} game", (1040, 748))
        draw_card(frame, Pose(Vector2(884, 830), 150, angle=7))
        if not self.reviews:
            frame.text("The coach is going over the game…", (1040, 792), BODY)
            return
        mine = self.reviews[seat]
        card = self.record.rules.lowest(mine.slips[0].hand) if mine.slips else None
        draw_card(frame, Pose(Vector2(946, 834), 150, card, up=bool(card), angle=-4))
        frame.text(_verdict(mine), (1040, 788), Style("serif", 32), width=800)
        lines = [f"Lives lost: {mine.lost}. With such play and even luck it would be about {mine.expected:.1f}."]
        lines += [self._slip(slip) for slip in mine.slips[:2]] or ["No move was worse than the coach’s."]
        for slot, line in enumerate(lines):
            frame.text(line, (1040, 836 + 34 * slot), BODY.inked(palette.QUIET), width=806)

    def _slip(self, slip: Slip) -> str:
        made = {"keep": "kept", "swap": "swapped", "cut": took_word(self.record.rules), "block": "blocked"}
        made |= {"stop": "threw a King"}
        advised = {"cut": take_word(self.record.rules), "stop": "throw the King", "accept": "hand it over"}
        better = advised.get(slip.better.kind, slip.better.kind)
        better += " another card" * (slip.better.kind == slip.made.kind)
        held = listed(map(a_rank, slip.hand))
        did = made.get(slip.made.kind, "handed over")
        return f"Round {slip.round}: {did}, holding {held}; better to {better} ({slip.cost:.0%} less risk)."


def _verdict(mine: SeatReview) -> str:
    accuracy = 1 if mine.accuracy is None else mine.accuracy
    play = "Well played" if accuracy >= WELL else "A few slips" if accuracy >= FAIRLY else "A game to learn from"
    if abs(mine.luck) < NOTABLE_LUCK:
        return f"{play}, and the cards were fair."
    agrees = (mine.luck > 0) == (accuracy >= WELL)
    return f"{play}, {'and' if agrees else 'but'} the cards were {'kind' if mine.luck > 0 else 'cruel'}."


def _signed(text: str) -> str:
    return text.replace("-", "−")
