"""What can be wrong with a file, a setting or an argument."""

from game.storage.problems import Problem
from game.words.facts import Sentences
from game.words.translator import Text

SENTENCES: Sentences = {
    Problem.GAME_OVER: Text("that game is already over"),
    Problem.CUT_SHORT: Text("the file is cut short"),
}
