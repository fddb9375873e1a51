"""`simulate`."""

import json
import os
import signal
import subprocess
import sys

import pytest

from game.cli.main import main


def test_it_reports_each_seat_in_order_and_a_seed_repeats_it(capsys):
    argv = [
        "simulate",
        "--rules",
        "le-her",
        "--seats",
        "Expert, colonel,book",
        "--games",
        "30",
        "--seed",
        "2",
        "--json",
    ]
    assert main(argv) == main(argv) == 0
    out, errors = capsys.readouterr()
    first, second = map(json.loads, out.splitlines())
    assert (first, errors) == (second, "")
    assert (first["games"], [seat["seat"] for seat in first["seats"]]) == (30, ["expert", "The Colonel", "book"])
    assert sum(seat["wins"] for seat in first["seats"]) == pytest.approx(1, abs=1e-5)
    assert 1 <= first["rounds"] <= 2


def test_in_words_it_gives_the_seed_that_it_drew(capsys):
    assert main(["simulate", "--seats", "book,book", "--games", "1"]) == 0
    assert "from seed " in capsys.readouterr().out


@pytest.mark.parametrize(
    ("seats", "complaint"),
    [
        ("book", "2 to 20 seats"),
        ("book," * 20 + "book", "not 21"),
        ("book,exprt", '"expert"'),
        ("book,,book", "nothing"),
    ],
)
def test_bad_seats_are_refused(capsys, seats, complaint):
    assert main(["simulate", "--seats", seats]) == 2
    out, errors = capsys.readouterr()
    assert (out, errors.count("\n")) == ("", 1)
    assert complaint in errors


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_gets_a_progress_bar_and_ctrl_c_stops_every_process_quietly():
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "game", "simulate", "--seats", "book,book", "--games", "100000000"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=terminal,
        start_new_session=True,
        # A test run in the background would pass on its own deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as program:
        try:
            shown = os.read(screen, 999)
        finally:
            os.killpg(program.pid, signal.SIGINT)
        # The pipe ends only when the last worker has gone.
        assert program.communicate(timeout=60)[0] == b""
    os.write(terminal, b".")
    shown += os.read(screen, 9999)
    os.close(screen)
    os.close(terminal)
    assert program.returncode == 130
    assert b"0% of 100,000,000 games" in shown
    assert b"Traceback" not in shown
