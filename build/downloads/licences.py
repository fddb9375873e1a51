"""The licence of every bundled part, chosen by the files that the bundle really holds."""

import shutil
from pathlib import Path, PurePath
from typing import NamedTuple

from downloads.product import BUILD, NAME, ROOT, fill, put
from downloads.tools import BuildError

TEXTS = BUILD / "licences"
NEED_A_LICENCE = "*.so *.so.* *.dll *.pyd *.ttf *.otf"


class Part(NamedTuple):
    """Someone else's work: its name, its text in build/licences, and patterns for the paths that hold it."""

    name: str
    text: str
    files: str


PYTHON_FILES = "libpython3* python3*.dll lib-dynload/* _internal/*.pyd libffi* ffi*.dll libexpat* libmpdec*"
PARTS = [
    Part("Python, with expat, libffi and libmpdec", "python", PYTHON_FILES),
    Part("PyInstaller's loader", "pyinstaller", f"{NAME} {NAME}.exe"),
    Part("NSIS, in the installer", "nsis", f"{NAME}.exe"),
    Part("Microsoft Visual C++ runtime", "visual-c-runtime", "vcruntime*"),
    Part("platformdirs", "platformdirs", f"{NAME} {NAME}.exe"),
    Part("PyYAML", "pyyaml", f"{NAME} {NAME}.exe"),
    Part("Waitress", "waitress", f"{NAME} {NAME}.exe"),
    Part("qrcode", "qrcode", f"{NAME} {NAME}.exe"),
    Part("ifaddr", "ifaddr", f"{NAME} {NAME}.exe"),
    Part("python-bidi, from https://github.com/MeirKriheli/python-bidi", "lgpl-3", "bidi/*.so bidi/*.pyd"),
    Part("unicode-bidi, PyO3 and the other Rust crates in python-bidi", "apache-2.0", "bidi/*.so bidi/*.pyd"),
    Part("LibYAML", "libyaml", "yaml/_yaml.* libyaml*"),
    Part("Source Sans Pro", "source-sans", "sourcesanspro-*"),
    Part("Source Serif Pro", "source-serif", "sourceserifpro-*"),
    Part("pygame-ce, from https://pyga.me", "lgpl-2.1", "pygame/*.so pygame/*.pyd _sdl2/*"),
    Part("SDL", "sdl", "*sdl2[.-]*"),
    Part("SDL_image", "sdl-image", "*sdl2_image*"),
    Part("SDL_mixer", "sdl-mixer", "*sdl2_mixer*"),
    Part("SDL_ttf", "sdl-ttf", "*sdl2_ttf*"),
    Part("FreeType", "freetype", "*sdl2_ttf* libfreetype* freetype.dll"),
    Part("HarfBuzz", "harfbuzz", "*sdl2_ttf* libharfbuzz*"),
    Part("Brotli", "brotli", "libbrotli*"),
    Part("zlib", "zlib", "zlib*.dll libpng*"),
    Part("libpng", "libpng", "libpng*"),
    Part("libjpeg-turbo", "libjpeg-turbo", "libjpeg*"),
    Part("LibTIFF", "libtiff", "libtiff*"),
    Part("libwebp", "libwebp", "libwebp* libsharpyuv*"),
    Part("FLAC", "flac", "libflac*"),
    Part("FluidSynth, from https://www.fluidsynth.org", "lgpl-2.1", "libfluidsynth*"),
    Part("libsndfile, from https://libsndfile.github.io/libsndfile", "lgpl-2.1", "libsndfile*"),
    Part("mpg123, from https://www.mpg123.de", "lgpl-2.1", "libmpg123*"),
    Part("Ogg and Vorbis", "ogg-vorbis", "libogg* libvorbis*"),
    Part("Opus", "opus", "libopus-*"),
    Part("opusfile", "opusfile", "libopusfile*"),
    Part("WavPack", "wavpack", "libwavpack*"),
    Part("libxmp", "libxmp", "libxmp*"),
]


def matches(path: str, patterns: str) -> bool:
    """Whether the end of a path fits one of the patterns, in any letter case."""
    return any(PurePath(path.lower()).match(pattern) for pattern in patterns.split())


def add(folder: Path) -> None:
    """Put our licence and each part's in the program's folder; a library or font of unknown origin is an error."""
    paths = [path.relative_to(folder).as_posix() for path in folder.rglob("*")]
    parts = [part for part in PARTS if any(matches(path, part.files) for path in paths)]
    known = " ".join(part.files for part in parts)
    if unknown := [path for path in paths if matches(path, NEED_A_LICENCE) and not matches(path, known)]:
        raise BuildError(f"no licence in build/downloads/licences.py for {', '.join(sorted(unknown))}")
    index = "\n".join(f"{part.text + '.txt':22}{part.name}" for part in parts)
    put(folder / "licences" / "README.txt", fill("licences.txt", parts=index))
    for part in parts:
        shutil.copy(TEXTS / f"{part.text}.txt", folder / "licences")
    shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
