# The regulars. A table is filled from the top, so the first few mix the skills.
#
#   skill    novice, book, regular or expert
#   nerve    -3 to 3: stands on cards this many ranks lower than the skill would
#   tells    0 to 1: how often hesitation and face give the card away
#
# What they say is in remarks.yaml.

- name: Mabel
  skill: expert
  nerve: 0
  tells: 0
  portrait: mabel
  bio: Retired maths teacher. Knits, and counts every King.

- name: Arthur
  skill: book
  nerve: 0
  tells: 0.5
  portrait: arthur
  bio: Grows prize leeks and plays as his father taught him.

- name: Dev
  skill: regular
  nerve: 0
  tells: 0.3
  portrait: dev
  bio: A chef on his night off. Remembers every order.

- name: Nell
  skill: novice
  nerve: 0
  tells: 0.9
  portrait: nell
  bio: Learnt the game on Tuesday. Her face tells you the rest.

- name: The Colonel
  skill: book
  nerve: 1
  tells: 0.7
  portrait: colonel
  bio: Never retreats. His moustache has no such discipline.

- name: Ivy
  skill: expert
  nerve: 0
  tells: 0.1
  portrait: ivy
  bio: Sets cryptic crosswords. Has already worked you out.

- name: Winnie
  skill: regular
  nerve: 0
  tells: 0.6
  portrait: winnie
  bio: Leads the choir, and has a hat for every occasion.

- name: Tom
  skill: novice
  nerve: -1
  tells: 0.8
  portrait: tom
  bio: Deckhand on the ferry. Swaps first and thinks later.

- name: Otis
  skill: regular
  nerve: 1
  tells: 0
  portrait: otis
  bio: Plays the double bass. Nobody has ever seen him hurry.

- name: Priya
  skill: expert
  nerve: 0
  tells: 0.3
  portrait: priya
  bio: Forecasts the weather, and is right more than you think.

- name: Reg
  skill: book
  nerve: -1
  tells: 0.4
  portrait: reg
  bio: Has followed a losing team for forty years. Expects no less.

- name: Sam
  skill: regular
  nerve: -1
  tells: 0.2
  portrait: sam
  bio: Mends bicycles, and likes to see how a game comes apart.
