name: Pass the Trash
description: Aces are high and block; Twos are the trash.

aces: high
king_rank: A         # what other rules say of Kings goes for Aces
block_with: [A]
dealer_takes: top    # the dealer draws instead of cutting
dealer_king: taken   # and keeps even an Ace
