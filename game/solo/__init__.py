"""Playing alone: the pub tour, the daily puzzles, trophies and the regulars' remarks."""
