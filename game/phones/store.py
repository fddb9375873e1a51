"""The room on disk, so that Continue brings the phones back. Tokens are kept only as digests."""

import json
from collections.abc import Mapping
from ipaddress import IPv4Address
from typing import NamedTuple

from game.phones.codes import is_code
from game.storage.disk import KB, read_whole, remove, write_whole
from game.storage.errors import BadInput
from game.storage.folders import phones_file


class StoredRoom(NamedTuple):
    """What outlasts the program."""

    game: str  # the name of its file
    address: str
    port: int
    code: str
    locked: bool
    phones: Mapping[str, Mapping[str, str]]  # by a phone's digest: each of its people's


def save(room: StoredRoom) -> None:
    # A kill loses nothing, and after a power cut the phones can scan again; so no frame waits for the disk.
    write_whole(phones_file(), json.dumps(room._asdict()).encode(), wait=False)


def forget() -> None:
    remove(phones_file())


def load() -> StoredRoom | None:
    """None if there is none, or it is damaged."""
    try:
        room = StoredRoom(**json.loads(read_whole(phones_file(), 64 * KB)))
        match room:
            case (str(), str(), int(), str(), bool(), dict()) if is_code(room.code) and 0 < room.port < 65536:
                seats = room.phones.values()
                whole = all(isinstance(it, dict) and all(isinstance(key, str) for key in it.values()) for it in seats)
                listenable = not IPv4Address(room.address).is_unspecified
                return room if whole and listenable else None
    except (BadInput, ValueError, TypeError, RecursionError):
        pass
    return None
