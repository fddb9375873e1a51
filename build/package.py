"""Build the downloads into dist/: `python build/package.py [linux|windows]`."""

import argparse
import hashlib
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from catalogues.compiling import compile_all
from downloads import linux, windows
from downloads.product import ROOT, put
from downloads.tools import BuildError

SYSTEMS = {"linux": linux.build, "windows": windows.build}
MOST_MEGABYTES = 25


def publish(download: Path, dist: Path) -> None:
    """Move a download to dist/ with its checksum, unless it is too big."""
    megabytes = download.stat().st_size / 1e6
    if megabytes > MOST_MEGABYTES:
        raise BuildError(f"{download.name} is {megabytes:.1f} MB; a download may be {MOST_MEGABYTES} MB at most")
    put(dist / f"{download.name}.sha256", f"{hashlib.sha256(download.read_bytes()).hexdigest()}  {download.name}\n")
    print(f"{shutil.move(download, dist / download.name)}  {megabytes:.1f} MB")


def main() -> None:
    """Build for the system named, or for this one."""
    parser = argparse.ArgumentParser(description="Build the downloads into dist/.")
    parser.add_argument("system", nargs="?", choices=SYSTEMS, default="windows" if sys.platform == "win32" else "linux")
    build = SYSTEMS[parser.parse_args().system]
    compile_all()
    try:
        with TemporaryDirectory() as work:
            for download in build(Path(work)):
                publish(download, ROOT / "dist")
    except BuildError as error:
        sys.exit(f"{parser.prog}: {error}")


if __name__ == "__main__":
    main()
