# The regulars. A table is filled from the top, so the first few mix the skills.
#
#   skill    novice, book, regular or expert
#   nerve    -3 to 3: stands on cards this many ranks lower than the skill would
#   tells    0 to 1: how often hesitation and face give the card away
#   remarks  said only about what the whole table has seen, so they give nothing away:
#            deal, block, blocked, lose, safe, out, win

- name: Mabel
  skill: expert
  nerve: 0
  tells: 0
  portrait: mabel
  bio: Retired maths teacher. Knits, and counts every King.
  remarks:
    deal: ["Sit up straight, everyone.", "One each, and no peeking."]
    block: ["Not today, dear.", "I think not, poppet.", "Do meet my gentleman friend."]
    blocked: ["Well, it was worth asking.", "How very ungallant."]
    lose: ["The sums were right, mind.", "Oh, I've dropped a stitch."]
    safe: ["Just as I calculated.", "Knit one, purl one."]
    out: ["I'll put the kettle on.", "Back to my cardigan, then."]
    win: ["Top of the class!", "Only arithmetic, my dears."]

- name: Arthur
  skill: book
  nerve: 0
  tells: 0.5
  portrait: arthur
  bio: Grows prize leeks and plays as his father taught him.
  remarks:
    deal: ["Sow them nice and even.", "Let's see what comes up."]
    block: ["Gate's shut, I'm afraid.", "Keep off my patch."]
    blocked: ["Hit a stone there.", "Well, I'll be blowed."]
    lose: ["Slugs got that one.", "A touch of frost.", "Can't all be prize leeks."]
    safe: ["That'll do nicely.", "Father knew best."]
    out: ["I'll be in the shed.", "Always next season."]
    win: ["Best in show!", "A fine crop, that."]

- name: Dev
  skill: regular
  nerve: 0
  tells: 0.3
  portrait: dev
  bio: A chef on his night off. Remembers every order.
  remarks:
    deal: ["Service!", "Fresh from the kitchen."]
    block: ["That's off the menu.", "No substitutions."]
    blocked: ["Sent back? My cooking?", "Ouch. Hot plate."]
    lose: ["Burnt it.", "That needed more salt.", "There goes the soufflé."]
    safe: ["Done to a turn.", "Out of the frying pan!"]
    out: ["Kitchen's closed.", "I'll do the washing-up."]
    win: ["Compliments to the chef!", "And that's dessert."]

- name: Nell
  skill: novice
  nerve: 0
  tells: 0.9
  portrait: nell
  bio: Learnt the game on Tuesday. Her face tells you the rest.
  remarks:
    deal: ["Is it this way round?", "I only dropped a few!"]
    block: ["Ooh, I can say no!", "Look, he's got a crown!"]
    blocked: ["Are you allowed to do that?", "But I asked so nicely!"]
    lose: ["Is that bad? That's bad.", "Bye-bye, little token.", "Oh, bother."]
    safe: ["Did I do it right?", "I'm getting good at this!"]
    out: ["Can we play again?", "I'll cheer for everybody."]
    win: ["Wait, I won? I won!", "I'm telling everyone!"]

- name: The Colonel
  skill: book
  nerve: 1
  tells: 0.7
  portrait: colonel
  bio: Never retreats. His moustache has no such discipline.
  remarks:
    deal: ["Cards, fall in!", "By the left, quick march."]
    block: ["Halt! Who goes there?", "The King, sir! The King!"]
    blocked: ["An ambush, by Jove!", "Confounded cheek."]
    lose: ["A tactical withdrawal.", "Harrumph.", "Faulty intelligence."]
    safe: ["The line holds!", "All present and correct."]
    out: ["I shall be in the mess.", "Carry on without me."]
    win: ["A textbook campaign!", "Medals all round!"]

- name: Ivy
  skill: expert
  nerve: 0
  tells: 0.1
  portrait: ivy
  bio: Sets cryptic crosswords. Has already worked you out.
  remarks:
    deal: ["A fresh grid.", "Pencils ready."]
    block: ["Two letters, starts with N.", "Monarch bars the way (4)."]
    blocked: ["Ah. A red herring.", "Neatly hidden."]
    lose: ["I should have used pencil.", "Misread the clue."]
    safe: ["It fits.", "Quite so.", "As I thought."]
    out: ["Stumped. How novel.", "Solution next week."]
    win: ["Solved.", "And that's the last clue."]

- name: Winnie
  skill: regular
  nerve: 0
  tells: 0.6
  portrait: winnie
  bio: Leads the choir, and has a hat for every occasion.
  remarks:
    deal: ["From the top, my loves!", "All together now."]
    block: ["Hands off, sweetheart!", "Not in this hat, you don't."]
    blocked: ["Well, I never!", "Oh, the nerve of it!"]
    lose: ["That fell a little flat.", "Mercy me."]
    safe: ["Music to my ears.", "Not a feather ruffled.", "Pitch perfect."]
    out: ["I'll hum from here.", "That's my last verse."]
    win: ["Hallelujah!", "This calls for a new hat."]

- name: Tom
  skill: novice
  nerve: -1
  tells: 0.8
  portrait: tom
  bio: Deckhand on the ferry. Swaps first and thinks later.
  remarks:
    deal: ["All aboard!", "Catch!"]
    block: ["Captain says no!", "Anchor's down, mate."]
    blocked: ["Run aground!", "Aw, come on!"]
    lose: ["Token overboard!", "Sprung a leak.", "Didn't see that coming."]
    safe: ["Still afloat!", "Plain sailing."]
    out: ["Glug, glug, glug.", "I'll swim home, then."]
    win: ["Land ahoy!", "Call me Captain!"]

- name: Otis
  skill: regular
  nerve: 1
  tells: 0
  portrait: otis
  bio: Plays the double bass. Nobody has ever seen him hurry.
  remarks:
    deal: ["A-one, a-two...", "Nice and easy, now."]
    block: ["Not this dance, friend.", "The King sits in tonight."]
    blocked: ["That's cool. That's cool.", "Tough crowd."]
    lose: ["That's the blues for you.", "Missed a beat."]
    safe: ["Smooth.", "Right in the groove."]
    out: ["I'll take five.", "That's my set, folks."]
    win: ["You've been a fine crowd.", "Now that's jazz."]

- name: Priya
  skill: expert
  nerve: 0
  tells: 0.3
  portrait: priya
  bio: Forecasts the weather, and is right more than you think.
  remarks:
    deal: ["Outlook: changeable.", "Scattered cards, then bright."]
    block: ["A cold front, I'm afraid.", "High pressure over here."]
    blocked: ["That wasn't on the radar.", "A one-in-thirteen storm!"]
    lose: ["I did say a chance of rain.", "A deep low, that one."]
    safe: ["Home and dry.", "Clear skies here."]
    out: ["Rained off.", "And now, the sport."]
    win: ["Exactly as forecast.", "Sunshine all the way!"]

- name: Reg
  skill: book
  nerve: -1
  tells: 0.4
  portrait: reg
  bio: Has followed a losing team for forty years. Expects no less.
  remarks:
    deal: ["Kick-off, then.", "Don't blame the dealer."]
    block: ["What a save!", "Offside, pal."]
    blocked: ["Referee!", "Off the post. Typical."]
    lose: ["Story of my life.", "We was robbed.", "Knew it."]
    safe: ["It won't last.", "I'll take a draw."]
    out: ["Relegated again.", "Early bath for me."]
    win: ["Forty years I've waited!", "Somebody pinch me."]

- name: Sam
  skill: regular
  nerve: -1
  tells: 0.2
  portrait: sam
  bio: Mends bicycles, and likes to see how a game comes apart.
  remarks:
    deal: ["Let's give it a spin.", "Freshly oiled."]
    block: ["Brakes on!", "That one's locked up."]
    blocked: ["Road closed. Great.", "Right in the spokes."]
    lose: ["Puncture.", "There goes the chain."]
    safe: ["Freewheeling.", "Look, no hands!"]
    out: ["I'll walk it home.", "Back to the workshop."]
    win: ["Yellow jersey, please!", "First over the line!"]
