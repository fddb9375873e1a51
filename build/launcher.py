"""Where the packaged programs start, and where they start again as the workers of `simulate`."""

import sys
from importlib import import_module

from game.cli.main import main

if {"--multiprocessing-fork", "-c"} & set(sys.argv):
    import_module("pyi_rth_multiprocessing")
    import_module("multiprocessing").freeze_support()
sys.exit(main())
