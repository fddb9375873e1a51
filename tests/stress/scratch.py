"""A game to be worn out, with no screen and none of the user's files."""

import os
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.ui.driver import DUMMY_DEVICES, Driver

STARTS = ("subprocess.Popen", "os.system", "os.exec", "os.posix_spawn", "os.spawn", "os.startfile", "os.fork")
CHANGES = {"os.mkdir": 1, "os.remove": 1, "os.rmdir": 1, "os.utime": 1, "os.rename": 2, "os.link": 2, "os.symlink": 2}


@contextmanager
def scratch_home():
    """Gives a function that starts the game there, closing the one before it.

    Meanwhile Python itself refuses to start a program, to use any address but loopback, or to write anywhere else.
    """
    running, guarded = [], []

    def start(**settings):
        if running:
            running.pop().close()
        running.append(Driver(**settings))
        return running[0]

    sys.dont_write_bytecode = True
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ.update(DUMMY_DEVICES, CHASE_THE_ACE_HOME=home, LANGUAGE="en")
        os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # or a signal becomes an event that nobody heeds
        guarded.append(Path(home).resolve())
        sys.addaudithook(lambda event, details: guarded and _guard(guarded[0], event, details))
        try:
            yield start
        finally:
            for ui in running:
                ui.close()
            guarded.clear()  # a hook cannot be removed


def _guard(home, event, details):
    assert event not in STARTS, f"a program would be started: {details[:2]}"
    if event in ("socket.bind", "socket.connect", "socket.sendto"):
        assert details[1][0] == "127.0.0.1", f"{details[1]} is not loopback"
    writes = event == "open" and not isinstance(details[0], int) and details[2] & (os.O_WRONLY | os.O_RDWR)
    for path in details[: 1 if writes else CHANGES.get(event, 0)]:
        assert Path(os.fsdecode(path)).resolve().is_relative_to(home), f"{path} is outside the scratch home"
