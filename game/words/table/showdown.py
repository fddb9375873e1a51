"""The showdown, and what it does to the score."""

from game.host.told import ToldView
from game.rules import events as e
from game.rules.cards import Card
from game.rules.players import Seat
from game.rules.score import Score
from game.words import cards
from game.words.table.voice import OfOne, OfSome, Voice, paragraph
from game.words.table.window import AS_SENTENCE
from game.words.translator import Plural, Text

SHOWDOWN = Text("Showdown")

# Translators: headlines. {card} is like "the Three", and {cards} like "Threes".
_IS_WORST = {"lowest": Text("{card} is lowest"), "highest": Text("{card} is highest")}
_ARE_WORST = {"lowest": Text("{cards} are lowest"), "highest": Text("{cards} are highest")}
_CARD_LOSES, _ALL_PAIRED = Text("{card} loses"), Text("Every rank is paired")
_FROM_DECK = Text("{rank} from the deck")
_WINNER, _SHARED_WIN = OfOne(Text("You win"), Text("{name} wins")), Text("A shared win")
_STYNER, _PLAY_AGAIN = Text("Styner! All back in"), Text("A tie: play again")

_NOBODY_LOSES, _ALL_OUT = Text("Nobody loses."), Text("That would put everyone out.")
# Translators: in any message, "{names} and you" may become {you_and_names}, which is like "You, Ann and Ben".
_LOSE_A_LIFE = OfSome(
    Text("You lose a life."),
    Text("{name} loses a life."),
    Text("{names} and you each lose a life."),
    Text("{names} each lose a life."),
)
_LOSE_DOUBLE = OfSome(
    Text("You lose double."),
    Text("{name} loses double."),
    Text("{names} and you each lose double."),
    Text("{names} each lose double."),
)
_LOSE_GRACE = OfSome(
    Text("You lose your grace."),
    Text("{name} has no grace left."),
    Text("{names} and you have no grace left."),
    Text("{names} have no grace left."),
)
_ARE_SAFE = OfSome(
    Text("You are safe."), Text("{name} is safe."), Text("{names} and you are safe."), Text("{names} are safe.")
)
_WHY_SPARED = {
    "dealer_wins": Text("The dealer wins ties."),
    "cancel": Text("Matching ranks cancel."),
    "first_loses": Text("In a tie, only the first to play loses."),
    "last_loses": Text("In a tie, only the last to play loses."),
}
_ARE_OUT = OfSome(
    Text("You are out."), Text("{name} is out."), Text("{names} and you are out."), Text("{names} are out.")
)
_ON_GRACE = OfSome(
    Text("You are on grace: one last chance."),
    Text("{name} is on grace: one last chance."),
    Text("{names} and you are on grace: one last chance."),
    Text("{names} are on grace: one last chance."),
)
_WIN = OfSome(
    Text("You win."), Text("{name} wins."), Text("{names} and you share the win."), Text("{names} share the win.")
)
_WIN_POT = OfSome(
    Text("You win the pot of {pot}."),
    Text("{name} wins the pot of {pot}."),
    Text("{names} and you share the pot of {pot}."),
    Text("{names} share the pot of {pot}."),
)
_LAST_TIES = {
    "replay": Text("Nobody loses a life; the round is played again."),
    "styner": Text("So everyone comes back with full lives."),
    "high_card": Text("The best single card decides; suits break ties."),
}
_POT_DOUBLES = Text("The pot doubles to {pot}.")

_EVERYONE_OUT, _YOU_ARE_OUT, _YOU_ON_GRACE = Text("Everyone is out"), Text("You are out"), Text("You are on grace")
_LIVES_LEFT = Plural("You have {count} life left", "You have {count} lives left")
_SAFE_WITH = Plural("You are safe, with {count} life", "You are safe, with {count} lives")


def headline(voice: Voice, view: ToldView) -> str:
    """The showdown in a few words; none before it."""
    winners, settled = view.score.winners, view.settled
    if winners:
        return voice.of_one(_WINNER, winners[0]) if len(winners) == 1 else voice.says(_SHARED_WIN)
    if settled and settled.last_tie:
        return voice.says(_STYNER if settled.last_tie == "styner" else _PLAY_AGAIN)
    return _losing_card(voice, view, view.showdown) if view.showdown else ""


def standing(voice: Voice, view: ToldView, seat: Seat | None) -> str:
    """What a showdown has meant for the person in `seat`."""
    settled, score = view.settled, view.score
    if score.winners or not settled or settled.last_tie:
        return voice.says(SHOWDOWN)
    if seat is None:
        return voice.says(_EVERYONE_OUT if view.people and not view.people_in else SHOWDOWN)
    if not score.is_in(seat) or score.on_grace(seat):
        return voice.says(_YOU_ON_GRACE if score.is_in(seat) else _YOU_ARE_OUT)
    return voice.says(_LIVES_LEFT if seat in view.losers else _SAFE_WITH, count=score.lives[seat])


def verdict(voice: Voice, view: ToldView, showdown: e.Showdown) -> str:
    opening = voice.says(AS_SENTENCE, headline=_losing_card(voice, view, showdown))
    if showdown.all_out or not showdown.losers:
        return paragraph(opening, voice.says(_ALL_OUT if showdown.all_out else _NOBODY_LOSES))
    graced = [seat for seat in showdown.losers if view.dealt.on_grace(seat)]
    doubled = [seat for seat in showdown.doubled if seat not in graced]
    single = [seat for seat in showdown.losers if seat not in (*graced, *doubled)]
    return paragraph(
        opening,
        voice.of_some(_LOSE_A_LIFE, single),
        voice.of_some(_LOSE_DOUBLE, doubled),
        voice.of_some(_LOSE_GRACE, graced),
        voice.of_some(_ARE_SAFE, showdown.spared),
        voice.says(_WHY_SPARED[view.rules.ties]) if showdown.spared else "",
    )


def settlement(voice: Voice, settled: e.Settled) -> str:
    score, last_tie = settled.score, settled.last_tie
    return paragraph(
        voice.says(_LAST_TIES[last_tie]) if last_tie in _LAST_TIES else "",
        voice.says(_POT_DOUBLES, pot=score.pot) if last_tie == "styner" and score.pot else "",
        voice.of_some(_ARE_OUT, () if last_tie else settled.out),
        voice.of_some(_ON_GRACE, settled.graced),
        win(voice, score),
    )


def win(voice: Voice, score: Score) -> str:
    return voice.of_some(_WIN_POT if score.pot else _WIN, score.winners, pot=score.pot)


def _losing_card(voice: Voice, view: ToldView, showdown: e.Showdown) -> str:
    if not showdown.losers:
        return voice.says(_ALL_PAIRED)
    t, loser = voice.t, showdown.losers[0]
    rank = showdown.hands[loser][showdown.counts[loser]].rank
    if showdown.by_king:
        return voice.says(_FROM_DECK, rank=cards.rank_name(t, rank))
    if len(showdown.losers) > 1:
        return voice.says(_ARE_WORST[view.rules.loser], cards=cards.several(t, rank))
    message = _CARD_LOSES if showdown.spared else _IS_WORST[view.rules.loser]
    return voice.says(message, card=cards.the_rank(t, Card(rank)))
