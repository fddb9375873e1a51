"""All that follows from one person's entries in the journal."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from functools import cached_property
from itertools import groupby, takewhile
from typing import NamedTuple

from game.solo.journal import Answered, Entry, Played
from game.solo.tour import Keepsake, Pub, Star, tour
from game.solo.trophies import Trophy, trophies

A_DAY = 5  # puzzles
FIRST_RATING, RATING_STEP = 1000, 32


Prize = Keepsake | Trophy


class Scorecard(NamedTuple):
    """So many choices, and what the slips among them cost."""

    choices: int = 0
    cost: float = 0.0  # in lives

    @property
    def points(self) -> float:
        """The cost of ten choices, in points of risk: the unit of a par."""
        return round(1000 * self.cost / self.choices, 1) if self.choices else 0.0

    def makes_par(self, pub: Pub) -> bool:
        return self.choices >= pub.choices and self.points <= pub.par


class Rivalry(NamedTuple):
    """Someone's games against one regular."""

    games: int
    ahead: int
    behind: int
    run: int  # of games ahead, up to the last


class Progress:
    """One person's stars, keepsakes, puzzles and trophies. Only the first entry for a game or a puzzle counts."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        first: dict[str, Entry] = {}
        for entry in entries:
            first.setdefault(entry.key, entry)
        self.entries = list(first.values())
        self.games = [entry for entry in self.entries if isinstance(entry, Played)]
        self.answers = [entry for entry in self.entries if isinstance(entry, Answered)]

    def stars(self, pub: Pub) -> set[Star]:
        return {star for star in Star if self._stars[pub.id, star]}

    def stars_to_go(self, pub: Pub) -> int:
        """Par passes a pub, so skill decides. Enough other stars do too, so that nobody is stuck."""
        if self._stars[pub.id, Star.PAR]:
            return 0
        return max(0, pub.stars - sum(self._stars[pub.id, star] for star in Star))

    def has_passed(self, pub: Pub) -> bool:
        return not self.stars_to_go(pub)

    @cached_property
    def open_pubs(self) -> Sequence[Pub]:
        """Every pub up to the furthest that has been reached."""
        pubs = tour().pubs
        reached = [at + self.has_passed(pub) for at, pub in enumerate(pubs) if self.stars(pub)]
        return pubs[: max(reached, default=0) + 1]

    @property
    def finished_tour(self) -> bool:
        return self.has_passed(tour().pubs[-1])

    @cached_property
    def tour_length(self) -> int:
        """The games on the tour, up to the one that finished it."""
        games = [game for game in self.games if game.pub]
        return bisect_left(range(len(games)), True, key=lambda count: Progress(games[:count]).finished_tour)

    @property
    def next_pub(self) -> Pub:
        """The furthest that is open or, after the tour, the first with a star left."""
        unfinished = (pub for pub in self.open_pubs if self.finished_tour and len(self.stars(pub)) < len(Star))
        return next(unfinished, self.open_pubs[-1])

    def scorecard(self, pub: Pub) -> Scorecard:
        """Adds up the latest games at the pub until they hold enough choices, or one of them had a hint."""
        card = Scorecard()
        for game in takewhile(lambda game: not game.hinted, (it for it in reversed(self.games) if it.pub == pub.id)):
            card = Scorecard(card.choices + game.choices, card.cost + game.cost)
            if card.choices >= pub.choices:
                break
        return card

    def rivalry(self, regular: str) -> Rivalry:
        leads = self._leads[regular]
        run = sum(1 for _ in takewhile(lambda lead: lead > 0, reversed(leads)))
        return Rivalry(len(leads), leads.count(1), leads.count(-1), run)

    @cached_property
    def keepsakes(self) -> list[Keepsake]:
        return [each for each in tour().keepsakes if self.rivalry(each.regular.portrait).ahead >= each.games]

    @cached_property
    def days(self) -> dict[date, dict[int, bool]]:
        """For each day that has been begun, whether each answer was right."""
        days: dict[date, dict[int, bool]] = {}
        for answer in filter(lambda each: each.day, self.answers):
            days.setdefault(date.fromisoformat(answer.day), {})[answer.number] = answer.right
        return days

    def streak(self, today: date) -> int:
        """The days in a row whose five are all answered. Today's can wait until midnight."""
        return self._streak_to(today) or self._streak_to(today - timedelta(1))

    @cached_property
    def rating(self) -> int:
        """An Elo rating, which allows for a guess being right half of the time."""
        rating = float(FIRST_RATING)
        for answer in self.answers:
            expected = 0.5 + 0.5 / (1 + 10 ** ((answer.rating - rating) / 400))
            rating += RATING_STEP * (answer.right - expected)
        return round(rating)

    @cached_property
    def tallies(self) -> Counter[str]:
        """What trophies count."""
        wins = [game for game in self.games if game.won]
        runs = [len(list(run)) for won, run in groupby(game.won for game in self.games) if won]
        last_days = [day for day in self.days if len(self.days.get(day + timedelta(1), ())) < A_DAY]
        return Counter(feat for game in self.games for feat in game.feats) + Counter(
            wins=len(wins),
            best_run=max(runs, default=0),
            rules_won=len({game.rules for game in wins}),
            pubs=sum(map(self.has_passed, tour().pubs)),
            stars=sum(len(self.stars(pub)) for pub in tour().pubs),
            keepsakes=len(self.keepsakes),
            perfect_days=sum(sum(answers.values()) == A_DAY for answers in self.days.values()),
            best_streak=max(map(self._streak_to, last_days), default=0),
        )

    @cached_property
    def trophies(self) -> list[Trophy]:
        return [trophy for trophy in trophies() if self.tallies[trophy.counts] >= trophy.needs]

    @property
    def prizes(self) -> list[Prize]:
        return [*self.keepsakes, *self.trophies]

    @property
    def goal(self) -> Pub | Trophy | None:
        """The tour first, and then the trophy that is nearest."""
        if not self.finished_tour:
            return self.next_pub
        left = [trophy for trophy in trophies() if trophy not in self.trophies]
        return max(left, key=lambda trophy: self.tallies[trophy.counts] / trophy.needs, default=None)

    @cached_property
    def _stars(self) -> Counter[tuple[str, str]]:
        return Counter((game.pub, star) for game in self.games for star in game.stars)

    @cached_property
    def _leads(self) -> dict[str, list[int]]:
        leads: dict[str, list[int]] = defaultdict(list)
        for game in self.games:
            for lead, regulars in ((1, game.ahead_of), (0, game.level_with), (-1, game.behind)):
                for regular in regulars:
                    leads[regular].append(lead)
        return leads

    def _streak_to(self, day: date) -> int:
        length = 0
        while len(self.days.get(day - timedelta(length), ())) == A_DAY:
            length += 1
        return length


class News(NamedTuple):
    """What one entry changed."""

    entry: Entry
    before: Progress
    after: Progress

    @property
    def opened(self) -> Pub | None:
        return next((pub for pub in self.after.open_pubs if pub not in self.before.open_pubs), None)

    @property
    def ends_tour(self) -> bool:
        return self.after.finished_tour and not self.before.finished_tour


def news_of(progress: Progress, key: str) -> News | None:
    """None if there is no entry for that game or puzzle."""
    entries = progress.entries
    at = next((at for at, entry in enumerate(entries) if entry.key == key), None)
    return None if at is None else News(entries[at], Progress(entries[:at]), Progress(entries[: at + 1]))
