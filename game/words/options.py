"""The house-rule options in words: their labels, their values' labels, and what each setting means."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from game.rules.cards import RANKS, Card
from game.rules.facts import Fact
from game.rules.kinds import Cards, Choice, Number, Numbers, Rank, Switch
from game.rules.options import OPTIONS, Conflict, Rules
from game.storage.option_values import option_text
from game.words import cards
from game.words.facts import Sentences, tell
from game.words.names import call_name, stored_call
from game.words.translator import Message, Plural, Sense, Text, Translator

GROUP_LABELS: Mapping[str, Message] = {
    "lives": Sense("group of options", "Lives and stakes"),
    "cards": Sense("group of options", "The cards"),
    "swapping": Sense("group of options", "Swapping"),
    "kings": Sense("group of options", "Kings and the dealer"),
    "showdown": Sense("group of options", "The showdown"),
}
LABELS: Mapping[str, Message] = {
    "lives": Sense("option", "Lives"),
    "grace": Sense("option", "Grace"),
    "grace_for": Sense("option", "Grace for"),
    "lost_tokens": Sense("option", "Lost tokens"),
    "stake": Sense("option", "Stake"),
    "pack": Sense("option", "Pack"),
    "jokers": Sense("option", "Jokers"),
    "aces": Sense("option", "Aces"),
    "cards": Sense("option", "Cards in a hand"),
    "shuffle": Sense("option", "Shuffle"),
    "direction": Sense("option", "Direction"),
    "call": Sense("option", "The call"),
    "block_with": Sense("option", "Block with"),
    "refuse_with": Sense("option", "Refuse with"),
    "pass_with": Sense("option", "Pass on with"),
    "call_low_cards": Sense("option", "Call low cards"),
    "king_rank": Sense("option", "The King's part"),
    "kings_up": Sense("option", "Kings up"),
    "king_stop": Sense("option", "King Stop"),
    "dealer_takes": Sense("option", "Dealer takes"),
    "dealer_king": Sense("option", "Dealer's King"),
    "loser": Sense("option", "The loser"),
    "double_with": Sense("option", "Lose two with"),
    "ties": Sense("option", "Ties"),
    "last_tie": Sense("option", "Last tie"),
}
VALUE_LABELS: Mapping[str, Mapping[str, Message]] = {
    "grace_for": {"all": Sense("grace for", "Everyone"), "first": Sense("grace for", "The first")},
    "lost_tokens": {"pool": Sense("lost tokens", "Pool"), "discard": Sense("lost tokens", "Discard")},
    "aces": {"low": Sense("aces", "Low"), "high": Sense("aces", "High")},
    "shuffle": {"every_round": Sense("shuffle", "Every round"), "when_empty": Sense("shuffle", "When empty")},
    "direction": {"clockwise": Sense("direction", "Clockwise"), "anticlockwise": Sense("direction", "Anticlockwise")},
    "dealer_takes": {"cut": Sense("dealer takes", "Cut"), "top": Sense("dealer takes", "Top")},
    "dealer_king": {
        "returned": Sense("dealer's King", "Returned"),
        "taken": Sense("dealer's King", "Taken"),
        "loses": Sense("dealer's King", "Loses"),
    },
    "loser": {"lowest": Sense("the loser", "Lowest"), "highest": Sense("the loser", "Highest")},
    "ties": {
        "all_lose": Sense("ties", "All lose"),
        "dealer_wins": Sense("ties", "Dealer wins"),
        "cancel": Sense("ties", "Cancel"),
        "first_loses": Sense("ties", "First loses"),
        "last_loses": Sense("ties", "Last loses"),
    },
    "last_tie": {
        "replay": Sense("last tie", "Replay"),
        "high_card": Sense("last tie", "High card"),
        "split": Sense("last tie", "Split"),
        "styner": Sense("last tie", "Styner"),
    },
}
_YES, _NO, _NONE = Sense("option's value", "Yes"), Sense("option's value", "No"), Sense("no cards", "None")
_NOT_IN_PACK = Text("this pack has no {ranks}")
# Translators: each follows 'X contradicts Y:', so it starts small and has no full stop.
CONFLICTS: Sentences = {
    Conflict.KINGS_UP_AND_THROWN: Text("Kings that are dealt face-up cannot be thrown"),
    Conflict.TOKENS_AND_STAKE: Text("tokens that leave the table cannot go to the pot"),
    Conflict.PASS_WITH_SEVERAL: Text("a swap can be passed on only where a hand has one card"),
    Conflict.NOT_IN_PACK: lambda t, rank: t(_NOT_IN_PACK, ranks=cards.several(t, rank)),
}

_Meaning = Message | Callable[[Rules], "_Meaning"]


def _by(key: str, meanings: Mapping[Any, _Meaning], otherwise: _Meaning | None = None) -> _Meaning:
    """A meaning that depends on an option's value."""
    return lambda rules: meanings.get(getattr(rules, key)) or otherwise or meanings[getattr(rules, key)]


def _by_loser(lowest: Message, highest: Message) -> _Meaning:
    return _by("loser", {"lowest": lowest, "highest": highest})


# Translators: {count} and {call} are the option's value. {cards} is a list like "a King or the Two of clubs". {a_king}
# and {kings} are "a King" and "Kings", or the rank that plays their part.
_MEANINGS: Mapping[str, _Meaning] = {
    "lives": Plural("Each player starts with {count} life.", "Each player starts with {count} lives."),
    "grace": _by("grace", {
        False: Text("A player who loses their last life is out."),
        True: Text("A player who loses their last life stays in, on their grace, until they lose once more."),
    }),
    "grace_for": _by("grace", {False: Text("Without grace, this makes no difference.")}, _by("grace_for", {
        "all": Text("Everyone gets their grace."),
        "first": Text("Only the first to lose their last life get their grace; all who come after are out."),
    })),
    "lost_tokens": _by("lost_tokens", {
        "pool": Text("A lost token goes to the pool in the middle."),
        "discard": Text("A lost token leaves the table."),
    }),
    "stake": _by(
        "stake",
        {0: Text("Nothing is at stake but the glory.")},
        Text("Each life is worth {count} in play money, and the winner takes the pot."),
    ),
    "pack": _by("pack", {
        52: Text("The full pack of 52 cards is used."),
        40: Text("The pack has 40 cards: there is no 8, 9 or 10."),
        36: Text("The pack has 36 cards: there is no 2, 3, 4 or 5."),
        32: Text("The pack has 32 cards: there is no 2, 3, 4, 5 or 6."),
    }),
    "jokers": _by(
        "jokers",
        {0: Text("There are no Jokers.")},
        Plural("The deck has {count} Joker, lowest of all.", "The deck has {count} Jokers, lowest of all."),
    ),
    "aces": _by("aces", {
        "low": Text("Aces are low and Kings are high."),
        "high": Text("Aces are high, above the King."),
    }),
    "cards": _by("cards", {1: Text("Each player is dealt one card.")}, _by_loser(
        Text("Each player is dealt {count} cards and swaps one, pointing at the one they want. "
             "A hand's lowest counts."),
        Text("Each player is dealt {count} cards and swaps one, pointing at the one they want. "
             "A hand's highest counts."),
    )),
    "shuffle": _by("shuffle", {
        "every_round": Text("The whole pack is shuffled before every round."),
        "when_empty": Text("Cards that have been played stay out until the deck runs short, so it pays to count them."),
    }),
    "direction": _by("direction", {
        "clockwise": Text("Turns, cards and the deal go clockwise, to the left."),
        "anticlockwise": Text("Turns, cards and the deal go anticlockwise, to the right."),
    }),
    "call": Text("A player calls “{call}” when swapping."),
    "block_with": _by(
        "block_with",
        {(): Text("No card can block a swap.")},
        Text("A player with {cards} may block a swap: the card is turned face-up and stays so."),
    ),
    "refuse_with": _by(
        "refuse_with",
        {(): Text("No card refuses a swap just by being shown.")},
        Text("A player with {cards} may refuse a swap: they show it, pick it up again and have a normal turn."),
    ),
    "pass_with": _by(
        "pass_with",
        {(): Text("No card passes a swap on.")},
        Text("A player with {cards} may turn it face-up and pass the swap on: to the next player or, past the dealer, "
             "to the deck."),
    ),
    "call_low_cards": _by("call_low_cards", {
        False: Text("Cards are handed over in silence."),
        True: Text("A player who is asked and hands over a Joker, a low Ace, a 2 or a 3 calls out its rank."),
    }),
    "king_rank": _by(
        "king_rank",
        {"K": Text("The rules about Kings mean Kings, and no other rank.")},
        Text("{kings} take the place of Kings in being dealt face-up, thrown, or taken from the deck."),
    ),
    "kings_up": _by("kings_up", {
        False: Text("{kings} are dealt face-down like any card."),
        True: Text("{kings} are turned face-up as they are dealt, and a face-up card never moves."),
    }),
    "king_stop": _by("king_stop", {
        False: Text("A round goes on until the last turn is over."),
        True: Text("Anyone who holds {a_king} face-down may throw it at any moment, and the showdown follows at once."),
    }),
    "dealer_takes": _by("dealer_takes", {
        "cut": Text("The dealer goes last, and keeps or cuts the deck for a new card."),
        "top": Text("The dealer goes last, and keeps or draws the top card of the deck."),
    }),
    "dealer_king": _by("dealer_king", {
        "returned": Text("A dealer who gets {a_king} from the deck puts it back, and keeps the old card."),
        "taken": Text("A dealer who gets {a_king} from the deck takes it like any card."),
        "loses": Text("A dealer who gets {a_king} from the deck loses the round, alone."),
    }),
    "loser": _by_loser(Text("The lowest card loses."), Text("The highest card loses, so low cards are safe.")),
    "double_with": _by(
        "double_with",
        {(): Text("Losing a round costs one life.")},
        Text("Losing with {cards} costs two lives."),
    ),
    "ties": _by("ties", {
        "all_lose": _by_loser(
            Text("If several tie for lowest, each loses a life."),
            Text("If several tie for highest, each loses a life."),
        ),
        "dealer_wins": _by_loser(
            Text("If several tie for lowest, each loses a life, but the dealer is spared."),
            Text("If several tie for highest, each loses a life, but the dealer is spared."),
        ),
        "cancel": _by_loser(
            Text("Players who hold the same rank are all safe, and the lowest of the others loses."),
            Text("Players who hold the same rank are all safe, and the highest of the others loses."),
        ),
        "first_loses": Text("Of those who tie, only the earliest in turn order loses."),
        "last_loses": Text("Of those who tie, only the latest in turn order loses."),
    }),
    "last_tie": _by("last_tie", {
        "replay": Text("If everyone left would go out together, nobody does, and they play another round."),
        "high_card": _by_loser(
            Text("If everyone left goes out together, the highest card wins; then spades beat hearts, diamonds and "
                 "clubs."),
            Text("If everyone left goes out together, the lowest card wins; then spades beat hearts, diamonds and "
                 "clubs."),
        ),
        "split": Text("If everyone left goes out together, they all win."),
        "styner": Text("If the last two would go out together, everyone comes back with full lives and any pot "
                       "doubles. Three or more play another round."),
    }),
}  # fmt: skip
_TURNS = _by("direction", {
    "clockwise": Text("From the dealer's left, each player keeps their cards or swaps with the player on their left."),
    "anticlockwise": Text(
        "From the dealer's right, each player keeps their cards or swaps with the player on their right."
    ),
})  # fmt: skip
_SHOWDOWN = _by_loser(
    Text("Then all cards are turned up, and the lowest loses a life. The last player in wins."),
    Text("Then all cards are turned up, and the highest loses a life. The last player in wins."),
)


def group_label(t: Translator, group: str) -> str:
    return t(GROUP_LABELS[group])


def label(t: Translator, key: str) -> str:
    return t(LABELS[key])


def value_label(t: Translator, key: str, value: Any) -> str:
    """Short enough for a button."""
    match OPTIONS[key]:
        case Switch():
            return t(_YES if value else _NO)
        case Choice():
            return t(VALUE_LABELS[key][value])
        case Number() | Numbers():
            return t.number(value)
        case Rank():
            return cards.rank_name(t, RANKS.index(value))
        case Cards():
            return t.series(cards.name(t, card) for card in value) or t(_NONE)
    return call_name(t, value)


def field_text(t: Translator, key: str, value: Any) -> str:
    """What an option's field holds before anything is typed. Cards are typed the same way in every language."""
    return value_label(t, key, value) if key == "call" or value == () else option_text(key, value)


def file_text(t: Translator, key: str, typed: str) -> str:
    """What was typed in an option's field, as a rule file would have it."""
    if key == "call":
        return stored_call(t, typed.strip())
    is_none = isinstance(OPTIONS[key], Cards) and typed.strip().casefold() == t(_NONE).casefold()
    return option_text(key, ()) if is_none else typed


def meaning(t: Translator, rules: Rules, key: str) -> str:
    """What an option's value means among these rules, in a sentence or two."""
    value = getattr(rules, key)
    named = value if isinstance(value, tuple) else ()
    if key in ("block_with", "refuse_with"):  # a card that passes does nothing else
        named = tuple(card for card in named if not any(kind.covers(card) for kind in rules.pass_with))
        rules = rules if named else replace(rules, block_with=(), refuse_with=())
    return t(
        _chosen(_MEANINGS[key], rules),
        count=value if isinstance(value, int) else 0,
        call=call_name(t, rules.call),
        cards=t.listed((cards.a_card(t, card) for card in named), either=True),
        a_king=cards.a_rank(t, Card(rules.king)),
        kings=cards.several(t, rules.king),
    )


def basics(t: Translator, rules: Rules) -> tuple[str, str]:
    """How the turns go, and how a round ends."""
    return t(_chosen(_TURNS, rules)), t(_chosen(_SHOWDOWN, rules))


def conflict(t: Translator, why: Fact) -> str:
    """One of `Rules.conflicts`."""
    return tell(t, why, CONFLICTS)


def _chosen(meaning: _Meaning, rules: Rules) -> Message:
    while callable(meaning):
        meaning = meaning(rules)
    return meaning
