"""What is drawn: the felt, the seats, and the panels round them."""
