"""All of pygame: the window, the screens and the table."""
