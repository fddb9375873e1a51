"""The card table: the match is told by what moves and is drawn, and answered by what is pressed."""
