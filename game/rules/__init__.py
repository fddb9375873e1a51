"""The rules as pure functions on frozen values: no clock, dice, file or pygame."""
