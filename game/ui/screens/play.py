"""A game in play."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.host.game import Game
from game.host.seating import rematch
from game.rules.moves import Move
from game.rules.options import Rules
from game.rules.players import Player
from game.rules.record import Record
from game.storage.games import SavedGame
from game.ui import routes
from game.ui.context import Chore, Context
from game.ui.frame import Frame
from game.ui.input.control import Control
from game.ui.paint.room import side_room
from game.ui.paint.stage import HEIGHT, WIDTH, stage
from game.ui.screen import Screen
from game.ui.table import asides, hud, narration
from game.ui.table.coach import Coach
from game.ui.table.director import Director
from game.ui.table.drawing import draw_scene, draw_speech, table_sprites
from game.ui.table.guide import Guide
from game.ui.table.layout import layout_for
from game.ui.table.scene import Scene
from game.ui.table.shared import Shared
from game.ui.table.turn import Turn
from game.ui.widgets.buttons import button, icon_button
from game.ui.widgets.panels import around

BREATH, BREATHS = 1.6, 2  # the glow of a turn breathes only for a while, so that a waiting table is still


def preload_table(rules: Rules, players: Sequence[Player]) -> Chore:
    return table_sprites(layout_for(rules, players), rules, players)


class Play(Screen):
    def __init__(self, context: Context, record: Record, file: SavedGame | None = None) -> None:
        super().__init__(context)
        self.record = record
        self.director = Director(context, self.new_game(record), self.saver(file))
        self.shared = Shared(context, self.director)
        self.coach = Coach(self.director)
        self.layout = layout_for(record.rules, record.players)
        self.guide = Guide(self.shared, self.coach)
        self.buttons = tuple(
            around((960 + side * (162 if self.shared.together else 270), 1016), 300, 76) for side in (-1, 1)
        )
        self._turn: Turn | None = None
        self._waited = 0.0
        self._ending = False
        self.chores.append(self.director.preparing)

    @property
    def turn(self) -> Turn | None:
        turn = self._turn
        return turn if turn and turn.step == self.director.game.step and self.director.phase == "move" else None

    def new_game(self, record: Record) -> Game:
        return Game(record)

    def saver(self, file: SavedGame | None) -> Callable[[Record], bool]:
        return (file or SavedGame.new()).save

    def allows(self, move: Move) -> bool:
        """On a shared screen nobody moves unseen, so a stray key cannot move for the next person."""
        return self.shared.has_looked or not self.shared.in_force

    def advised(self, turn: Turn) -> Move | None:
        """The move whose button is lit."""
        return self.coach.best if self.guide.reader == turn.seat else None

    def preload(self) -> Chore:
        stage.forget(side_room)
        yield from table_sprites(self.layout, self.record.rules, self.record.players)
        yield from self.context.nav.preload(routes.Menu(self.record))
        yield from self.context.nav.preload(routes.RulesPage(self.record.rules))

    def conceal(self) -> None:
        self.shared.peek.conceal()

    def tick(self, seconds: float) -> bool:
        director = self.director
        # At full speed a skipped showdown would never be seen, so then the result waits for a key.
        ends_by_itself = not director.hurried and self.context.speed != "instant"
        moved = director.tick(seconds)
        if not self._ending and director.picture(None).showdown and director.game.view(None).score.winners:
            self._ending = True
            self.prepare_ending()
        if director.phase == "game over" and moved and ends_by_itself:
            self.finish(by_itself=True)
        if director.phase == "move" and not self.turn and (seat := director.mover) is not None:
            self._turn = Turn(self.shared, seat, self.guide.voice(seat))
            self._waited = 0
            self.coach.forget()
        breathing = bool(self.turn) and self._waited < BREATH * BREATHS and not self.context.settings.reduced_motion
        self._waited += seconds
        return self.shared.tick(seconds) | moved | breathing

    def draw(self, frame: Frame) -> None:
        director, settings = self.director, self.context.settings
        turn = self.turn
        if director.phase == "busy":
            frame.control(Control("skip", Rect(0, 0, WIDTH, HEIGHT), director.hurry, "enter", focusable=False))
        scene = director.timeline.move(self._scene, settings.reduced_motion)
        if turn:
            turn.pose(scene)
        if self.shared.in_force:
            self.shared.mark_corners(scene)
        breath = 1 if settings.reduced_motion or not turn else min(self._waited / BREATH, BREATHS)
        draw_scene(frame, scene, director.players, round(0.8 + 0.2 * math.cos(breath * math.tau), 2))
        if self.shared.in_force:
            self.shared.offer_looks(frame, self.layout)
        self._draw_buttons(frame, turn)
        self.guide.draw(frame, turn)
        hud.draw_log(frame, director.log())
        self._draw_corners(frame, turn)
        draw_speech(frame, self.layout, director.timeline, settings.reduced_motion)

    def _scene(self) -> Scene:
        director, beat = self.director, self.director.timeline.beat
        seat = self.shared.peek.seat if self.shared.in_force else director.viewer
        picture = director.picture(seat)
        scene = Scene(
            picture, self.layout, () if seat is None else (seat,), narration.headline(director.voice, picture)
        )
        scene.turn = beat.actor if beat else director.mover
        if not picture.showdown:
            scene.moods = director.moods
        if self.shared.in_force:
            self.shared.pose(scene)
        return scene

    def _draw_buttons(self, frame: Frame, turn: Turn | None) -> None:
        director, (left, right) = self.director, self.buttons
        all_out = not director.people_in and director.picture(None).settled
        if turn:
            best = self.advised(turn)
            turn.draw(frame, self.layout, (left, right), self.allows, best)
            if best and self.coach.asked:
                self.coach.draw_odds(frame, turn, (left, right))
        elif director.phase == "game over":
            button(frame, "go on", right, "Go on", partial(self.finish, by_itself=False), "enter", primary=True)
        elif director.watching or (all_out and director.phase == "round over"):
            button(frame, "deal again", left.move(0, -88), "Deal again", self._deal_again, "d")
            button(
                frame, "skip to result", left, "Skip to result", lambda: self.chores.appendleft(director.race()), "s"
            )
            if not director.watching:
                button(frame, "watch", right, "Watch", director.watch, "enter", primary=True)
        elif director.phase == "busy":
            button(frame, "hurry", right, "Skip", director.hurry, "enter")
        else:
            label = "Go on" if director.phase == "receive" else "Next round"
            button(frame, director.phase, right, label, director.go_on, "enter", primary=director.phase != "receive")
        if self.record.rules.king_stop and director.people_in and not director.picture(None).showdown:
            asides.draw_throw(frame, self.shared)

    def _draw_corners(self, frame: Frame, turn: Turn | None) -> None:
        context, rules = self.context, self.record.rules
        detail = f"Round {self.director.picture(None).dealt.round} · {self.guide.status()}"
        hud.draw_heading(frame, rules.name, detail, "menu", "Menu", lambda: context.nav.open(routes.Menu(self.record)))
        if context.settings.hints:
            icon_button(frame, (1592, 56), "hint", "Hint", partial(self.coach.toggle, turn), "h", self.coach.asked)
        icon_button(frame, (1660, 56), "eye", "Show your card to all", partial(asides.offer_show, self.shared), "v")
        hud.draw_switches(frame, context)
        icon_button(frame, (1864, 56), "help", "Rules", lambda: context.nav.open(routes.RulesPage(rules)), "r")

    def _deal_again(self) -> None:
        # The game is played out first, so that it counts as lost and is not offered as unfinished.
        def play_out() -> Chore:
            yield from self.director.race()
            if (score := self.director.game.view(None).score).winners:
                self.context.nav.go(routes.Play(rematch(self.record, score)))

        self.chores.appendleft(play_out())

    def prepare_ending(self) -> None:
        """The result is made ready while the last showdown is told."""
        self.chores.append(self.context.nav.preload(routes.Result(self.director.game)))

    def finish(self, by_itself: bool) -> None:
        self.context.sounds.play("win")
        self.context.nav.go(routes.Result(self.director.game))
