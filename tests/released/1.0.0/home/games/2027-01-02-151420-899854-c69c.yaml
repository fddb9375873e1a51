format: 1
rules: {name: Card Room, lives: 3, grace: false, cards: 1, call: Swap, jokers: 0, aces: low, block_with: [], refuse_with: [], kings_up: false, king_stop: false, call_low_cards: false, dealer_takes: top, dealer_king: taken, ties: all_lose, last_tie: split, lost_tokens: pool, stake: 10}
players: [{name: ann, portrait: sam}, Mabel, Arthur]
opponents:
  - {name: Mabel, skill: expert, portrait: mabel}
  - {name: Arthur, skill: book, tells: 0.5, portrait: arthur}
dealer: Arthur
seed: 353052372
started: '2027-01-02T15:14:20'
balance: [-30, 60, -30]
rounds:
  - deal: [5C, AC, JC]
    moves: [swap, keep, keep]
  - deal: [4C, 7H, 4S]
    moves: [swap, swap, cut 6D]
