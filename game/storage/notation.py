"""Cards and moves as they are written in files."""

import re

from game.rules.cards import JOKER, JOKERS, PACK, RANK_NAMES, RANKS, SUITS, Card, Hand
from game.rules.moves import ASIDES, Move
from game.rules.players import Seat
from game.rules.words import plural_rank
from game.storage.errors import BadInput, quoted
from game.storage.spelling import caseless, parse_choice, suggestion

_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤", "cdhscdhs", "\ufe0e\ufe0f")
_RANKS = {"t": 10, "knave": 11, "deuce": 2} | {
    word.lower(): rank for rank, sign in enumerate(RANKS) for word in (sign, RANK_NAMES[rank], plural_rank(rank))
}
_SUITS = {word: suit for suit, name in SUITS.items() for word in (suit.lower(), name, name.removesuffix("s"))}
_EXACT = {str(card): card for card in PACK + JOKERS}
# Spaces part cards, except in "two of clubs", "2 ♣" and "red joker".
_ONE_CARD = re.compile(r"(?:black|red) joker|[^\s,;]+(?: of [^\s,;]+| [♣♦♥♠♧♢♡♤]\ufe0f?(?![^\s,;]))?")

# How each move is written with one card in a hand, and with several.
_FORMS = {
    "keep": ("keep", "keep"),
    "swap": ("swap", "swap {mine} for {theirs}"),
    "block": ("block", "block"),
    "accept": ("accept", "accept"),
    "cut": ("cut {card}", "cut {card} for {mine}"),
    "stop": ("stop {seat}", "stop {seat}"),
    "show": ("show {seat}", "show {seat} card {mine}"),
}
_BLANKS = {"card": "(?P<card>.+?)"} | {name: f"(?P<{name}>[0-9]{{1,9}})" for name in ("seat", "mine", "theirs")}


def parse_card(text: str) -> Card:
    """A card or, without a suit, a rank."""
    typed = caseless(text).translate(_SIGNS)
    if typed in _RANKS:
        return Card(_RANKS[typed])
    first, _, last = typed.replace(" of ", " ").partition(" ")
    for rank, suit in ((first, last), (last, first)) if last else ((typed[:-1], typed[-1:]),):
        if rank in _RANKS and suit in _SUITS and (card := Card(_RANKS[rank], _SUITS[suit])) in _EXACT.values():
            return card
    near = suggestion(text, RANK_NAMES)
    raise BadInput(f"{quoted(text)} is not a card; {near or 'write cards like K, 2C, 10H or XB'}")


def _each_card(text: str) -> list[Card]:
    words = _ONE_CARD.findall(" ".join(caseless(text).split()))
    return [parse_card(word) for word in words if word not in ("and", "or", "the")]


def parse_kinds(text: str) -> tuple[Card, ...]:
    """The ranks and cards that a rule names."""
    return tuple(card for kind in _each_card(text) for card in (JOKERS if kind == Card(JOKER) else (kind,)))


def parse_hand(text: str) -> Hand:
    """Particular cards, as they come from the deck."""
    if text in _EXACT:
        return (_EXACT[text],)
    hand = tuple(JOKERS[0] if card == Card(JOKER) else card for card in _each_card(text))
    for card in hand:
        if not card.suit:
            raise BadInput(f"{card} has no suit; write it like {card}H")
    return hand


def hand_text(hand: Hand) -> str:
    return " ".join(map(str, hand))


def parse_move(text: str, mover: Seat, cards: int) -> Move:
    """A move by `mover`, unless it names a seat, where a hand holds so many cards."""
    typed = " ".join(caseless(text).split())
    word = typed.partition(" ")[0]
    kind = word if word in _FORMS else parse_choice(word, _FORMS, "a move")
    forms = _FORMS[kind][cards > 1 :]
    for form in reversed(forms):
        if match := re.fullmatch(form.format_map(_BLANKS), typed):
            blanks = match.groupdict()
            cut = parse_hand(blanks.pop("card")) if kind == "cut" else (None,)
            if len(cut) == 1:
                places = {"seat": mover} | {name: int(number) - 1 for name, number in blanks.items()}
                return Move(kind, card=cut[0], **places)  # type: ignore[arg-type]
    example = forms[0].format(seat=3, mine=2, theirs=3, card="9C")
    raise BadInput(f'write it like "{example}"' + (", with the seat's number" if kind in ASIDES else ""))


def move_text(move: Move, cards: int) -> str:
    form = _FORMS[move.kind][cards > 1]
    return form.format(seat=move.seat + 1, mine=move.mine + 1, theirs=move.theirs + 1, card=move.card)
