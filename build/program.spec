"""PyInstaller's recipe for the program's folder; build/package.py runs it."""

import sys
from pathlib import Path

sys.path[:0] = [SPECPATH, str(Path(SPECPATH).parent)]

from downloads import contents
from downloads.product import BUILD, NAME, ROOT, TITLE

found = Analysis(
    [str(BUILD / "launcher.py")],
    pathex=[str(ROOT)],
    hiddenimports=contents.modules(),
    datas=contents.data(),
    excludes=contents.UNUSED_MODULES,
    noarchive=True,  # plain .pyc files load faster than a compressed archive
)
files = [entry for entry in found.binaries + found.datas if contents.is_used(entry[0])]

# PyInstaller's hooks would slow every start. The launcher imports the one for workers when it needs it.
*hooks, launcher = found.scripts
archive = PYZ([(name, path, "PYMODULE") for name, path, _ in hooks])


def program(name, **details):
    return EXE(archive, [launcher], name=name, exclude_binaries=True, upx=False, **details)


if sys.platform == "win32":
    resources = {"icon": str(Path(DISTPATH, "icon.ico")), "version": str(Path(DISTPATH, "version.txt"))}
    programs = [program(TITLE, console=False, **resources), program(NAME, **resources)]
else:
    programs = [program(NAME)]

COLLECT(*programs, files, name=NAME, strip=sys.platform == "linux", upx=False)
