"""One listening socket, served by waitress within limits that suit a room of phones."""

import logging
import socket
import threading
import time
from collections import Counter
from collections.abc import Callable
from typing import Any, cast
from wsgiref.types import WSGIApplication

from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import TcpWSGIServer

LARGEST_HEADER, LARGEST_BODY = 8192, 1024  # bytes
SECONDS_TO_ARRIVE = 5  # for a whole request, from its first byte
SECONDS_IDLE = 30
MOST_CONNECTIONS, MOST_FROM_ONE_ADDRESS = 256, 64
READS_A_SECOND = 300  # from one address; what it sends beyond that waits for the next second
PAUSE = 0.001  # seconds between turns of the socket loop, so that a flood cannot keep the window waiting


class _Connection(HTTPChannel):
    """Adds the limits that waitress lacks: on a request's time, on pipelining and on one address's share."""

    began = 0.0

    @property
    def listener(self) -> "_Listener":
        return cast(_Listener, self.server)

    @property
    def peer(self) -> str:
        return str(cast(Any, self.addr)[0])

    def readable(self) -> bool:
        return super().readable() and self.listener.reads[self.peer] < READS_A_SECOND

    def handle_read(self) -> None:
        self.listener.give_way()
        super().handle_read()

    def received(self, data: bytes) -> bool:
        self.listener.reads[self.peer] += 1
        if self.request is None:
            self.began = time.time()
        taken = super().received(data)
        if len(self.requests) > 1:  # no browser sends a request before it has the last answer
            self.will_close, self.connected = True, False
        return taken


class _Listener(TcpWSGIServer):
    """Accepts connections, and closes those that overstay."""

    channel_class = _Connection

    def __init__(self, give_way: Callable[[], object], *arguments: Any, **options: Any) -> None:
        self.give_way = give_way
        self.reads: Counter[str] = Counter()
        self._swept = 0.0
        super().__init__(*arguments, **options)

    @property
    def connections(self) -> list[_Connection]:
        return list(cast(dict[int, _Connection], self.active_channels).values())

    def set_reuse_addr(self) -> None:
        """On Windows that would let another program take the port from us; `socket.create_server` sets it rightly."""

    def handle_accept(self) -> None:
        self.give_way()
        super().handle_accept()
        for peer, count in Counter(each.peer for each in self.connections).items():
            if count > MOST_FROM_ONE_ADDRESS:
                own = (each for each in self.connections if each.peer == peer)
                min(own, key=lambda each: (bool(each.requests), each.last_activity)).handle_close()

    def sweep(self) -> None:
        """Call it between turns of the loop. Unlike waitress's own, it closes even a connection that will not read."""
        if abs((now := time.time()) - self._swept) < 1:
            return
        self._swept = now
        self.reads.clear()
        for each in self.connections:
            unfinished = each.request is not None and now - each.began > SECONDS_TO_ARRIVE
            if not each.requests and (unfinished or now - each.last_activity > SECONDS_IDLE):
                each.handle_close()


class Server:
    """Serves an application on a bound socket, from threads of its own, until it is closed."""

    def __init__(
        self, listening: socket.socket, application: WSGIApplication, threads: int, give_way: Callable[[], object]
    ) -> None:
        """`give_way` is called before anything is read, and returns once the window can spare the time."""
        logging.getLogger("waitress").setLevel(logging.ERROR)
        self._sockets: dict[int, Any] = {}
        self._listener = _Listener(
            give_way,
            application,
            self._sockets,
            _sock=listening,
            bind_socket=False,
            sockinfo=(listening.family, listening.type, listening.proto, listening.getsockname()),
            threads=threads,
            ident=None,
            connection_limit=MOST_CONNECTIONS,
            max_request_header_size=LARGEST_HEADER,
            max_request_body_size=LARGEST_BODY,
            clear_untrusted_proxy_headers=False,  # they are never read
            log_socket_errors=False,
        )
        self._running = True
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    def close(self, release: Callable[[], object]) -> None:
        """The port is free when this returns. `release` must end the requests that are being held."""
        self._running = False
        self._listener.pull_trigger()
        self._thread.join()
        for connection in self._listener.connections:
            connection.handle_close()
        release()
        self._listener.task_dispatcher.shutdown(timeout=1)
        wasyncore.close_all(self._sockets)

    def _run(self) -> None:
        while self._running:
            wasyncore.loop(timeout=1, map=self._sockets, count=1)
            self._listener.sweep()
            time.sleep(PAUSE)
