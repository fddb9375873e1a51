"""The screens of solo play: the tour, the puzzles, the regulars and the trophies."""
