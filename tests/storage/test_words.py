"""Whatever the stores report has a sentence."""

import subprocess
import sys

from game.storage.notices import Notice
from game.storage.problems import Part, Problem
from game.words import file_errors, notices


def test_every_code_has_its_sentence():
    assert (set(file_errors.SENTENCES), set(notices.SENTENCES)) == ({*Part, *Problem}, set(Notice))


def test_a_pyyaml_without_libyaml_is_named():
    script = "import sys; sys.modules['yaml._yaml'] = None; from game.cli.main import main; sys.exit(main(['rules']))"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=False)
    assert (done.returncode, done.stderr.count(b"\n"), b"without libyaml" in done.stderr) == (2, 1, True)
