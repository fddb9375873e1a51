"""A game to be worn out, with no screen and none of the user's files."""

import os
from contextlib import contextmanager
from tempfile import TemporaryDirectory

from tests.ui.driver import DUMMY_DEVICES, Driver


@contextmanager
def scratch_game(**settings):
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ.update(DUMMY_DEVICES, CHASE_THE_ACE_HOME=home)
        os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # or a signal becomes an event that nobody heeds
        ui = Driver(**settings)
        yield ui
        ui.close()
