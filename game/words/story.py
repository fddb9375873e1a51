"""A game record told by `replay`."""

from game.words.translator import Plural, Sense, Text

# Translators: the player who has given no name. The English past tense suits "You" as well as any other name; if your
# verbs differ, put it in quotation marks.
UNNAMED = Sense("a name in a story", "You")
# Translators: {card}, {given}, {taken} and {hand} are written as in a record, like 10H. {names} is a list of {count}
# players. {hands}, {lives} and {amounts} are lists like "Ann 4H, Ben KS".
TITLE = Text("{rules}: {names}.")
ROUND = Text("Round {round}. Dealer: {name}.")
ITEM = Sense("a player and their hand, lives or money", "{name} {value}")
ON_GRACE = Sense("in a list of lives", "{name} on grace")
SHUFFLED = Text("The whole pack was shuffled.")
DEALT = Text("Dealt: {hands}.")
DEALT_UNSEEN = Text("The cards are not shown, as this round is still being played.")
DECK_LEFT = Plural("{count} card was left in the deck.", "{count} cards were left in the deck.")
KEPT = Text("{name} kept {hand}.")
KEPT_UNSEEN = Text("{name} kept.")
SWAPPED = Text("{name} swapped with {other}: gave {given}, got {taken}.")
SWAPPED_UNSEEN = Text("{name} swapped with {other}.")
BLOCKED = Text("{name} asked to swap, but {other} blocked with {card}.")
REFUSED = Text("{name} asked to swap, but {other} refused with {card}.")
PASSED = Text("{name} asked to swap, but {other} passed it on with {card}.")
LEAPT = Plural("The swap went past {names}, face-up.", "The swap went past {names}, all face-up.")
REACHED_DECK = Text("The swap passed the dealer, so {name} went to the deck.")
HALTED = Text("The swap stopped at {other}, whose card was face-up, and {name} got nothing.")
STOPPED_SWAP = Text("{name} asked {other} to swap.")
TURNED_UP = Text("{card} was turned face-up for {name}.")
THREW = Text("{name} threw {card} and stopped the round.")
SHOWED = Text("{name} showed {card}.")
CALLED = Text("It was called out as {a_rank}.")
TOOK = {
    "cut": Text("{name} cut {card}, in place of {given}."),
    "top": Text("{name} drew {card}, in place of {given}."),
}
WENT_BACK = {"cut": Text("{name} cut {card}, which went back."), "top": Text("{name} drew {card}, which went back.")}
SHOWDOWN = Text("Showdown: {hands}.")
NOBODY_LOST = Text("Nobody lost; the tie spared {spared}.")
LOST = Plural("{names} lost.", "{names} lost.")
LOST_WITH_SPARED = Plural("{names} lost; the tie spared {spared}.", "{names} lost; the tie spared {spared}.")
LOST_BY_KING = Text("{name} lost by taking {a_rank} from the deck.")
DOUBLED = Text("The loss was double for {names}.")
LAST_TIES = {
    "replay": Text("That would put everyone out, so nobody loses a life."),
    "high_card": Text("That puts everyone out, so the highest card wins."),
    "split": Text("That puts everyone out, so they share the win."),
    "styner": Text("That would put the last two out, so everyone comes back with full lives."),
}
LOWEST_CARD_WINS = Text("That puts everyone out, so the lowest card wins.")
POT_DOUBLED = Text("The pot doubled to {pot}.")
POT_GREW = Text("The pot grew to {pot}.")
WENT_OUT = Plural("{names} went out.", "{names} went out.")
LIVES = Text("Lives: {lives}.")
JOINED = Plural("{name} joined after {other}, with {count} life.", "{name} joined after {other}, with {count} lives.")
LEFT = Text("{name} left the game.")
RENAMED = Text("{other} was renamed {name}.")
HANDED_OVER = Text("The computer took over for {name}.")
TAKEN_BACK = Text("{name} took the seat back from the computer.")
TAKEN_OVER = Text("{name} took over from {other}.")
HINTED = Text("{name} took a hint.")
HIDDEN_DISCARDS = Text("Cards written ?? stay hidden until the pack is shuffled.")
WAITS_FOR_DEAL = Text("The game is not finished: it waits for the next deal.")
WAITS_FOR = Text("The game is not finished: it waits for {name}.")
GIVEN_UP = Text("The game was given up.")
WILL_JOIN = Text("{name} is waiting to join.")
WILL_LEAVE = Text("{name} is waiting to leave.")
WILL_SIT = Text("{name} is waiting to take seat {seat}.")
PRACTICE = Text("This deal was played again, for practice.")
# Translators: here {count} is the number of rounds. The first has one winner, and the second several.
WON = Plural("{names} won after {count} round.", "{names} won after {count} rounds.")
SHARED_WIN = Plural("{names} won together after {count} round.", "{names} won together after {count} rounds.")
POT = Text("The pot was {pot} in play money: {amounts}.")
