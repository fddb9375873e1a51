"""Every test has a home folder of its own, and the same random examples on every run."""

from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from game.storage.notices import take_notices

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory: pytest.TempPathFactory, monkeypatch: pytest.MonkeyPatch) -> Path:
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("CHASE_THE_ACE_HOME", str(folder))
    take_notices()
    return folder
