name: Long Memory
description: Played cards stay out, so count them.

shuffle: when_empty   # the pack is shuffled only when the deck runs short
dealer_takes: top     # the dealer draws instead of cutting
