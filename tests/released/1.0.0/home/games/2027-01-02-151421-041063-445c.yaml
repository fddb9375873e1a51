format: 1
rules: {name: High Stakes, lives: 3, grace: true, cards: 1, call: Swap, jokers: 0, aces: low, block_with: [], refuse_with: [], kings_up: false, king_stop: true, call_low_cards: false, dealer_takes: top, dealer_king: taken, ties: all_lose, last_tie: styner, lost_tokens: pool, stake: 10}
players: [{name: Ann, portrait: sam}, {name: Zoë, portrait: reg}, {name: Ben, portrait: priya}, Mabel]
opponents:
  - {name: Mabel, skill: expert, portrait: mabel}
dealer: Mabel
seed: 16
started: '2027-01-02T15:14:21'
rounds:
  - deal: [4D, KD, 9S, JH]
    moves: [keep, keep, keep, keep]
  - deal: [QS, 7C, JS, 10H]
    moves: [keep, swap, keep, keep]
  - deal: [AH, 10H, KC, 6H]
    moves: []
