format: 1
rules: {name: Card Room, lives: 3, grace: false, cards: 1, call: Swap, jokers: 0, aces: low, block_with: [], refuse_with: [], kings_up: false, king_stop: false, call_low_cards: false, dealer_takes: top, dealer_king: taken, ties: all_lose, last_tie: split, lost_tokens: pool, stake: 10}
players: [{name: ann, portrait: sam}, Mabel, Arthur]
opponents:
  - {name: Mabel, skill: expert, portrait: mabel}
  - {name: Arthur, skill: book, tells: 0.5, portrait: arthur}
dealer: Mabel
seed: 13
started: '2027-01-02T15:14:20'
rounds:
  - deal: [8D, 3S, 4H]
    moves: [keep, swap, cut JS]
  - deal: [JD, 10D, 7H]
    moves: [keep, keep, keep]
  - deal: [JH, 7S, 7D]
    moves: [keep, keep, keep]
  - deal: [JD, QH, 6D]
    moves: [keep, keep, cut 2D]
  - deal: [5C, 9H, KC]
    moves: [swap, swap, cut JH]
  - deal: [3C, 2C]
    moves: [swap, keep]
