"""The downloads for Windows: an archive and an installer."""

import re
import sys
import zipfile
from pathlib import Path

from downloads import icons
from downloads.freeze import freeze
from downloads.product import BUILD, FACTS, NAME, VERSION, fill, put
from downloads.tools import require, run
from downloads.wine import freeze_under_wine

STEM = f"{NAME}-{VERSION}-windows-x86_64"
# Windows wants exactly four numbers beside the version's text.
NUMBERS = (*map(int, re.findall(r"\d+", VERSION)[:3]), 0, 0, 0)[:4]


def build(work: Path) -> list[Path]:
    """Make both downloads in the work folder."""
    require("makensis")
    put(work / "icon.ico", icons.ico())
    put(work / "version.txt", fill("version.txt", numbers=NUMBERS))
    folder = freeze([sys.executable], work) if sys.platform == "win32" else freeze_under_wine(work)
    put(folder / "README.txt", fill("windows.txt"))
    return [archive(folder, work), installer(folder, work)]


def archive(folder: Path, work: Path) -> Path:
    """The folder as a .zip."""
    with zipfile.ZipFile(work / f"{STEM}.zip", "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as file:
        for path in sorted(folder.rglob("*")):
            file.write(path, STEM / path.relative_to(folder))
    return work / f"{STEM}.zip"


def installer(folder: Path, work: Path) -> Path:
    """The folder in a setup program."""
    output = work / f"{STEM}-setup.exe"
    put(work / "panel.bmp", icons.panel())
    paths = {"folder": folder, "icon": work / "icon.ico", "panel": work / "panel.bmp", "output": output}
    details = {**FACTS, **paths, "numbers": ".".join(map(str, NUMBERS))}
    run("makensis", "-WX", *(f"-D{key.upper()}={value}" for key, value in details.items()), BUILD / "installer.nsi")
    return output
