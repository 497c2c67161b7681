"""A fleet's legal orders are found under its coast too."""

import copy
import pickle

import pytest

from tabletop_rules import diplomacy as dip


def texts(orders):
    return sorted(map(str, orders))


def test_every_unit_finds_its_orders_by_the_place_in_its_text():
    state = dip.start()
    options = dip.legal_orders(state, "RUSSIA")
    assert list(options) == ["MOS", "SEV", "STP", "WAR"]
    for table in (options, copy.copy(options), options.copy(), pickle.loads(pickle.dumps(options))):
        for unit in state.units["RUSSIA"]:
            place = str(unit).split()[1]
            assert place in table
            assert f"{unit} H" in texts(table[place])
            assert table.get(place) == table[place] == options[unit.province]


@pytest.mark.parametrize("place", ["STP/NC", "SPA/NC", "MOS/SC", "PAR", "/", None])
def test_a_place_without_a_unit_has_no_orders(place):
    options = dip.legal_orders(dip.start(), "RUSSIA")
    assert place not in options
    assert (options.get(place), options.get(place, ())) == (None, ())
    with pytest.raises(KeyError):
        options[place]


def test_a_coast_has_its_own_builds():
    state = dip.State.from_dict({"phase": "W1901A", "units": {}, "centers": {"RUSSIA": ["STP", "MOS"]}})
    options = dip.legal_orders(state, "RUSSIA")
    assert texts(options["STP/NC"]) == ["F STP/NC B", "WAIVE"]
    assert texts(options["STP"]) == ["A STP B", "F STP/NC B", "F STP/SC B", "WAIVE"]
    assert "MOS/NC" not in options
