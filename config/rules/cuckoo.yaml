name: Cuckoo
description: Call “Cuckoo”, and beware the Joker.

call: Cuckoo   # what a player says when swapping
jokers: 1      # it ranks below even the Ace
