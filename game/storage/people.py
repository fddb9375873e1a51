"""The people who play here, one small file each.

Every change is to one file, so a kill cannot leave it half made, two copies of the program do not undo each other, and
damage stays with one person. Records are never rewritten: a merged person's file points to the other.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from game.rules.facts import Fact
from game.rules.players import LONGEST_NAME, MOST_EXTRA_LIVES, Player
from game.storage.cast import FACES
from game.storage.disk import MB, Stamp, exists, read_whole, stamp, write_whole, yaml_files
from game.storage.entries import entries_text, read_entries
from game.storage.errors import BadInput, quote
from game.storage.folders import people_folder, seating_order_file
from game.storage.node import Node
from game.storage.notices import Notice, Notices
from game.storage.problems import Problem
from game.storage.recent import RecentList
from game.storage.saving import Saving
from game.storage.spelling import caseless, parse_switch, parse_text, parse_whole
from game.storage.undo import Undo, writing


class Person(NamedTuple):
    """Someone who plays here. The id outlasts any change of name."""

    id: str
    name: str
    face: str = ""
    extra_lives: int = 0
    former_names: tuple[str, ...] = ()
    merged_into: str = ""  # another person's id
    removed: bool = False

    @property
    def player(self) -> Player:
        return Player(self.name, portrait=self.face, id=self.id, extra_lives=self.extra_lives)


_READERS: dict[str, Callable[[Node], Any]] = {
    "name": lambda node: node.read(parse_text, LONGEST_NAME),
    "face": Node.text,
    "extra_lives": lambda node: node.read(parse_whole, 0, MOST_EXTRA_LIVES),
    "former_names": lambda node: tuple(map(Node.text, node.items())),
    "merged_into": Node.text,
    "removed": lambda node: node.read(parse_switch),
}


def _id_for(name: str, number: int = 0) -> str:
    """Made from the name, so that records without ids, and a person whose file is lost, lead to the same one."""
    return f"{crc32(f'{number} {caseless(name)}'.encode(errors='replace')):08x}"


class Register:
    """Everyone as they were at one moment, for looking many players up."""

    def __init__(self, people: Iterable[Person], last_seated: Sequence[str] = ()) -> None:
        self.by_id = {person.id: person for person in people}
        current = [each for each in self.by_id.values() if each.name and not each.merged_into]
        order = {id: place for place, id in enumerate(last_seated)}
        self.present = sorted((it for it in current if not it.removed), key=lambda it: order.get(it.id, len(order)))
        self.by_name = {caseless(each.name): each for each in (*current, *reversed(self.present))}
        self.by_former_name = {caseless(name): each for each in self.by_id.values() for name in each.former_names}

    def person(self, player: Player) -> Person:
        """Who a player in a record is now. One without an id is the first person to have had that name."""
        name, id = caseless(player.name), player.id or _id_for(player.name)
        if not re.fullmatch("[0-9a-f]{8}", id):  # an id names a file, and a record written by hand may hold any text
            id = _id_for(id, -1)
        found = self.by_id.get(id) or (None if player.id else self.by_former_name.get(name) or self.by_name.get(name))
        found, passed = found or Person(id, ""), set[str]()
        while found.merged_into and found.merged_into not in passed:
            passed.add(found.id)
            found = self.by_id.get(found.merged_into) or Person(found.merged_into, "")
        return found._replace(name=found.name or player.name, face=found.face or player.portrait)

    def with_ids(self, players: Sequence[Player]) -> tuple[Player, ...]:
        """A record's players. One without an id gets that of the person whom its other games count for."""
        table = list(players)
        for seat, player in enumerate(players):
            id = self.person(player).id
            if player.is_person and not player.id and id in self.by_id and all(id != each.id for each in table):
                table[seat] = player._replace(id=id)
        return tuple(table)

    def named(self, name: str) -> Player:
        """The person who has that name, or else a new one, who has no id yet."""
        known = self.by_name.get(caseless(" ".join(name.split())))
        return known.player if known else Player(name, portrait=self.spare_face())

    def spare_face(self) -> str:
        """The one that fewest people have."""
        return min(FACES, key=Counter(person.face for person in self.present).__getitem__)

    def now(self, player: Player) -> Player:
        """A person under the name and face that they have now; a computer player as it is."""
        return self.person(player).player if player.belongs_to_person else player


class People:
    """Finds, adds and changes people. What the user asks for raises BadInput if it cannot be done."""

    def __init__(self, notices: Notices, saving: Saving, earlier_players: Callable[[], Iterable[Player]]) -> None:
        self._earlier_players, self._adopted = earlier_players, False
        self._notices, self._saving = notices, saving
        self._read: dict[Path, tuple[Stamp, Person]] = {}
        self._unread: set[Path] = set()
        self._unsaved: dict[str, Person] = {}

    def register(self) -> Register:
        if not self._adopted and not exists(people_folder()):
            self._adopt_earlier_players()
        stored = [self._stored(path) for path in yaml_files(people_folder())]
        return Register([*stored, *self._unsaved.values()], RecentList(seating_order_file()).names())

    def known(self) -> list[Person]:
        """Those who played last come first."""
        return self.register().present

    def add(self, name: str, face: str = "") -> Person:
        """The person of that name, brought back if they were removed; or else a new one."""
        name, register = _clean(name), self.register()
        if found := register.by_name.get(caseless(name)):
            return self.keep(found._replace(removed=False)) if found.removed else found
        ids = (_id_for(name, number) for number in count(int(caseless(name) in register.by_former_name)))
        # The id of a damaged file that has no name is used again, so that its games keep their person.
        id = next(id for id in ids if id not in register.by_id or not register.by_id[id].name)
        person = register.by_id.get(id, Person(id, name))
        return self.keep(person._replace(name=name, face=face or person.face or register.spare_face()))

    def identify(self, players: Sequence[Player]) -> tuple[Player, ...]:
        """The same table, with every person found or made, and so with an id. They come first in `known`."""
        table: list[Player] = []
        for player in players:
            if player.is_person and not player.id:
                person = self.add(player.name, player.portrait)
                player = player._replace(id=person.id, portrait=player.portrait or person.face)
            table.append(player)
        register = self.register()
        people = [register.person(player) for player in table if player.id]
        for person in people:
            if person.removed or person != register.by_id.get(person.id):
                self.keep(person._replace(removed=False))
        RecentList(seating_order_file()).put_first(*(person.id for person in people))
        return tuple(table)

    def keep(self, person: Person) -> Person:
        """Store the person as given, as soon as the disk allows, but never over a file that could not be read."""
        if _path(person.id) in self._unread:
            return person
        self._unsaved[person.id] = person
        self._saving.write(_path(person.id), partial(self._write, person))
        return person

    def rename(self, person: Person, name: str) -> Undo:
        name, now = _clean(name), self._now(person)
        self._check_free(name, now)
        return self._change(now, name=name, former_names=tuple(dict.fromkeys((*now.former_names, now.name))))

    def set_face(self, person: Person, face: str) -> Undo:
        return self._change(self._now(person), face=face)

    def set_extra_lives(self, person: Person, lives: int) -> Undo:
        return self._change(self._now(person), extra_lives=parse_whole(str(lives), 0, MOST_EXTRA_LIVES))

    def merge(self, person: Person, into: Person) -> Undo:
        """All the games of the first become the second's."""
        person, into = self._now(person), self._now(into)
        return self._change(person, merged_into=into.id if into.id != person.id else "")

    def remove(self, person: Person) -> Undo:
        """They leave the lists and the statistics. Their games stay."""
        return self._change(self._now(person), removed=True)

    def _adopt_earlier_players(self) -> None:
        """A home from 1.0.0 has no people, so they are taken from its latest games."""
        self._adopted, register = True, Register(())
        people = [register.person(player) for player in self._earlier_players() if player.is_person]
        for person in {person.id: person for person in reversed(people)}.values():
            self.keep(person)
        RecentList(seating_order_file()).put_first(*dict.fromkeys(person.id for person in people))

    def _now(self, person: Person) -> Person:
        return self.register().person(person.player)

    def _check_free(self, name: str, person: Person) -> None:
        if any(caseless(other.name) == caseless(name) and other.id != person.id for other in self.known()):
            raise BadInput(Fact(Problem.PERSON_NAME_TAKEN, name=quote(name)))

    def _change(self, before: Person, **changes: Any) -> Undo:
        def put(person: Person) -> None:
            if _path(person.id) in self._unread:
                read_whole(_path(person.id), MB)  # raises the reason
            with writing(_path(person.id)):
                self._write(person)
            self._saving.cancel(_path(person.id))

        def undo() -> None:
            """Only what was changed goes back."""
            now = self.register().by_id.get(before.id, before)
            restored = now._replace(**{key: getattr(before, key) for key in changes})
            if not (restored.removed or restored.merged_into):
                self._check_free(restored.name, restored)
            put(restored)

        put(before._replace(**changes))
        return undo

    def _stored(self, path: Path) -> Person:
        seen = stamp(path)
        if path in self._read and self._read[path][0] == seen:
            return self._read[path][1]
        values, whole = read_entries(path, _READERS)
        person = Person(path.stem, **{"name": "", **values})
        # A file that cannot even be copied may only be in use, so it is read again next time.
        if (whole and person.name) or self._notices.set_aside(path, Notice.PERSON_UNREADABLE):
            self._read[path] = seen, person
            self._unread.discard(path)
        else:
            self._unread.add(path)
        return person

    def _write(self, person: Person) -> None:
        path = _path(person.id)
        values = person._asdict() | {"id": "", "former_names": list(person.former_names)}
        self._read[path] = write_whole(path, entries_text({key: it for key, it in values.items() if it})), person
        self._unsaved.pop(person.id, None)


def _path(id: str) -> Path:
    return people_folder() / f"{id}.yaml"


def _clean(name: str) -> str:
    return parse_text(name, LONGEST_NAME)
