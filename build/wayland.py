"""Try a copy of the game under headless Wayland: `python build/wayland.py PROGRAM`. It needs sway and grim."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from downloads.tools import BuildError, require, run
from smoke import Copy, expect, finish, wait_until

SWAY_SETTINGS = "xwayland disable\ndefault_border none\noutput * resolution 1280x720\n"
HEADLESS = {"WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman", "WLR_LIBINPUT_NO_DEVICES": "1"}


@contextmanager
def compositor(folder: Path) -> Iterator[None]:
    """Make a new sway this process's only display."""
    user, group = ("nobody", "nogroup") if os.geteuid() == 0 else (None, None)  # sway will not run as root
    if user:
        shutil.chown(folder, user)
    (folder / "settings").write_text(SWAY_SETTINGS)
    (folder / "settings").chmod(0o644)
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        os.environ.pop(name, None)
    os.environ.update(HEADLESS, XDG_RUNTIME_DIR=str(folder), SWAYSOCK=str(folder / "sway"))
    with subprocess.Popen(["sway", "--config", folder / "settings"], user=user, group=group) as sway:
        try:
            wait_until(lambda: sway.poll() is not None or (folder / "sway").exists(), "sway starts")
            expect(sway.poll() is None, "sway keeps running")
            os.environ.update(WAYLAND_DISPLAY=next(folder.glob("wayland-?")).name, SDL_VIDEODRIVER="wayland")
            yield
        finally:
            sway.terminate()


def felt_share() -> float:
    """How much of the screen is green."""
    picture = subprocess.run(["grim", "-s", "0.1", "-t", "ppm", "-"], capture_output=True, check=True).stdout
    pixels = picture.split(b"\n", 3)[3]
    colours = list(zip(pixels[0::3], pixels[1::3], pixels[2::3], strict=True))
    return sum(green > red + 20 and green > blue for red, green, blue in colours) / len(colours)


def try_table(game: Copy) -> None:
    """The compositor shows the table, and the window closes cleanly."""
    process = game.start("play", "--seed", "1")

    def shows_table() -> bool:
        if process.poll() is not None:
            finish(process)
        game.expect_no_errors()
        return felt_share() > 0.2

    try:
        wait_until(shows_table, "the table is drawn")
        run("swaymsg", "kill")
        finish(process)
    finally:
        process.kill()


def main() -> None:
    """Try the program that the argument names."""
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    try:
        require("sway", "swaymsg", "grim")
        with TemporaryDirectory() as sockets, TemporaryDirectory() as home, compositor(Path(sockets)):
            try_table(Copy([str(Path(sys.argv[1]).absolute())], Path(home)))
    except BuildError as error:
        sys.exit(f"wayland.py: {error}")
    print(f"{sys.argv[1]}: the table is drawn under Wayland")


if __name__ == "__main__":
    main()
