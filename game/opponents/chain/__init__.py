"""The evaluator that sums over the round seat by seat, for rules under which one card at a time is on the move."""
