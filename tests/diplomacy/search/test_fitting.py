import subprocess
import sys

import numpy as np
import pytest
from helpers import ROOT

from tabletop_rules import RulesError
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import batch
from tabletop_rules.diplomacy.search import _weights
from tabletop_rules.diplomacy.search._engine import Engine

FIT_WITHOUT_THE_SHIPPED_FILE = """
from tabletop_rules.diplomacy.search import _weights
_weights.SHIPPED = _weights.SHIPPED.with_name("missing.npz")
import fit
fit.main()
"""


def test_weights_fitted_from_nothing_to_self_play_know_that_centres_are_good(tmp_path):
    arguments = ["--self-play", "60", "--output", tmp_path / "w"]
    command = [sys.executable, "-c", FIT_WITHOUT_THE_SHIPPED_FILE, *arguments]
    subprocess.run(command, check=True, cwd=ROOT / "scripts/search")
    weights, shipped = _weights.load_weights(tmp_path / "w"), _weights.shipped_weights()
    assert {name: array.shape for name, array in weights.items()} == {
        name: array.shape for name, array in shipped.items() if not name.startswith(_weights.BOT_PREFIX)
    }
    positions = batch.rollout(batch.Positions.from_states([dip.start()]).repeat(200), 4, 99, policy="greedy")
    shares = Engine(positions, model=_weights.lay_out(positions.map, weights)).evaluate().shares
    assert np.corrcoef(shares.ravel(), positions.standings().ravel())[0, 1] > 0.7


@pytest.mark.parametrize(
    ("owner", "name", "part"),
    [
        (_weights, "HORIZONS", "horizons"),
        (_weights, "SIGN_NAMES", "signs"),
        (_weights.Features, "_fields", "features"),
    ],
)
def test_weights_are_refused_once_their_rows_mean_something_else(monkeypatch, owner, name, part):
    monkeypatch.setattr(owner, name, getattr(owner, name)[::-1])
    with pytest.raises(RulesError, match=f"weights.npz was not fitted for the present {part}: run"):
        _weights.load_weights(_weights.SHIPPED)


def test_weights_are_refused_once_the_standard_map_is_numbered_otherwise(monkeypatch, tmp_path):
    """A new code for Paris changes no array's shape, but moves its rows."""
    text = (ROOT / "maps/standard.yaml").read_text("utf-8")
    (tmp_path / "renamed.yaml").write_text(text.replace("PAR", "LUT"), "utf-8")
    renamed = batch.Layout.of(tmp_path / "renamed.yaml")
    monkeypatch.setattr(batch.Layout, "of", lambda _: renamed)
    with pytest.raises(RulesError, match="not fitted for the present standard map:"):
        _weights.load_weights(_weights.SHIPPED)


def test_weights_without_a_stamp_are_refused(tmp_path):
    np.savez(tmp_path / "bare.npz", **_weights.shipped_weights())
    with pytest.raises(RulesError, match="was not fitted for"):
        _weights.load_weights(tmp_path / "bare.npz")
