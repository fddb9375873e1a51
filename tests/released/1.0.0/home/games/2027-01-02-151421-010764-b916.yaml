format: 1
rules: {name: Three-Card Chase, lives: 3, grace: false, cards: 3, call: Swap, jokers: 0, aces: low, block_with: [K], refuse_with: [], kings_up: false, king_stop: false, call_low_cards: false, dealer_takes: cut, dealer_king: returned, ties: all_lose, last_tie: replay, lost_tokens: pool, stake: 0}
players: [{name: You, portrait: sam}, Mabel, Arthur]
opponents:
  - {name: Mabel, skill: expert, portrait: mabel}
  - {name: Arthur, skill: book, tells: 0.5, portrait: arthur}
dealer: You
seed: 15
started: '2027-01-02T15:14:21'
rounds:
  - deal: [5H JD 7C, QS 4D 10D, 9D 2S 10S]
    moves: [keep, swap 2 for 3]
