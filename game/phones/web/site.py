"""The routes, and the checks that every request passes first."""

import gzip
import json
import re
import time
from collections.abc import Callable, Collection, Iterable
from functools import cached_property
from hashlib import sha256
from typing import Any, NamedTuple
from urllib.parse import parse_qsl
from wsgiref.types import StartResponse, WSGIEnvironment

from game.phones import actions
from game.phones.channels import HOLD, Channel, Channels, RenderLock, Superseded
from game.phones.page import view
from game.phones.page.parts import refusal
from game.phones.snapshot import Refusal, Snapshot
from game.phones.web.files import Files
from game.words import languages
from game.words.translator import Translator

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_ALWAYS = {
    "Content-Security-Policy": _POLICY,
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_STATUS = {
    **{200: "OK", 202: "Accepted", 204: "No Content", 400: "Bad Request", 401: "Unauthorized", 403: "Forbidden"},
    **{404: "Not Found", 409: "Conflict", 415: "Unsupported Media Type", 421: "Misdirected Request"},
    429: "Too Many Requests",
}
_JSON = "application/json"
_PAGE = re.compile("/([A-Za-z]{4})?")  # the page reads the room code from its address


class Reply(NamedTuple):
    """A response."""

    status: int
    body: bytes = b""
    headers: tuple[tuple[str, str], ...] = ()


class Refused(Exception):
    """Ends a request with a status and no body."""

    def __init__(self, status: int) -> None:
        self.status = status


class Request:
    """The parts of a request that the routes read."""

    def __init__(self, environ: WSGIEnvironment) -> None:
        self.environ = environ
        self.query = dict(parse_qsl(environ.get("QUERY_STRING", "")))

    @cached_property
    def language(self) -> str:
        """The one that the player chose, or else the browser's."""
        wishes = (each.partition(";")[0] for each in self.header("ACCEPT_LANGUAGE").split(","))
        return languages.first_known([self.query.get("language", ""), *wishes])

    @property
    def t(self) -> Translator:
        return languages.translator(self.language)

    @property
    def tokens(self) -> str:
        return self.header("AUTHORIZATION").removeprefix("Bearer ")

    def header(self, name: str) -> str:
        return str(self.environ.get(f"HTTP_{name}", ""))

    def json(self) -> Any:
        # No form on another site can send this type without the browser asking us first.
        if self.environ.get("CONTENT_TYPE", "").partition(";")[0].strip() != _JSON:
            raise Refused(415)
        try:
            return json.loads(self.environ["wsgi.input"].read())
        except (ValueError, RecursionError):
            raise Refused(400) from None


class Site:
    """The WSGI application. It answers only to the `hosts` given, which stops DNS rebinding."""

    def __init__(self, channels: Channels, hosts: Collection[str]) -> None:
        self._channels, self._hosts, self._files = channels, hosts, Files()
        self.reached = False
        self._phrases: dict[str, bytes] = {}
        self._routes: dict[tuple[str, str], Callable[[Request], Reply]] = {
            ("GET", "/phrases"): self._get_phrases,
            ("GET", "/view"): self._get_view,
            ("GET", "/lists"): self._get_lists,
            ("POST", "/enter"): self._enter,
            ("POST", "/act"): self._act,
            ("POST", "/rest"): self._rest,
        }

    def __call__(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        try:
            reply = self._reply(Request(environ))
        except Refused as refused:
            reply = Reply(refused.status)
        length = {} if reply.status == 204 else {"Content-Length": str(len(reply.body))}
        start(f"{reply.status} {_STATUS[reply.status]}", list((_ALWAYS | length | dict(reply.headers)).items()))
        return [reply.body]

    def _reply(self, request: Request) -> Reply:
        host = request.header("HOST").lower()
        if host not in self._hosts:
            raise Refused(421)
        if request.header("ORIGIN") not in ("", f"http://{host}"):
            raise Refused(403)
        self.reached = True
        method, path = request.environ["REQUEST_METHOD"], request.environ.get("PATH_INFO", "")
        if route := self._routes.get((method, path)):
            return route(request)
        if method == "GET" and (file := self._files.get("/index.html" if _PAGE.fullmatch(path) else path)):
            return _packed(request, file.type, file.packed, "max-age=21600" if file.lasting else "no-cache")
        raise Refused(404)

    def _channel(self, request: Request) -> Channel:
        if channel := self._channels.find(request.tokens):
            return channel
        raise Refused(401)

    def _get_phrases(self, request: Request) -> Reply:
        if request.language not in self._phrases:
            phrases = view.phrases(request.t) | {"language": request.language, "languages": languages.names()}
            self._phrases[request.language] = gzip.compress(_encoded(phrases))
        return _packed(request, _JSON, self._phrases[request.language], "no-store")

    def _get_view(self, request: Request) -> Reply:
        channel, since = self._channel(request), request.query.get("since", "")
        try:
            poll = channel.begin_poll(request.query.get("tab", ""), takes_over=not since)
            reply = _next_view(channel, poll, since, request.t, self._channels.render_lock)
        except Superseded:
            raise Refused(409) from None
        channel.end_poll(poll)
        self._channel(request)  # again, since the phone may have been given a seat while this waited
        return reply

    def _get_lists(self, request: Request) -> Reply:
        snapshot = self._channel(request).snapshot
        return _json(200, view.lists(request.t, snapshot)) if snapshot else Reply(204)

    def _enter(self, request: Request) -> Reply:
        match request.json():
            case {"code": str(code)}:
                outcome = self._channels.admit(code, request.environ["REMOTE_ADDR"])
            case _:
                raise Refused(400)
        if isinstance(outcome, str):
            return _json(200, {"token": outcome})
        return _json(429 if outcome is Refusal.WAIT else 403, {"problem": refusal(request.t, outcome)})

    def _act(self, request: Request) -> Reply:
        channel = self._channel(request)
        try:
            action = actions.parse(request.json())
        except ValueError:
            raise Refused(400) from None
        answer = {"token": channel.seats.offer(request.tokens)} if action.do is actions.Do.SIT else {}
        return _json(202 if self._channels.send(channel, action) else 429, answer)

    def _rest(self, request: Request) -> Reply:
        self._channel(request).rest(request.query.get("tab", ""))
        return Reply(202)


def _next_view(channel: Channel, poll: int, since: str, t: Translator, render_lock: RenderLock) -> Reply:
    """A view is known by its digest and never by a count, so a change that a phone may not see sends it nothing."""
    deadline, snapshot = time.monotonic() + HOLD, None
    while snapshot := channel.wait(poll, snapshot, deadline - time.monotonic()):
        body, tag = _rendered(channel, snapshot, t, render_lock)
        if tag != since:
            return Reply(200, body, (("Content-Type", _JSON), ("ETag", tag)))
    return Reply(401 if channel.ended else 204)


def _rendered(channel: Channel, snapshot: Snapshot, t: Translator, render_lock: RenderLock) -> tuple[bytes, str]:
    """Each view is wanted twice: to send it, and by the next poll, to find that it has been sent."""
    last = channel.rendered
    if not (last and last[0] is snapshot and last[1] is t):
        with render_lock.held():
            last = channel.rendered = snapshot, t, _encoded(view.view(t, snapshot))
    return last[2], sha256(last[2]).hexdigest()[:16]


def _encoded(data: object) -> bytes:
    return json.dumps(data, separators=(",", ":")).encode()


def _json(status: int, data: object) -> Reply:
    return Reply(status, _encoded(data), (("Content-Type", _JSON),))


def _packed(request: Request, kind: str, packed: bytes, caching: str) -> Reply:
    headers = ("Content-Type", kind), ("Cache-Control", caching), ("Vary", "Accept-Encoding")
    if "gzip" in request.header("ACCEPT_ENCODING"):
        return Reply(200, packed, (*headers, ("Content-Encoding", "gzip")))
    return Reply(200, gzip.decompress(packed), headers)
