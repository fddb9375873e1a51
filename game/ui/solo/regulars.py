"""A page for each regular."""

from collections.abc import Sequence
from functools import partial
from itertools import chain

from game.solo.tour import Keepsake, tour
from game.storage.cast import cast
from game.ui.context import Context
from game.ui.frame import Frame
from game.ui.paint import palette
from game.ui.paint.stage import grown
from game.ui.paint.text import NAME, SMALL, Style
from game.ui.screen import Screen
from game.ui.solo import parts
from game.ui.widgets.blocks import Block, Box, Line, Row, Stack, Words
from game.ui.widgets.buttons import list_row
from game.ui.widgets.faces import portrait
from game.ui.widgets.page import page, sheet, split
from game.ui.widgets.scroller import Scroller
from game.words.names import player_name
from game.words.screens import common
from game.words.solo import regulars as words
from game.words.solo import trophies
from game.words.translator import Text


class Regulars(Screen):
    """The list on the left, and one regular's page on the right."""

    def __init__(self, context: Context, who: str) -> None:
        super().__init__(context)
        self.progress = context.solo.progress(parts.current_player(context).player)
        keepsakes = tour().keepsakes
        self.chosen = next((each for each in keepsakes if each.regular.portrait == who), keepsakes[0])
        self._list, self._page = Scroller("regulars"), Scroller("page")
        self._list.reveal(keepsakes.index(self.chosen))

    def draw(self, frame: Frame) -> None:
        page(frame, frame.t(words.TITLE), self.context.nav.back)
        left, right = split(grown(380) + 60)
        self._list.draw(frame, sheet(frame, left, 14), [self._row(each) for each in tour().keepsakes], 2)
        self._page.draw(frame, sheet(frame, right, 40), self._about(), 36)

    def _row(self, keepsake: Keepsake) -> Block:
        who, given = keepsake.regular, keepsake in self.progress.keepsakes
        gift = parts.picture(f"tour/keepsakes/{who.portrait}", 48, given)
        inside = Row([portrait(who.portrait, 50), Line(player_name(self.context.t, who.name), NAME), gift])
        choose = partial(setattr, self, "chosen", keepsake)
        return list_row(("regular", who.portrait), inside, choose, keepsake is self.chosen)

    def _about(self) -> list[Block]:
        t, who = self.context.t, self.chosen.regular
        bio = next(each.bio for each in cast() if each.player == who)
        name = Line(player_name(t, who.name), Style("serif", 68))
        hosts = [t(words.HOSTS, pub=t(Text(pub.name))) for pub in tour().pubs if pub.host.name == who.name]
        lines = [name, Words(t(Text(bio)), Style("italic", 30, palette.BRASS_LIGHT))]
        lines += [Words(each, SMALL) for each in hosts]
        assert who.skill
        play = [Words(t(common.SKILLS[who.skill]), NAME), Words(t(common.SKILL_MEANINGS[who.skill]))]
        play.append(Words(words.nerve(t, who), parts.QUIET))
        columns = [
            [self._section(words.PLAY, play), self._section(words.TELLS, self._tells())],
            [self._section(words.RECORD, self._record()), self._section(trophies.KEEPSAKE, [self._keepsake()])],
        ]
        head = Box(Row([portrait(who.portrait, 250), Stack(lines, 4)], 36), 8, 12)
        if parts.large_text():
            return [head, *chain(*columns)]
        return [head, *(Row(pair, 48, 0) for pair in columns)]

    def _section(self, title: Text, blocks: Sequence[Block]) -> Block:
        return Stack([parts.heading(self.context.t(title)), *blocks], 8)

    def _tells(self) -> list[Block]:
        t, who = self.context.t, self.chosen.regular
        faces = [
            Stack([portrait(who.portrait, 96, mood), Words(t(meaning), SMALL, 0.5)], 4)
            for mood, meaning in words.MOODS.items()
        ]
        return [Words(words.tells(t, who)), *([Row(faces, 8, 0)] if who.tells else [])]

    def _record(self) -> list[Block]:
        t, rivalry = self.context.t, self.progress.rivalry(self.chosen.regular.portrait)
        if not rivalry.games:
            return [Words(t(words.NEVER_MET), parts.QUIET)]
        figures = (
            (rivalry.games, words.GAMES, palette.CREAM),
            (rivalry.ahead, words.AHEAD, palette.GOOD),
            (rivalry.behind, words.BEHIND, palette.LOSS),
        )
        row = Row([parts.figure(t.number(number), t(label), ink) for number, label, ink in figures], 8, 0)
        return [row, Words(t(words.RUN, count=rivalry.run) if rivalry.run > 1 else "", parts.QUIET, 0.5)]

    def _keepsake(self) -> Block:
        t, keepsake = self.context.t, self.chosen
        given, ahead = keepsake in self.progress.keepsakes, self.progress.rivalry(keepsake.regular.portrait).ahead
        to_go = t(words.TO_GO, count=keepsake.games - ahead)
        so_far = [Words(to_go, parts.QUIET), parts.bar(ahead / keepsake.games)]
        lines = [Words(trophies.quoted(t, keepsake.story))] if given else so_far
        picture = parts.picture(f"tour/keepsakes/{keepsake.regular.portrait}", 150, given)
        return Row([picture, Stack([Words(t(Text(keepsake.name)), NAME), *lines], 8)], 24)
