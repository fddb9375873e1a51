"""The program's folder, which every download holds."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from downloads import licences
from downloads.product import BUILD, NAME
from downloads.tools import run


def freeze(python: Sequence[str | Path], work: Path, env: Mapping[str, str] = os.environ) -> Path:
    """Run PyInstaller with this Python, keeping all its scratch files in the work folder, and add the licences."""
    folders = ("--distpath", work, "--workpath", work / "scratch")
    env = {**env, "PYINSTALLER_CONFIG_DIR": str(work / "cache")}
    run(*python, "-m", "PyInstaller", "--log-level", "WARN", *folders, BUILD / "program.spec", env=env)
    licences.add(work / NAME)
    return work / NAME
