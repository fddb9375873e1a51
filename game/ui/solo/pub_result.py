"""After a game on the tour: the host's word, the stars, and whatever else it has earned."""

import math
from collections.abc import Callable
from functools import partial

from pygame import Rect, transform

from game.host.host import Finished
from game.rules.players import Player
from game.solo.journal import Played
from game.solo.progress import News
from game.solo.tour import Star, find_pub
from game.ui import routes
from game.ui.context import Chore, Context
from game.ui.frame import Frame
from game.ui.paint import palette
from game.ui.paint.art import art
from game.ui.paint.room import Oval, room
from game.ui.paint.shapes import glow
from game.ui.paint.text import NAME, SMALL, TAG, Style
from game.ui.screen import Screen
from game.ui.solo import awards, parts
from game.ui.widgets.blocks import Block, Box, Drawn, Flow, Row, Stack, Words, place, take
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import sheet
from game.ui.widgets.panels import around, pill
from game.ui.widgets.scroller import Scroller
from game.words.screens import result
from game.words.solo import tour as words
from game.words.translator import Text

FIRST_STAR, NEXT_STAR, FALLS = 0.5, 0.5, 0.3  # seconds
STAYS = 1.0  # seconds before the buttons work, so that a key meant to hurry the last showdown does not press one
_TABLE = Oval(400, 540, 620, 600)
_LEFT, _RIGHT = Rect(48, 40, 760, 1000), Rect(856, 40, 1016, 1000)
_STAR, _GAP = 170, 18


class PubResult(Screen):
    """It lies over the ordinary result, which is its review."""

    def __init__(self, context: Context, game: Finished) -> None:
        super().__init__(context)
        pub = find_pub(game.record.pub)
        assert pub
        self.game, self.pub, self._list = game, pub, Scroller(arrows=True)
        self.news: News | None = None  # None too if the game counts for nobody
        self.played: Played | None = None  # if it counts at this pub
        self._awards: list[Block] = []
        self.judged, self.age, self._judged_for = False, 0.0, 0.0
        self.chores.append(self._judge())

    @property
    def _stars(self) -> list[Star]:
        """This game's."""
        return [star for star in Star if self.played and star in self.played.stars]

    def tick(self, seconds: float) -> bool:
        was_new, self.age = self.age < STAYS, self.age + seconds
        before, self._judged_for = self._judged_for, self._judged_for + seconds * self.judged
        falling = [star for star in self._stars if before < self._lands(star)]
        if falling and self._lands(falling[0]) <= self._judged_for:
            self.context.sounds.play("star")
        return was_new or bool(falling)

    def draw(self, frame: Frame) -> None:
        frame.cover(room(_TABLE, _TABLE.inset(90), self.pub.id))
        place(frame, self._host(), _LEFT, 0.4)
        blocks, buttons = self._earned(), self._buttons()
        height = Stack([*blocks, buttons], _GAP).height(frame, _RIGHT.width - 56) + 56
        inside = sheet(frame, around(_RIGHT.center, _RIGHT.width, min(height, _RIGHT.height)))
        self._list.draw(frame, take(frame, buttons, inside, _GAP, foot=True), blocks, _GAP)

    def _judge(self) -> Chore:
        for _, news in (yield from self.context.solo.settle(self.game)):
            self.news = news
            if isinstance(news.entry, Played) and news.entry.pub:
                self.played = news.entry
        for player, prizes, block in awards.unannounced(self.context):
            self.context.solo.announced(player, prizes)
            self._awards.append(parts.card(block, True))
        self.judged = True
        yield True

    def _lands(self, star: Star) -> float:
        return FIRST_STAR + NEXT_STAR * self._stars.index(star)

    def _host(self) -> Block:
        t, pub = self.context.t, self.pub
        mine, hosts = self._my_place(), self._place(lambda player: player.portrait == pub.host.portrait)
        word = pub.after_win if mine == 1 else pub.after_ahead if mine < hosts else pub.after_behind
        name = Words(t(Text(pub.name)), Style("serif", 68), 0.5)
        said = parts.speech(pub.host, t(Text(word)), 220, 32, "worried" if 1 < mine < hosts else "pleased")
        return Stack([parts.sign(pub, 360), name, Drawn(0, 16), said], 16)

    def _my_place(self) -> int:
        return self._place(lambda player: player.belongs_to_person)

    def _place(self, wanted: Callable[[Player], bool]) -> int:
        """The best of such players' places or, if the table has been changed and there is none, the last."""
        players, score = self.game.players, self.game.score
        return min((score.place(seat) for seat, each in enumerate(players) if wanted(each)), default=len(players))

    def _earned(self) -> list[Block]:
        t, news, pub = self.context.t, self.news, self.pub
        title = Words(words.came(t, self._my_place(), len(self.game.players)), Style("serif", 52), 0.5)
        if not self.judged:
            return [title, Words(t(result.REVIEWING), parts.QUIET, 0.5)]
        if not (news and self.played):
            return [title, Words(t(words.EARNS_NOTHING), parts.QUIET, 0.5), *self._awards]
        blocks = [title, Row([self._star(star, news, self.played) for star in Star], 12, 0)]
        if news.after.has_passed(pub) and not news.before.has_passed(pub):
            blocks.append(Words(t(words.ROOM_IS_YOURS), NAME.inked(palette.BRASS_LIGHT), 0.5))
        elif needed := words.still_needed(t, news.after.stars_to_go(pub)):
            blocks.append(Words(needed, NAME.inked(palette.BRASS_LIGHT), 0.5))
        if opened := news.opened:
            sign, name, setting = f"tour/signs/{opened.id}", t(Text(opened.name)), t(Text(opened.setting))
            blocks.append(parts.card(awards.pictured(sign, t(words.NOW_OPEN), name, setting), True))
        return blocks + self._awards

    def _star(self, star: Star, news: News, played: Played) -> Block:
        t, pub = self.context.t, self.pub
        detail = t(words.EARNED_BEFORE) if star in news.before.stars(pub) - set(self._stars) else ""
        if star is Star.PAR:
            detail = words.par_standing(t, pub, news.after.scorecard(pub), played.hinted)
        picture = Drawn(0, _STAR + 16, partial(self._draw_star, star, star in news.before.stars(pub)))
        bar = [Box(parts.par_meter(pub, news.after.scorecard(pub)), 40, 4)] if star is Star.PAR else []
        return Stack([picture, Words(t(words.STAR_NAMES[star]), NAME, 0.5), *bar, Words(detail, SMALL, 0.5)], 2)

    def _draw_star(self, star: Star, had: bool, frame: Frame, rect: Rect) -> None:
        frame.put(parts.faded("tour/star", _STAR, 190) if had else art("tour/star-empty", _STAR), rect.center)
        if star not in self._stars:
            return
        left = max(0.0, self._lands(star) - self._judged_for) / FALLS
        sprite = art("tour/star", _STAR)
        if not left:
            frame.put(glow(70, 70, 35, 50, palette.BRASS, 150), rect.center)
            frame.put(sprite, rect.center)
            said = frame.t(words.AGAIN if had else words.NEW)
            tag = pill(said, TAG.inked(palette.ON_BRASS), palette.BRASS_FILL, palette.BRASS_LIGHT)
            frame.put(tag, (rect.centerx + 74, rect.top + 34))
        elif left < 1 and not self.context.settings.reduced_motion:
            frame.put(transform.rotozoom(sprite, 70 * left, 1 + left), rect.center, alpha=math.sqrt(1 - left))

    def _buttons(self) -> Block:
        t, nav, news, ready = self.context.t, self.context.nav, self.news, self.age >= STAYS
        buttons = [
            Button("map", t(words.MAP), partial(nav.go, routes.Tour(self.pub.id)), "escape"),
            Button("review", t(words.REVIEW), nav.back),
            Button("again", t(words.PLAY_AGAIN), self._again),
        ]
        if news and news.ends_tour:
            buttons.append(Button("ending", t(words.TOUR_ENDS), self._end))
        elif news and news.opened:
            buttons.append(Button("next pub", t(words.NEXT_PUB), partial(nav.go, routes.Tour(news.opened.id))))
        if self.judged:  # until then Enter waits, since it may be about to lead to the next pub
            buttons[-1].key, buttons[-1].primary = "enter", True
        for button in buttons:
            button.press = button.press if ready else None
        return Flow(buttons, 14, None)

    def _again(self) -> None:
        with self.context.refusals():
            self.context.solo.play(self.pub, parts.current_player(self.context))
            self.context.nav.go(routes.Play())

    def _end(self) -> None:
        self.context.nav.go(routes.Tour())
        self.context.nav.open(routes.Ending())
