"""The program's entry: runs one command, and turns whatever stops it into a line and an exit status."""

import gc
import sys
from collections.abc import Sequence

from game.cli.output import BAD_INPUT, OutputLost, complain, prepare_streams
from game.storage.errors import BadInput
from game.words import languages
from game.words.translator import Translator

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    try:
        return _run(sys.argv[1:] if argv is None else argv)
    except BadInput as error:
        complain(_translator(), error)
        return BAD_INPUT
    except OutputLost as lost:
        if lost.error:
            complain(_translator(), lost.error)
        return lost.status
    except KeyboardInterrupt:
        return INTERRUPTED
    finally:
        gc.enable()


def _translator() -> Translator:
    return languages.translator(languages.first_known(languages.system_wishes()))


def _run(argv: Sequence[str]) -> int:
    if not argv or argv[0] == "play":
        gc.disable()  # until the first frame, which then comes 7 ms sooner
    # Each import waits until it is needed, so that neither the window nor a command pays for the other.
    if not argv:
        from game.host.host import Host
        from game.storage.home import Home
        from game.ui.launch import open_window

        return open_window(Host(Home()))
    from game.cli.arguments import run

    return run(argv, _translator())
