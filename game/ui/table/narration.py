"""What happened, in words. A line can name only cards that are among the events it is given."""

from collections.abc import Iterable, Sequence

from game.rules import events as e
from game.rules.cards import Card
from game.rules.options import Rules
from game.rules.players import Player, Seat
from game.rules.score import Score
from game.rules.words import a_card, a_rank, capital, counted, listed, plural_rank
from game.ui.table.picture import Picture

_WHY_SPARED = {"dealer_wins": "as the dealer wins ties", "cancel": "as matching ranks cancel"}
_IRREGULAR = {"are": "is", "have": "has", "go": "goes"}


class Voice:
    """Speaks of the players, and to one of them as "you"."""

    def __init__(self, players: Sequence[Player], you: Seat | None = None) -> None:
        self.players = players
        named_you = (seat for seat, player in enumerate(players) if player.name.casefold() == "you")
        self.you = next(named_you, None) if you is None else you

    def name(self, seat: Seat) -> str:
        name = self.players[seat].name
        return "you" if seat == self.you else "the" + name[3:] if name.startswith("The ") else name

    def whose(self, seat: Seat) -> str:
        return "your" if seat == self.you else f"{self.name(seat)}’s"

    def does(self, seats: Seat | Iterable[Seat], verb: str) -> str:
        """ "Mabel keeps", "you keep", "Mabel and Dev keep"."""
        seats = [seats] if isinstance(seats, int) else sorted(seats, key=lambda seat: seat == self.you)
        if len(seats) == 1 and seats[0] != self.you:
            verb = _IRREGULAR.get(verb, verb + "s")
        return f"{listed(map(self.name, seats))} {verb}"


def take_word(rules: Rules) -> str:
    return "cut" if rules.dealer_takes == "cut" else "draw"


def took_word(rules: Rules) -> str:
    return "cut" if rules.dealer_takes == "cut" else "drew"


def lines(voice: Voice, picture: Picture, start: int = 0) -> list[str]:
    """The round so far."""
    said = (_line(voice, picture, index) for index in range(start, len(picture.events)))
    return [capital(line) for line in said if line]


def news(voice: Voice, picture: Picture) -> str:
    """The last thing that happened to your hand."""
    for index, event in reversed(list(enumerate(picture.events))):
        match event:
            case e.Swapped(seat, holder) if voice.you in (seat, holder):
                return capital(_line(voice, picture, index))
            case e.Blocked(seat) | e.Refused(seat) if voice.you in (seat, _asker(picture, index)):
                return capital(_line(voice, picture, index))
            case e.Cut(seat) if seat == voice.you:
                return capital(_line(voice, picture, index))
    looks = (event for event in picture.events if isinstance(event, e.Looked) and event.seat == voice.you)
    return next((f"You were dealt {listed(map(a_rank, look.hand))}." for look in looks), "")


def headline(voice: Voice, picture: Picture) -> str:
    """The showdown in a few words."""
    showdown, settled = picture.showdown, picture.settled
    if not showdown:
        return ""
    if settled and settled.score.winners:
        return capital(voice.does(settled.score.winners, "win") if len(settled.score.winners) == 1 else "a shared win")
    if settled and settled.last_tie:
        return "Styner! All back in" if settled.last_tie == "styner" else "A tie: play again"
    return _lowest_words(picture.rules, showdown)


def outcome(voice: Voice, picture: Picture) -> str:
    """The showdown and all that came of it."""
    start = len(picture.events) - (2 if picture.settled else 1)
    return " ".join(lines(voice, picture, start))


def _lowest_words(rules: Rules, showdown: e.Showdown) -> str:
    if showdown.by_king:
        return f"The dealer {took_word(rules)} a King"
    if not showdown.losers:
        return "Every rank is paired"
    card = rules.lowest(showdown.hands[showdown.losers[0]])
    if len(showdown.losers) > 1:
        return f"{plural_rank(card.rank)} are lowest"
    return f"The {Card(card.rank).name} {'loses' if showdown.spared else 'is lowest'}"


def _line(voice: Voice, picture: Picture, index: int) -> str:
    rules = picture.rules
    match event := picture.events[index]:
        case e.Dealt(score):
            return f"Round {score.round}: {voice.does(score.dealer, 'deal')}."
        case e.Kept(seat):
            return f"{voice.does(seat, 'keep')}."
        case e.Asked(seat, holder) if index == len(picture.events) - 1:
            return f"{voice.does(seat, 'ask')} {voice.name(holder)} to swap."
        case e.Swapped():
            return _swap(voice, picture, index, event)
        case e.Blocked(seat, _, card):
            return f"{voice.does(seat, 'block')} {voice.name(_asker(picture, index))} with {a_rank(card)}."
        case e.Refused(seat, _, card):
            return f"{voice.does(seat, 'refuse')} {voice.name(_asker(picture, index))} with {a_card(card)}."
        case e.TurnedUp(seat):
            return f"{voice.whose(seat)} King is turned face-up."
        case e.Thrown(seat):
            return f"{voice.does(seat, 'throw')} a King: the round stops."
        case e.Shown(seat, _, card):
            return f"{voice.does(seat, 'show')} {a_card(card)} to the table."
        case e.Called(seat, _, card):
            return f"It is called: {voice.does(seat, 'have')} {a_rank(card)} now."
        case e.Cut(seat, _, returned=True):
            return f"{voice.does(seat, take_word(rules))} a King, so it goes back."
        case e.Cut(seat, place):
            held = _held(voice, picture.events[index:][:2], place) if seat == voice.you else None
            return f"{voice.does(seat, take_word(rules))} {a_rank(held) if held else 'a new card'}."
        case e.Showdown():
            return _verdict(voice, picture, event)
        case e.Settled():
            return _settlement(voice, rules, picture.dealt, event)
    return ""


def _asker(picture: Picture, index: int) -> Seat:
    return next(event.seat for event in reversed(picture.events[:index]) if isinstance(event, e.Asked))


def _held(voice: Voice, events: Iterable[e.Event], place: int) -> Card | None:
    """Your card at a place, by the first look at your hand among the events."""
    return next((each.hand[place] for each in events if isinstance(each, e.Looked) and each.seat == voice.you), None)


def _swap(voice: Voice, picture: Picture, index: int, swap: e.Swapped) -> str:
    place = swap.mine if voice.you == swap.seat else swap.theirs
    had, has = (_held(voice, events, place) for events in (picture.events[index::-1], picture.events[index:]))
    if not (had and has) or voice.you not in (swap.seat, swap.holder):
        return f"{voice.does(swap.seat, 'swap')} with {voice.name(swap.holder)}."
    if voice.you == swap.seat:
        return f"You gave {voice.name(swap.holder)} your {had.short} and got {a_rank(has)}."
    return f"{voice.name(swap.seat)} took your {had.short} and gave you {a_rank(has)}."


def _verdict(voice: Voice, picture: Picture, showdown: e.Showdown) -> str:
    losers, opening = showdown.losers, _lowest_words(picture.rules, showdown)
    if not losers:
        return f"{opening}: nobody loses."
    if len(losers) == len(picture.dealt.order) and all(_is_last_life(picture, seat) for seat in losers):
        return f"{opening}, and that would put everyone out."
    if any(map(picture.dealt.on_grace, losers)):
        lose = voice.does(losers, "lose")
    else:
        lose = voice.does(losers, "each lose" if len(losers) > 1 else "lose") + " a life"
    if not showdown.spared:
        return f"{opening}: {lose}."
    card = picture.rules.lowest(showdown.hands[losers[0]])
    why = _WHY_SPARED.get(picture.rules.ties, "by the rule for ties")
    return f"{lose} with {a_rank(card)}. {capital(voice.does(showdown.spared, 'are'))} safe, {why}."


def _is_last_life(picture: Picture, seat: Seat) -> bool:
    return picture.dealt.lives[seat] == (0 if picture.rules.grace else 1)


def _settlement(voice: Voice, rules: Rules, before: Score, settled: e.Settled) -> str:
    after = settled.score
    pot = f" the pot of {after.pot:,}" if after.pot else ""
    match settled.last_tie:
        case "replay":
            return "Nobody loses a life; the round is played again."
        case "styner":
            doubled = f", and the pot doubles to {after.pot:,}" if after.pot else ""
            return f"So everyone comes back with {counted(rules.lives, 'life', 'lives')}{doubled}."
        case "split":
            return f"{voice.does(after.winners, 'share')}{pot or ' the win'}."
        case "high_card":
            return f"{voice.does(after.winners, 'win')}{pot} with the highest card; suits break ties."
    out = [seat for seat in before.order if not after.is_in(seat)]
    graced = [seat for seat in before.order if after.on_grace(seat) and not before.on_grace(seat)]
    fates = (out, "are", " out"), (graced, "are", " on grace: one last chance"), (after.winners, "win", pot)
    return " ".join(capital(f"{voice.does(seats, verb)}{rest}.") for seats, verb, rest in fates if seats)
