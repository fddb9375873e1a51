"""The rules page explains the rules in force."""

import pytest

from game.rules.options import OPTIONS
from game.storage.rule_file import PRESETS


@pytest.mark.parametrize("preset", PRESETS)
def test_it_opens_in_mid_deal_and_gives_every_options_meaning(start, preset):
    ui = start().deal(preset)
    rules = ui.game.record.rules
    ui.press("r")
    words = ui.words()
    assert [key for key in OPTIONS if rules.meaning(key) not in words] == []
    assert f"calls “{rules.call}”" in words
    ui.press("escape")
    assert ui.phase == "busy"
