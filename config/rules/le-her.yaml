# The old French game, at its best for two.
name: Le Her
description: One life, and the dealer wins a tie.

lives: 1
dealer_takes: top   # the dealer draws instead of cutting; a King still goes back
ties: dealer_wins   # a dealer who ties for lowest is spared
