# The trophies, the easiest first. Each is earned when what it `counts` reaches what it `needs`, by default 1.
# game/solo/feats.py has what can happen in one game, and game/solo/progress.py the running totals.
# The id names its picture in assets/art/trophies. A player reads: name, story.

- {id: first-win, counts: wins, name: Last One Standing, story: Win a game.}
- {id: hot-potato, counts: ace_passed_on, name: Hot Potato, story: "Be handed an Ace, pass it on, and see it lose."}
- {id: nerve, counts: kept_three, name: Nerves of Steel, story: "On your last life, keep a 3 or worse and get away with it."}
- {id: lucky-cut, counts: cut_to_safety, name: Saved by the Deck, story: "On your last life, trade the losing card with the deck and survive."}
- {id: brick-wall, counts: three_blocks, name: None Shall Pass, story: Block three swaps in one game.}
- {id: chase, counts: ace_all_the_way, name: Chase the Ace, story: Pass an Ace all the way round a table of four or more.}
- {id: full-marks, counts: perfect_days, name: Five out of Five, story: Get all of a day’s five right.}
- {id: thread, counts: won_by_a_thread, name: By a Thread, story: Win after five rounds or more on your last life.}
- {id: company, counts: three_people, name: Good Company, story: Finish a game with two other people at the table.}
- {id: royal-decree, counts: throw_put_out, name: Royal Decree, story: "Throw a King, and put somebody out."}
- {id: grace, counts: won_from_grace, name: Amazing Grace, story: Win from your grace.}
- {id: untouched, counts: won_untouched, name: Not a Scratch, story: Beat three others or more without losing a life.}
- {id: week, counts: best_streak, needs: 7, name: A Week of Evenings, story: Answer the five of seven days in a row.}
- {id: house-guest, counts: rules_won, needs: 5, name: When in Rome, story: Win under five different sets of rules.}
- {id: giant-killer, counts: beat_experts, name: Giant Killer, story: Win at a table with three Experts.}
- {id: full-house, counts: won_large_table, name: Standing Room Only, story: Win at a table of ten or more.}
- {id: hat-trick, counts: best_run, needs: 3, name: Hat Trick, story: Win three games in a row.}
- {id: last-orders, counts: pubs, needs: 8, name: Last Orders, story: Finish the pub tour.}
- {id: mantelpiece, counts: keepsakes, needs: 12, name: A Full Mantelpiece, story: Be given every regular’s keepsake.}
- {id: constellation, counts: stars, needs: 24, name: Starry Night, story: Earn every star of the tour.}
