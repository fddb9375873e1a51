"""Computer players and the coach. They are given one seat's view, never the state."""
