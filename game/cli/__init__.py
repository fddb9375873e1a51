"""The commands. Only those that open a window import the ui."""
