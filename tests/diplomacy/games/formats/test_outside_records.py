"""The samples of other programs' records under TABLETOP_CORPUS."""

import json

import pytest
from helpers import CORPUS, needs_corpus, texts

from tabletop_rules import diplomacy as dip

EXPECTED = json.loads((CORPUS / "records/expected.json").read_text()) if CORPUS else {"": {}}


@needs_corpus
@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_reaches_its_recorded_position(name):
    game, expected = dip.Game.load(CORPUS / "records" / name), EXPECTED[name]
    assert game.discrepancies == ()
    assert (len(game.resolutions), str(game.state.phase)) == (expected["phases"], expected["reached"])
    assert game.state.rules.name in expected["presets"]
    for key in ("units", "centers"):
        assert {power: texts(own) for power, own in getattr(game.state, key).items() if own} == expected[key]
    assert dip.Game.from_dict(game.to_dict()) == game
