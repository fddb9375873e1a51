"""What the regulars say, from config/remarks.yaml."""

from game.solo.remarks import Remark
from game.words.names import player_name
from game.words.translator import Text, Translator


def spoken(t: Translator, remark: Remark) -> str:
    return t(Text(remark.line), name=player_name(t, remark.name))
