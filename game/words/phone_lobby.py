"""What the window says about phones."""

from game.words.translator import Plural, Sense, Text

SCAN, YOUR_HAND = Text("Scan to sit down"), Text("Your phone is your hand")
SAME_WIFI = Text("Join the same Wi-Fi, then point your camera at the code.")
OR_TYPE, AND_CODE = Text("Or type this address"), Text("and this room code")
IS_LOCKED, WHILE_LOCKED = Text("The room is locked"), Text("No other phone can come in.")
NO_NETWORK, JOIN_NETWORK = Text("No home network"), Text("Join this computer to the Wi-Fi that the phones use.")
NO_PORT, PORT_REFUSED = Text("Phones cannot be served"), Text("The system refused {address}: {reason}.")
TRY_AGAIN = Text("Try again")

JUST_JOINED, FREE = Sense("plate", "Just joined"), Sense("an empty seat", "Free")
NEXT_ROUND = Sense("plate of someone who joins then", "Next round")
AWAY_COUNT, WATCHING_COUNT = Plural("{count} away", "{count} away"), Plural("{count} watching", "{count} watching")
ADD_COMPUTER, SET_UP, RESUME = Text("Add a computer player"), Text("Rules and seats"), Text("Back to the game")
LOCK, UNLOCK, TURN_OFF = Text("Lock the room"), Text("Unlock the room"), Text("Turn phones off")
TURN_OFF_QUESTION = Text("Turn phones off?")
ALL_MUST_SCAN = Text("Everyone would have to scan a new code. In a game, they play on at the table.")

ON_PHONE, ON_PHONE_AWAY = Text("{name} plays on a phone."), Text("{name}’s phone is away.")
AT_TABLE, BY_COMPUTER = Text("{name} plays at the table."), Text("The computer plays this seat.")
PLAY_AT_TABLE, PLAY_ON_PHONE = Text("Play at the table"), Text("Play on the phone")
TO_COMPUTER, REMOVE_PHONE, FREE_SEAT = Text("Let the computer play"), Text("Remove the phone"), Text("Free the seat")
SHARE_A_PHONE, OFF_THE_PHONE = Text("{names} share a phone."), Text("Take only {name} off the phone")
WATCHERS, REMOVE_WATCHERS = Text("Watchers"), Text("Remove all watchers")
WATCHERS_SEE = Text("A watcher sees only what the table shows.")

CLAIM = Text("A phone asks to be {name}. Is that really {name}?")
CLAIM_FROM_PHONE = Text("Another phone asks to be {name}, whose own phone is still here.")
CLAIMS, LET_ALL_IN = Text("Phones ask to be {names}. Is that right?"), Text("Yes, give them the seats")
LET_IN, REFUSE = Text("Yes, give it the seat"), Sense("answer", "No")
PHONES_BACK = Text("Phones are on again. They will find the table by themselves.")
SCAN_AGAIN = Text("This computer’s address has changed. Open Phones in the menu, and scan the new code.")

NOT_CONNECTING, NO_PHONE_YET = Text("Not connecting?"), Text("No phone yet?")
ANOTHER_ADDRESS = Text("Try another address")
THIS_ADDRESS = Text("The table is at {address}, on the adapter “{adapter}”.")
ONLY_HERE = Text("This address can be reached only from this computer.")
CHECKS = (
    Text("Put the phone on the same Wi-Fi as this computer: not mobile data, and not a guest network."),
    Text("Turn off any VPN, on the phone and on this computer."),
    Text("If the browser warns that the page is not secure, choose to go on. The address begins with http, not https."),
)
# By Python's name for the system. Translators: use the names that each system has in your language.
FIREWALL = {
    "win32": Text(
        "In Windows Security, allow Chase the Ace through the firewall, and make this Wi-Fi a private network."
    ),
    "darwin": Text("In System Settings, under Network and Firewall, allow incoming connections for the game."),
    "linux": Text("If a firewall is on, open TCP port {port}. With ufw: sudo ufw allow {port}/tcp"),
}
CHECK_WIFI = Text("Check that the phone is on the same Wi-Fi.")
