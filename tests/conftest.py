"""Every test has a home folder of its own, and the same random examples on every run."""

import errno
import os
from contextlib import contextmanager
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from game.storage.home import Home
from game.storage.saving import Saving

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory: pytest.TempPathFactory, monkeypatch: pytest.MonkeyPatch) -> Path:
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("CHASE_THE_ACE_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setattr("game.phones.addresses.adapters", list)  # no test may listen beyond loopback
    return folder


class Clock:
    """Moves only when a test moves it."""

    now = 1e9

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def stores(home, clock):
    """One running program's `Home`. Another `Home()` is a second copy, or the next start."""
    stores = Home(Saving(clock))
    yield stores
    stores.games.wait()


@pytest.fixture
def locked():
    """Inside `locked(path)` the file cannot be opened, as while another program on Windows has it."""
    real_open = Path.open

    @contextmanager
    def locked(file):
        def refusing_open(path, *args, **kwargs):
            if path == file:
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
            return real_open(path, *args, **kwargs)

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Path, "open", refusing_open)
            yield

    return locked


@pytest.fixture(params=[errno.ENOSPC, errno.EROFS], ids=["full", "read-only"])
def failing_disk(request):
    """Inside it no file can be written; a full disk fails only after the file is made."""
    real_open = Path.open

    def failing_open(path, mode="r", *args, **kwargs):
        if mode in ("r", "rb"):
            return real_open(path, mode, *args, **kwargs)
        if request.param == errno.ENOSPC:
            real_open(path, mode).close()
        raise OSError(request.param, os.strerror(request.param))

    @contextmanager
    def failing():
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Path, "open", failing_open)
            yield

    return failing
