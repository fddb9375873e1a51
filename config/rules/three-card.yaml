name: Three-Card Chase
description: Hold three cards; your lowest counts.

cards: 3   # pick one of yours to give, and point at the one you want
