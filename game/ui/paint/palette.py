"""A warm pub at night. Brass means "your turn" or "press this"; coral means a life lost."""

BRASS, BRASS_LIGHT, BRASS_DARK, ON_BRASS = "#e9b949", "#ffe08a", "#a8761f", "#2a1a08"
CREAM, QUIET, FADED, LOSS, GOOD = "#f6ecd4", "#c2b094", "#8d7d68", "#ff6b5a", "#86d0a0"
PANEL, RAISED, WELL, EDGE, RULE = "#1c1311", "#3d2c22", "#0f0a09", "#5c4532", "#372921"
PAPER, INK, RED, CLARET, NIGHT = "#fbf4e2", "#231c2b", "#c0202e", "#8e1726", "#120709"
FELT_PRINT, PARCHMENT = "#f0dc9c", "#e2d3b0"

# Fills that shade from top to bottom.
PANEL_FILL = ("#261a16", "#171010")
BRASS_FILL = ("#f9d570", "#d69c2e")
WOOD_FILL = ("#3a2a21", "#201512")
CHOSEN_FILL = ("#4a3520", "#382716")
CREAM_FILL = (CREAM, PARCHMENT)
CARD_FILL = ("#fffaec", "#f5ebd2")

FELTS = {"green": "#35905a", "blue": "#3873a6", "red": "#a53d42", "slate": "#66727c"}
FOUR_COLOURS = {"D": "#1859c4", "C": "#14753a"}
# What replaces each red of the card back's art.
BACK_REDS = ("#a31d2e", "#8e1726", "#741220", "#6a0f1d", "#5e0c19")
BACKS = {
    "red": BACK_REDS,
    "blue": ("#2a5aa6", "#224c90", "#1a3b73", "#173468", "#132c59"),
    "green": ("#1d6b4a", "#175c3f", "#114831", "#0f402b", "#0c3624"),
    "black": ("#3d3944", "#322e39", "#232028", "#1e1b23", "#17151b"),
}
