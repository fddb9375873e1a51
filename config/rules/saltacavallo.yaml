# The Queen stands in for the horse of an Italian pack.
name: Saltacavallo
description: Cucù, and a Queen sends the swap leaping on.

pack: 40                  # no 8, 9 or 10
direction: anticlockwise  # turns, cards and the deal go to the right
pass_with: [Q]            # it is turned face-up, and the next player is asked instead
