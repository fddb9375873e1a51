"""The codes of what can be wrong with a file, a setting or an argument. `game.words.file_errors` has their words."""

from enum import Enum, auto


class Part(Enum):
    """A part of a complaint: what was found, what would be right, or where."""

    TYPED = auto()
    NOTHING = auto()
    A_LIST = auto()
    A_MAPPING = auto()
    KILOBYTES = auto()
    MEGABYTES = auto()
    DID_YOU_MEAN = auto()
    DID_YOU_MEAN_ONE_OF = auto()
    USE_ONE_OF = auto()
    THE_NAME = auto()


class Problem(Enum):
    """What is wrong."""

    # Files
    NO_SUCH_FILE = auto()
    CANNOT_READ = auto()
    CANNOT_SAVE = auto()
    CANNOT_DELETE = auto()
    CANNOT_OPEN_FOLDER = auto()
    TOO_LARGE = auto()
    NOT_UNICODE = auto()
    CUT_SHORT = auto()
    NO_LIBYAML = auto()

    # YAML
    SECOND_DOCUMENT = auto()
    TAG = auto()
    UNKNOWN_ALIAS = auto()
    ALIASES_TOO_LARGE = auto()
    TOO_DEEP = auto()
    BACKSLASH = auto()
    OPEN_QUOTE = auto()
    OPEN_LIST = auto()
    OPEN_MAPPING = auto()
    UNFINISHED_VALUE = auto()
    NO_COLON = auto()
    NO_SPACE = auto()
    STRAY_COLON = auto()
    STRAY_LINE = auto()
    STRAY_LIST_LINE = auto()
    STRAY_DASH = auto()
    KEYS_OUT_OF_LINE = auto()
    SPECIAL_SIGN = auto()
    NOT_TEXT = auto()
    TAB = auto()
    CODE_BLOCK = auto()
    SLASH_COMMENT = auto()

    # A file's shape
    WANTED_VALUE = auto()
    WANTED_LIST = auto()
    WANTED_MAPPING = auto()
    UNKNOWN_KEY = auto()
    REPEATED_KEY = auto()
    MISSING_KEY = auto()

    # Values
    NOT_A_CHOICE = auto()
    NOT_A_SWITCH = auto()
    NEARLY_A_SWITCH = auto()
    NOT_WHOLE = auto()
    NOT_WHOLE_FROM = auto()
    NOT_WHOLE_BETWEEN = auto()
    NOT_A_SHARE = auto()
    WRONG_LENGTH = auto()
    UNPRINTABLE = auto()

    # Rule files
    CIRCLE = auto()
    UNKNOWN_BASE = auto()
    AMBIGUOUS_RULES = auto()
    UNKNOWN_RULES = auto()
    RULES_NAME_TAKEN = auto()
    RULES_NAME_IN_USE = auto()
    CHANGED_OUTSIDE = auto()
    PRESET_IS_FIXED = auto()
    STILL_EXTENDED = auto()

    # Players and games
    SEAT_COUNT = auto()
    PACK_TOO_SMALL = auto()
    TOO_MANY_PLAYERS = auto()
    TOO_MANY_OPPONENTS = auto()
    NOT_A_CHARACTER = auto()
    NOT_AN_OPPONENT = auto()
    NOT_A_PORTRAIT = auto()
    NO_PERSON = auto()
    PERSON_NAME_TAKEN = auto()
    NO_SEED = auto()
    NOT_FINISHED = auto()
    GAME_OVER = auto()

    # Commands
    NOT_A_COMMAND = auto()
    NOT_A_SPEED = auto()
    NOT_EXPECTED = auto()
    INCOMPLETE_COMMAND = auto()
    NO_TURN_AFTER_END = auto()
    NO_TURN_BETWEEN_ROUNDS = auto()
    ADVICE_IS_SECRET = auto()
    NOT_AN_ADDRESS = auto()
    CANNOT_LISTEN = auto()
    NO_DISPLAY = auto()
    NO_DISPLAY_BECAUSE = auto()
    CRASHED = auto()
    OUTPUT_LOST = auto()
