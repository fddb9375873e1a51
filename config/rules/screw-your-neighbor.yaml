name: Screw Your Neighbor
description: Kings are dealt face-up for all to see.

kings_up: true       # and a face-up card never moves
dealer_takes: top    # the dealer draws instead of cutting
dealer_king: taken   # and keeps a King like any card
