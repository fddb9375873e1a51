"""Where everything lies on the stage, for any rules, seats and text size."""

from collections.abc import Sequence
from functools import lru_cache

from game.rules.options import Rules
from game.rules.players import Player, Seat
from game.ui.paint.stage import stage
from game.ui.paint.tokens import pile_size, token_kind
from game.ui.table.layout.long import long_table
from game.ui.table.layout.places import Chair, Layout, Needs
from game.ui.table.layout.round import round_table

__all__ = ["Chair", "Layout", "layout_for"]


def layout_for(rules: Rules, players: Sequence[Player], circle: Sequence[Seat] = ()) -> Layout:
    """`circle` has the seats at the table in the order of play; by default all are."""
    return _lay_out(rules, tuple(players), tuple(circle or range(len(players))), stage.theme.text_size)


@lru_cache(8)
def _lay_out(rules: Rules, players: tuple[Player, ...], circle: tuple[Seat, ...], text_size: int) -> Layout:
    people = [place for place, seat in enumerate(circle) if players[seat].belongs_to_person] or [0]
    piles = [pile_size(token_kind(rules.stake), rules.lives + players[seat].extra_lives) for seat in circle]
    needs = Needs(
        seats=len(circle),
        me=people[0] if len(people) == 1 else None,
        cards=rules.cards,
        pile=(max(width for width, _ in piles), max(height for _, height in piles)),
        clockwise=rules.direction == "clockwise",
        discards=rules.shuffle == "when_empty",
        throws=rules.king_stop,
        passes=bool(rules.pass_with),
        text=text_size / 100,
    )
    layout = round_table(needs) or long_table(needs)
    return layout._replace(chairs=dict(zip(circle, layout.chairs.values(), strict=True)))
