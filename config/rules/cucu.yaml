name: Cucù
description: The Italian way, to the right with forty cards.

pack: 40                  # no 8, 9 or 10
direction: anticlockwise  # turns, cards and the deal go to the right
