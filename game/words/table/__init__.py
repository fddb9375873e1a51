"""What is said about a game in play, at the table and on the phones."""
