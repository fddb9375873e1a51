"""Try an installed copy of the game, far from the checkout: `python build/smoke.py COMMAND...`.

The window needs an X display with a window manager, xdotool and wmctrl.
"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlsplit

from downloads.product import ROOT, TITLE, VERSION
from downloads.tools import BuildError, run

PRESETS = sorted(path.stem for path in (ROOT / "config" / "rules").glob("*.yaml"))
LANGUAGES = sorted(path.stem for path in (ROOT / "assets" / "languages").glob("*.po"))
RECORD = "{format: 1, players: [Ann, Zoë], dealer: Zoë, rounds: [{deal: [2C, 9H], moves: [%s]}]}"
# The libraries for right-to-left text and for other fonts are loaded only when a name needs them.
FAR_NAME = "שרה 🎲"
PATIENCE = 120


def expect(holds: object, claim: str) -> None:
    """Stop unless a claim holds."""
    if not holds:
        raise BuildError(f"expected that {claim}")


def wait_until(holds: Callable[[], object], claim: str) -> None:
    """Try again until a claim holds, or patience runs out."""
    deadline = time.monotonic() + PATIENCE
    while not holds():
        expect(time.monotonic() < deadline, claim)
        time.sleep(0.1)


@dataclass(frozen=True)
class Copy:
    """The command that starts the game, an empty folder for its files, and its user's language."""

    command: Sequence[str]
    home: Path
    language: str = "en"

    def start(self, *arguments: str | Path) -> subprocess.Popen[bytes]:
        """Start the program, with its sound written to a file."""
        sound = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": "sound.raw"}
        env = {**os.environ, "CHASE_THE_ACE_HOME": str(self.home), "LANGUAGE": self.language, **sound}
        pipe = subprocess.PIPE
        return subprocess.Popen(
            [*self.command, *arguments], cwd=self.home, env=env, stdin=pipe, stdout=pipe, stderr=pipe
        )

    def ask(self, *arguments: str | Path) -> bytes:
        """What a command prints."""
        return finish(self.start(*arguments))

    def data(self, *arguments: str | Path) -> Any:
        """What a command prints as JSON."""
        return json.loads(self.ask(*arguments, "--json"))

    def expect_no_errors(self) -> None:
        """Stop if the program has logged anything."""
        logs = "".join(log.read_text("utf-8") for log in self.home.glob("logs/*"))
        expect(not logs, f"no error would be logged:\n{logs}")


def finish(process: subprocess.Popen[bytes]) -> bytes:
    """The output of a process that ends well."""
    try:
        output, errors = process.communicate(timeout=PATIENCE)
    finally:
        process.kill()
    expect(process.returncode == 0, f"{process.args!r} would succeed, but it said:\n{errors.decode(errors='replace')}")
    return output


def try_commands(game: Copy) -> None:
    """Every command, and every preset."""
    expect(VERSION.encode() in game.ask("--version"), f"the version is {VERSION}")
    listing = game.ask("rules")
    for preset in PRESETS:
        expect(preset.encode() in listing and game.data("rules", preset)["name"], f"{preset} is a preset")
    record = game.home / "récord ゲーム.yaml"
    record.write_text(RECORD % "swap, keep", "utf-8")
    expect(game.data("replay", record)["rounds"][0]["losers"] == ["Zoë"], "the player who is given the 2 loses")
    record.write_text(RECORD % "", "utf-8")
    expect(game.data("advise", record)["moves"]["swap"]["play"] > 0.9, "the coach swaps a 2")
    seats = game.data("simulate", "--seats", "expert,Mabel,book", "--games", "600", "--seed", "1")["seats"]
    expect(all(seat["wins"] > 0.2 for seat in seats), "every seat wins some simulated games")


def try_languages(game: Copy) -> None:
    """Each translation is there, and is used."""
    english = game.ask("rules", "classic")
    for language in LANGUAGES:
        expect(replace(game, language=language).ask("rules", "classic") != english, f"the rules are told in {language}")


def windows() -> list[str]:
    """The ids of the game's windows."""
    listing = subprocess.run(["wmctrl", "-l"], capture_output=True, text=True).stdout
    return [line.split()[0] for line in listing.splitlines() if TITLE in line]


def try_window(game: Copy) -> None:
    """A whole game by keyboard, in German, which must be heard, saved and closed cleanly."""
    game = replace(game, language="de")
    process = game.start("play", "--people", FAR_NAME, "--opponents", "1", "--seed", "1", "--speed", "fast")

    def is_open() -> bool:
        if process.poll() is not None:
            finish(process)
        return bool(windows())

    def play_on() -> bool:
        expect(is_open(), "the window stays open")
        game.expect_no_errors()
        if any(game.data("replay", record)["winners"] for record in game.home.glob("games/*.yaml")):
            return True
        run("xdotool", "key", "--delay", "300", "k", "Return")
        return False

    try:
        wait_until(is_open, "a window opens")
        wait_until(play_on, "the game is played to its end")
        run("wmctrl", "-i", "-c", windows()[0])
        finish(process)
    finally:
        process.kill()
    expect(any((game.home / "sound.raw").read_bytes()), "the game makes a sound")


def try_phone(game: Copy) -> None:
    """A French phone, on loopback, fetches the page, sits down, deals and is sent its card."""
    process = game.start("play", "--phones", "--listen", "127.0.0.1:0", "--opponents", "1")
    headers = {"Content-Type": "application/json", "Accept-Language": "fr"}

    def ask(path: str, body: object = None) -> bytes:
        phone.request("POST" if body else "GET", path, json.dumps(body) if body else None, headers)
        answer = phone.getresponse()
        expect(answer.status < 300, f"{path} would be served, but its status was {answer.status}")
        return answer.read()

    def own() -> Any:
        return json.loads(ask("/view")).get("table", {}).get("open", {})

    try:
        assert process.stdout
        address = urlsplit(process.stdout.readline().decode().strip())
        if not address.netloc:
            finish(process)
        expect(address.hostname == "127.0.0.1", "the address to join is printed")
        phone = HTTPConnection(address.netloc, timeout=PATIENCE)
        files = address.path, "/main.js", "/base.css", "/phrases", "/art/back.svg", "/fonts/serif.ttf"
        expect(all(map(ask, files)), "the page is whole")
        for path, body in ("/enter", {"code": address.path[1:]}), ("/act", {"do": "sit", "name": "Zoë"}):
            headers["Authorization"] = "Bearer " + json.loads(ask(path, body))["token"]
        wait_until(lambda: "Distribuer" in str(own()), "the phone has Deal, in French")
        ask("/act", {"do": "deal"})
        wait_until(lambda: own()["hand"], "the phone is dealt a card")
        wait_until(windows, "a window opens")
        run("wmctrl", "-i", "-c", windows()[0])
        finish(process)
    finally:
        process.kill()
    game.expect_no_errors()


def main() -> None:
    """Try the copy that the arguments start."""
    command = [str(Path(word).absolute()) if Path(word).is_file() else word for word in sys.argv[1:]]
    if not command:
        sys.exit(__doc__)
    try:
        for trial in (try_commands, try_languages, try_window, try_phone):
            with TemporaryDirectory() as home:
                trial(Copy(command, Path(home)))
    except BuildError as error:
        sys.exit(f"smoke.py: {error}")
    print(f"{command[-1]}: the commands, the languages, the window and a phone work")


if __name__ == "__main__":
    main()
