# Whatever a file leaves out is as in the classic game.
name: Five Lives
description: The classic game for a longer evening.

lives: 5   # 1 to 20
