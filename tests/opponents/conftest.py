import pytest

from game.opponents.sampling import evaluator


@pytest.fixture
def few_samples(monkeypatch):
    """For tests of what must hold however rough the sampled odds are."""
    monkeypatch.setattr(evaluator, "STEPS_FOR_A_HINT", 3000)
    monkeypatch.setattr(evaluator, "STEPS_FOR_A_MOVE", 1500)
