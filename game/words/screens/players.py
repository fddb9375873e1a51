"""The page on which people come and go during a game."""

from game.words.translator import Plural, Sense, Text

TITLE = Text("Players")
NEXT_ROUND = Text("People join, leave and take seats over from the next round. The computer can step in at once.")
WHERE = Text("Where does {name} sit?")
WHERE_MEANS = Text("Choose who plays just before them. They get as many lives as the poorest player still in.")
AFTER = Text("After {name}")
# Translators: {role} is "Person" or a computer's skill.
LIVES = Plural("{role} · {count} life", "{role} · {count} lives")
OUT = Text("{role} · out")
STAND_IN = Text("Played by the computer")
JOINS = Text("Joins from the next round")
LEAVES = Text("Leaves after this round")
TAKEN_OVER = Text("{name} takes this seat from the next round")
TO_COMPUTER, TAKE_BACK, TAKE_OVER = Text("Hand to the computer"), Text("Take it back"), Text("Take over")
WHO_TAKES = Text("Who takes the seat from {name}?")
LEAVE = Sense("button", "Leave")
REFUSED = Text("That cannot be done at this point in the game.")
CANNOT_JOIN = Text("{name} cannot join: nobody sits at one game twice, and every name at the table must differ.")
