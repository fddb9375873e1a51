name: Sunday
jokers: 2
block_with: [Q, 2C]
