"""What can be wrong with a file, a setting or an argument."""

from game.words.facts import Sentences

SENTENCES: Sentences = {}
