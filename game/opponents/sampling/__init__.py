"""The evaluator that deals the hidden cards at random and plays the round out, under any rules."""
