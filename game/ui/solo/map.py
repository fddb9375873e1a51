"""The map of the tour, beside the chosen pub."""

from functools import partial

from pygame import Rect, Surface, transform

from game.solo.tour import Keepsake, Pub, Star, find_pub, tour
from game.ui import routes
from game.ui.context import Chore, Context
from game.ui.frame import Frame
from game.ui.input.control import Control
from game.ui.paint import palette
from game.ui.paint.art import art, art_text
from game.ui.paint.canvas import CENTRE
from game.ui.paint.shapes import from_svg, glow
from game.ui.paint.stage import HEIGHT, WIDTH, grown, px, stage
from game.ui.paint.text import NAME, SMALL, SUBHEAD, Style, measure, wrap
from game.ui.screen import Screen
from game.ui.solo import parts
from game.ui.widgets.blocks import Block, Box, Flow, Line, Row, Stack, Words, place, take
from game.ui.widgets.buttons import Button, icon_button
from game.ui.widgets.page import sheet
from game.ui.widgets.panels import around, focus_ring, panel, slab
from game.ui.widgets.scroller import Scroller
from game.words.names import player_name
from game.words.screens import common
from game.words.solo import tour as words
from game.words.solo import trophies
from game.words.translator import Text

_PANEL, _SHELF, _TOP = Rect(1420, 24, 476, 1040), Rect(24, 966, 1372, 98), Rect(620, 24, 776, 140)
_SIGN, _KEEPSAKE = 118, 72
_LABEL, _WIDEST_LABEL = Style("semi", 21), 280


class TourMap(Screen):
    """The eight pubs, the keepsakes on their shelf, and the way in."""

    def __init__(self, context: Context, pub: str) -> None:
        super().__init__(context)
        context.host.leave_table()
        self._wanted, self._list = find_pub(pub), Scroller("pub")
        self.refresh()
        self.chores.append(self._catch_up())

    @property
    def pub(self) -> Pub:
        return self._wanted or self.progress.next_pub

    def refresh(self) -> None:
        self.person = parts.current_player(self.context)
        self.progress = self.context.solo.progress(self.person.player)
        self._switch, self._unfinished = parts.player_switch(self.context, self.person), self.context.host.unfinished()

    def preload(self) -> Chore:
        for pub in tour().pubs:
            yield art(f"tour/signs/{pub.id}", _big_sign())

    def close(self) -> None:
        stage.forget(map_picture)

    def draw(self, frame: Frame) -> None:
        frame.cover(map_picture())
        for pub in tour().pubs:
            self._draw_sign(frame, pub)
        self._draw_top(frame)
        self._draw_shelf(frame)
        room = take(frame, self._foot(), sheet(frame, _PANEL, 22), 12, foot=True)
        self._list.draw(frame, room, self._about(), 10)

    def _catch_up(self) -> Chore:
        yield from self.context.solo.catch_up()
        self.refresh()
        yield True

    def _draw_top(self, frame: Frame) -> None:
        t, nav, total = frame.t, self.context.nav, len(Star) * len(tour().pubs)
        icon_button(frame, (56, 56), "close", t(common.BACK), nav.back, "escape")
        stars = Words(t(words.SO_MANY_OF, number=self.progress.tallies["stars"], total=total), NAME)
        count = Row([parts.picture("tour/star", grown(28)), stars], 8)
        place(frame, Stack([Line(t(words.TITLE), Style("serif", 48)), count]), Rect(104, 20, 500, 140), 0)
        buttons = [*self._switch, Button("trophies", t(trophies.TITLE), partial(nav.open, routes.Trophies()))]
        if self.progress.finished_tour:
            buttons.insert(0, Button("ending", t(words.TOUR_ENDS), partial(nav.open, routes.Ending())))
        place(frame, Flow(buttons, 12, 1), _TOP, 0)

    def _draw_sign(self, frame: Frame, pub: Pub) -> None:
        (x, y), is_open, chosen = pub.sign, pub in self.progress.open_pubs, pub is self.pub
        name, art_name = frame.t(Text(pub.name)), f"tour/signs/{pub.id}"
        lines = wrap(name, _LABEL, _WIDEST_LABEL)
        width = round(max(measure(each, _LABEL) for each in lines)) + 24
        label = around((x, 0), width, _LABEL.pitch * len(lines) + (38 if is_open else 8))
        label = label.move(0, y + _SIGN / 2 - label.top).clamp(Rect(8, 0, _PANEL.left - 16, _SHELF.top))
        area = around(pub.sign, _SIGN, _SIGN).union(label)
        touch = frame.control(Control(("pub", pub.id), area, partial(self._choose, pub)))
        if chosen or touch.hover:
            frame.put(glow(96, 96, 30, 36, palette.BRASS_LIGHT, 230 if chosen else 120), (x, y + 6))
        frame.put(art(art_name, _SIGN) if is_open else parts.faded(art_name, _SIGN, 205), pub.sign)
        slab(frame, label, 14, palette.PANEL_FILL, palette.BRASS if chosen else palette.EDGE, 3 if chosen else 1.6)
        ink = palette.BRASS_LIGHT if chosen else palette.CREAM if is_open else palette.QUIET
        at = label.centerx, label.top + 3 + _LABEL.pitch / 2
        frame.paragraph(name, at, _LABEL.inked(ink), _WIDEST_LABEL, anchor=CENTRE)
        if is_open:
            parts.draw_stars(frame, (label.centerx, label.bottom - 20), self.progress.stars(pub), 28)
        else:
            frame.put(art("tour/lock", 40), (x + 38, y + 36))
        if touch.focus:
            focus_ring(frame, label, 14)

    def _draw_shelf(self, frame: Frame) -> None:
        t, keepsakes = frame.t, tour().keepsakes
        count = t(words.SO_MANY_OF, number=len(self.progress.keepsakes), total=len(keepsakes))
        panel(frame, _SHELF)
        lines = Line(t(words.KEEPSAKES), SUBHEAD, tight=True), Line(count, SMALL, tight=True)
        width = max(line.width(frame) for line in lines)
        named = place(frame, Stack(lines), Rect(_SHELF.left + 22, _SHELF.top, width, _SHELF.height))
        board = Rect(named.right + 24, _SHELF.bottom - 19, _SHELF.right - named.right - 44, 9)
        slab(frame, board, 4, ("#b8783e", "#6e3f1e"))
        for slot, keepsake in enumerate(keepsakes):
            self._draw_keepsake(frame, keepsake, board.left + board.width * (slot + 0.5) / len(keepsakes), board.top)

    def _draw_keepsake(self, frame: Frame, keepsake: Keepsake, x: float, foot: int) -> None:
        who, rect = keepsake.regular.portrait, around((x, foot - _KEEPSAKE / 2 + 2), _KEEPSAKE + 8, _KEEPSAKE)
        touch = frame.control(Control(("keepsake", who), rect, partial(self.context.nav.open, routes.Regulars(who))))
        colour = None if keepsake in self.progress.keepsakes else palette.FADED if touch.hover else parts.UNEARNED
        frame.put(art(f"tour/keepsakes/{who}", _KEEPSAKE, colour), rect.move(0, -4 * touch.hover).center)
        if touch.hover or touch.focus:
            frame.tip = frame.t(Text(keepsake.name)), (x, _SHELF.top - grown(20))
        if touch.focus:
            focus_ring(frame, rect.inflate(-8, -8), 10)

    def _about(self) -> list[Block]:
        t, pub, pubs = self.context.t, self.pub, tour().pubs
        which = t(words.WHICH_PUB, number=pubs.index(pub) + 1, total=len(pubs), setting=t(Text(pub.setting)))
        stars = [parts.heading(t(words.STARS)), Stack([self._star(star) for star in Star], 6)]
        rule = [parts.heading(t(words.HOUSE_RULE)), Words(t(Text(pub.house_rule)))]
        name = Words(t(Text(pub.name)), Style("serif", 42), 0.5)
        head = [parts.sign(pub, _big_sign()), name, Words(which, SMALL, 0.5)]
        host = Words(t(words.YOUR_HOST, name=player_name(t, pub.host.name)), SMALL)
        said = parts.speech(pub.host, t(Text(pub.greeting)), 64 if parts.large_text() else 104, 23)
        greeting = Box(Stack([said, host], 4), 0, 4)
        # With large letters the stars would be scrolled out of sight.
        return [Stack(head), *([*stars, *rule, greeting] if parts.large_text() else [greeting, *rule, *stars])]

    def _star(self, star: Star) -> Block:
        t, earned = self.context.t, star in self.progress.stars(self.pub)
        lines: list[Block] = [Words(t(words.STAR_NAMES[star]), NAME)]
        if star is Star.PAR and not earned:
            card = self.progress.scorecard(self.pub)
            lines.append(Words(words.par_standing(t, self.pub, card), SMALL))
            lines += [Box(parts.par_meter(self.pub, card), 0, 4)] if card.choices else []
        return parts.card(Row([parts.picture(parts.star_art(earned), 36), Stack(lines)], 12), earned, 12, 6)

    def _foot(self) -> Block:
        t, pub = self.context.t, self.pub
        if pub not in self.progress.open_pubs:
            return parts.card(Row([parts.picture("tour/lock", 48), Words(t(words.LOCKED))]))
        play = Button("play", t(words.CONTINUE if self._waits() else words.PLAY), self._play, "enter", True, 34)
        return Stack([Words(words.still_needed(t, self.progress.stars_to_go(pub)), SMALL, 0.5), play], 8)

    def _waits(self) -> bool:
        """Whether this person has left a game unfinished at the chosen pub."""
        game = self._unfinished
        return bool(game and game.pub == self.pub.id and any(each.id == self.person.id for each in game.players))

    def _choose(self, pub: Pub) -> None:
        self._wanted = pub
        self._list.reveal(0)
        if self.context.input.focus is not None and pub in self.progress.open_pubs:
            self.context.input.focus = "play"

    def _play(self) -> None:
        context = self.context
        with context.refusals():
            if self._unfinished and self._waits():
                context.host.resume(self._unfinished.path)
                return context.nav.go(routes.Play())
            context.solo.play(self.pub, self.person)
            context.nav.go(routes.Play())
            return context.nav.open(routes.Welcome())
        return self.refresh()


def _big_sign() -> int:
    return 170 if parts.large_text() else 210


@stage.cached(1)
def map_picture() -> Surface:
    """In a window of another shape, the sky and the sea run on to its edges."""
    picture, drawn = Surface(stage.size), from_svg(art_text("tour/map"), (px(WIDTH), px(HEIGHT)))
    inner = drawn.subsurface(drawn.get_rect().inflate(-2, -2))
    rect = inner.get_rect(center=picture.get_rect().center)
    picture.blit(inner, rect)
    (width, height), right, bottom = stage.size, rect.right, rect.bottom
    for edge, margin in (
        ((*rect.topleft, 1, rect.height), Rect(0, rect.top, rect.left, rect.height)),
        ((right - 1, rect.top, 1, rect.height), Rect(right, rect.top, width - right, rect.height)),
        ((0, rect.top, width, 1), Rect(0, 0, width, rect.top)),
        ((0, bottom - 1, width, 1), Rect(0, bottom, width, height - bottom)),
    ):
        picture.blit(transform.scale(picture.subsurface(edge), margin.size), margin)
    return picture
