import pytest

from game.rules.options import CLASSIC
from game.ui import routes
from tests.phones.rooms import LOOPBACK, Phone


class Seated:
    """The window as the table that phones talk to."""

    def __init__(self, ui):
        self.ui, self.room, self.phones, self.now = ui, ui.app.context.companion.room, [], 0.0
        self.room.channels.clock = lambda: self.now

    def settle(self):
        for _ in range(3):
            for phone in self.phones:
                phone.poll()
            self.ui.settle()
        return self

    def phone(self, name):
        self.phones.append(phone := Phone(self))
        self.settle()
        return phone.send(do="sit", name=name)


@pytest.fixture
def lobby(start):
    """Opens the lobby on loopback, with these people on phones."""
    opened = []

    def lobby(names="", rules=CLASSIC, **settings):
        ui = start(speed="instant", **settings)
        ui.app.nav.open(routes.Phones(rules, seed=3, listen=LOOPBACK))
        ui.step()
        opened.append(ui.app.context.companion)
        seated = Seated(ui)
        return ui, seated, *map(seated.phone, names.split())

    yield lobby
    for phones in opened:
        phones.close()
