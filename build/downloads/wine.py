"""The Windows program, built on Linux by a Windows Python under wine."""

import os
import sys
from importlib.metadata import version
from pathlib import Path

from packaging.requirements import Requirement

from downloads.freeze import freeze
from downloads.product import PROJECT
from downloads.tools import require, run

PYTHON = "3.13"
# PyInstaller needs these on Windows, but pip decides that by the system that it runs on.
WINDOWS_ONLY = ("pefile", "pywin32-ctypes")


def install_python(prefix: Path) -> None:
    """Fetch Python for Windows, with the same versions of the libraries as are installed here."""
    source = ("--override-channels", "--channel", "conda-forge", "--platform", "win-64")
    run("micromamba", "create", "--yes", *source, "--prefix", prefix, f"python={PYTHON}")
    # `platform` does without this module, whose queries crash wine 8.
    (prefix / "DLLs" / "_wmi.pyd").unlink()
    names = [Requirement(line).name for line in PROJECT["dependencies"] + PROJECT["optional-dependencies"]["package"]]
    wheels = ("--platform", "win_amd64", "--python-version", PYTHON, "--only-binary", ":all:", "--no-compile")
    pins = (f"{name}=={version(name)}" for name in names)
    run(sys.executable, "-m", "pip", "install", *wheels, "--target", prefix / "Lib/site-packages", *pins, *WINDOWS_ONLY)


def freeze_under_wine(work: Path) -> Path:
    """Make the program's folder, in a wine prefix that lasts for this build only."""
    require("wine", "wineserver", "micromamba")
    prefix = work / "python"
    install_python(prefix)
    env = {
        **os.environ,
        "WINEPREFIX": str(work / "wine"),
        "WINEPATH": f"Z:{prefix};Z:{prefix}/Library/bin",
        "WINEDEBUG": "-all",
        # Or a new prefix offers to download Mono and Gecko, and adds entries to the builder's own menus.
        "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=",
    }
    try:
        return freeze(["wine", prefix / "python.exe"], work, env)
    finally:
        run("wineserver", "--wait", env=env)
