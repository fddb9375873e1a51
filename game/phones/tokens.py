"""A phone has one token for the room, and one more for each of its seats. Each request carries them all."""

import hashlib
import secrets
import threading
from collections.abc import Mapping

SEPARATOR = "."


def new_token() -> str:
    return secrets.token_urlsafe(18)


def digest(token: str) -> str:
    """Only this is kept, so the stored room lets nobody in, and the time of a look-up tells nothing of a token."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def room_key(tokens: str) -> str:
    """The digest of the first of a request's tokens, by which its phone is known."""
    return digest(tokens.partition(SEPARATOR)[0])


class SeatTokens:
    """The digests of the tokens of one phone's seats. Any thread may use it."""

    def __init__(self, keys: Mapping[str, str] = {}) -> None:
        self.keys = keys  # by person; replaced and never changed, so that it can be read without the lock
        self._offered = ""
        self._lock = threading.Lock()

    def are_among(self, tokens: str) -> bool:
        return set(self.keys.values()) <= set(map(digest, tokens.split(SEPARATOR)))

    def offer(self, tokens: str) -> str:
        """A request's tokens, without those that have ended, and with a new one for the seat that it asks for."""
        room, *seats = tokens.split(SEPARATOR)
        with self._lock:
            self._offered = digest(token := new_token())
            return SEPARATOR.join([room, *(each for each in seats if digest(each) in self.keys.values()), token])

    def grant(self, person: str) -> None:
        """From now on the phone needs the token that it was last offered."""
        with self._lock:
            self.keys = {**self.keys, person: self._offered}

    def end(self, person: str) -> None:
        with self._lock:
            self.keys = {each: key for each, key in self.keys.items() if each != person}
