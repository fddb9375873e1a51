name: High Stakes
description: Card Room with grace, King Stop and Styner.
extends: card-room   # start from that preset instead of the classic game

grace: true        # stay in after your last life, until you lose once more
king_stop: true    # throw a King at any moment to end the round
last_tie: styner   # if the last two go out together, all come back and the pot doubles
