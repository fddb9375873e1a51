"""Disks that fail."""

import errno
import os
from pathlib import Path

import pytest


@pytest.fixture(params=[errno.ENOSPC, errno.EROFS], ids=["full", "read-only"])
def spoil_disk(request, monkeypatch):
    """Call it, and from then on no file can be written; a full disk fails only after the file is made."""
    real_open = Path.open

    def failing_open(path, mode="r", *args, **kwargs):
        if mode in ("r", "rb"):
            return real_open(path, mode, *args, **kwargs)
        if request.param == errno.ENOSPC:
            real_open(path, mode).close()
        raise OSError(request.param, os.strerror(request.param))

    return lambda: monkeypatch.setattr(Path, "open", failing_open)
