"""The real program on rough consoles."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli.main import main

EXAMPLE = str(Path(__file__).parents[1] / "examples" / "classic.yaml")


def program(*argv, stdout=subprocess.PIPE, **environment):
    command = [sys.executable, "-m", "game", *argv]
    return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, env=os.environ | environment, check=False)


def test_the_commands_do_not_import_pygame():
    for argv in (["rules"], ["replay", EXAMPLE]):
        done = program(*argv, PYTHONPROFILEIMPORTTIME="1")
        assert (done.returncode, b"pygame" in done.stderr) == (0, False)


def test_an_odd_home_in_the_c_locale(home):
    folder = home / "Zoë の home" / "rules"
    folder.mkdir(parents=True)
    (folder / "金曜日 à deux.yaml").write_text("refuse_with: 2♣", encoding="utf-8")
    done = program("rules", "金曜日 à deux", "--json", LC_ALL="C", CHASE_THE_ACE_HOME=str(folder.parent))
    assert json.loads(done.stdout)["name"] == "金曜日 à deux"


def test_a_console_that_cannot_print_a_suit_sign(tmp_path):
    (tmp_path / "ours.yaml").write_text("name: Zoë's 2♣ 金", encoding="utf-8")
    out = program("rules", str(tmp_path / "ours.yaml"), PYTHONIOENCODING="cp437").stdout.decode("cp437")
    assert out.startswith("Zoë's 2C \\u91d1")
    assert 'calls "Swap"' in out


def test_no_output_streams(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert [main(argv) for argv in (["rules"], ["--help"], ["rules", "nonesuch"])] == [0, 0, 2]


def test_a_closed_pipe_ends_the_command_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = program("replay", EXAMPLE, stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_to_a_full_disk_is_reported():
    with Path("/dev/full").open("wb") as full:
        done = program("rules", stdout=full)
    assert (done.returncode, done.stderr.count(b"\n"), b"could not be written" in done.stderr) == (1, 1, True)
