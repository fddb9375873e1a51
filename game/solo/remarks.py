"""Who says what at the table. It is given only public events, so a remark gives no card away."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from random import Random
from typing import NamedTuple

from game.data import data_path
from game.host.chase import chases
from game.rules import events as e
from game.rules.cards import ACE
from game.rules.players import Player, Seat
from game.solo.tour import regular_of
from game.storage.disk import MB, write_whole
from game.storage.document import read_document
from game.storage.errors import blaming
from game.storage.folders import progress_folder
from game.storage.node import Node

# How often each occasion is remarked on. Those about a person are remarked on most.
CHANCES = {"deal": 0.1, "block": 0.5, "blocked": 0.3, "lose": 0.25, "safe": 0.08, "out": 0.8, "win": 1.0}
CHANCES |= {"ace": 0.8, "last_life": 0.5, "twice": 1.0, "run": 0.6}
REPLY_CHANCE = 0.4
RUN = 3  # games in a row
_NAME = "{name}"


class Remark(NamedTuple):
    """A line in English, for `game.words.solo.remarks` to translate, and the name for its blank."""

    seat: Seat
    line: str
    name: str = ""


class _Cue(NamedTuple):
    occasion: str
    speakers: Sequence[Seat]
    to: Seat | None = None


@cache
def lines() -> Mapping[tuple[str, str], tuple[str, ...]]:
    """By speaker and occasion. The occasion of a reply is the name of the regular who is answered."""
    path = data_path("config", "remarks.yaml")
    found: dict[tuple[str, str], tuple[str, ...]] = {}
    with blaming(path):
        for speaker, occasions in read_document(path, MB).pairs():
            fields = occasions.fields((*CHANCES, "replies"), (*CHANCES, "replies"))
            found |= {(speaker.text(), other.text()): (line.text(),) for other, line in fields.pop("replies").pairs()}
            found |= {(speaker.text(), key): tuple(map(Node.text, said.items())) for key, said in fields.items()}
    return found


class Rota:
    """Which line each regular has got to for each occasion. It is kept between runs if the disk allows."""

    def __init__(self) -> None:
        self._path, self._used = progress_folder() / "remarks.json", Counter[str]()
        with suppress(OSError, ValueError, TypeError, AttributeError, OverflowError, RecursionError):
            self._used.update({key: int(count) for key, count in json.loads(self._path.read_bytes()).items()})

    def next_line(self, speaker: str, occasion: str, named: bool) -> str:
        """A line with a blank for a name is used only if `named`."""
        key, choices = f"{speaker}: {occasion}", [it for it in lines()[speaker, occasion] if named or _NAME not in it]
        line = choices[self._used[key] % len(choices)]
        self._used[key] += 1
        with suppress(OSError):
            write_whole(self._path, json.dumps(self._used).encode(), wait=False)
        return line


class Chatter:
    """The talk at one game. `run` gives how many games in a row a person has outlasted a regular."""

    def __init__(self, rota: Rota, run: Callable[[Player, str], int], dice: Random | None = None) -> None:
        self._rota, self._run, self._dice = rota, run, dice or Random()
        self._blocks: Counter[tuple[Seat, Seat]] = Counter()
        self._replies: set[tuple[str, str]] = set()

    def remarks(self, players: Sequence[Player], events: Sequence[e.Event], you: Seat | None = None) -> list[Remark]:
        """On the last of a round's public events so far: nothing, a remark, or a remark and its reply.

        `you` is the seat of someone who has given no name.
        """
        players = [regular_of(player) or player for player in players]
        for occasion, seats, to in self._cues(players, events):
            speakers = [seat for seat in seats if regular_of(players[seat])]
            if speakers and self._dice.random() < CHANCES[occasion]:
                seat, name = self._dice.choice(speakers), "" if to is None or to == you else players[to].name
                remark = Remark(seat, self._rota.next_line(players[seat].name, occasion, bool(name)), name)
                replies = self._reply(players, events[-1], players[seat].name) if occasion == "lose" else ()
                return [remark, *replies]
        return []

    def on_winning(self, winner: Player) -> Remark | None:
        regular = regular_of(winner)
        return Remark(0, self._rota.next_line(regular.name, "win", False)) if regular else None

    def _cues(self, players: Sequence[Player], events: Sequence[e.Event]) -> Iterator[_Cue]:
        """What might be remarked on, the most notable first."""
        people = [seat for seat, player in enumerate(players) if player.is_person]
        match events[-1]:
            case e.Dealt(score):
                for person in people if score.round == 1 else ():
                    beaten = [it for it in score.order if self._run(players[person], players[it].portrait) >= RUN]
                    yield _Cue("run", beaten, person)
                yield _Cue("deal", [score.dealer])
            case e.Blocked(seat, asker=asker):
                self._blocks[seat, asker] += 1
                if seat in people and self._blocks[seat, asker] == 2:
                    yield _Cue("twice", [asker], seat)
                yield _Cue("block", [seat])
                yield _Cue("blocked", [asker])
            case e.Refused(asker=asker):
                yield _Cue("blocked", [asker])
            case e.Settled(score, None, out=out) if isinstance(showdown := events[-2], e.Showdown):
                safe = [seat for seat in score.order if seat not in showdown.losers]
                for card, stops, _ in chases(events):
                    if card.rank == ACE and stops[1:] and stops[-1][0] in people:
                        yield _Cue("ace", [stops[-2][0]], stops[-1][0])
                for person in (seat for seat in showdown.losers if seat in people):
                    if score.is_in(person) and not score.winners and score.chances(person) == 1:
                        yield _Cue("last_life", safe, person)
                yield _Cue("out", out)
                yield _Cue("lose", [seat for seat in showdown.losers if seat not in out])
                yield _Cue("safe", () if score.winners else safe)

    def _reply(self, players: Sequence[Player], settled: e.Event, speaker: str) -> Iterator[Remark]:
        """Each at most once in a game."""
        assert isinstance(settled, e.Settled)
        for seat in settled.score.order:
            key = players[seat].name, speaker
            unsaid = regular_of(players[seat]) and key in lines() and key not in self._replies
            if unsaid and self._dice.random() < REPLY_CHANCE:
                self._replies.add(key)
                yield Remark(seat, lines()[key][0])
                return
