"""What people are asked, and the words on their buttons."""

from game.host.prompts import Answer, Ask, Prompt, Step
from game.host.told import ToldView
from game.rules import events as e
from game.rules.cards import Card
from game.rules.moves import Move
from game.words import cards
from game.words.names import call_name
from game.words.table.showdown import SHOWDOWN
from game.words.table.voice import OfOne, Voice, paragraph
from game.words.translator import Message, Sense, Text, Translator, capital

_DEALS, _TURN = OfOne(Text("You deal"), Text("{name} deals")), OfOne(Text("Your turn"), Text("{name}’s turn"))
_ASKS, _ASKS_FOR_PLACE = Text("{name} asks for your card"), Text("{name} asks for your card {number}")
# Translators: {card} is like "a King" or "the Two of clubs".
_MAY_WITH = {
    "block": Text("Block with {card}, or hand it over."),
    "refuse": Text("Refuse with {card}, or hand it over."),
    "pass": Text("Pass the swap on with {card}, or hand it over."),
}
_MAY_IF = {
    "block": Text("Block it if you can, or hand it over."),
    "refuse": Text("Refuse it if you can, or hand it over."),
    "pass": Text("Pass the swap on if you can, or hand it over."),
}
_MAY_EITHER = Text("Block or pass the swap on if you can, or hand it over.")
_MUST_GIVE = Text("Hand it over.")
_THROW_OR_GIVE, _THROW_IF_OR_GIVE = (
    Text("Throw {yours}, or hand it over."),
    Text("Throw {card} if you can, or hand it over."),
)
_OR_THROW = Text("With {card}, you may throw it first.")
_WORST_LOSES = {"lowest": Text("Lowest loses."), "highest": Text("Highest loses.")}
_KEEP_OR = {
    "swap": Text("Keep it, or swap with {name}."),
    "cut": Text("Keep it, or cut a new one."),
    "top": Text("Keep it, or draw a new one."),
}
_KEEP_ALL_OR = {
    "swap": Text("Keep your cards, or pick one and swap with {name}."),
    "cut": Text("Keep your cards, or pick one and cut a new one."),
    "top": Text("Keep your cards, or pick one and draw a new one."),
}
_MUST_TAKE = {"cut": Text("You must cut a new card."), "top": Text("You must draw a new card.")}
_ONLY_KEEP = Text("Your swap would meet a face-up card, so you can only keep.")
_WHICH = Text("Which of {name}’s cards?")

_STEPS: dict[Step, Message] = {
    Step.PASS_ON: Sense("give the screen to the next person", "Pass on"),
    Step.TAKE_BACK: Text("Take back"),
    Step.TURN_OVER: Text("Turn them over"),
    Step.NEXT_ROUND: Text("Next round"),
    Step.REMATCH: Text("Rematch"),
}
_MOVES = {
    "keep": Sense("move", "Keep"),
    "swap": Sense("move", "Swap"),
    "cut": Sense("move", "Cut"),
    "top": Sense("move", "Draw"),
    "block": Sense("move", "Block"),
    "refuse": Sense("move", "Refuse"),
    "pass": Sense("move", "Pass it on"),
    "accept": Sense("move", "Hand over"),
}
_THROW, _SHOW, _SHOW_PLACE = Text("Throw {rank}"), Text("Show it"), Text("Show card {number}")
_CALL = Sense("a call", "{words}!")
_SHOUTS = {"Swap": Sense("a call", "Swap!"), "Cuckoo": Sense("a call", "Cuckoo!")}

_ADVICE: dict[str, Message] = {
    "keep": Sense("advice", "Keep"),
    "block": Sense("advice", "Block"),
    "refuse": Sense("advice", "Refuse"),
    "pass": Sense("advice", "Pass it on"),
    "swap": Text("Swap with {name}"),
    "cut": Text("Cut a new card"),
    "top": Text("Draw a new card"),
    "accept": Text("Hand it over"),
    "stop": Text("Throw {yours}"),
}
_ADVICE_OF_SEVERAL: dict[str, Message] = {
    "swap": Text("Swap {yours} for {name}’s card {number}"),
    "cut": Text("Cut for {yours}"),
    "top": Text("Draw for {yours}"),
}


def status(voice: Voice, view: ToldView, actor: int | None) -> str:
    """Where the round has got to. `actor` is the seat that is moving, or is waited for."""
    if view.showdown or (actor is None and view.told > 1):
        return voice.says(SHOWDOWN)
    return voice.of_one(_DEALS, view.dealt.dealer) if actor is None else voice.of_one(_TURN, actor)


def question(voice: Voice, view: ToldView, prompt: Prompt) -> tuple[str, str]:
    """For a turn or an answer: a heading, and what the choices mean. It names a card only if the view has it."""
    assert prompt.seat is not None
    if prompt.ask is Ask.ANSWER and (asked := view.last(e.Asked)):
        asks = _ASKS_FOR_PLACE if view.rules.cards > 1 else _ASKS
        return voice.says(asks, name=voice.name(asked.seat), number=asked.theirs + 1), _answers(voice, view, prompt)
    rules, heading = view.rules, voice.of_one(_TURN, prompt.seat)
    if view.last(e.ReachedDeck):
        return heading, voice.says(_MUST_TAKE[rules.dealer_takes])
    if prompt.neighbour is None:
        change, name = rules.dealer_takes, ""
    elif view.face_down(prompt.neighbour):
        change, name = "swap", voice.name(prompt.neighbour)
    else:
        return heading, voice.says(_ONLY_KEEP)
    if rules.cards > 1:
        return heading, voice.says(_KEEP_ALL_OR[change], name=name)
    return heading, paragraph(voice.says(_WORST_LOSES[rules.loser]), voice.says(_KEEP_OR[change], name=name))


def which_card(voice: Voice, neighbour: int) -> str:
    return voice.says(_WHICH, name=voice.name(neighbour))


def label(t: Translator, view: ToldView, answer: Answer) -> str:
    """For a button. It depends on a hidden card only if the view has that card and nobody else plays."""
    rules = view.rules
    match answer:
        case Step():
            return t(_STEPS[answer])
        case Move("stop"):
            return t(_THROW, rank=cards.thrown_rank(t, rules.king))
        case Move("show", _, place):
            return t(_SHOW_PLACE, number=place + 1) if rules.cards > 1 else t(_SHOW)
        case Move("swap") if rules.call != _MOVES["swap"].english:
            return capital(call_name(t, rules.call))
    return t(_MOVES[_kind(view, answer)])


def call(t: Translator, view: ToldView) -> str:
    """What a player calls out when swapping."""
    words = capital(view.rules.call)
    if words in _SHOUTS:
        return t(_SHOUTS[words])
    return t(_CALL, words=words) if words[-1].isalnum() else words


def called_rank(t: Translator, card: Card) -> str:
    return t(_CALL, words=cards.rank_name(t, card.rank))


def advised(voice: Voice, view: ToldView, prompt: Prompt, move: Move) -> str:
    """The heading of a hint."""
    kind = _kind(view, move)
    if kind == "swap" and prompt.neighbour is None:
        kind = view.rules.dealer_takes
    message = (_ADVICE | _ADVICE_OF_SEVERAL if view.rules.cards > 1 else _ADVICE)[kind]
    card = Card(view.rules.king) if kind == "stop" else view.hands[move.seat][move.mine].card
    name = "" if prompt.neighbour is None else voice.name(prompt.neighbour)
    return voice.says(message, name=name, yours=cards.your_rank(voice.t, card) if card else "", number=move.theirs + 1)


def _asked_for(view: ToldView) -> Card | None:
    asked = view.last(e.Asked)
    return view.hands[asked.holder][asked.theirs].card if asked and asked.holder == view.seat else None


def _kind(view: ToldView, move: Move) -> str:
    """As the rules in play would have it."""
    rules = view.rules
    if move.kind == "block":
        card = _asked_for(view) if len(view.people_in) == 1 else None
        return "block" if (card in rules.blockers if card else rules.deniers & rules.blockers) else "refuse"
    return {"cut": rules.dealer_takes, "give": "accept"}.get(move.kind, move.kind)


def _answers(voice: Voice, view: ToldView, prompt: Prompt) -> str:
    t, rules, card, king = voice.t, view.rules, _asked_for(view), Card(view.rules.king)
    kinds = [_kind(view, move) for move in prompt.moves if isinstance(move, Move) and move.kind != "accept"]
    or_throw = voice.says(_OR_THROW, card=cards.a_rank(t, king)) if rules.king_stop else ""
    if card in rules.deniers and kinds:
        kind = "pass" if card in rules.passers else "block" if card in rules.blockers else "refuse"
        return paragraph(voice.says(_MAY_WITH[kind], card=cards.a_card(t, card)), or_throw)
    if card:
        held = [known.card for known in view.hands[view.seat or 0] if known.card and not known.face_up]
        throws = rules.king_stop and any(map(king.covers, held))
        return voice.says(_THROW_OR_GIVE, yours=cards.your_rank(t, king)) if throws else voice.says(_MUST_GIVE)
    if kinds:
        return paragraph(voice.says(_MAY_EITHER if kinds[1:] else _MAY_IF[kinds[0]]), or_throw)
    return voice.says(_THROW_IF_OR_GIVE, card=cards.a_rank(t, king))
