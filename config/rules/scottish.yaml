name: Scottish Chase
description: The two of clubs may refuse a swap.

refuse_with: [2C]   # shown and picked up again; its holder still has a turn
