format: 1
rules: {name: High Stakes, lives: 3, grace: true, cards: 1, call: Swap, jokers: 0, aces: low, block_with: [], refuse_with: [], kings_up: false, king_stop: true, call_low_cards: false, dealer_takes: top, dealer_king: taken, ties: all_lose, last_tie: styner, lost_tokens: pool, stake: 10}
players: [{name: Ann, portrait: sam}, Mabel, Arthur]
opponents:
  - {name: Mabel, skill: expert, portrait: mabel}
  - {name: Arthur, skill: book, tells: 0.5, portrait: arthur}
dealer: Mabel
seed: 14
started: '2027-01-02T15:14:20'
rounds:
  - deal: [7D, 10S, 2C]
    moves: [keep, keep, cut 7C]
  - deal: [9H, QC, QH]
    moves: [swap, keep, keep]
  - deal: [9H, 5D, 7C]
    moves: [keep, swap, cut 5H]
  - deal: [KD, 9H, KC]
    moves: [stop 3]
  - deal: [2S, 9D, 3S]
    moves: [swap, swap, cut 10S]
  - deal: [3C, 2H, JD]
    moves: [swap, swap, cut KH]
  - deal: [2C, QC]
    moves: [keep, keep]
  - deal: [2C, JS]
    moves: [swap, cut QC]
  - deal: [QD, 2C]
    moves: [keep, cut 9S]
  - deal: [7C, 4D]
    moves: [keep, keep]
