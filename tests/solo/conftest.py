import pytest

from game.host.host import Host
from game.solo.solo import Solo
from game.storage.home import Home
from tests.solo.games import SOLUTIONS


@pytest.fixture
def run():
    """Starts a copy of the program on the test's home folder."""
    homes = []

    def run():
        homes.append(home := Home())
        host = Host(home)
        host.solutions = SOLUTIONS
        solo = Solo(host)
        solo.home, solo.host = home, host
        return solo

    yield run
    for home in homes:
        home.close()


@pytest.fixture
def solo(run):
    return run()
