name: Ranter-Go-Round
description: Low cards are called; a cut King loses.

call_low_cards: true   # announce an Ace, 2 or 3 as you hand it over
dealer_king: loses     # a dealer who cuts a King loses the round, alone
