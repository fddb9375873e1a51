"""The open port."""

from game.phones.addresses import USUAL_PORT, Listen, bind
from game.phones.channels import MOST_PHONES, Channels
from game.phones.web.server import Server
from game.phones.web.site import Site

_SPARE_THREADS = 8  # besides the one that each phone's poll holds


class Service:
    """Serves the phones at one address. OSError if it cannot be listened on."""

    def __init__(self, listen: Listen, channels: Channels, preferred: int = USUAL_PORT) -> None:
        listening = bind(listen, preferred)
        self.address, self.port = listening.getsockname()
        self.host = self.address if self.port == 80 else f"{self.address}:{self.port}"
        self.hosts = {self.host, self.host.replace("127.0.0.1", "localhost")}
        self._channels = channels
        self._site = Site(channels, self.hosts)
        self._server = Server(listening, self._site, MOST_PHONES + _SPARE_THREADS, channels.render_lock.give_way)

    @property
    def reached(self) -> bool:
        """Whether any phone has found this address."""
        return self._site.reached

    def close(self) -> None:
        self._server.close(release=self._channels.release)
