"""Let the tests import the scripts in build/ as they import each other; `build` itself names a package on PyPI."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[2] / "build"))
