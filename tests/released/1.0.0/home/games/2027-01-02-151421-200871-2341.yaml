format: 1
rules: {name: Friday night, lives: 4, grace: true, cards: 1, call: Swap, jokers: 0, aces: low, block_with: [K], refuse_with: [2C], kings_up: false, king_stop: false, call_low_cards: false, dealer_takes: cut, dealer_king: returned, ties: all_lose, last_tie: replay, lost_tokens: pool, stake: 0}
players: [{name: You, portrait: sam}, Mabel, Uncle Bob]
opponents:
  - {name: Mabel, skill: expert, portrait: mabel}
  - {name: Uncle Bob, skill: regular, portrait: reg}
dealer: Uncle Bob
seed: 422669298
started: '2027-01-02T15:14:21'
rounds:
  - deal: [3H, 2H, 5D]
    moves: [swap, keep, cut 3C]
  - deal: [3S, JS, 9S]
    moves: [swap, swap]
