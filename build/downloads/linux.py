"""The downloads for Linux: an archive and a Debian package."""

import platform
import re
import shutil
import sys
import tarfile
from pathlib import Path

from downloads import icons
from downloads.freeze import freeze
from downloads.product import NAME, VERSION, fill, put
from downloads.tools import BuildError, require, run


def build(work: Path) -> list[Path]:
    """Make both downloads in the work folder."""
    if sys.platform != "linux":
        raise BuildError("the downloads for Linux are built on Linux")
    require("objdump", "strip", "dpkg-deb")
    folder = freeze([sys.executable], work)
    put(folder / "README.txt", fill("linux.txt", glibc=glibc_needed(folder)))
    print(f"This build needs glibc {glibc_needed(folder)} or later.")
    return [archive(folder, work), deb(folder, work)]


def glibc_needed(folder: Path) -> str:
    """The newest version of glibc that any program or library asks for."""
    contents = (path.read_bytes() for path in folder.rglob("*") if path.is_file())
    versions = (version for data in contents for version in re.findall(rb"\0GLIBC_2\.(\d+)", data))
    return f"2.{max(map(int, versions))}"


def mode_for_all(mode: int) -> int:
    """Readable by everyone and writable by the owner alone, whatever the builder's umask."""
    return 0o755 if mode & 0o100 else 0o644


def archive(folder: Path, work: Path) -> Path:
    """The folder as a .tar.xz."""

    def anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid, member.gid, member.uname, member.gname = 0, 0, "root", "root"
        member.mode = mode_for_all(member.mode)
        return member

    stem = f"{NAME}-{VERSION}-linux-{platform.machine()}"
    with tarfile.open(work / f"{stem}.tar.xz", "w:xz") as tar:
        tar.add(folder, stem, filter=anonymous)
    return work / f"{stem}.tar.xz"


def deb(folder: Path, work: Path) -> Path:
    """The folder under /usr/lib, with a command, a menu entry and icons."""
    root, architecture = work / "deb", run("dpkg", "--print-architecture")
    share = root / "usr" / "share"
    shutil.copytree(folder, root / "usr" / "lib" / NAME, symlinks=True)
    (root / "usr" / "bin").mkdir()
    (root / "usr" / "bin" / NAME).symlink_to(f"../lib/{NAME}/{NAME}")
    put(share / "applications" / f"{NAME}.desktop", fill("menu-entry.desktop"))
    put(share / "doc" / NAME / "copyright", fill("copyright.txt", licence=(folder / "LICENSE.txt").read_text("utf-8")))
    put(share / f"icons/hicolor/scalable/apps/{NAME}.svg", icons.SVG.read_bytes())
    for size in icons.SIZES:
        put(share / f"icons/hicolor/{size}x{size}/apps/{NAME}.png", icons.png(size))
    kilobytes = sum(path.lstat().st_size for path in root.rglob("*")) // 1024
    control = fill("control.txt", architecture=architecture, kilobytes=kilobytes, glibc=glibc_needed(folder))
    put(root / "DEBIAN" / "control", control)
    for path in (root, *root.rglob("*")):
        path.chmod(mode_for_all(path.stat().st_mode))
    package = work / f"{NAME}_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, package)
    return package
