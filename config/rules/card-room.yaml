name: Card Room
description: Play for a pot of chips. Nothing blocks.

block_with: []       # even a King must be handed over
dealer_takes: top    # the dealer draws instead of cutting
dealer_king: taken   # and keeps a King like any card
stake: 10            # play money for each life
last_tie: split      # the last players out together share the pot
