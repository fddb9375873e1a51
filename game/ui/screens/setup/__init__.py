"""Setting up: the rules, and who sits where."""
