format: 1
rules: {name: Le Her, lives: 1, grace: false, cards: 1, call: Swap, jokers: 0, aces: low, block_with: [K], refuse_with: [], kings_up: false, king_stop: false, call_low_cards: false, dealer_takes: top, dealer_king: returned, ties: dealer_wins, last_tie: replay, lost_tokens: pool, stake: 0}
players: [{name: Ann, portrait: sam}, {name: Zoë, portrait: reg}]
dealer: Ann
seed: 12
started: '2027-01-02T15:14:20'
rounds:
  - deal: [6S, AC]
    moves: [keep, cut 7D]
