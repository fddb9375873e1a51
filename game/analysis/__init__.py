"""What is worked out from games: the review, the statistics and simulations."""
