"""What a phone says. What happens in play is told by `game.words.table`."""

from game.words.table.voice import OfOne, OfSome
from game.words.translator import Message, Plural, Sense, Text

BACK = Sense("button", "Back")

# The page needs these before it has a view, or while it has lost the table. It knows each by its key.
PAGE: dict[str, Message] = {
    "game": Sense("the game’s name", "Chase the Ace"),
    "tagline": Text("Don’t be left holding the lowest card"),
    "code": Text("Type the room code"),
    "codeWhere": Text("The four letters on the big screen"),
    "join": Sense("button", "Join"),
    "ended": Text("This phone no longer has a place at the table."),
    "unreachable": Text("The table does not answer. Is Wi-Fi on?"),
    "finding": Text("Finding the table…"),
    "safe": Text("Your card and seat are safe. Trying again by itself."),
    "wifi": Text("Is Wi-Fi still on?"),
    "tryNow": Text("Try now"),
    "elsewhere": Text("The game is open in another tab"),
    "playHere": Text("Play here"),
    "newHere": Text("I am new here"),
    "pullUp": Text("Pull up a chair"),
    "yourName": Text("Your name"),
    "pickFace": Text("Pick a face"),
    "sitDown": Text("Sit down"),
    "back": BACK,
    "cover": Sense("hide my card", "Cover"),
    "uncover": Sense("show my card", "Uncover"),
    "hold": Text("Hold to look"),
    "glance": Text("or tap for a glance"),
    "menu": Text("Menu"),
    "close": Sense("button", "Close"),
    "aloud": Text("Read aloud"),
    "on": Text("On. Tap your card to hear it."),
    "off": Sense("setting", "Off"),
    "language": Text("Language"),
    "thisRound": Text("This round"),
    "rules": Text("Rules"),
}

REFUSALS: dict[str, Message] = {
    "WRONG_CODE": Text("That is not this table’s code."),
    "WAIT": Text("Too many wrong codes. Wait a little, then try again."),
    "LOCKED": Text("The room is locked. Ask at the table."),
    "ROOM_FULL": Text("The room has as many phones as it can take."),
    "TABLE_FULL": Text("Every seat is taken, but you can watch."),
    "BAD_NAME": Text("Type your own name, in up to 24 characters."),
    "NAME_TAKEN": Text("Someone at the table has that name."),
    "TOO_MANY_NAMES": Text("This room takes no more new names."),
    "NOT_THIS_GAME": Text("You can play again in the next game."),
    "TABLE_SAID_NO": Text("The table said no."),
}

# Joining.
WHO_ARE_YOU, WHO_ELSE = Text("Who are you?"), Text("Who else plays on this phone?")
# Translators: in small letters, above a name.
I_AM, SEATED = Sense("above a name", "I am"), Sense("above a name", "Seated")
WATCH = Sense("button", "Watch")
ROOM_LINE, ROOM_CORNER = Text("Chase the Ace · Room {code}"), Text("Room {code}")
ASK_AT_TABLE = Text("Ask at the table")
CLAIM = Text("{name} is already seated. Someone must say yes on the big screen, and then the seat is yours.")

# The lobby.
AT_THE_TABLE = Plural("{count} at the table", "{count} at the table")
RULES_AND_LIVES = Plural("{rules} · {count} life each", "{rules} · {count} lives each")
SAT_DOWN = OfOne(Text("You have a seat"), Text("{name} has sat down"))
PRESS_DEAL, NEED_TWO = Text("Press Deal when everyone is here."), Text("It takes two to play.")
STARTS, GETTING_READY = Text("{name} deals when everyone is here."), Text("The table is getting ready.")
DEAL = Sense("button", "Deal")
ADD_PLAYER, ON_THIS_PHONE = Text("Add a player"), Text("on this phone")
ADD_COMPUTER, COMPUTER_PLAYER = Text("Add a computer"), Text("to play against")
YOU = Sense("the reader’s own seat", "You")
HERE, AWAY, FIRST = Sense("phone", "Here"), Sense("phone", "Away"), Sense("phone", "First here")
COMPUTER, NO_PHONE = Sense("plate", "Computer"), Sense("plate", "No phone")


def whereabouts(is_person: bool, here: bool | None, first: bool) -> Message:
    """The word under a name in the lobby. `here` is None for someone with no phone."""
    if here is None or not is_person:
        return NO_PHONE if is_person else COMPUTER
    return AWAY if not here else FIRST if first else HERE


# The table.
ROUND, DEALER = Text("Round {round}"), Text("Dealer")
THE_TABLE = Text("The table, in the order of play")
LIVES = Plural("{count} life", "{count} lives")
DECK = Plural("{count} in the deck", "{count} in the deck")
DECIDING, ASKS_YOU = Sense("tag", "Deciding"), Sense("tag", "Asks you")
YOU_HOLD, YOUR_CARD = Text("You hold {cards}."), Text("Your card: {card}")
COVERED, COVERED_PLACE = Text("Your card is covered. Look at it"), Text("Your card {number}, covered")
GIVE_THIS, YOU_GIVE = Text("Give this"), Text("You give")
THEIR_CARDS, TAKE_THEIRS = Text("{name}’s cards"), Text("Take {name}’s card {number}")
TAP_ONE, THEY_GET_IT = Text("Tap one of them"), Text("{name} gets the card that you picked.")
# Translators: these are in small letters, under Swap, Keep, Cut, Hand over and Throw.
WITH, TO = Sense("under Swap", "with {name}"), Sense("under Hand over", "to {name}")
MY_CARD, MY_CARDS = Sense("under Keep", "my card"), Sense("under Keep", "my cards")
NEW_CARD, SHOW_IT = Sense("under Cut", "a new card"), Sense("under Block", "show my card")
END_ROUND = Sense("under Throw", "end round")
RISK = Sense("under a move: the chance of losing", "{percent} to lose")
NEXT = Text("You are next")
TURN_TO_COME, TURN_IS_OVER = Text("Your turn is to come"), Text("Wait for the showdown")
SEAT_KEPT, FROM_NEXT_ROUND = Text("Your seat is kept for the rematch"), Text("You join at the next round")
LASTED = Plural("You lasted {count} round", "You lasted {count} rounds")
OUT_OF = Sense("under a finishing place", "of {count}")
YOU_ARE_OUT, YOU_WATCH = Text("You are out"), Text("You are watching")
COMPUTER_PLAYS, AT_BIG_SCREEN = Text("The computer plays for you"), Text("You play at the big screen")
SIT_IN, NEXT_ROUND = Text("Sit in"), Sense("under Sit in", "from the next round")
TAKE_BACK, PLAY_ON_PHONE = Text("Take my seat back"), Text("Play on this phone")
PAUSED, WAITS = Text("Paused"), Text("Play goes on when the big screen is ready.")
WAITS_FOR = Text("The table is waiting for {name}.")
# Translators: a headline, when a swap is passed on to someone beyond these players.
LEAPS = OfSome(
    Text("The swap leaps over you"),
    Text("The swap leaps over {name}"),
    Text("The swap leaps over {names} and you"),
    Text("The swap leaps over {names}"),
)
READY = Plural("{count} of {all} is ready", "{count} of {all} are ready")

# One phone, several people.
PASS_TO, I_AM_NAMED = Text("Pass to {name}"), Text("I am {name}")
HIDDEN, NO_PEEKING = Text("Every card is hidden"), Text("No peeking, {names}!")
HIDE = Text("Hide my card")
SHARED_BY = Text("{names} share this phone")
LOOK = Sense("under a name", "look at my card")

# The menu.
TO_COMPUTER, UNTIL_BACK = Text("Let the computer play"), Text("until I take my seat back")
SHOW_ALL = Sense("under Show it", "to the whole table")
PLAYS_HERE = Sense("button", "{name} plays on this phone")
LEAVE, LEAVE_NAMED = Sense("button", "Leave"), Text("{name} leaves")
LEAVE_QUESTION = Text("Leave the table? You cannot join this game again.")

# The result.
THIS_GAME, WINS_TONIGHT = Text("This game"), Text("Wins tonight")
ROUNDS = Plural("{count} round", "{count} rounds")
PLACE_AND_ROUNDS = Plural("Place {place} of {seats} · {count} round", "Place {place} of {seats} · {count} rounds")

# Translators: each describes a portrait, for those who cannot see it.
FACES: dict[str, Message] = {
    "headphones": Sense("face", "Headphones"),
    "waves": Sense("face", "Wavy hair"),
    "locs": Sense("face", "Locs"),
    "ponytail": Sense("face", "Ponytail"),
    "beard": Sense("face", "Bushy beard"),
    "headscarf": Sense("face", "Headscarf"),
    "cap": Sense("face", "Baseball cap"),
    "plaits": Sense("face", "Two plaits"),
    "turban": Sense("face", "Turban"),
    "bun": Sense("face", "Hair in a bun"),
    "dinosaur": Sense("face", "Dinosaur hood"),
    "puffs": Sense("face", "Hair in puffs"),
    "mabel": Sense("face", "White curls and glasses"),
    "arthur": Sense("face", "Flat cap"),
    "dev": Sense("face", "Black beard"),
    "nell": Sense("face", "Red curls"),
    "colonel": Sense("face", "White moustache"),
    "ivy": Sense("face", "Black bob"),
    "winnie": Sense("face", "Purple hat"),
    "tom": Sense("face", "Fair hair"),
    "otis": Sense("face", "Hat and waistcoat"),
    "priya": Sense("face", "Long plait"),
    "reg": Sense("face", "Striped scarf"),
    "sam": Sense("face", "Woolly hat"),
}
