"""Why the coach advises a move."""

from collections.abc import Mapping, Sequence

from game.opponents.advice import Advice, Reason
from game.words.cards import a_rank, your_rank
from game.words.names import in_sentence
from game.words.translator import Message, Plural, Text, Translator, capital

SENTENCES: Mapping[Reason, Message] = {
    # Translators: in the hints, {mine} is like "your 4", {theirs} like "a 9", and {chance} and {other} like "12%".
    Reason.MUST_GIVE: Text("You have no choice: {name} takes {mine}."),
    Reason.MUST_KEEP: Text("A face-up card is in the way, so you can only keep."),
    Reason.MUST_DRAW: Text("Your swap has passed the dealer, so you must take a card from the deck."),
    Reason.TAKE_ONE_ALONG: Text("You lose either way, so pass on {mine}: someone may lose with you."),
    Reason.LOST_ANYWAY: Text("This round is as good as lost, whatever you do."),
    Reason.OWN_CARD_DOUBLES: Text("Losing with {mine} would count double, so try for another card."),
    Reason.NEW_CARD_MAY_DOUBLE: Text("Keeping is no safer, but a new card risks a double loss more."),
    Reason.FEWER_DOUBLES: Text("This move is no safer, but it is less likely to end in a double loss."),
    Reason.SHARES_THE_LOSS: Text("This move is no safer, but someone is more likely to lose with you."),
    Reason.TOSS_UP: Text("There is almost nothing between this move and the next best."),
    Reason.GAVE_WORSE: Text("You gave {name} {theirs}, so you are safe with {mine}."),
    Reason.HOLDS_WORSE: Text("{name} holds {theirs}, so you are safe with {mine}."),
    Reason.TIE_SPARES: Text("{name} holds {theirs} too, and a tie spares you."),
    Reason.CANNOT_LOSE: Text("You cannot lose with {mine}: somebody must end up with a worse card."),
    Reason.KNOWS_WORSE: Text("You know that {name} holds {theirs}, so you are better off with {mine}."),
    Reason.STUCK: Text("{name} is stuck with an unwanted card, so you can risk keeping {mine}."),
    # Translators: {count} of the {unseen} cards that the player has not seen since the shuffle are better than theirs.
    Reason.GOOD_CARDS_GONE: Plural(
        "Many good cards have gone: {count} of the {unseen} unseen beats {mine}.",
        "Many good cards have gone: {count} of the {unseen} unseen beat {mine}.",
    ),
    Reason.BAD_CARDS_GONE: Plural(
        "Many bad cards have gone: {count} of the {unseen} unseen beats {mine}.",
        "Many bad cards have gone: {count} of the {unseen} unseen beat {mine}.",
    ),
    Reason.KNOWS_BETTER: Text("You know that {name} holds {theirs}, which beats {mine}."),
    Reason.GAVE_BETTER: Text("You gave {name} {theirs}, which beats {mine}, so try for better."),
    Reason.ALL_KEPT: Text("Everyone before you has kept, which makes it risky to keep {mine}."),
    Reason.THROW: Text("Throw {mine}, and the round stops while you are well placed."),
    Reason.HOLD_ON: Text("{name} wants rid of a card, so hold on to {mine}."),
    Reason.ALMOST_SAFE: Text("If you keep {mine}, your chance of losing is under one in a hundred."),
    Reason.KEEP_ODDS: Text("Keeping {mine} loses {chance} of the time; trying for another card, {other}."),
    Reason.CHANGE_ODDS: Text("Parting with {mine} loses {chance} of the time; keeping, {other}."),
    Reason.DENY_ODDS: Text("Holding on to {mine} loses {chance} of the time; handing it over, {other}."),
    Reason.ACCEPT_ODDS: Text("Handing over {mine} loses {chance} of the time; holding on to it, {other}."),
    Reason.THROW_ODDS: Text("Throwing {mine} loses {chance} of the time; playing on, {other}."),
    Reason.PLAY_ON_ODDS: Text("This move loses {chance} of the time; throwing {mine}, {other}."),
}


def why(t: Translator, advice: Advice, names: Sequence[str]) -> str:
    """One sentence, addressed to the player who asked. `names` is by seat."""
    code, values = advice.why.code, advice.why.values
    assert isinstance(code, Reason)
    blanks: dict[str, str | int] = {key: values[key] for key in ("count", "unseen") if key in values}
    if "seat" in values:
        blanks["name"] = in_sentence(t, names[values["seat"]])
    blanks |= {key: name(t, values[key]) for key, name in (("mine", your_rank), ("theirs", a_rank)) if key in values}
    if "chance" in values:
        decimals = int(t.percent(values["chance"]) == t.percent(values["other"]))
        blanks |= {key: t.percent(values[key], decimals) for key in ("chance", "other")}
    return capital(t(SENTENCES[code], **blanks))
