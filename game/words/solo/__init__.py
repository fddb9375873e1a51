"""The words of solo play."""
