import os
from pathlib import Path

import pytest

from tabletop_rules import diplomacy as dip

ROOT = Path(__file__).parent.parent
CORPUS = Path(os.environ["TABLETOP_CORPUS"]).resolve() if os.environ.get("TABLETOP_CORPUS") else None
needs_corpus = pytest.mark.skipif(CORPUS is None, reason="TABLETOP_CORPUS does not name the outside corpus")


def corpus_files(pattern):
    """Once the corpus is named, finding nothing in it is an error, not a pass."""
    if CORPUS is None:
        return [None]
    files = sorted(CORPUS.glob(pattern))
    assert files, f"no {pattern} under {CORPUS}"
    return files


def position(phase="S1901M", **keys):
    """`position(FRANCE="A PAR, F BRE", rules="1971")`"""
    units = {power: keys.pop(power).split(", ") for power in list(keys) if power.isupper()}
    return dip.State.from_dict({"phase": phase, "units": units, **keys})


def play(state, **orders):
    return dip.resolve(state, {power: text.split(", ") for power, text in orders.items()})


def texts(items):
    return [str(item) for item in items]


def map_of(seas, coasts, borders, land=()):
    """A map for the powers RED and BLUE. `borders` are for fleets and `land` for armies."""
    provinces = {code: {"terrain": "sea", "fleet": []} for code in seas}
    provinces |= {code: {"terrain": "coast", "fleet": [], "army": []} for code in coasts}
    for kind, pairs in (("fleet", borders), ("army", land)):
        for here, there in pairs:
            provinces[here][kind].append(there)
            provinces[there][kind].append(here)
    return dip.load_map({"name": "test", "powers": {"RED": {}, "BLUE": {}}, "provinces": provinces})


def random_position(rng, units=30, rules="datc3", powers=3):
    """A crowded movement phase on the standard map."""
    board = dip.load_map()
    placed = {}
    for province in rng.sample(sorted(board.graph), units):
        choices = [f"F {at}" for at in board.fleet_graph if at[:3] == province]
        choices += [f"A {province}"] * 2 * (province in board.army_graph)
        placed.setdefault(rng.choice(board.powers[:powers]), []).append(rng.choice(choices))
    return dip.State.from_dict({"phase": "F1901M", "units": placed, "rules": rules})


def random_phases(rng, state, count):
    """The resolutions of random play."""
    for _ in range(count):
        if players := dip.actors(state):
            result = dip.resolve(state, {power: dip.random_orders(state, power, rng) for power in players})
            yield result
            state = result.state


def near_victory(**units):
    """An autumn in which France has 17 centres, and Germany the other 17."""
    french = "BEL BRE EDI LON LVP MAR NAP NWY PAR POR ROM SPA TRI TUN VEN VIE WAR"
    german = [center for center in dip.load_map().supply_centers if center not in french]
    return position("F1910M", centers={"FRANCE": french.split(), "GERMANY": german}, **units)
