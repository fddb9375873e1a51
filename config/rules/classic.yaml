# The classic game, with every option written out. Your own files need only what differs.
name: Classic
description: Three lives, and a King blocks.

lives: 3                # 1 to 20
grace: false            # true: stay in after your last life, until you lose once more
cards: 1                # 1 to 3 in a hand
call: Swap              # what a player says when swapping
jokers: 0               # 0 to 2; they rank lowest of all
aces: low               # or high
block_with: [K]         # ranks or cards that block a swap and stay face-up
refuse_with: []         # ranks or cards that refuse a swap and are picked up again
kings_up: false         # true: Kings are dealt face-up
king_stop: false        # true: throw a King at any moment to end the round
call_low_cards: false   # true: announce a Joker, low Ace, 2 or 3 as you hand it over
dealer_takes: cut       # or top
dealer_king: returned   # or taken, or loses
ties: all_lose          # or dealer_wins, or cancel
last_tie: replay        # or high_card, split or styner
lost_tokens: pool       # or discard
stake: 0                # play money that each life is worth
