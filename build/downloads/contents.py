"""What goes into the program's folder and what stays out; read by PyInstaller, through build/program.spec."""

from pathlib import PurePath

from downloads.product import ROOT
from game.ui.paint.fonts import FACES

# Modules that something imports, but only if they are there or on a path that the game never takes.
UNUSED_MODULES = [
    *("numpy", "OpenGL", "setuptools", "pkg_resources", "PIL", "png", "lxml", "colorama", "typing_extensions"),
    *(f"pygame.{name}" for name in ("_debug", "ftfont", "macosx", "sndarray", "surfarray")),
    *("_hashlib", "_ssl", "ssl", "_bz2", "bz2", "_lzma", "lzma", "_zstd", "_uuid", "_wmi", "readline", "curses"),
    *("asyncio", "doctest", "ftplib", "http", "pdb", "pydoc", "sqlite3", "tarfile", "tkinter", "unittest", "xml"),
]

UNUSED_FILES = [
    # Every Linux desktop has these, and its graphics drivers would fail on an older copy of ours.
    *("libstdc++.so*", "libgcc_s.so*", "libz.so*"),
    # Part of Windows since version 10.
    *("api-ms-win-*.dll", "ucrtbase.dll"),
    # SDL for Windows loads these only for music and pictures in formats that the game does not use.
    *("libjpeg-*.dll", "libogg-*.dll", "libopus*.dll", "libtiff-*.dll", "libwavpack-*.dll", "libwebp*.dll"),
    *("libxmp.dll", "portmidi.dll"),
    # Second copies of those in the top folder.
    "pygame/*.dll",
    # pygame's default font.
    "freesansbold.ttf",
    # The translations' sources; the game reads their compiled form.
    "*.po",
]


def modules() -> list[str]:
    """All of the game's modules, since some are imported only when they are needed."""
    paths = sorted((ROOT / "game").rglob("*.py"))
    return [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in paths if not path.stem.startswith("__")]


def data() -> list[tuple[str, str]]:
    """The assets, presets and fonts, each with its folder in the bundle, laid out as pip would."""
    fonts = [(str(path), "/".join(path.parent.parts[-2:])) for path in FACES.values()]
    return [(str(ROOT / folder), f"game/{folder}") for folder in ("assets", "config")] + fonts


def is_used(path: str) -> bool:
    """Whether a file that PyInstaller found belongs in the bundle."""
    return not any(PurePath(path.lower()).match(pattern) for pattern in UNUSED_FILES)
