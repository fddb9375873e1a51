"""My cards, and the question when the table is waiting for me."""

from game.host.prompts import Ask, Prompt
from game.phones.actions import Action, Do
from game.phones.page.parts import Json, button, face, given
from game.phones.page.reader import Reader
from game.phones.snapshot import Hand
from game.rules import events as e
from game.rules.moves import Move
from game.rules.view import Known
from game.words import cards, hints
from game.words import phone as words
from game.words.table import log, questions, window


def held(reader: Reader) -> list[Json]:
    """A covered card is a back."""
    if not reader.holds_cards or reader.seat is None:
        return []
    t, hand = reader.t, [known.card if not reader.covered or known.face_up else None for known in _known(reader)]
    covered = words.COVERED_PLACE if len(hand) > 1 else words.COVERED
    return [
        {"card": str(card), "label": t(words.YOUR_CARD, card=cards.name(t, card))}
        if card
        else {"card": "", "label": t(covered, number=number)}
        for number, card in enumerate(hand, 1)
    ]


def spoken_hand(reader: Reader) -> str:
    """For a screen reader, which cannot glance at the card."""
    if reader.covered or not reader.holds_cards:
        return ""
    names = (cards.a_card(reader.t, known.card) for known in _known(reader) if known.card)
    return reader.t(words.YOU_HOLD, cards=reader.t.listed(names))


def exchange(reader: Reader, line: log.Line) -> Json:
    return given(cards=line.exchange and [str(card) for card in line.exchange], traded=bool(line.exchange))


def throw(reader: Reader, tone: str = "") -> list[Json]:
    """Under a cover it is there whatever the card, and does nothing without a King."""
    aside, rules = reader.hand and reader.hand.aside, reader.view.rules
    if not (aside and reader.holds_cards and (move := Move("stop", aside.seat or 0)) in aside.moves):
        return []
    if not (reader.covered or any(it.card and it.card.rank == rules.king and not it.face_up for it in _known(reader))):
        return []
    label = questions.label(reader.t, reader.view, move)
    return [button(label, answer(aside, move), reader.t(words.END_ROUND), tone)]


def answer(prompt: Prompt, move: Move) -> Action:
    return Action(Do.ANSWER, prompt=prompt.id, place=prompt.moves.index(move))


def _known(reader: Reader) -> list[Known]:
    return [] if reader.seat is None else reader.view.hands[reader.seat]


class Turn:
    """A turn, or the answer to a swap."""

    def __init__(self, reader: Reader, hand: Hand, prompt: Prompt) -> None:
        self._reader, self._hand, self._prompt = reader, hand, prompt
        self._moves = [move for move in prompt.moves if isinstance(move, Move)]
        self._changes = [move for move in self._moves if move.kind in ("swap", "cut")]
        self._places = sorted({move.mine for move in self._changes})
        self._mine = self._picked()
        self._ways = [move for move in self._changes if move.mine == self._mine]

    def side(self) -> Json:
        reader, hand = self._reader, self._hand
        if hand.pick and hand.pick.pointing and len(self._ways) > 1 and self._prompt.neighbour is not None:
            return self._pointing(self._prompt.neighbour)
        may_hint = not (reader.covered or hand.wants_hint)
        hint = may_hint and button(reader.t(window.HINT), Action(Do.HINT, prompt=self._prompt.id))
        dock = {"message": self._message(), "buttons": self._buttons()}
        return {"dock": dock, "hand": self._cards()} | given(hint=hint)

    def _picked(self) -> int:
        """The card that is lifted: the one chosen, or the one advised, or the worst."""
        pick, hint, known = self._hand.pick, self._hand.hint, _known(self._reader)
        if pick and pick.place in self._places:
            return pick.place
        if hint and hint.best in self._changes:
            return hint.best.mine
        seen = {card: place for place in self._places if (card := known[place].card)}
        if self._reader.covered or not seen:
            return next(iter(self._places), 0)
        return seen[self._reader.view.rules.counts_as(tuple(seen))]

    def _cards(self) -> list[Json]:
        hand, asked = held(self._reader), self._reader.view.last(e.Asked)
        if len(hand) > 1 and self._prompt.ask is Ask.ANSWER and asked:
            hand[asked.theirs]["picked"] = True
        for place in self._places if len(hand) > 1 else ():
            picked, action = place == self._mine, Action(Do.PICK, prompt=self._prompt.id, place=place)
            hand[place] |= given(action=action.as_json(), picked=picked, tag=picked and self._reader.t(words.GIVE_THIS))
        return hand

    def _message(self) -> Json:
        reader, prompt, hint = self._reader, self._prompt, self._hand.hint
        t, view, voice = reader.t, reader.view, reader.voice
        heading, text = questions.question(voice, view, prompt)
        if hint:
            why = hints.why(t, hint, [player.name for player in view.players])
            return {"heading": questions.advised(voice, view, prompt, hint.best), "text": why}
        if self._hand.wants_hint:
            return {"heading": heading, "text": t(window.COACH_THINKS)}
        message = given(heading=heading, text=text, spoken=spoken_hand(reader))
        if prompt.ask is Ask.ANSWER and (asked := view.last(e.Asked)):
            return message | {"face": face(view.players[asked.seat])}
        last = view.last(e.Swapped)
        if last and last.holder == reader.seat and self._changes and not view.last(e.ReachedDeck):
            news = log.news(voice, view)
            backs = {"cards": ["", ""], "traded": True}
            return message | {"text": news.text} | (exchange(reader, news) or backs)
        return message

    def _buttons(self) -> list[Json]:
        """The move that gives a card away is on the left, and a throw is in the middle."""
        reader, prompt = self._reader, self._prompt
        t, view = reader.t, reader.view
        if prompt.ask is Ask.ANSWER and (asked := view.last(e.Asked)):
            *denials, accept = self._moves
            allowed = [move for move in denials if self._hand.allowed is None or move in self._hand.allowed]
            left = [self._button([accept], t(words.TO, name=reader.voice.name(asked.seat)))]
            return left + throw(reader, "less") + [self._button([move], t(words.SHOW_IT)) for move in allowed]
        mine = t(words.MY_CARDS if view.rules.cards > 1 else words.MY_CARD)
        keep = [self._button([move], mine) for move in self._moves if move.kind == "keep"]
        if not self._ways:
            return throw(reader, "less") + keep
        if prompt.neighbour is None:
            change = self._button(self._ways, t(words.NEW_CARD))
        else:
            change = self._button(self._ways, t(words.WITH, name=reader.voice.name(prompt.neighbour)))
            change["face"] = face(view.players[prompt.neighbour])
        return [change, *throw(reader, "less"), *keep]

    def _button(self, ways: list[Move], detail: str) -> Json:
        """Both moves are brass, so that neither is favoured, until a hint turns one to wood."""
        t, hint, move = self._reader.t, self._hand.hint, ways[0]
        point = Action(Do.POINT, prompt=self._prompt.id, place=self._mine)
        if hint and (chances := [hint.odds[way].lose for way in ways if way in hint.odds]):
            detail = t(words.RISK, percent=t.percent(min(chances)))
        tone = "go" if not hint or hint.best.kind == move.kind else ""
        action = point if len(ways) > 1 else answer(self._prompt, move)
        return button(questions.label(t, self._reader.view, move), action, detail, tone)

    def _pointing(self, neighbour: int) -> Json:
        reader, prompt = self._reader, self._prompt
        t, name = reader.t, reader.voice.name(neighbour)

        def theirs(move: Move) -> Json:
            card, number = reader.public.hands[neighbour][move.theirs].public, move.theirs + 1
            label, action = t(words.TAKE_THEIRS, name=name, number=number), answer(prompt, move).as_json()
            return {"card": str(card or ""), "label": label, "tag": t.number(number), "action": action}

        hand, hint = held(reader), self._hand.hint
        picked = hand.pop(self._mine) | {"tag": t(words.YOU_GIVE)}
        text = (
            questions.advised(reader.voice, reader.view, prompt, hint.best) if hint else t(words.THEY_GET_IT, name=name)
        )
        message = {"heading": questions.which_card(reader.voice, neighbour), "text": text}
        back = button(t(words.BACK), Action(Do.PICK, prompt=prompt.id, place=self._mine))
        return {
            "dock": {
                "message": message | {"cards": [each["card"] for each in hand]},
                "well": {"text": t(words.TAP_ONE)},
                "buttons": [back],
            },
            "hand": held(reader),
            "theirs": {
                "label": t(words.THEIR_CARDS, name=name),
                "cards": list(map(theirs, self._ways)),
                "given": picked,
            },
        }
