name: Coucou
description: The French way, to the right with a short pack.

pack: 32                  # no 2 to 6, so ties are common
direction: anticlockwise  # turns, cards and the deal go to the right
dealer_takes: top         # the dealer draws instead of cutting; a King still goes back
