# The pub tour, in order. docs/solo.md says how the tables and pars were tuned.
#
#   id         names the pub in records, and its sign and floor in assets/art/tour
#   rules      a preset; `shuffle` may change that one option
#   opponents  as in a rule file, in the order of play; the host is one of them
#   par        the points of risk that slips may cost in ten choices, judged over at least `choices`
#   stars      how many open the next pub, counting those earned again; the par star opens it by itself
#   sign       its centre on the map, which is 1920 by 1080
#   felt, rail the cloth and the wood, before lighting
#
# A player reads: name, setting, house_rule, greeting, lesson, after_win, after_ahead, after_behind, ending, story.

pubs:
  - id: three-tuns
    name: The Three Tuns
    setting: A village inn
    host: Nell
    rules: classic
    opponents: [Tom, Nell, Reg]
    par: 10
    choices: 14
    stars: 2
    house_rule: The classic game. Three lives, and a King blocks.
    greeting: My first night behind the bar! Come in, I’ve nearly learnt the rules.
    lesson: My book says the later your turn, the fussier you get. Going first, swap a 5 or lower. Dealing, when everyone has kept, cut on a 7!
    after_win: You won! In my pub! Wait till I tell Arthur.
    after_ahead: You lasted longer than me. Mind you, so does the ice.
    after_behind: Did I beat you? Sorry! Shall we go again?
    sign: [206, 782]
    felt: "#35905a"
    rail: "#a8703c"

  - id: cuckoos-nest
    name: The Cuckoo’s Nest
    setting: Thatch, and a garden
    host: Arthur
    rules: cuckoo
    opponents: [Dev, Arthur, Nell, Sam]
    par: 4
    choices: 16
    stars: 3
    house_rule: Call “Cuckoo” to swap. There is one Joker, lower than any Ace.
    greeting: Wipe your boots. There’s a Joker about, and he’s worse than greenfly.
    lesson: Mind what you hand over. If the card you get is higher than the one you gave, you’re safe, however poor it looks. Leave it in the ground.
    after_win: First prize. Father would have shaken your hand.
    after_ahead: Saw me off, and in my own garden too.
    after_behind: Some things want another season. Same table?
    sign: [144, 486]
    felt: "#5a8c4a"
    rail: "#c09460"

  - id: looking-glass
    name: The Looking Glass
    setting: A spa town’s gin palace
    host: The Colonel
    rules: classic
    opponents:
      - {name: Winnie, tells: 1}
      - {name: The Colonel, tells: 1}
      - {name: Tom, tells: 1}
      - {name: Reg, tells: 1}
    par: 3
    choices: 16
    stars: 4
    house_rule: Classic rules, but among these mirrors no face can hide its card.
    greeting: Mirrors everywhere! Happily, my face gives nothing whatever away.
    lesson: Reconnaissance! A smile means a 9 or better, a frown a 4 or worse, and dithering something in between. If a frown is stuck with its card, hold your ground.
    after_win: Routed! You must have had a spy in the ranks.
    after_ahead: Outflanked. Was it the moustache? It was the moustache.
    after_behind: Eyes on the enemy, not on your boots. Regroup!
    sign: [770, 520]
    felt: "#23888a"
    rail: "#8c4632"

  - id: thistle
    name: The Thistle
    setting: A hotel in the Highlands
    host: Winnie
    rules: scottish
    opponents: [Dev, Arthur, Winnie, Sam, The Colonel]
    par: 2
    choices: 18
    stars: 4
    house_rule: A King blocks, and the Two of clubs may refuse a swap.
    greeting: Come in out of the rain, my love! The choir’s on tour, and so is this hat.
    lesson: Listen for a “no”, my love. Whoever is turned down is stuck with a card they didn’t want, so after that you can keep as little as a 4.
    after_win: Bravo! That deserves a descant.
    after_ahead: You held your note longer than I did, sweetheart.
    after_behind: A wobble in the second verse. From the top!
    sign: [440, 262]
    felt: "#6a5a9e"
    rail: "#a06c3c"

  - id: jolly-sailor
    name: The Jolly Sailor
    setting: On the harbour wall
    host: Otis
    rules: ranter-go-round
    opponents: [Tom, Reg, Otis, Sam, Winnie, Priya]
    par: 2
    choices: 20
    stars: 5
    house_rule: Hand over an Ace, 2 or 3 and you call it out. A dealer who cuts a King loses.
    greeting: Pull up a barrel, friend. Round here we sing out the low notes.
    lesson: A card that’s called stays where it lands. Beat it and you’re home, so sit tight. Above all when you deal, because there’s a King in that deck waiting for you.
    after_win: Now that was a solo. Take a bow.
    after_ahead: You were still playing when I packed up. Cool.
    after_behind: You rushed it a little. There’s always a second set.
    sign: [842, 262]
    felt: "#3a86a8"
    rail: "#b09470"

  - id: packet-boat
    name: The Packet Boat
    setting: The night crossing
    host: Priya
    rules: coucou
    shuffle: when_empty
    opponents: [Tom, Priya, Dev, Ivy]
    par: 2
    choices: 18
    stars: 5
    house_rule: No 2 to 6, and play goes to the right. Used cards stay out until the pack runs down.
    greeting: Calm sea, light winds, and a falling supply of Kings. Welcome aboard.
    lesson: Here the past is a forecast. Count the Aces, 7s and 8s at each showdown. The more of them have gone, the likelier your 9 is the lowest card afloat.
    after_win: I gave that a one-in-five chance. Well sailed.
    after_ahead: You weathered it better than I did.
    after_behind: A passing squall. Brighter later, I should think.
    sign: [1298, 476]
    felt: "#34589c"
    rail: "#b86c34"

  - id: three-crowns
    name: The Three Crowns
    setting: Beside the old college
    host: Ivy
    rules: three-card
    opponents: [The Colonel, Ivy, Mabel, Otis]
    par: 2
    choices: 18
    stars: 5
    house_rule: Three cards each, and your lowest counts. Give one, and point at the one you want.
    greeting: Three cards, one answer. Do sit down; I’ve pencilled you in.
    lesson: Only your lowest card counts, so that is the one to give. Never point at a card you know is low. And everyone’s lowest is poor, so a 5 is plenty.
    after_win: Solved, and in ink. I am almost impressed.
    after_ahead: You got there before the setter. That is rare.
    after_behind: Read the clue again. It was all there.
    sign: [1308, 756]
    felt: "#4c7086"
    rail: "#94643a"

  - id: kings-head
    name: The King’s Head
    setting: The capital’s card room
    host: Mabel
    rules: high-stakes
    opponents:
      - Ivy
      - {name: Otis, skill: expert, nerve: 0}
      - Mabel
      - {name: Dev, skill: expert}
      - Priya
    par: 2
    choices: 24
    stars: 6
    house_rule: Nothing blocks, but a thrown King stops the round. Everyone here is an Expert.
    greeting: There you are, dear. I’ve heard so much. Shall we see your working?
    lesson: A King can’t block here, so anyone may take it from you. Throw it before they do. The round stops dead, and you can’t be lowest.
    after_win: Full marks, dear. I don’t give those often.
    after_ahead: Ahead of teacher! I shall have to unpick something.
    after_behind: A good effort. Do your corrections, and try again.
    sign: [766, 786]
    felt: "#157a58"
    rail: "#b88c38"

# The last host's words, once the last pub is passed.
ending: Eight pubs, and you learnt something in every one. That’s all a teacher ever wants. There’s a chair here with your name on it, dear, and the next round is ours.

# What each regular gives up to someone who has outlasted them in so many games, anywhere.
keepsakes:
  - {regular: Nell, games: 3, name: Nell’s book of rules, story: "You have it. I only ever read the pictures."}
  - {regular: Tom, games: 4, name: Tom’s lifebuoy, story: "The ferry won’t miss it. Probably."}
  - {regular: Reg, games: 4, name: Reg’s scarf, story: "Forty years, and never a win. Your turn."}
  - {regular: Arthur, games: 4, name: Arthur’s rosette, story: "Best leek, three years running. Keep it dry."}
  - {regular: The Colonel, games: 4, name: The Colonel’s medal, story: "For gallantry. Mine was for punctuality."}
  - {regular: Dev, games: 5, name: Dev’s toque, story: "It’s your kitchen now, chef."}
  - {regular: Sam, games: 5, name: Sam’s bicycle, story: "Third gear sticks. You’ll get used to it."}
  - {regular: Winnie, games: 5, name: Winnie’s hat, story: "Only my second best, but it suits you."}
  - {regular: Otis, games: 5, name: Otis’s double bass, story: "Play her slow. She doesn’t know any other way."}
  - {regular: Priya, games: 5, name: Priya’s umbrella, story: "I always know when I’ll need it. You don’t."}
  - {regular: Ivy, games: 5, name: Ivy’s crossword, story: "Unpublished. You are seven down."}
  - {regular: Mabel, games: 6, name: Mabel’s knitting, story: "It was going to be a sock. Do finish it."}
