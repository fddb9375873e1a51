"""Cards and moves as they are written in files."""

import re

from game.rules.cards import JOKER, JOKERS, PACK, RANKS, Card, Hand
from game.rules.facts import Fact
from game.rules.moves import Hinted, Move
from game.rules.players import Seat
from game.storage.errors import BadInput, quote
from game.storage.record_faults import Fault
from game.storage.spelling import caseless, did_you_mean, parse_choice

WAIT = "wait"
# As they may be typed in a file, whatever language the game speaks.
_RANK_NAMES = (
    *("Joker", "Ace", "Two", "Three", "Four", "Five", "Six"),
    *("Seven", "Eight", "Nine", "Ten", "Jack", "Queen", "King"),
)
_SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades", "B": "black", "R": "red"}
_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤", "cdhscdhs", "\ufe0e\ufe0f")
_RANKS = {"t": 10, "knave": 11, "deuce": 2, "sixes": 6} | {
    word.lower(): rank for rank, sign in enumerate(RANKS) for word in (sign, _RANK_NAMES[rank], _RANK_NAMES[rank] + "s")
}
_SUITS = {word: suit for suit, name in _SUIT_NAMES.items() for word in (suit.lower(), name, name.removesuffix("s"))}
_EXACT = {str(card): card for card in PACK + JOKERS}
# Spaces part cards, except in "two of clubs", "2 ♣" and "red joker".
_ONE_CARD = re.compile(r"(?:black|red) joker|[^\s,;]+(?: of [^\s,;]+| [♣♦♥♠♧♢♡♤]\ufe0f?(?![^\s,;]))?")

# How each move is written with one card in a hand, and with several.
_FORMS = {
    "keep": ("keep", "keep"),
    "swap": ("swap", "swap {mine} for {theirs}"),
    "block": ("block", "block"),
    "pass": ("pass", "pass"),
    "accept": ("accept", "accept"),
    "give": ("give", "give"),
    "cut": ("cut {card}", "cut {card} for {mine}"),
    "stop": ("stop {seat}", "stop {seat}"),
    "show": ("show {seat}", "show {seat} card {mine}"),
    "hint": ("hint {seat}", "hint {seat}"),
    WAIT: (WAIT, WAIT),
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
    advice = did_you_mean(text, _RANK_NAMES) or Fact(Fault.CARD_EXAMPLES)
    raise BadInput(Fact(Fault.NOT_A_CARD, found=quote(text), advice=advice))


def parse_rank(text: str) -> str:
    """Any rank but the Joker, as a record writes it."""
    if (rank := _RANKS.get(caseless(text), JOKER)) == JOKER:
        raise BadInput(Fact(Fault.NOT_A_RANK, found=quote(text)))
    return RANKS[rank]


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
            raise BadInput(Fact(Fault.NO_SUIT, card=str(card)))
    return hand


def hand_text(hand: Hand) -> str:
    return " ".join(map(str, hand))


def parse_move(text: str, mover: Seat, cards: int) -> Move | Hinted:
    """A move by `mover`, unless it names a seat, where a hand holds so many cards."""
    typed = " ".join(caseless(text).split())
    word = typed.partition(" ")[0]
    kind = word if word in _FORMS else parse_choice(word, _FORMS, Fault.NOT_A_MOVE)
    forms = _FORMS[kind][cards > 1 :]
    for form in reversed(forms):
        if kind != WAIT and (match := re.fullmatch(form.format_map(_BLANKS), typed)):
            blanks = match.groupdict()
            cut = parse_hand(blanks.pop("card")) if kind == "cut" else (None,)
            if len(cut) == 1:
                places = {"seat": mover} | {name: int(number) - 1 for name, number in blanks.items()}
                if kind == "hint":
                    return Hinted(places["seat"])
                return Move(kind, card=cut[0], **places)  # type: ignore[arg-type]
    example = forms[0].format(seat=3, mine=2, theirs=3, card="9C")
    raise BadInput(Fact(Fault.SEAT_MOVE_FORM if "{seat}" in forms[0] else Fault.MOVE_FORM, example=example))


def move_text(move: Move | Hinted, cards: int) -> str:
    if isinstance(move, Hinted):
        return _FORMS["hint"][0].format(seat=move.seat + 1)
    form = _FORMS[move.kind][cards > 1]
    return form.format(seat=move.seat + 1, mine=move.mine + 1, theirs=move.theirs + 1, card=move.card)
