"""Small pieces of English that the rules, the commands and the table share."""

from collections.abc import Iterable

from game.rules.cards import RANK_NAMES, Card


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *first, last = list(items) or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def capital(text: str) -> str:
    """Unlike str.capitalize, leave the names inside alone."""
    return text[:1].upper() + text[1:]


def a_rank(card: Card) -> str:
    """Its rank with an article: "a 9", "an 8", "an Ace"."""
    return f"{'an' if card.short[0] in 'A8' else 'a'} {card.short}"


def a_card(card: Card) -> str:
    """As exactly as it is known: "a King", "the Two of clubs"."""
    return f"the {card.name}" if card.suit else a_rank(card)


def plural_rank(rank: int) -> str:
    return RANK_NAMES[rank] + ("es" if RANK_NAMES[rank] == "Six" else "s")
