"""Phones, with no socket, that come and go, play, fumble and sleep."""

from collections import Counter, deque

from game.phones.actions import Do
from game.phones.page import view as page
from game.words import languages
from tests.phones.rooms import NAMES, Phone, moves

ODD_NAMES = ("", " ", "You", "ann", "Nell", "さくら", "W" * 24, "W" * 25, "../x", "<b>", "a\nb", "\0")
MOST = 24


def actions_in(shown):
    """Those of every button in a view, wherever it is."""
    if isinstance(shown, dict) and "do" in shown:
        yield shown
    elif isinstance(shown, dict | list):
        for part in shown.values() if isinstance(shown, dict) else shown:
            yield from actions_in(part)


class Crowd:
    """The phones in whichever room the window has open."""

    def __init__(self, dice):
        self.dice, self.ui, self.now = dice, None, 0.0
        self.phones = []
        self.sent, self.done = 0, Counter()
        self._earlier = deque(maxlen=30)  # actions that some phone was once offered

    @property
    def room(self):
        companion = self.ui.app.context.companion
        return companion and companion.room

    def settle(self):
        self.ui.step()

    def poll(self, seconds):
        """A phone's token may outlast the room, if the game is continued."""
        self.now += seconds
        if room := self.room:
            for phone in self.phones:
                phone.channel = room.channels.find(phone.token)
            self.phones = [phone for phone in self.phones if phone.channel]
            for phone in self.phones:
                phone.poll()

    @property
    def awake(self):
        return [phone for phone in self.phones if self.room and phone.channel.snapshot and not phone.asleep]

    def send(self, phone, action, why):
        self.sent += 1
        self.done[why] += 1
        self._earlier.append(action)
        phone.send(**action)

    def join(self, name=None):
        """A name that is already seated makes a claim."""
        dice, room = self.dice, self.room
        if not room or room.locked or len(room.channels.all()) >= MOST:
            return None
        phone = Phone(self)
        phone.t = languages.translator(dice.choice(languages.codes()))
        self.phones.append(phone)
        self.settle()
        if name or dice.random() < 0.85:
            self._sit(phone, name)
        else:
            self.send(phone, {"do": "watch"}, "watch")
        return phone

    def _sit(self, phone, name=None):
        dice, seated = self.dice, [player.name for player in self.room.seating.players]
        name = name or dice.choice(dice.choice((NAMES, NAMES, ODD_NAMES, seated or NAMES)))
        self.send(phone, {"do": "sit", "name": name, "face": dice.choice(("", "waves", "../x"))}, "sit")
        self.done["claim"] += any(claim.key[0].channel is phone.channel for claim in self.room.claims())

    def tap(self):
        """Any button, in the menu too; most often on the phone whose turn it is."""
        if awake := self.awake:
            asked = [phone for phone in awake if (hand := phone.channel.snapshot.hand) and hand.prompt]
            phone = self.dice.choice(asked if asked and self.dice.random() < 0.7 else awake)
            if phone.channel.snapshot.choosing and self.dice.random() < 0.5:
                self._sit(phone)
            elif offered := list(actions_in(page.view(phone.t, phone.channel.snapshot))):
                action = self.dice.choice(offered)
                self.send(phone, action, action["do"])

    def fumble(self):
        """An answer that is late, doubled, meant for another phone, or made up."""
        dice, awake = self.dice, self.awake
        if not awake:
            return
        phone, match = dice.choice(awake), self.ui.host._match
        prompt = match and match.prompt
        person = dice.choice(["", "nobody", *(player.id for player in self.room.seating.players)])
        wrong = {"do": dice.choice(list(Do)).value, "person": person, "place": dice.choice((0, 1, 2, 9, 10**30))}
        wrong |= {"prompt": prompt.id} if prompt else {}
        late = self._earlier and dice.random() < 0.5
        action, asked = dice.choice(self._earlier) if late else wrong, _asked(phone)
        self.send(phone, action, "late" if late else "wrong")
        if prompt and prompt.is_decision and action["do"] == "answer" and action.get("prompt") not in asked:
            assert match.prompt == prompt, "a phone has answered a question that it was not asked"

    def sleep_or_wake(self):
        if self.room and self.phones:
            phone = self.dice.choice(self.phones)
            phone.asleep = not phone.asleep
            self.done["sleep"] += phone.asleep
            self.now += self.dice.choice((0, 6, 60))
            self.settle()

    def remove(self):
        """As the table does from a seat's dialog."""
        if self.room and (people := list(self.room.marks())):
            self.room.remove_phone(self.dice.choice(people))
            self.done["removed"] += 1
            self.settle()

    def play(self):
        """Do what a sensible player would to take the game on; False if no phone can."""
        for phone in self.awake:
            snapshot = phone.channel.snapshot
            if (snapshot.choosing or snapshot.claim) and snapshot.people:
                offered = [{"do": "watch"}]
            elif snapshot.wanted or (snapshot.hand and snapshot.hand.prompt) or snapshot.vote:
                offered = moves(page.view(phone.t, snapshot))
            else:
                continue
            if offered:
                self.send(phone, self.dice.choice(offered), "play")
                return True
        return False


def _asked(phone):
    hand, vote = phone.channel.snapshot.hand, phone.channel.snapshot.vote
    return [prompt.id for prompt in (vote, hand and hand.prompt, hand and hand.aside) if prompt]
