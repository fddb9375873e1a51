"""A game in play."""

import math
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.host.game import Game
from game.host.seating import new_record
from game.rules.moves import Move
from game.rules.players import Seat
from game.rules.words import capital
from game.storage.games import SavedGame
from game.storage.record import Record
from game.ui.frame import Frame
from game.ui.input.control import Control
from game.ui.paint.stage import HEIGHT, WIDTH
from game.ui.screen import Chore, Screen
from game.ui.screens.dialog import Dialog
from game.ui.screens.menu import Menu
from game.ui.screens.rules_page import RulesPage
from game.ui.table import hud, narration
from game.ui.table.coach import Coach
from game.ui.table.director import Director
from game.ui.table.drawing import draw_scene, draw_speech, table_sprites
from game.ui.table.layout import layout_for
from game.ui.table.scene import Scene
from game.ui.table.shared import Shared
from game.ui.table.turn import Turn
from game.ui.widgets.buttons import button, icon_button
from game.ui.widgets.panels import around

if TYPE_CHECKING:
    from game.ui.app import App

BREATH, BREATHS = 1.6, 2  # the glow of a turn breathes only for a while, so that a waiting table is still


class Play(Screen):
    def __init__(self, app: "App", record: Record, file: SavedGame | None = None) -> None:
        super().__init__(app)
        self.record = record
        self.director = Director(app, self.new_game(record), self.saver(file))
        self.shared = Shared(app, self.director)
        self.coach = Coach(self.director)
        self.layout = layout_for(record.rules, record.players)
        self.together = len(self.director.people) > 1
        self.buttons = tuple(around((960 + side * (162 if self.together else 270), 1016), 300, 76) for side in (-1, 1))
        self.turn: Turn | None = None
        self._waited = 0.0
        self.chores.append(self.director.game.prepare())

    def new_game(self, record: Record) -> Game:
        return Game(record)

    def saver(self, file: SavedGame | None) -> Callable[[Record], bool]:
        return (file or SavedGame.new()).save

    def allows(self, move: Move) -> bool:
        """On a shared screen nobody moves unseen, so a stray key cannot move for the next person."""
        return self.shared.has_looked or not self.shared.in_force

    def sprites(self) -> Chore:
        return table_sprites(self.layout, self.record.rules, self.record.players)

    def conceal(self) -> None:
        self.shared.peek.conceal()

    def tick(self, seconds: float) -> bool:
        director = self.director
        # At full speed a skipped showdown would never be seen, so then the result waits for a key.
        ends_by_itself = not director.hurried and self.app.speed != "instant"
        moved = director.tick(seconds)
        if director.phase == "game over" and moved and ends_by_itself:
            self.finish(by_itself=True)
        if director.phase != "move":
            self.turn = None
        elif not self.turn and (seat := director.mover) is not None:
            play = partial(self._play, step=director.game.step)
            self.turn, self._waited = Turn(director.game.view(seat), self._voice(seat), play, self.shared.in_force), 0
            self.coach.forget()
        breathing = bool(self.turn) and self._waited < BREATH * BREATHS and not self.app.settings.reduced_motion
        self._waited += seconds
        return self.shared.tick(seconds) | moved | breathing

    def draw(self, frame: Frame) -> None:
        director, settings = self.director, self.app.settings
        turn = self.turn if director.phase == "move" else None
        if director.phase == "busy":
            frame.control(Control("skip", Rect(0, 0, WIDTH, HEIGHT), director.hurry, "enter", focusable=False))
        scene = director.timeline.move(self._scene, settings.reduced_motion)
        if turn:
            turn.pose(scene)
        breath = 1 if settings.reduced_motion or not turn else min(self._waited / BREATH, BREATHS)
        draw_scene(frame, scene, director.players, round(0.8 + 0.2 * math.cos(breath * math.tau), 2))
        if self.shared.in_force:
            self.shared.offer_looks(frame, self.layout)
        self._draw_buttons(frame, turn)
        self._draw_words(frame, turn)
        hud.draw_log(frame, director.log())
        self._draw_corners(frame, turn)
        draw_speech(frame, self.layout, director.timeline, settings.reduced_motion)

    def words(self, turn: Turn | None) -> tuple[str, str]:
        """What to do now, and what has just happened."""
        director, reader = self.director, self._reader()
        picture, voice = director.picture(reader), self._voice(reader)
        news = narration.news(voice, picture) if reader is not None else ""
        if picture.showdown:
            out = picture.settled and director.people and not director.people_in and not picture.score.winners
            head = ("Everyone is out" if self.together else "You are out") if out else "Showdown"
            return head, narration.outcome(director.voice, director.picture(None))
        if turn and self.shared.peek.looker in (None, turn.seat):
            head, choices = turn.question()
            return head, choices if turn.pointing or turn.view.asked else f"{news} {choices}".strip()
        if self.shared.peek.looker is not None:
            return director.players[self.shared.peek.looker].name, news or "Cover the corner with your hand."
        return self._status(), news if len(picture.events) > 1 and director.timeline.shown != 1 else ""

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

    def _reader(self) -> Seat | None:
        """Whose secrets may be put into words just now."""
        if not self.shared.in_force:
            return self.director.viewer
        return None if self.app.settings.peek_corner else self.shared.peek.looker

    def _voice(self, seat: Seat | None) -> narration.Voice:
        return self.director.voice if seat is None else narration.Voice(self.director.players, seat)

    def _status(self) -> str:
        director, beat = self.director, self.director.timeline.beat
        picture, seat = director.picture(None), beat.actor if beat else director.mover
        if picture.showdown:
            return "Showdown"
        if director.timeline.shown in (0, 1) and seat is None:
            return capital(director.voice.does(picture.dealt.dealer, "deal"))
        return "Playing" if seat is None else capital(f"{director.voice.whose(seat)} turn")

    def _draw_words(self, frame: Frame, turn: Turn | None) -> None:
        director, shared = self.director, self.shared
        hint = self.coach.words(turn) if turn and self._reader() == turn.seat else None
        head, detail = hint or self.words(turn)
        if not self.together or director.picture(None).showdown:
            hud.draw_guide(frame, head, detail, lit=bool(turn), icon="hint" if hint else None)
            return
        looker = shared.peek.looker
        invites = shared.in_force and looker is None and director.mover is not None and not (turn and turn.pointing)
        if invites and not shared.has_looked:
            asks = head + ". " if turn and turn.view.asked else "See what you got. " if not turn else ""
            detail = f"{asks}Everyone else, look away."
        shared.draw_prompt(frame, director.mover if looker is None else looker, head, detail, invites)

    def _draw_buttons(self, frame: Frame, turn: Turn | None) -> None:
        director, (left, right) = self.director, self.buttons
        all_out = not director.people_in and director.picture(None).settled
        if turn:
            best = self.coach.best(turn) if self._reader() == turn.seat else None
            turn.draw(frame, self.layout, (left, right), self.allows, best)
            if best:
                self.coach.draw_odds(frame, turn, (left, right))
        elif director.phase == "game over":
            button(frame, right, "Go on", partial(self.finish, by_itself=False), "enter", primary=True)
        elif director.watching or (all_out and director.phase == "round over"):
            button(frame, left.move(0, -88), "Deal again", self._deal_again, "d")
            button(frame, left, "Skip to result", lambda: self.chores.appendleft(director.race()), "s")
            if not director.watching:
                button(frame, right, "Watch", director.watch, "enter", primary=True)
        elif director.phase == "busy":
            button(frame, right, "Skip", director.hurry, "enter")
        else:
            label = "Go on" if director.phase == "receive" else "Next round"
            button(frame, right, label, director.go_on, "enter", primary=director.phase != "receive")
        if self.record.rules.king_stop and director.people_in and not director.picture(None).showdown:
            self._draw_throw(frame)

    def _draw_throw(self, frame: Frame) -> None:
        director, viewer = self.director, self.director.viewer
        rect = around((266, 1016), 380, 76) if self.together else self.buttons[1].move(0, -110).inflate(0, -16)
        if viewer is not None:
            button(frame, rect, "Throw King", self._throw if director.can_throw(viewer) else None, "t")
        else:
            # The same for everyone, whatever they hold.
            seat = self.shared.actor()
            label = "Throw King" if seat is None else f"{director.players[seat].name}: throw King"
            button(frame, rect, label, self._throw, "t", id="throw")

    def _draw_corners(self, frame: Frame, turn: Turn | None) -> None:
        app, director = self.app, self.director
        detail = f"Round {director.picture(None).dealt.round} · {self._status()}"
        menu = partial(app.open, Menu(app, self.record))
        hud.draw_heading(frame, self.record.rules.name, detail, "menu", "Menu", menu)
        fast, muted = app.speed in ("fast", "instant"), app.settings.muted
        if app.settings.hints:
            icon_button(frame, (1592, 56), "hint", "Hint", partial(self.coach.toggle, turn), "h", self.coach.asked)
        icon_button(frame, (1660, 56), "eye", "Show your card to all", self._offer_show, "v")
        speed = partial(app.change, speed="normal" if fast else "fast")
        icon_button(frame, (1728, 56), "fast-forward", "Normal speed" if fast else "Play faster", speed, "f", fast)
        sound = partial(app.change, muted=not muted)
        icon_button(
            frame, (1796, 56), "sound-off" if muted else "sound", "Sound on" if muted else "Sound off", sound, "m"
        )
        icon_button(frame, (1864, 56), "help", "Rules", lambda: app.open(RulesPage(app, self.record.rules)), "r")

    def _play(self, move: Move, step: int) -> None:
        if self.shared.may_act(move.seat):
            self.director.play(move, step)

    def _throw(self) -> None:
        if (seat := self.shared.actor()) is not None:
            self.director.throw(seat)
        else:
            self.app.notices.tell("Look at your card first, so that the table knows who is throwing.")

    def _offer_show(self) -> None:
        director, seat = self.director, self.shared.actor()
        ready = seat is not None and director.phase in ("move", "receive")
        moves = [move for move in director.game.view(seat).moves if move.kind == "show"] if ready else []
        if seat is None or not moves:
            self.app.notices.tell("You can show a face-down card whenever the table is waiting for someone.")
            return
        several, show = self.record.rules.cards > 1, partial(director.play, step=director.game.step)
        choices = {f"Show card {move.mine + 1}" if several else "Show it": partial(show, move) for move in moves}
        title = capital(f"show {director.voice.whose(seat)} card to everyone?")
        self.app.open(Dialog(self.app, title, "It stays in play, and everyone can follow where it goes.", choices))

    def _deal_again(self) -> None:
        # The game is played out first, so that it counts as lost and is not offered as unfinished.
        def finish() -> Chore:
            yield from self.director.race()
            if self.director.game.view(None).score.winners:
                self.app.go(Play(self.app, rematch(self.director.game)))

        self.chores.appendleft(finish())

    def finish(self, by_itself: bool) -> None:
        from game.ui.screens.result import Result

        self.app.go(Result(self.app, self.director.game))


def rematch(game: Game) -> Record:
    """The same table again, with the play money carried over."""
    record, score = game.record, game.view(None).score
    carried = record.balance or (0,) * len(record.players)
    balance = [was + score.net(seat) for seat, was in enumerate(carried)] if score.pot else []
    return new_record(record.rules, record.players, balance=balance)
