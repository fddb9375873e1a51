"""Chase the Ace: a desktop card table."""

__version__ = "2.0.0"
