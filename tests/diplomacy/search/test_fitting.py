import subprocess
import sys

import numpy as np
from helpers import ROOT

from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import batch
from tabletop_rules.diplomacy.search._engine import Engine
from tabletop_rules.diplomacy.search._weights import BOT_PREFIX, lay_out, shipped_weights


def test_weights_fitted_to_self_play_know_that_centres_are_good(tmp_path):
    command = [
        sys.executable,
        ROOT / "scripts/search/fit.py",
        "--self-play",
        "60",
        "--output",
        tmp_path / "w",
    ]
    subprocess.run(command, check=True)
    with np.load(tmp_path / "w") as file:
        weights = dict(file)
    assert {name: array.shape for name, array in weights.items()} == {
        name: array.shape for name, array in shipped_weights().items() if not name.startswith(BOT_PREFIX)
    }
    positions = batch.rollout(batch.Positions.from_states([dip.start()]).repeat(200), 4, 99, policy="greedy")
    shares = Engine(positions, model=lay_out(positions.map, weights)).evaluate().shares
    assert np.corrcoef(shares.ravel(), positions.standings().ravel())[0, 1] > 0.7
