format: 1
rules: {name: Classic, lives: 3, grace: false, cards: 1, call: Swap, jokers: 0, aces: low, block_with: [K], refuse_with: [], kings_up: false, king_stop: false, call_low_cards: false, dealer_takes: cut, dealer_king: returned, ties: all_lose, last_tie: replay, lost_tokens: pool, stake: 0}
players: [{name: You, portrait: sam}, Mabel, Arthur]
opponents:
  - {name: Mabel, skill: expert, portrait: mabel}
  - {name: Arthur, skill: book, tells: 0.5, portrait: arthur}
dealer: Arthur
seed: 11
started: '2027-01-02T15:14:20'
rounds:
  - deal: [6C, JC, 5H]
    moves: [swap, swap, keep]
  - deal: [9D, 5S, AD]
    moves: [keep, swap, cut 7S]
  - deal: [6S, KD, JS]
    moves: [swap, block, keep]
  - deal: [JS, 9C, 2S]
    moves: [keep, keep, cut QH]
  - deal: [9D, 10C, AS]
    moves: [keep, keep, keep]
  - deal: [7S, JH, 8H]
    moves: [keep, swap, keep]
  - deal: [JC, 8C]
    moves: [keep, cut 9S]
  - deal: [KH, 8H]
    moves: [keep, keep]
