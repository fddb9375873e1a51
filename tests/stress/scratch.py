"""A game to be worn out, with no screen and none of the user's files."""

import os
from contextlib import contextmanager
from tempfile import TemporaryDirectory

from tests.ui.driver import DUMMY_DEVICES, Driver


@contextmanager
def scratch_game(**settings):
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ.update(DUMMY_DEVICES, CHASE_THE_ACE_HOME=home)
        ui = Driver(**settings)
        yield ui
        ui.close()
