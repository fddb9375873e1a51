"""Times a desktop program from outside, on a private Xvfb whose pixels can be read. Linux only."""

import mmap
import os
import signal
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def running(command, **options):
    process = subprocess.Popen(command, start_new_session=True, stderr=subprocess.DEVNULL, **options)
    try:
        yield process
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


class Desk:
    def __init__(self, display, folder, size, pixels):
        self.size, self.pixels = size, pixels
        self.env = os.environ | {"DISPLAY": display, "HOME": folder, "XDG_RUNTIME_DIR": folder}
        self.env |= {"CHASE_THE_ACE_HOME": folder, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}

    def sample(self):
        """Some rows across the middle of the screen."""
        width, height = self.size
        rows = range(height // 5, height * 9 // 10, 12)
        return b"".join(self.pixels[y * width * 4 : (y + 1) * width * 4] for y in rows)

    def xdotool(self, *words):
        return subprocess.run(
            ["xdotool", *map(str, words)], env=self.env, check=True, capture_output=True, text=True
        ).stdout

    def focus(self):
        """Give the game the keyboard, in the top left corner, as a window manager would."""
        window = self.xdotool("search", "--sync", "--class", "chase-the-ace").split()[0]
        self.xdotool("windowfocus", window, "windowmove", window, 0, 0)
        time.sleep(1)
        return window

    def delay(self, key):
        """Milliseconds from a key to the first picture that shows it; None if none does."""
        before = self.sample()
        self.xdotool("keydown", "--delay", 0, key)
        began = time.perf_counter()
        while (same := self.sample() == before) and time.perf_counter() < began + 1:
            time.sleep(0.001)
        ended = time.perf_counter()
        self.xdotool("keyup", key)
        return None if same else 1000 * (ended - began)

    def watch(self, seconds):
        """Each new picture in a stretch of time, with when it came."""
        began, seen = time.perf_counter(), [(0, self.sample())]
        while (now := time.perf_counter() - began) < seconds:
            if (sample := self.sample()) != seen[-1][1]:
                seen.append((now, sample))
            time.sleep(0.002)
        return seen[1:]

    def start_time(self, command):
        """Seconds to the first picture with most of the colours that it has in the end."""
        with running(command, env=self.env, stdout=subprocess.DEVNULL):
            seen = self.watch(1.2)
        colours = [(when, len(set(memoryview(sample).cast("I")[::5]))) for when, sample in seen]
        time.sleep(0.1)
        return next(when for when, count in colours if count > 0.6 * colours[-1][1])


@contextmanager
def desk(width=1920, height=1080):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        command = f"Xvfb -displayfd 1 -screen 0 {width}x{height}x24 -nolisten tcp -noreset -nocursor -fbdir {folder}"
        with running(command.split(), stdout=subprocess.PIPE, text=True) as server:
            display = f":{server.stdout.readline().strip()}"
            with Path(folder, "Xvfb_screen0").open("rb") as file:
                pixels = memoryview(mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ))[-width * height * 4 :]
            yield Desk(display, folder, (width, height), pixels)


def _session(leader):
    """The folder in /proc of each process that the leader started."""
    for path in Path("/proc").glob("[0-9]*/stat"):
        try:
            fields = path.read_text().rpartition(")")[2].split()
        except OSError:
            continue
        if int(fields[3]) == leader:
            yield path.parent


def megabytes(process):
    pages = sum(int((folder / "statm").read_text().split()[1]) for folder in _session(process.pid))
    return pages * mmap.PAGESIZE / 2**20


def idle_percent(process, seconds=10):
    def nanoseconds():
        threads = (path for folder in _session(process.pid) for path in folder.glob("task/*/schedstat"))
        return {path: int(path.read_text().split()[0]) for path in threads}

    before = nanoseconds()
    time.sleep(seconds)
    return 100 * sum(used - before.get(path, 0) for path, used in nanoseconds().items()) / 1e9 / seconds
