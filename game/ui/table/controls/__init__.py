"""What is pressed: moves, looks, asides and hints. Each only answers a prompt of the match."""
