"""Odds in words: the review of a game, and what `advise` and `simulate` print."""

from game.analysis.review import Decision, SeatReview
from game.rules.moves import Move
from game.rules.options import Rules
from game.words.cards import a_hand
from game.words.table.voice import OfOne
from game.words.translator import Plural, Sense, Text, Translator

WELL, FAIRLY = 0.85, 0.6  # shares of best moves
NOTABLE_LUCK = 0.6  # lives

NO_SLIPS = Text("No move was worse than the coach’s.")
# By the play, from good to bad, then by the luck, from bad to good.
_VERDICTS = (
    (
        Text("Well played, but the cards were cruel."),
        Text("Well played, and the cards were fair."),
        Text("Well played, and the cards were kind."),
    ),
    (
        Text("A few slips, and the cards were cruel."),
        Text("A few slips, and the cards were fair."),
        Text("A few slips, but the cards were kind."),
    ),
    (
        Text("A game to learn from, and the cards were cruel."),
        Text("A game to learn from, and the cards were fair."),
        Text("A game to learn from, but the cards were kind."),
    ),
)
# Translators: {luck} is a number of lives with one decimal, like "1.4".
_LUCKY = Text("Lives lost: {lost}. Good luck saved about {luck}.")
_UNLUCKY = Text("Lives lost: {lost}. Bad luck cost about {luck} of that.")
_EVEN_LUCK = Text("Lives lost: {lost}. Luck made no difference.")

# Translators: {hand} is like "a 9 and a King". A sentence that names the better move follows. These have no
# subject, since the game may be the reader's or someone else's.
_MADE = {
    "keep": Text("Round {round}: kept {hand}."),
    "swap": Text("Round {round}: swapped, holding {hand}."),
    "cut": Text("Round {round}: cut, holding {hand}."),
    "draw": Text("Round {round}: drew, holding {hand}."),
    "block": Text("Round {round}: turned a swap down, holding {hand}."),
    "pass": Text("Round {round}: passed a swap on, holding {hand}."),
    "accept": Text("Round {round}: handed a card over, holding {hand}."),
    "stop": Text("Round {round}: stopped the round, holding {hand}."),
}
# Translators: {risk} is like "12%".
_BETTER = {
    "keep": Text("Better to keep ({risk} less risk)."),
    "swap": Text("Better to swap ({risk} less risk)."),
    "cut": Text("Better to cut ({risk} less risk)."),
    "draw": Text("Better to draw ({risk} less risk)."),
    "block": Text("Better to turn it down ({risk} less risk)."),
    "pass": Text("Better to pass it on ({risk} less risk)."),
    "accept": Text("Better to hand it over ({risk} less risk)."),
    "stop": Text("Better to stop the round ({risk} less risk)."),
}
_OTHER_CARD = Text("Better to choose another card ({risk} less risk).")
_TWO_SENTENCES = Sense("two sentences", "{first} {second}")

# Translators: {hand} and {move} are written as in a record, like "4H" and "swap", in every language.
SHOULD = OfOne(Text("You, holding {hand}, should {move}."), Text("{name}, holding {hand}, should {move}."))
LOSES, EXPERT_PLAYS = Sense("column", "loses"), Sense("column", "an Expert plays it")

SIMULATED = Plural(
    "{rules}: {count} game of {rounds} rounds on average, from seed {seed}.",
    "{rules}: {count} games of {rounds} rounds on average, from seed {seed}.",
)
FAIR_SHARE = Text("A fair share of the wins is {share}; the margins are at 95%.")
PROGRESS = Plural("{done} of {count} game", "{done} of {count} games")


def verdict(t: Translator, review: SeatReview) -> str:
    accuracy = 1 if review.accuracy is None else review.accuracy
    luck = 1 + (review.luck >= NOTABLE_LUCK) - (review.luck <= -NOTABLE_LUCK)
    return t(_VERDICTS[(accuracy < WELL) + (accuracy < FAIRLY)][luck])


def luck(t: Translator, review: SeatReview) -> str:
    lives = round(review.luck, 1)
    message = _LUCKY if lives > 0 else _UNLUCKY if lives < 0 else _EVEN_LUCK
    return t(message, lost=review.lost, luck=t.number(abs(lives), 1))


def slip(t: Translator, decision: Decision, rules: Rules) -> str:
    made, better = _kind(decision.made, rules), _kind(decision.better, rules)
    return t(
        _TWO_SENTENCES,
        first=t(_MADE[made], round=decision.round, hand=a_hand(t, decision.hand)),
        second=t(_OTHER_CARD if made == better else _BETTER[better], risk=t.percent(decision.cost)),
    )


def _kind(move: Move, rules: Rules) -> str:
    if move.kind == "cut" and rules.dealer_takes == "top":
        return "draw"
    return "accept" if move.kind == "give" else move.kind
