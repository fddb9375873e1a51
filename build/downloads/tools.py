"""Running the outside programs that a build needs."""

import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path


class BuildError(Exception):
    """The build cannot go on, for a reason that its message gives."""


def require(*programs: str) -> None:
    """Stop before the slow steps if a program is missing."""
    if missing := [program for program in programs if not shutil.which(program)]:
        raise BuildError(f"not on the PATH: {', '.join(missing)} (see docs/packaging.md)")


def run(*command: str | Path, env: Mapping[str, str] | None = None) -> str:
    """Run a program and return what it printed, which is shown only if it fails."""
    # Python under wine cannot start on a terminal or a file, so all three streams are given.
    done = subprocess.run(command, env=env, input="", capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise BuildError(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout.strip()
