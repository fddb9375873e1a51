"""Each person's results."""

from game.words.translator import Plural, Sense, Text

TITLE = Text("Statistics")
COUNTING = Text("Going through the games…")
EMPTY = Text("Finish a game, and your results appear here.")
VIEWS = {"moves": Text("In all"), "rules": Text("By rules"), "opponents": Text("By opponent")}
GAMES, WINS, STREAK = Text("Games"), Text("Wins"), Text("Winning streak")
BEST_MOVES, CHART = Text("Best moves"), Text("Best moves made, game by game")
PLAYED = Sense("under a number of games", "played")
FAIR_SHARE = Text("a fair share is {share}")
BEST_STREAK = Text("the best was {best}")
AS_THE_COACH = Text("as the coach would play")
WHAT_COUNTS = Text(
    "Leaving a game, or giving it up, is a loss. Games dealt again do not count; nor do hinted moves, or those made "
    "by the computer."
)
NO_DECISIONS = Text("No decisions to judge yet.")
REVIEWING = Text("The coach is going over the games…")
LATEST = Sense("game", "Latest")
BEFORE = Plural("{count} game before", "{count} games before")
RULES, FAIR = Text("Rules"), Text("Fair share")
OPPONENT = Text("Opponent")
# Translators: columns that count the games in which this person finished above an opponent, and below.
ABOVE, BELOW = Sense("finished", "Ahead"), Sense("finished", "Behind")
