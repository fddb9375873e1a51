"""`play --phones`."""

import os
import subprocess
import sys
from contextlib import closing

import pytest

from game.phones.addresses import bind
from tests.phones.rooms import LOOPBACK, Caller

PLAY = sys.executable, "-m", "game", "play", "--phones", "--listen"
NO_SCREEN = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}


def test_it_prints_the_address_to_join_and_seats_only_those_named():
    command = *PLAY, "127.0.0.1:0", "--opponents", "Mabel"
    with subprocess.Popen(command, env=os.environ | NO_SCREEN, stdout=subprocess.PIPE, text=True) as game:
        try:
            with closing(Caller(game.stdout.readline().strip()).enter()) as phone:
                phone.poll()
                phone.request("/act", {"do": "watch"})
                assert [seat["name"] for seat in phone.poll()["table"]["seats"] if seat] == ["Mabel"]
        finally:
            game.kill()


@pytest.mark.parametrize(("address", "told"), [("nowhere", "use one IPv4 address"), ("127.0.0.1:{}", "a free port")])
def test_a_bad_address_is_told_before_the_window_opens(address, told):
    with closing(bind(LOOPBACK)) as taken:
        command = *PLAY, address.format(taken.getsockname()[1])
        done = subprocess.run(command, env=os.environ | NO_SCREEN, capture_output=True, text=True, timeout=30)
    assert (done.returncode, done.stdout) == (2, "") and told in done.stderr
