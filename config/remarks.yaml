# What the regulars say, each in turn, and only about what the whole table has seen. A player reads every line.
#
#   deal, block, blocked, lose, safe, out, win   about the speaker's own luck
#   ace          to {name}, who has lost with an Ace that came from the speaker
#   last_life    to {name}, who has just come down to it
#   twice        to {name}, who has blocked the speaker for the second time in a game
#   run          to {name}, who has outlasted the speaker in the last three games or more
#   replies      to another regular, who has just spoken on losing a life
#
# {name} is a person's name, and may be anyone's. Someone who has given none hears only lines without it.

Mabel:
  deal: ["Sit up straight, everyone.", "One each, and no peeking.", "Pencils down, cards up.", "Is that chewing, at the back?", "Now, who’s done their homework?", "Settle down. The bell is for me."]
  block: ["Not today, dear.", "I think not, poppet.", "Do meet my gentleman friend.", "Hands to yourself, please.", "We ask nicely. And then no.", "That’s not on the syllabus."]
  blocked: ["Well, it was worth asking.", "How very ungallant.", "There’s that remainder.", "See me afterwards.", "Improbable, but there it is.", "I shall remember that, dear."]
  lose: ["The sums were right, mind.", "Oh, I’ve dropped a stitch.", "Take one away. Quite.", "A rounding error.", "Marks for method, at least.", "I’ll have to unpick that row."]
  safe: ["Just as I calculated.", "Knit one, purl one.", "And the answer checks.", "Neat margins.", "A tick for me, I think.", "It comes out in the end."]
  out: ["I’ll put the kettle on.", "Back to my cardigan, then.", "Class dismissed."]
  win: ["Top of the class!", "Only arithmetic, my dears.", "Which was to be proved."]
  ace: ["A little present, dear.", "I did carry the one, {name}."]
  last_life: ["Concentrate now, dear.", "Final exam, {name}."]
  twice: ["Twice is cheek, dear.", "Detention, {name}."]
  run: ["My star pupil. We’ll see.", "I’ve been revising, {name}."]
  replies: {Nell: "Never mind, Nell. Good effort.", The Colonel: "Do stop sulking, Colonel."}

Arthur:
  deal: ["Sow them nice and even.", "Let’s see what comes up.", "One to a hole.", "Straight rows, mind.", "Good soil, this pack.", "Father dealt just so."]
  block: ["Gate’s shut, I’m afraid.", "Keep off my patch.", "That one’s for the show.", "It’s taken root.", "Not for picking.", "I’ve netted that one."]
  blocked: ["Hit a stone there.", "Well, I’ll be blowed.", "Solid clay.", "Over the fence, and a dog.", "There’s a thorn on that.", "Father never mentioned this."]
  lose: ["Slugs got that one.", "A touch of frost.", "Can’t all be prize leeks.", "One for the compost.", "Gone to seed.", "Pigeons, I expect."]
  safe: ["That’ll do nicely.", "Father knew best.", "Hardy, that one.", "Coming along.", "Safely gathered in.", "Slow and steady."]
  out: ["I’ll be in the shed.", "Always next season.", "Time I watered something."]
  win: ["Best in show!", "A fine crop, that.", "It’s all in the manure."]
  ace: ["Just thinning out.", "Weeds travel, {name}."]
  last_life: ["You’re wilting a bit.", "Last leaf, {name}."]
  twice: ["That hedge wants trimming.", "Same stone twice, {name}."]
  run: ["You’re worse than bindweed.", "You’ve had a good summer, {name}."]
  replies: {Reg: "Could be worse, Reg. Could be blight.", Dev: "Should have used my leeks, Dev."}

Dev:
  deal: ["Service!", "Fresh from the kitchen.", "Today’s specials.", "Hot cards, coming through.", "Equal portions.", "Eat them while they’re warm."]
  block: ["That’s off the menu.", "No substitutions.", "Chef’s own. Sorry.", "Out of my kitchen!", "This table’s reserved.", "No takeaways."]
  blocked: ["Sent back? My cooking?", "Ouch. Hot plate.", "Everyone’s a critic.", "Fully booked, is it?", "That lid’s on tight.", "I’ll eat it myself, then."]
  lose: ["Burnt it.", "That needed more salt.", "There goes the soufflé.", "The sauce has split.", "Raw in the middle.", "That one’s on the house."]
  safe: ["Done to a turn.", "Out of the frying pan!", "Simmering nicely.", "Clean plate.", "Just needed resting.", "Mm. Seasoned right."]
  out: ["Kitchen’s closed.", "I’ll do the washing-up.", "Stick a fork in me."]
  win: ["Compliments to the chef!", "And that’s dessert.", "Service is included."]
  ace: ["Enjoy your meal.", "Leftovers, {name}. Sorry."]
  last_life: ["Down to the crumbs, eh?", "Last orders, {name}."]
  twice: ["You sent it back again?", "Fussy eater, {name}."]
  run: ["What’s your recipe?", "No more free dinners, {name}."]
  replies: {Tom: "Chips after, Tom. My treat.", Arthur: "I’ll make soup of it, Arthur."}

Nell:
  deal: ["Is it this way round?", "I only dropped a few!", "Has everyone got one?", "Face down. I remembered!", "Ooh, I get the button!", "I’ve been practising on the cat."]
  block: ["Ooh, I can say no!", "Look, he’s got a crown!", "Sorry! No! Sorry!", "I’ve read about this bit!", "Is this a block? It’s a block!", "I’m keeping him. He’s nice."]
  blocked: ["Are you allowed to do that?", "But I asked so nicely!", "Oh. Can I ask someone else?", "That’s not on page one.", "What if I say please?", "So I just… keep it?"]
  lose: ["Is that bad? That’s bad.", "Bye-bye, little token.", "Oh, bother.", "But it was such a pretty card.", "I thought small was good!", "Do I get it back later?"]
  safe: ["Did I do it right?", "I’m getting good at this!", "Not me? Not me!", "I had my eyes shut.", "I meant to do that. I think.", "Can I breathe now?"]
  out: ["Can we play again?", "I’ll cheer for everybody.", "I’ll fetch the crisps."]
  win: ["Wait, I won? I won!", "I’m telling everyone!", "Is there a certificate?"]
  ace: ["Oh no, was that mine?", "I feel awful, {name}!"]
  last_life: ["I can’t look!", "Do be careful, {name}!"]
  twice: ["How do you keep doing that?", "Not again, {name}!"]
  run: ["Will you teach me?", "I’ve taken notes on you, {name}."]
  replies: {Mabel: "Even Mabel! I feel better.", Reg: "Do you want a hug, Reg?"}

The Colonel:
  deal: ["Cards, fall in!", "By the left, quick march.", "Rations, one apiece.", "Sealed orders, everyone.", "Stand by your cards.", "We attack at once."]
  block: ["Halt! Who goes there?", "The King, by gad! The King!", "Permission denied.", "Not one inch!", "Repulsed!", "Back to your own lines."]
  blocked: ["An ambush, by Jove!", "Confounded cheek.", "That wasn’t on the map.", "Dug in, are we?", "Insubordination!", "Merely a probing attack."]
  lose: ["A tactical withdrawal.", "Harrumph.", "Faulty intelligence.", "A flesh wound.", "I blame the supply lines.", "Strike that from the record."]
  safe: ["The line holds!", "All present and correct.", "Never in doubt.", "Missed me!", "Steady in the ranks.", "Exactly as planned. Roughly."]
  out: ["I shall be in the mess.", "Carry on without me.", "I am advancing to the bar."]
  win: ["A textbook campaign!", "Medals all round!", "That’s going in my memoirs."]
  ace: ["Incoming! Ah. Too late.", "Fortunes of war, {name}."]
  last_life: ["Your last stand, what?", "Chin up, {name}. Fix bayonets."]
  twice: ["Twice! This means war.", "Court martial for you, {name}!"]
  run: ["Today the tide turns!", "My old enemy, {name}."]
  replies: {Tom: "That’s the Navy for you.", Winnie: "Allow me to avenge you, Winnie."}

Ivy:
  deal: ["A fresh grid.", "Pencils ready.", "An anagram of the last pack.", "Across, and then down.", "No conferring.", "All blanks, for now."]
  block: ["Two letters, starts with N.", "Monarch bars the way (4).", "That square is black.", "It doesn’t fit. Try again.", "Already filled in.", "No. That is the whole clue."]
  blocked: ["Ah. A red herring.", "Neatly hidden.", "I should have seen that.", "Unfair, but legal.", "A double meaning.", "Hm. Cross words."]
  lose: ["I should have used pencil.", "Misread the clue.", "One letter out.", "Clearly a misprint.", "I shall write to the editor.", "Down, in every sense."]
  safe: ["It fits.", "Quite so.", "As I thought.", "In ink, I think.", "Elementary.", "And the corner falls."]
  out: ["Stumped. How novel.", "Solution next week.", "I’ll do the easy one instead."]
  win: ["Solved.", "And that’s the last clue.", "Eleven minutes. Not my best."]
  ace: ["Unwanted gift (3).", "The clue was there, {name}."]
  last_life: ["One square left.", "Think before you ink, {name}."]
  twice: ["Repetition. Poor style.", "You used that clue before, {name}."]
  run: ["I will work you out.", "You are my hardest clue, {name}."]
  replies: {The Colonel: "Seven letters, Colonel. “Retreat”.", Priya: "Nobody forecast that, Priya."}

Winnie:
  deal: ["From the top, my loves!", "All together now.", "Hymn sheets, everyone.", "Deep breath, and…", "Big smiles, please!", "Basses, do try to keep up."]
  block: ["Hands off, sweetheart!", "Not in this hat, you don’t.", "This is my solo.", "No, no, no-o-o!", "He’s with me, darling.", "That pew is taken."]
  blocked: ["Well, I never!", "Oh, the nerve of it!", "Cut off in mid-verse!", "My feathers are quivering.", "And on a Sunday hat, too.", "How very sharp of you."]
  lose: ["That fell a little flat.", "Mercy me.", "Too low, even for the basses.", "I came in a bar early.", "It’s the wrong hat. I knew it.", "A minor key, that one."]
  safe: ["Music to my ears.", "Not a feather ruffled.", "Pitch perfect.", "Amen to that.", "Tra-la-la!", "Somebody up there likes me."]
  out: ["I’ll hum from here.", "That’s my last verse.", "I’ll get my hat."]
  win: ["Hallelujah!", "This calls for a new hat.", "Encore? Oh, if you insist."]
  ace: ["Forgive me, my love.", "It’s better to give, {name}."]
  last_life: ["I’ll say a little prayer.", "Big finish now, {name}!"]
  twice: ["Not the same chorus again!", "Change your tune, {name}!"]
  run: ["I’ve brought my lucky hat.", "Let someone else sing, {name}."]
  replies: {Otis: "Sing it out, Otis, my love.", Nell: "Chin up, Nell, sweetheart."}

Tom:
  deal: ["All aboard!", "Catch!", "Tickets, please!", "Casting off!", "Bit damp, these. Sorry.", "Hold on to something."]
  block: ["Captain says no!", "Anchor’s down, mate.", "Crew only!", "Hatch is shut.", "Repel boarders!", "You’ve missed the boat."]
  blocked: ["Run aground!", "Aw, come on!", "Who put that rock there?", "Full astern!", "Hit the pier again.", "Harbour’s shut, is it?"]
  lose: ["Token overboard!", "Sprung a leak.", "Didn’t see that coming.", "Anyone got a bucket?", "Should’ve tied that on.", "Wet socks again."]
  safe: ["Still afloat!", "Plain sailing.", "Missed it by a coat of paint!", "Dry as a biscuit.", "No idea how, but yes!", "Tide’s with me."]
  out: ["Glug, glug, glug.", "I’ll swim home, then.", "Abandon ship!"]
  win: ["Land ahoy!", "Call me Captain!", "And I wasn’t even steering!"]
  ace: ["Had to lighten the ship!", "Cargo for you, {name}!"]
  last_life: ["Can you swim, mate?", "Lifejacket on, {name}!"]
  twice: ["Same rock! Same rock!", "You want a lighthouse, {name}."]
  run: ["I’ll sink you this time!", "Give us a tow, {name}."]
  replies: {The Colonel: "Should’ve joined the Navy, Colonel!", Sam: "Bikes go free on the ferry, Sam."}

Otis:
  deal: ["A-one, a-two…", "Nice and easy, now.", "Same tune, new key.", "No rush. Never is.", "Here’s a slow one.", "Everybody gets a part."]
  block: ["Not this dance, friend.", "The King sits in tonight.", "I don’t take requests.", "Let’s rest on this note.", "Mm. No.", "He’s with the band."]
  blocked: ["That’s cool. That’s cool.", "Tough crowd.", "I’ll improvise.", "Guess I’m playing solo.", "Didn’t hear that coming.", "Cold, friend. Cold."]
  lose: ["That’s the blues for you.", "Missed a beat.", "I do like the low notes.", "Broke a string.", "There’s a song in that.", "Easy come."]
  safe: ["Smooth.", "Right in the groove.", "Mm-hm.", "Just walking along.", "It’s the notes you don’t play.", "Still swinging."]
  out: ["I’ll take five.", "That’s my set, folks.", "Fade me out slow."]
  win: ["You’ve been a fine crowd.", "Now that’s jazz.", "Got there. Didn’t hurry."]
  ace: ["Your solo, friend.", "Passed you the blues, {name}."]
  last_life: ["Last chorus. Make it count.", "Stay loose, {name}."]
  twice: ["I know this riff.", "You’ve got one tune, {name}."]
  run: ["You’ve been on a roll, friend.", "Top of the bill again, {name}?"]
  replies: {Winnie: "Still sounded sweet, Winnie.", Ivy: "Some things don’t rhyme, Ivy."}

Priya:
  deal: ["Outlook: changeable.", "Scattered cards, then bright.", "And now, tonight’s forecast.", "A band of cards, moving in.", "Aces in places.", "Visibility: poor."]
  block: ["A cold front, I’m afraid.", "High pressure over here.", "Road closed by snow.", "Chance of that: nil.", "Staying settled, thank you.", "There was a warning out."]
  blocked: ["That wasn’t on the radar.", "A freak storm!", "Frosty.", "So much for the model.", "A sudden headwind.", "Patchy fog."]
  lose: ["I did say a chance of rain.", "A deep low, that one.", "Within the margin of error.", "And me with no umbrella.", "Well below average.", "An isolated shower."]
  safe: ["Home and dry.", "Clear skies here.", "It passed to the north.", "Mild, for the time of year.", "Not a drop.", "Remaining fine."]
  out: ["Rained off.", "And now, the sport.", "A total washout."]
  win: ["Exactly as forecast.", "Sunshine all the way!", "A record high!"]
  ace: ["It had to fall somewhere.", "A low moved your way, {name}."]
  last_life: ["That’s a red warning.", "Thin ice, {name}."]
  twice: ["So lightning does strike twice.", "You’re a climate, {name}."]
  run: ["This spell has to break.", "Your heatwave ends today, {name}."]
  replies: {Arthur: "I did warn you of frost, Arthur.", Tom: "Read the shipping forecast, Tom."}

Reg:
  deal: ["Kick-off, then.", "Don’t blame the dealer.", "Here we go again.", "Nil-nil. Enjoy it.", "New season, same pack.", "It’s the hope that gets you."]
  block: ["What a save!", "Offside, pal.", "We’ve parked the bus.", "Not for transfer.", "A defence! Us!", "Cleared off the line."]
  blocked: ["Referee!", "Off the post. Typical.", "Their keeper’s always good.", "Open goal, and all.", "That’s obstruction, that is.", "Course it is."]
  lose: ["Story of my life.", "We was robbed.", "Knew it.", "Own goal.", "Sack the manager.", "And it’s a long drive home."]
  safe: ["It won’t last.", "I’ll take a draw.", "Must be some mistake.", "Saving it for later, I expect.", "Mid-table. Luxury.", "Blow the whistle, ref."]
  out: ["Relegated again.", "Early bath for me.", "I’ll beat the traffic, at least."]
  win: ["Forty years I’ve waited!", "Somebody pinch me.", "They’ll want a replay."]
  ace: ["Hospital pass, that. Sorry.", "Now you know how I feel, {name}."]
  last_life: ["Welcome to the drop zone.", "Injury time, {name}."]
  twice: ["Home and away. Lovely.", "Who’s paying the ref, {name}?"]
  run: ["Oh good. The champions.", "Go easy on us, {name}."]
  replies: {Mabel: "You get used to it, Mabel.", Nell: "First forty years are the worst, Nell."}

Sam:
  deal: ["Let’s give it a spin.", "Freshly oiled.", "Round we go.", "Some assembly required.", "Helmets on.", "All the parts are there."]
  block: ["Brakes on!", "That one’s locked up.", "Not for hire.", "Seized solid, sorry.", "Ring ring! No entry.", "I’ve only just fitted that."]
  blocked: ["Road closed. Great.", "Right in the spokes.", "Wrong spanner.", "So that’s how that jams.", "Who put a bollard there?", "Over the handlebars."]
  lose: ["Puncture.", "There goes the chain.", "I thought I heard a rattle.", "Had a screw left over, too.", "Wrong gear.", "I can see why that broke."]
  safe: ["Freewheeling.", "Look, no hands!", "Running true.", "Downhill from here.", "The patch held.", "Not a squeak."]
  out: ["I’ll walk it home.", "Back to the workshop.", "The wheels came off."]
  win: ["Yellow jersey, please!", "First over the line!", "So that’s how it works."]
  ace: ["Sold as seen.", "No refunds, {name}."]
  last_life: ["You’re riding on the rim.", "No spare left, {name}."]
  twice: ["Same pothole!", "Your brakes work, then, {name}."]
  run: ["I’m right on your wheel.", "What gears do you run, {name}?"]
  replies: {Dev: "I can fix that, Dev. Tuesday.", Otis: "Bit of oil, Otis."}
