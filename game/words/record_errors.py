"""What can be wrong with a game record or a move."""

from game.rules.referee import Illegal
from game.storage.record_faults import Fault
from game.words import cards, options
from game.words.facts import Sentences
from game.words.translator import Plural, Text, Translator

_NO_KING = Text("seat {seat} has no face-down {rank}")


def _no_king(t: Translator, seat: int, rank: int) -> str:
    return t(_NO_KING, seat=seat, rank=cards.rank_name(t, rank))


# Translators: each follows a file's name and a colon, so it starts small and has no full stop. {found} is what the
# user typed, in quotes; {advice} is "did you mean ...?" or "use ..."; {card} is written like 10H. The keys and moves
# of a record, such as "skill", block and accept, stay in English.
SENTENCES: Sentences = {
    **options.CONFLICTS,
    Illegal.GAME_OVER: Text("the game is already over"),
    Illegal.NO_SUCH_SEAT: Text("there is no seat {seat}; the seats are 1 to {seats}"),
    Illegal.ROUND_UNFINISHED: Text("the round before is not finished"),
    Illegal.ROUND_OVER: Text("the round is over"),
    Illegal.WRONG_HANDS: Plural(
        "{count} hand dealt, but {players} players are in", "{count} hands dealt, but {players} players are in"
    ),
    Illegal.WRONG_CARDS: Plural(
        "a hand has {count} card, but these rules deal {cards}",
        "a hand has {count} cards, but these rules deal {cards}",
    ),
    Illegal.NOT_IN_DECK: Text("{card} is not in the deck"),
    Illegal.CARD_TWICE: Text("{card} comes from the deck twice in one round"),
    Illegal.CARD_DISCARDED: Text("{card} has been played, and stays out until the pack is shuffled"),
    Illegal.CUT_WITHOUT_CARD: Text("a cut must name the card that came from the deck"),
    Illegal.SEAT_OUT: Text("seat {seat} is out"),
    Illegal.SEAT_LEFT: Text("the player at seat {seat} has left"),
    Illegal.NO_KING: _no_king,
    Illegal.NO_KING_STOP: Text("King Stop is not in play"),
    Illegal.NOT_THEIR_TURN: Text("it is not seat {seat}'s turn"),
    Illegal.BLOCK_OR_ACCEPT: Text("the swap waits for its answer: block or accept"),
    Illegal.PASS_OR_ACCEPT: Text("the swap waits for its answer: pass or accept"),
    Illegal.MUST_GIVE: Text("the card asked for cannot block or pass; the answer is give"),
    Illegal.MUST_CUT: Text("the swap has passed the dealer, so this player must cut"),
    Illegal.NOT_ASKED: Text(
        "no swap waits for an answer; there is one only when the card asked for could block, refuse or pass"
    ),
    Illegal.DEALER_SWAPS: Text("the dealer cannot swap, only keep or cut"),
    Illegal.NOT_THE_DEALER: Text("only the dealer cuts; this player may keep or swap"),
    Illegal.NO_SUCH_PLACE: Text("there is no card {place} in a hand of {cards}"),
    Illegal.OWN_CARD_UP: Text("seat {seat}'s card is face-up, and a face-up card never moves"),
    Illegal.OTHER_CARD_UP: Text("the neighbour's card is face-up, and a face-up card never moves"),
    Illegal.TABLE_FULL: Text("the table is full; these rules seat {seats}"),
    Illegal.TOO_MANY_JOINED: Text("no more can join; a game has room for {seats} players in all"),
    Illegal.HAS_A_SEAT: Text("{name} already has seat {seat}; nobody has two seats in one game"),
    Fault.EMPTY: Text("the file is empty; a record needs format, players, dealer and rounds"),
    Fault.LATER_FORMAT: Text("{number} is from a later version; this one reads format {most}, so update the game"),
    Fault.NOT_A_PRESET: Text("{found} is not a preset; {advice}"),
    Fault.PLAYER_COUNT: Text("found {number}; list {least} to {most} names, like [Ann, Ben]"),
    Fault.PACK_TOO_SMALL: Text("found {number}, but the pack has cards for {most}; list fewer, or deal fewer cards"),
    Fault.NO_SKILL: Text("{found} has no skill; write {{name: ..., skill: regular}}"),
    Fault.NOT_A_SKILL: Text("{found} is not a skill; {advice}"),
    Fault.NOT_A_PLAYER: Text("{found} is not one of the players; {advice}"),
    Fault.SAME_NAME: Text("two players are called {found}; names must differ in more than letter case"),
    Fault.SAME_PERSON: Text("two players have the id {found}; a person has one seat"),
    Fault.NOT_A_TIME: Text("found {found}; write a time like 2026-01-31T20:15:00"),
    Fault.BALANCE_COUNT: Plural(
        "found {count} number; give one for each of the {players} players",
        "found {count} numbers; give one for each of the {players} players",
    ),
    Fault.NOT_A_CARD: Text("{found} is not a card; {advice}"),
    Fault.NOT_A_RANK: Text("found {found}; write one rank from A to K, with no suit"),
    Fault.NO_SUIT: Text("{card} has no suit; write it like {card}H"),
    Fault.NOT_A_MOVE: Text("{found} is not a move; {advice}"),
    Fault.MOVE_FORM: Text('write it like "{example}"'),
    Fault.SEAT_MOVE_FORM: Text('write it like "{example}", with the seat\'s number'),
    Fault.NOTHING_WAITS: Text('"wait" and "asked" are only for a swap that waits for its answer'),
    Fault.NOT_A_CHANGE: Text("write {{join: Di, after: 2}}, {{leave: 3}} or {{sit: Di, seat: 3}}"),
    Fault.CONFLICT: Text('"{first}" contradicts "{second}": {why}; change one of them'),
    Fault.WATCH_ONE: Text("--watch shows one record at the table; give one file, and no --json"),
    Fault.CARD_EXAMPLES: Text("write cards like K, 2C, 10H or XB"),
    Fault.IN_NAME: Text("a player's name"),
    Fault.IN_ROUND: Text("round {round}"),
    Fault.IN_DEAL: Text("round {round}, deal"),
    Fault.IN_MOVES: Text("round {round}, moves"),
    Fault.IN_MOVE: Text("round {round}, move {move} ({found})"),
    Fault.BEFORE_ROUND: Text("before round {round}"),
}
