"""The steps of a build, on a stand-in for the program's folder; .ci/run builds and tries the real one."""

import hashlib
import io
import shutil
import struct
import subprocess
import sys
import tarfile
import zipfile
from importlib.machinery import PathFinder
from pathlib import Path

import package
import pygame
import pytest
from downloads import contents, icons, licences, linux, windows
from downloads.product import ROOT, VERSION, put
from downloads.tools import BuildError, require, run

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="the downloads for Linux are built on Linux")


@pytest.fixture
def folder(tmp_path):
    """A program built by someone whose umask lets nobody else read it."""
    folder = tmp_path / "chase-the-ace"
    put(folder / "chase-the-ace", b"\x7fELF\0GLIBC_2.2.5\0GLIBC_2.9\0")
    put(folder / "_internal/pygame_ce.libs/libSDL2-2-50d1.so.0", b"\x7fELF\0GLIBC_2.17\0GLIBC_2.3\0")
    licences.add(folder)
    for path in folder.rglob("*"):
        path.chmod(0o700 if path.is_dir() or path.name == "chase-the-ace" else 0o600)
    return folder


def test_a_download_is_published_with_its_checksum(tmp_path):
    put(tmp_path / "game.zip", b"cards")
    package.publish(tmp_path / "game.zip", tmp_path / "dist")
    assert (tmp_path / "dist/game.zip").read_bytes() == b"cards"
    assert (tmp_path / "dist/game.zip.sha256").read_text() == f"{hashlib.sha256(b'cards').hexdigest()}  game.zip\n"


def test_a_download_over_25_megabytes_is_refused(tmp_path):
    put(tmp_path / "game.zip", bytes(25_000_001))
    with pytest.raises(BuildError, match="25 MB at most"):
        package.publish(tmp_path / "game.zip", tmp_path / "dist")
    assert not (tmp_path / "dist").exists()


def test_a_missing_tool_is_named():
    with pytest.raises(BuildError, match="not on the PATH: no-such-tool "):
        require(sys.executable, "no-such-tool")


def test_a_tool_that_fails_stops_the_build_with_its_own_words():
    with pytest.raises(BuildError, match="OUT OF INK"):
        run(sys.executable, "-c", "raise SystemExit('out of ink'.upper())")


def test_a_bundle_gets_the_licences_of_what_it_holds_and_no_others(folder):
    names = {path.stem for path in (folder / "licences").iterdir()}
    assert names == {"README", "sdl", "pyinstaller", "pyyaml", "platformdirs", "waitress", "qrcode", "ifaddr"}
    assert "Sam Lantinga" in (folder / "licences/sdl.txt").read_text()
    assert "MIT License" in (folder / "LICENSE.txt").read_text()


@pytest.mark.parametrize("stranger", ["libstranger.so.1", "Stranger.DLL", "stranger/core.pyd", "pygame/stranger.ttf"])
def test_a_library_or_font_without_a_licence_stops_the_build(folder, stranger):
    put(folder / "_internal" / stranger, b"")
    with pytest.raises(BuildError, match=stranger):
        licences.add(folder)


def test_every_part_has_a_text_and_every_text_a_part():
    assert {part.text for part in licences.PARTS} == {path.stem for path in licences.TEXTS.iterdir()}


def test_the_glibc_needed_is_the_newest_that_any_file_names(folder):
    assert linux.glibc_needed(folder) == "2.17"


@on_linux
def test_the_linux_archive_is_one_folder_that_anyone_can_run(folder, tmp_path):
    with tarfile.open(linux.archive(folder, tmp_path)) as tar:
        top, *members = tar.getmembers()
    assert top.name.startswith(f"chase-the-ace-{VERSION}-linux-")
    modes = {Path(member.name).relative_to(top.name).as_posix(): member.mode for member in members}
    assert (modes["chase-the-ace"], modes["_internal"], modes["LICENSE.txt"]) == (0o755, 0o755, 0o644)


@pytest.mark.skipif(not shutil.which("dpkg-deb"), reason="needs dpkg-deb")
def test_the_deb_has_a_command_a_menu_entry_and_icons(folder, tmp_path):
    deb, usr = linux.deb(folder, tmp_path), tmp_path / "installed/usr"
    subprocess.run(["dpkg-deb", "--extract", deb, usr.parent], check=True)
    assert "libc6 (>= 2.17)" in run("dpkg-deb", "--field", deb, "Depends")
    assert (usr / "bin/chase-the-ace").stat().st_mode & 0o777 == 0o755
    entry = (usr / "share/applications/chase-the-ace.desktop").read_text().splitlines()
    assert {"Name=Chase the Ace", "Exec=chase-the-ace", "Icon=chase-the-ace"} <= set(entry)
    assert pygame.image.load(usr / "share/icons/hicolor/48x48/apps/chase-the-ace.png").size == (48, 48)


def test_the_windows_archive_is_one_folder(folder, tmp_path):
    with zipfile.ZipFile(windows.archive(folder, tmp_path)) as file:
        assert {name.split("/")[0] for name in file.namelist()} == {f"chase-the-ace-{VERSION}-windows-x86_64"}


def test_each_entry_of_the_windows_icon_leads_to_a_picture_of_its_size():
    ico, sizes = icons.ico(), []
    for entry in range(struct.unpack_from("<H", ico, 4)[0]):
        width, length, offset = struct.unpack_from("<B7xII", ico, 6 + 16 * entry)
        sizes.append(pygame.image.load(io.BytesIO(ico[offset : offset + length])).width)
        assert sizes[-1] == (width or 256)
    assert {16, 32, 48, 256} <= set(sizes)


def test_commands_that_are_imported_by_name_are_bundled():
    assert {"game.cli.play", "game.cli.replay"} <= set(contents.modules())


def test_the_build_folder_does_not_hide_the_package_of_that_name(tmp_path):
    put(tmp_path / "build/__init__.py", "")
    assert Path(PathFinder.find_spec("build", [str(ROOT), str(tmp_path)]).origin).parent == tmp_path / "build"


def test_the_wheel_has_the_compiled_translations_and_not_their_sources():
    builder = pytest.importorskip("hatchling.builders.wheel").WheelBuilder(str(ROOT))
    endings = {Path(file.distribution_path).suffix for file in builder.recurse_included_files()}
    assert endings & {".mo", ".po"} == {".mo"}
