"""The game, noting when it takes a tap, tells an event and shows a frame. `phones` runs this, and reads the notes."""

import json
import signal
import sys
import time
from pathlib import Path

from game.cli.main import main
from game.host.match import Match
from game.phones.handler import ActionHandler
from game.ui import launch
from game.ui.window import Window

NOTES = []


def noting(owner, name, note):
    """After each call, keeps what `note` makes of it, with when the call began and ended, and its processor time."""
    original = getattr(owner, name)

    def noted(*arguments, **options):
        began, used = time.monotonic(), time.thread_time()
        result = original(*arguments, **options)
        if what := note(result, *arguments):
            NOTES.append((began, time.monotonic(), time.thread_time() - used, *what))
        return result

    setattr(owner, name, noted)


def moment(screen):
    """The announcement that is showing, or else the screen."""
    announced = hasattr(screen, "director") and screen.director.timeline.announcements
    return announced[0].kind.name.lower() if announced else type(screen).__name__


def told(_, match, count):
    view = match.telling.view(None)
    return "told", view.dealt.round, view.told


if __name__ == "__main__":
    noting(launch.App, "step", lambda drew, app, *_: drew and ("frame", moment(app.screen)))
    noting(Window, "show", lambda *_: ("shown",))
    noting(ActionHandler, "handle", lambda _, handler, phone, action, now: ("tap", action.prompt, phone.channel.key))
    noting(Match, "tell", told)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    path = Path(sys.argv.pop(1))
    main()
    path.write_text(json.dumps(NOTES))
