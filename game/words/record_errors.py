"""What can be wrong with a game record or a move."""

from game.words.facts import Sentences

SENTENCES: Sentences = {}
