"""Runs games: holds the true state and the dice, asks each seat, keeps the record."""
