"""The buttons for answers that are no moves: pass on, take back, turn them over, next round."""

from functools import partial

from game.host.prompts import Prompt, Step
from game.host.told import ToldView
from game.ui.frame import Frame
from game.ui.table.controls.looking import Looking
from game.ui.table.layout import Layout
from game.ui.widgets.buttons import button
from game.words.table import questions
from game.words.table import window as words


def draw_steps(frame: Frame, layout: Layout, view: ToldView, prompt: Prompt, looking: Looking) -> None:
    left, right = layout.buttons
    for step in prompt.moves:
        label, press = questions.label(frame.t, view, step), partial(looking.answer, prompt, step)
        if step is Step.TAKE_BACK:
            button(frame, ("take back", prompt.id), left, label, press, "backspace")
            continue
        label = frame.t(words.WATCH) if step is Step.NEXT_ROUND and not view.people_in else label
        alone = step is not Step.PASS_ON and view.people_in
        rect = left.union(right) if alone and layout.foot.is_bar else right
        button(frame, ("go on", prompt.id), rect, label, press, "enter", primary=True)
